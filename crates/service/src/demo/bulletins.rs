//! Sample bulletins, in the rhythm of the real ones.

use chrono::{Datelike, Days, NaiveDate};
use domain::calendar::TimeOfDay;
use domain::settings::Settings;
use domain::status::{Bulletin, Flag, Sector, Source};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::{Actor, Result, Service, status};

const GREEN_PERCENT_BY_MONTH: [u32; 12] = [40, 45, 45, 55, 70, 80, 90, 90, 85, 75, 60, 45];
const DAYS_OF_HISTORY: u64 = 400;

/// Issues every sample that is due and has not been issued.
pub async fn issue_sample_bulletins(service: &Service) -> Result<()> {
    let mut work = service.begin(Actor::System).await?;
    let (settings, today, now) = (work.catalog.settings.clone(), work.today(), work.now);
    let latest =
        sqlx::query_scalar!("select max(issued_at) from bulletins where source = 'sample'")
            .fetch_one(work.db())
            .await?;
    let first = latest.map_or(today - Days::new(DAYS_OF_HISTORY), |latest| settings.today(latest));
    let mornings = first.iter_days().take_while(|date| *date <= today);
    let due: Vec<Bulletin> = mornings
        .flat_map(|date| morning(&settings, date))
        .filter(|bulletin| bulletin.issued_at <= now)
        .collect();
    status::keep(work.db(), &due).await?;
    work.commit().await
}

fn morning(settings: &Settings, date: NaiveDate) -> [Bulletin; 3] {
    let weather: u32 =
        StdRng::seed_from_u64(date.num_days_from_ce().unsigned_abs().into()).random_range(0..100);
    let (green_below, sunrise) =
        (GREEN_PERCENT_BY_MONTH[date.month0() as usize], settings.sunrise(date));
    Sector::ALL.map(|sector| {
        let (flag, until) = match weather {
            _ if weather >= green_below => (Flag::Red, settings.sunset(date)),
            _ if weather + 6 >= green_below && sector == Sector::C => {
                (Flag::Yellow, TimeOfDay::at(10, 0))
            }
            _ => (Flag::Green, TimeOfDay::at(10, 0)),
        };
        Bulletin {
            sector,
            flag,
            issued_at: settings.instant(date, sunrise.plus(-40)),
            valid_from: settings.instant(date, sunrise.plus(-30).down_to_five()),
            valid_until: settings.instant(date, until.max(sunrise)),
            note: String::new(),
            source: Source::Sample,
        }
    })
}
