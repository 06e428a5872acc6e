//! Previewing and applying. Every change, from any door, is written by `write`.

use std::collections::BTreeMap;

use domain::calendar::WEEKDAYS;

use super::history::{self, Origin, Record};
use super::{Edit, Plan, Run, Tariff, slips, store};
use crate::bookings::Departure;
use crate::{Actor, Error, Result, Service, Work, refuse};

/// The audit log holds this many runs of a change, and the history all of them.
const AUDITED_RUNS: usize = 12;

pub async fn plan_edit(service: &Service, edit: &Edit) -> Result<Plan> {
    if edit.departures().next().is_none() {
        return Err(refuse!("tariffs-refused-no-days"));
    }
    let catalog = service.site().await?.catalog;
    let originals = || edit.departures().filter_map(|departure| edit.original(departure));
    store::check_copyable(&service.db, originals()).await?;
    let involved: Vec<Departure> = edit.departures().chain(originals()).collect();
    let days = store::around(&service.db, involved).await?;
    Plan::new(edit.wishes(&days), &days, &catalog)
}

/// Keeps the plan for `apply`, and gives its id.
pub async fn preview(service: &Service, actor: Actor, origin: &Origin, plan: &Plan) -> Result<i64> {
    let mut work = service.begin(actor).await?;
    history::forget_old_previews(&mut work).await?;
    let id = history::keep(&mut work, origin, plan).await?;
    work.commit().await?;
    Ok(id)
}

pub async fn preview_undo(service: &Service, actor: Actor, record: &Record) -> Result<i64> {
    record.entry.applied_at.ok_or(Error::NotFound)?;
    let catalog = service.site().await?.catalog;
    let days = store::around(&service.db, record.plan.departures()).await?;
    let undo = record.plan.undo(&days, &catalog)?;
    preview(service, actor, &Origin::Undo { of: record.entry.id }, &undo).await
}

/// Whole or not at all, and once however often it is asked.
pub async fn apply(service: &Service, actor: Actor, record: &Record) -> Result<()> {
    write(service.begin(actor).await?, record.entry.id, &record.plan).await
}

/// For a plan that needs no preview page.
pub async fn apply_now(
    service: &Service,
    actor: Actor,
    origin: &Origin,
    plan: &Plan,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let id = history::keep(&mut work, origin, plan).await?;
    write(work, id, plan).await
}

pub struct DayEdit {
    pub departure: Departure,
    /// What the form showed.
    pub seen: Option<Tariff>,
    pub wanted: Tariff,
}

/// Applies it at once, unless it looks like a slip: then this gives the id of its preview.
pub async fn edit_day(service: &Service, actor: Actor, edit: DayEdit) -> Result<Option<i64>> {
    let DayEdit { departure, seen, wanted } = edit;
    let mut work = service.begin(actor).await?;
    let days = store::lock(&mut work, vec![departure]).await?;
    match days.get(&departure).map(|day| day.tariff) {
        // The second click of two, perhaps.
        Some(present) if present == wanted => return Ok(None),
        present if present != seen => return Err(refuse!("tariffs-refused-day-conflict")),
        _ => {}
    }
    let plan = Plan::new([(departure, Ok(Some(wanted)))], &days, &work.catalog)?;
    let id = history::keep(&mut work, &Origin::Day, &plan).await?;
    let today = work.today();
    if slips::among(work.db(), &plan, today).await?.is_empty() {
        write(work, id, &plan).await.map(|()| None)
    } else {
        work.commit().await.map(|()| Some(id))
    }
}

async fn write(mut work: Work<'_>, id: i64, plan: &Plan) -> Result<()> {
    if plan.runs.is_empty() || !history::mark_applied(&mut work, id).await? {
        return Ok(());
    }
    let days = store::lock(&mut work, plan.departures()).await?;
    plan.check(&days, &work.catalog)?;
    store::write(&mut work, &plan.steps()).await?;
    audit(&mut work, id, plan).await?;
    work.commit().await
}

async fn audit(work: &mut Work<'_>, id: i64, plan: &Plan) -> Result<()> {
    let mut before = BTreeMap::new();
    let mut after = BTreeMap::from([
        ("tariffs changed".to_owned(), plan.extent().count.to_string()),
        ("history".to_owned(), format!("/admin/tariffs/changes/{id}")),
    ]);
    for run in plan.runs.iter().take(AUDITED_RUNS) {
        let days = format!("{} {}", work.flight(run.flight_id)?.code, period(run));
        before.extend(run.before.map(|tariff| (days.clone(), tariff.to_string())));
        after.extend(run.after.map(|tariff| (days, tariff.to_string())));
    }
    work.audit("tariffs-changed", None, before, after).await
}

fn period(run: &Run) -> String {
    let dates =
        if run.from == run.to { run.from.to_string() } else { format!("{}/{}", run.from, run.to) };
    run.only_on()
        .into_iter()
        .fold(dates, |text, weekday| format!("{text} {}", &WEEKDAYS[weekday][..3]))
}
