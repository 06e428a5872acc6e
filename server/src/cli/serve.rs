//! `serve` and `demo`: the site, with its background work.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use service::mail::Post;
use service::payments::practice::PracticeBank;
use service::status::polling;
use service::{Service, demo, jobs};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tracing_subscriber::EnvFilter;

use super::{Database, staff};
use crate::options::Options;
use crate::web::{self, App};

/// After this, whatever is unfinished is left to the job queue.
const GRACE: Duration = Duration::from_secs(20);
const CHORES_EVERY: Duration = Duration::from_secs(60);

pub async fn run(mut options: Options, is_demo: bool) -> Result<()> {
    let filter = EnvFilter::try_new(&options.log).context("DAYBREAK_LOG is not a log filter")?;
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_span_list(false)
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .init();
    let stop = stop_on_signal()?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    options.listen = listener.local_addr()?;
    let (bank, post) =
        if is_demo { (None, Post::Outbox) } else { (options.bank()?, options.post()?) };

    let database = Database::open(&options)?;
    let mut service = database.service(&options).await?;
    service::database::dedicate(&service.db, is_demo).await?;
    service.bank = if is_demo { Some(Arc::new(PracticeBank(service.db.clone()))) } else { bank };
    service.post = post;
    let (service, poller) = (Arc::new(service), options.poller());
    let makes_samples = is_demo && poller.is_none();
    if poller.is_none() {
        polling::switch_off(&service).await?;
    }
    if is_demo {
        demo::seed(&service).await?;
        staff::print_demo_sign_in(&service).await?;
    }
    do_chores(&service, makes_samples).await?;

    let app = App::new(service.clone(), &options, is_demo)?;
    let metrics = web::metrics::bind(&options).await?;
    println!("Daybreak is at {}", app.installation.origin);
    let running = async {
        tokio::join!(
            web::serve(listener, app.clone(), stop.clone()),
            web::metrics::serve(metrics, app.clone(), stop.clone()),
            jobs::work(service.clone(), stop.clone()),
            stop.run_until_cancelled(keep_doing_chores(&service, makes_samples)),
            futures_util::future::OptionFuture::from(
                poller.as_ref().map(|poller| poller.run(&service, &stop))
            ),
        )
    };
    tokio::select! {
        _ = running => service.db.close().await,
        () = async { stop.cancelled().await; tokio::time::sleep(GRACE).await } => tracing::warn!("stopped with work in hand"),
    }
    Ok(())
}

/// Listening from the start, so that a signal during start-up still stops the private Postgres.
fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()] {
        let (mut signals, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signals.recv().await;
            stop.cancel();
        });
    }
    Ok(stop)
}

async fn do_chores(service: &Service, makes_samples: bool) -> service::Result<()> {
    if makes_samples {
        demo::issue_sample_bulletins(service).await?;
    }
    jobs::tidy(service).await
}

async fn keep_doing_chores(service: &Service, makes_samples: bool) {
    loop {
        tokio::time::sleep(CHORES_EVERY).await;
        if let Err(error) = do_chores(service, makes_samples).await {
            tracing::warn!(%error, "housekeeping failed and will be tried again");
        }
    }
}
