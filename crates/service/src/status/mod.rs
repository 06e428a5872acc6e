//! The record of bulletins.

pub mod polling;

use chrono::NaiveDate;
use domain::history::History;
use domain::settings::Settings;
use domain::status::{Bulletin, Decision};
use serde_json::json;
use sqlx::{PgConnection, PgPool};

use crate::{Actor, Result, Service};

/// Stores the bulletins that are new, and says how many were.
pub(crate) async fn keep(db: &mut PgConnection, bulletins: &[Bulletin]) -> Result<u64> {
    let mut new = 0;
    for bulletin in bulletins {
        let insert = sqlx::query!(
            "insert into bulletins (sector, flag, issued_at, valid_from, valid_until, note, source)
             values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing",
            bulletin.sector as _,
            bulletin.flag as _,
            bulletin.issued_at,
            bulletin.valid_from,
            bulletin.valid_until,
            bulletin.note,
            bulletin.source as _,
        );
        new += insert.execute(&mut *db).await?.rows_affected();
    }
    Ok(new)
}

/// Bulletins that a person entered or imported. Returns how many were new.
pub async fn record(service: &Service, actor: Actor, bulletins: &[Bulletin]) -> Result<u64> {
    let mut work = service.begin(actor).await?;
    let new = keep(work.db(), bulletins).await?;
    if new > 0 {
        let describe = |bulletin: &Bulletin| {
            let (from, until) = (
                work.catalog.settings.moment(bulletin.valid_from),
                work.catalog.settings.moment(bulletin.valid_until),
            );
            let flag = domain::status::flag_word(Some(bulletin.flag));
            (
                bulletin.sector.letter().to_owned(),
                json!(format!("{flag} {} {}–{}", from.date, from.time, until.time)),
            )
        };
        let entered: serde_json::Map<_, _> = bulletins.iter().map(describe).collect();
        work.audit("bulletin-entered", None, (), entered).await?;
    }
    work.commit().await?;
    Ok(new)
}

pub(crate) async fn history(db: &PgPool, settings: &Settings, today: NaiveDate) -> Result<History> {
    let bulletins = sqlx::query_as!(
        Bulletin,
        r#"select sector as "sector: _", flag as "flag: _", issued_at, valid_from, valid_until, note, source as "source: _"
           from bulletins order by id"#
    );
    let decisions = sqlx::query!(
        r#"select date, bool_and(outcome = 'flown') as "only_flown!",
                  bool_and(outcome is not distinct from 'cancelled' or outcome is null and closed and taken = 0) as "only_cancelled!"
           from tariffs where date in (select date from tariffs where outcome is not null) group by date"#
    )
    .map(|row| match (row.only_flown, row.only_cancelled) {
        (true, _) => (row.date, Decision::Flew),
        (_, true) => (row.date, Decision::Cancelled),
        _ => (row.date, Decision::PartlyCancelled),
    });
    let (bulletins, decisions) = (bulletins.fetch_all(db).await?, decisions.fetch_all(db).await?);
    Ok(History::new(settings.clone(), bulletins, decisions.into_iter().collect(), today))
}
