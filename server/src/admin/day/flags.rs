//! The authority's flags, and bulletins that staff enter when its page cannot be read.

use admin::day::flags::{self, FLAGS};
use admin::{Screen, ui};
use app::pages::parts::Posted;
use domain::status::{Bulletin, Flag, Sector, Source, flag_word};
use locale::message;
use service::day_sheet::morning_ahead;
use service::status::{self, polling};

use super::Signed;
use crate::admin::saved;
use crate::web::{Reply, Submitted};

/// The authority's usual window, in minutes from sunrise. A red one lasts until sunset.
const USUAL_WINDOW: (i32, i32) = (-30, 210);
/// A date further from today than this is a slip of the finger.
const MOST_DAYS_AWAY: i64 = 7;

pub async fn show(signed: Signed) -> Reply {
    let date = morning_ahead(&signed.screen.catalog().settings, signed.screen.now);
    let with_sector = |posted: Posted, sector: Sector| posted.with("sector", sector.letter());
    page(signed, Sector::ALL.into_iter().fold(Posted::default().with("date", date), with_sector))
        .await
}

pub async fn enter(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let Some(bulletins) = read(&mut posted, &signed.screen) else {
        return page(signed, posted).await;
    };
    status::record(signed.service(), signed.actor(), &bulletins).await?;
    Ok(saved("/admin/status"))
}

fn read(posted: &mut Posted, screen: &Screen) -> Option<Vec<Bulletin>> {
    let settings = &screen.catalog().settings;
    let flag = FLAGS.into_iter().find(|flag| flag_word(Some(*flag)) == posted.get("flag"));
    let mut sectors = Sector::ALL.to_vec();
    sectors.retain(|sector| posted.all("sector").any(|letter| letter == sector.letter()));
    if flag.is_none() || sectors.is_empty() {
        posted.refuse(message!("flags-choose"));
    }
    let date = posted.required("date", |text| {
        let date = Posted::date(text)?;
        let is_near = (date - screen.today()).num_days().abs() <= MOST_DAYS_AWAY;
        is_near.then_some(date).ok_or(message!("flags-date-far", days = MOST_DAYS_AWAY))
    });
    let (from, until) = (posted.optional("from", ui::time), posted.optional("until", ui::time));
    let note = posted.optional("note", Posted::line(Bulletin::NOTE_LIMIT)).unwrap_or_default();

    let (flag, date) = flag.zip(date).filter(|_| posted.is_clean())?;
    let from = from.unwrap_or(settings.sunrise(date).plus(USUAL_WINDOW.0));
    let until = until.unwrap_or(match flag {
        Flag::Red => settings.sunset(date),
        Flag::Green | Flag::Yellow => settings.sunrise(date).plus(USUAL_WINDOW.1),
    });
    let (valid_from, valid_until) = (settings.instant(date, from), settings.instant(date, until));
    if valid_until <= valid_from {
        posted.reject("until", message!("flags-until-early", from = from.to_string()));
        return None;
    }
    let (issued_at, source) = (screen.now, Source::Staff);
    let bulletin = |sector| Bulletin {
        sector,
        flag,
        issued_at,
        valid_from,
        valid_until,
        note: note.clone(),
        source,
    };
    Some(sectors.into_iter().map(bulletin).collect())
}

async fn page(signed: Signed, posted: Posted) -> Reply {
    let board = signed.service().site().await?.board(None).await?;
    let health = polling::health(signed.service()).await?;
    signed.show_form(posted, |screen, posted| flags::page(screen, health, board, posted)).await
}
