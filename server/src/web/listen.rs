//! Accepts connections. `axum::serve` has no time limit for a request's headers, so a few slow
//! clients could hold every socket.

use std::time::Duration;

use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::App;

const HEADER_TIME_LIMIT: Duration = Duration::from_secs(10);
const HEADER_SIZE_LIMIT: usize = 64 * 1024;

/// Until `stop`, and then until the requests in hand are answered.
pub async fn serve(mut listener: TcpListener, app: App, stop: CancellationToken) {
    let (router, connections) = (app.router(), GracefulShutdown::new());
    let mut http = Builder::new(TokioExecutor::new()).http1_only();
    http.http1()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME_LIMIT)
        .max_buf_size(HEADER_SIZE_LIMIT);
    while let Some((socket, peer)) = stop.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        _ = socket.set_nodelay(true);
        let service = router.clone().map_request(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            request
        });
        let connection = http
            .serve_connection(TokioIo::new(socket), TowerToHyperService::new(service))
            .into_owned();
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    connections.shutdown().await;
}
