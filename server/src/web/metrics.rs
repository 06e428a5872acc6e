//! Prometheus metrics, on an address of their own so that the public never sees them.

use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use service::{Service, operations};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{App, Reply};
use crate::options::Options;

const FORMAT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const CLASSES: [&str; 5] = ["1xx", "2xx", "3xx", "4xx", "5xx"];
const SECONDS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 3.0, 15.0];

pub struct Metrics {
    requests: Family<[(&'static str, &'static str); 1], Counter>,
    /// The family's members, so that a request looks nothing up.
    by_class: [Counter; CLASSES.len()],
    latency: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        let requests = Family::<_, Counter>::default();
        let by_class = CLASSES.map(|class| requests.get_or_create_owned(&[("status", class)]));
        Self { requests, by_class, latency: Histogram::new(SECONDS) }
    }
}

impl Metrics {
    pub fn record(&self, status: StatusCode, took: Duration) {
        self.by_class[usize::from(status.as_u16() / 100).min(CLASSES.len()) - 1].inc();
        self.latency.observe(took.as_secs_f64());
    }
}

pub async fn bind(options: &Options) -> Result<Option<TcpListener>> {
    let Some(address) = options.metrics_listen else { return Ok(None) };
    Ok(Some(
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?,
    ))
}

pub async fn serve(listener: Option<TcpListener>, app: App, stop: CancellationToken) {
    let Some(listener) = listener else { return };
    let router = Router::new().route("/metrics", get(scrape)).with_state(app);
    // A scrape is not worth delaying a shutdown for.
    stop.run_until_cancelled(axum::serve(listener, router).into_future()).await;
}

async fn scrape(State(app): State<App>) -> Reply {
    let Metrics { requests, latency, .. } = &app.metrics;
    let stored = stored_figures(&app.service).await;
    let mut registry = Registry::with_prefix("daybreak");
    registry.register("requests", "Requests answered", requests.clone());
    registry.register("request_duration_seconds", "Time to answer", latency.clone());
    let up = ("database_up", "Whether the database answers", stored.is_ok().into());
    for (name, help, value) in stored.into_iter().flatten().chain([up]) {
        registry.register(name, help, ConstGauge::new(value));
    }
    let mut text = String::new();
    encode(&mut text, &registry).map_err(anyhow::Error::from)?;
    Ok(([(CONTENT_TYPE, FORMAT)], text).into_response())
}

/// The same on every instance.
async fn stored_figures(
    service: &Service,
) -> service::Result<[(&'static str, &'static str, i64); 4]> {
    let backlog = operations::backlog(service).await?;
    let waited = backlog.due_since.map_or(0, |since| (service.clock.now() - since).num_seconds());
    let refunds = operations::refunds_waiting_for_staff(service).await?;
    Ok([
        ("jobs_waiting", "Jobs that are due, or waiting for another try", backlog.jobs),
        ("jobs_failing", "Jobs whose last try failed", backlog.failing),
        ("oldest_job_age_seconds", "The longest that a due job has waited for a worker", waited),
        ("refunds_waiting_for_staff", "Refunds that a person has to settle", refunds),
    ])
}
