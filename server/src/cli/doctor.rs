//! `doctor`: tries each thing that is configured, and changes nothing.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use banks::BankError;
use service::Service;
use service::operations::{self, Inspected};

use super::Database;
use crate::options::{Options, Switch};
use crate::origin_trial;

const PATIENCE: Duration = Duration::from_secs(25);

enum Finding {
    Good(String),
    Skipped(&'static str),
}
use Finding::{Good, Skipped};

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    async fn check(&mut self, name: &str, check: impl Future<Output = Result<Finding>>) {
        let finding = tokio::time::timeout(PATIENCE, check).await;
        let (verdict, detail) = match finding.unwrap_or_else(|_| Err(anyhow!("no answer in time")))
        {
            Ok(Good(detail)) => ("ok", detail),
            Ok(Skipped(why)) => ("skip", why.into()),
            Err(error) => {
                self.failures += 1;
                ("FAIL", format!("{error:#}").replace('\n', " "))
            }
        };
        println!("{verdict:<4}  {name}: {detail}");
    }
}

pub async fn run(options: &Options) -> Result<()> {
    let (mut report, mut opened) = (Report::default(), None);
    let database = async {
        let database = Database::open_existing(options)?;
        let found = operations::inspect(&database.url).await?;
        schema(&opened.insert((found, database)).0)
    };
    report.check("database", database).await;
    let found = opened.as_ref().map(|(found, _)| found);
    let is_demo = found.is_some_and(|found| found.is_demo);

    report.check("settings", async { settings(options) }).await;
    report.check("business", business(options, found)).await;
    report.check("mail", mail(options, is_demo)).await;
    report.check("payments", payments(options, is_demo)).await;
    report.check("status source", status_source(options)).await;
    for (token, number) in options.trial_tokens().zip(1..) {
        report.check(&format!("origin trial {number}"), async { trial(options, token) }).await;
    }
    if options.trial_tokens().next().is_none() {
        report
            .check("origin trial", async { Ok(Skipped("DAYBREAK_ORIGIN_TRIAL is not set")) })
            .await;
    }
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    Ok(())
}

fn schema(found: &Inspected) -> Result<Finding> {
    let state = match operations::pending(&found.applied)?.len() {
        0 => "up to date".into(),
        count => format!("migrations to be applied at the next start: {count}"),
    };
    Ok(Good(format!("Postgres {}, {state}", found.postgres_version)))
}

fn settings(options: &Options) -> Result<Finding> {
    let url = options.public_url()?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    if !is_local {
        ensure!(
            url.scheme() == "https",
            "DAYBREAK_PUBLIC_URL is not https, so passwords travel in the clear"
        );
        ensure!(
            !options.trusted_proxies.is_empty(),
            "DAYBREAK_TRUSTED_PROXIES is not set, so all guests behind the proxy share one rate limit"
        );
        ensure!(options.rate_limits == Switch::On, "DAYBREAK_RATE_LIMITS is off");
    }
    let reach = if is_local { ", which works on this machine only" } else { "" };
    Ok(Good(format!("guests' links start with {}{reach}", url.origin().ascii_serialization())))
}

async fn business(options: &Options, found: Option<&Inspected>) -> Result<Finding> {
    let is_current =
        |found: &&Inspected| operations::pending(&found.applied).is_ok_and(|due| due.is_empty());
    let Some(found) = found.filter(is_current) else {
        return Ok(Skipped("needs a database that is up to date"));
    };
    let service = Service::new(found.db.clone(), options.public_url()?);
    let site = service.site().await?;
    let (settings, season) = (&site.catalog.settings, site.season(locale::Lang::english()).await?);
    ensure!(!settings.name.is_empty(), "it has no name yet: see /admin/settings");
    ensure!(
        !settings.email.is_empty() || !settings.phone.is_empty(),
        "guests are shown no email or phone: see /admin/settings"
    );
    ensure!(
        !season.days.is_empty(),
        "no morning is on sale: see /admin/flights and /admin/tariffs"
    );
    Ok(Good(format!("{}, with {} mornings on sale", settings.name, season.days.len())))
}

async fn mail(options: &Options, is_demo: bool) -> Result<Finding> {
    if is_demo {
        return Ok(Skipped("the demo sends none"));
    }
    options.post()?.test().await?;
    Ok(Good("the mail server accepts us; nothing was sent".into()))
}

/// Asks after a checkout that does not exist. Only a provider that knows our keys says so.
async fn payments(options: &Options, is_demo: bool) -> Result<Finding> {
    if is_demo {
        return Ok(Skipped("the demo has a practice bank"));
    }
    let Some(bank) = options.bank()? else {
        return Ok(Skipped("DAYBREAK_PAYMENT_PROVIDER is not set, so guests cannot pay online"));
    };
    match bank.look_up("doctor", "cs_daybreak_doctor").await {
        Ok(_) => {}
        Err(BankError::Refused(why)) if is_about_the_checkout(&why) => {}
        Err(error @ BankError::Refused(_)) => return Err(error).context("check the keys"),
        Err(error) => bail!(error),
    }
    Ok(Good(format!("{} accepts the API keys", bank.name())))
}

/// iyzico's codes from 1000 to 1999 are about the merchant and its keys.
fn is_about_the_checkout(refusal: &str) -> bool {
    match refusal.strip_prefix("iyzico error ").and_then(|code| code.parse::<u32>().ok()) {
        Some(code) => !(1000..2000).contains(&code),
        None => refusal.contains("resource_missing"),
    }
}

async fn status_source(options: &Options) -> Result<Finding> {
    let Some(poller) = options.poller() else {
        return Ok(Skipped("DAYBREAK_STATUS_URL is not set, so staff enter the flags"));
    };
    Ok(Good(format!("read {} bulletins", poller.source.fetch().await?.len())))
}

fn trial(options: &Options, token: &str) -> Result<Finding> {
    match origin_trial::problem(token, &options.public_url()?, chrono::Utc::now()) {
        Some(problem) => bail!("{problem}"),
        None => Ok(Good("it is for this origin, and in date".into())),
    }
}
