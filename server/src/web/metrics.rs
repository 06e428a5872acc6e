//! Prometheus metrics, on an address of their own so that the public never sees them.

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::App;
use crate::options::Options;

#[derive(Default)]
pub struct Metrics {}

impl Metrics {
    pub fn record(&self, _status: StatusCode, _took: Duration) {}
}

pub async fn bind(options: &Options) -> Result<Option<TcpListener>> {
    let Some(address) = options.metrics_listen else { return Ok(None) };
    Ok(Some(
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?,
    ))
}

pub async fn serve(listener: Option<TcpListener>, app: App, stop: CancellationToken) {
    let Some(listener) = listener else { return };
    let router =
        Router::new().route("/metrics", get(async |State(_): State<App>| "")).with_state(app);
    _ = axum::serve(listener, router).with_graceful_shutdown(stop.cancelled_owned()).await;
}
