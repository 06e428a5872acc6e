//! What every request passes through.

mod assets;
mod client;
mod extract;
mod gate;
mod headers;
mod listen;
pub mod metrics;
mod respond;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use app::pages::{Installation, Visit};
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Router, middleware};
pub use client::Client;
pub use extract::{Params, Submitted};
pub use listen::serve;
use locale::Lang;
pub use respond::{Failure, Reply, download, public, refusal, render};
use service::Service;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::csrf::CsrfLayer;
use tower_http::timeout::{RequestBodyDeadlineLayer, TimeoutLayer};

use crate::options::{Options, Switch};
use crate::{admin, doors, guest};

/// Far above the largest guest form. Routes that take a file raise it for themselves.
pub const BODY_LIMIT: usize = 64 * 1024;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(10);
const REQUEST_TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub service: Arc<Service>,
    pub installation: Arc<Installation>,
    pub options: Options,
    clients: client::Clients,
    headers: headers::Standing,
    metrics: metrics::Metrics,
}

impl Deref for App {
    type Target = Shared;
    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl App {
    pub fn new(service: Arc<Service>, options: &Options, is_demo: bool) -> anyhow::Result<Self> {
        // It fails only if it has been started before.
        _ = any_spawner::Executor::init_tokio();
        let installation = Installation {
            assets: assets::paths(),
            origin: service.link(""),
            is_demo,
            tools_on: options.tools == Switch::On,
            takes_payment: service.bank.is_some(),
            fragments: Default::default(),
        };
        Ok(Self(Arc::new(Shared {
            clients: client::Clients::new(options),
            headers: headers::Standing::new(&service, options)?,
            metrics: metrics::Metrics::default(),
            installation: Arc::new(installation),
            options: options.clone(),
            service,
        })))
    }

    pub fn visit(&self, lang: Lang, catalog: Arc<domain::catalog::Catalog>) -> Visit {
        Visit { lang, catalog, installation: self.installation.clone() }
    }

    /// Whether cookies can be marked `Secure`.
    pub fn is_https(&self) -> bool {
        self.service.public_url.scheme() == "https"
    }

    fn router(&self) -> Router {
        // A bank posts the browser back from its own site. That request carries no authority.
        let from_a_bank = |_: &_, uri: &axum::http::Uri| {
            uri.path().split('/').nth(2) == Some("return") && !uri.path().starts_with("/admin")
        };
        let same_site = CsrfLayer::new()
            .add_trusted_origin(&self.installation.origin)
            .unwrap_or_default()
            .with_insecure_bypass(from_a_bank);
        let layers = tower::ServiceBuilder::new()
            .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
            .layer(middleware::from_fn_with_state(self.clone(), gate::pass))
            .layer(CatchPanicLayer::new())
            .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME_LIMIT))
            .layer(same_site)
            .layer(DefaultBodyLimit::max(BODY_LIMIT));
        Router::new()
            .route("/healthz", get(health))
            .merge(assets::routes())
            .merge(guest::routes(self))
            .merge(doors::routes(self))
            // Staff may be uploading a photo from a phone, so theirs come after this.
            .layer(RequestBodyDeadlineLayer::new(BODY_TIME_LIMIT))
            .merge(admin::routes(self))
            .fallback(StatusCode::NOT_FOUND)
            .layer(layers)
            .with_state(self.clone())
    }
}

/// Healthy means that the database answers.
async fn health(State(app): State<App>) -> Reply<&'static str> {
    app.service.site().await?;
    Ok("ok\n")
}
