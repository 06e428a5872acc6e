//! Turns the record of bulletins into each morning's flag, and into the odds of a green morning.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, NaiveDate, Utc};

use super::settings::Settings;
use crate::calendar::{TimeOfDay, next_day};
use crate::status::{
    Board, Bulletin, Decision, Flag, Morning, Ruling, Sector, SectorStatus, Source,
};

/// Green mornings turn red at about 10:15. A window that opens later says nothing of the morning.
const MORNING_ENDS: TimeOfDay = TimeOfDay::at(10, 0);
/// Fewer recorded mornings than this make a month's share an anecdote.
const ENOUGH_MORNINGS: u32 = 20;

/// How the reading of the authority's page is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Freshness {
    pub last_read_at: Option<DateTime<Utc>>,
    /// None when the page is not being polled.
    pub stale_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    pub green: u32,
    pub recorded: u32,
}

impl Odds {
    pub fn percent(self) -> u32 {
        (self.green * 100 + self.recorded / 2).checked_div(self.recorded).unwrap_or(0)
    }

    pub fn is_reliable(self) -> bool {
        self.recorded >= ENOUGH_MORNINGS
    }
}

#[derive(Debug)]
pub struct History {
    settings: Settings,
    /// Under each local date that their window touches, in the order recorded.
    bulletins: BTreeMap<NaiveDate, Vec<Bulletin>>,
    decisions: BTreeMap<NaiveDate, Decision>,
    /// By month of the year, from January.
    pub odds: [Odds; 12],
}

impl History {
    pub fn new(
        settings: Settings,
        recorded: Vec<Bulletin>,
        decisions: BTreeMap<NaiveDate, Decision>,
        today: NaiveDate,
    ) -> Self {
        let mut history =
            Self { settings, bulletins: BTreeMap::new(), decisions, odds: Default::default() };
        for bulletin in recorded {
            let (first, last) = (
                history.settings.today(bulletin.valid_from),
                history.settings.today(bulletin.valid_until),
            );
            for date in first.iter_days().take_while(|date| *date <= last) {
                history.bulletins.entry(date).or_default().push(bulletin.clone());
            }
        }
        // Red is often announced a day ahead and green never is, so only past mornings count.
        let past: Vec<_> = history
            .bulletins
            .range(..today)
            .filter_map(|(date, _)| Some((*date, history.best_flag(*date)?)))
            .collect();
        for (date, flag) in past {
            let odds = &mut history.odds[date.month0() as usize];
            odds.recorded += 1;
            odds.green += u32::from(flag == Flag::Green);
        }
        history
    }

    /// The morning of `date` (today's, if None) and the one after it.
    pub fn board(
        &self,
        date: Option<NaiveDate>,
        freshness: Freshness,
        now: DateTime<Utc>,
    ) -> Board {
        let today = self.settings.today(now);
        let (first, stale) =
            (date.unwrap_or(today), freshness.stale_at.is_some_and(|stale_at| stale_at <= now));
        Board {
            today,
            timezone: self.settings.timezone.name().into(),
            stale,
            last_read_at: freshness.last_read_at.map(|instant| self.settings.moment(instant)),
            mornings: [first, next_day(first)].map(|date| self.morning(date, stale, now)).into(),
        }
    }

    /// A morning counts as green when any sector was.
    pub fn best_flag(&self, date: NaiveDate) -> Option<Flag> {
        let flags = Sector::ALL.map(|sector| self.morning_flag(date, sector));
        [Flag::Green, Flag::Yellow, Flag::Red].into_iter().find(|flag| flags.contains(&Some(*flag)))
    }

    pub fn morning_flag(&self, date: NaiveDate, sector: Sector) -> Option<Flag> {
        self.deciding(date, sector).map(|bulletin| bulletin.flag)
    }

    pub fn decision(&self, date: NaiveDate) -> Option<Decision> {
        self.decisions.get(&date).copied()
    }

    fn morning(&self, date: NaiveDate, stale: bool, now: DateTime<Utc>) -> Morning {
        let settings = &self.settings;
        let status = |sector: Sector| {
            let in_force = self.latest(date, sector, |bulletin| {
                (bulletin.valid_from..bulletin.valid_until).contains(&now)
            });
            // While we cannot read the page, the authority may have withdrawn its green.
            let trusted = |bulletin: &&Bulletin| {
                !(stale && bulletin.flag == Flag::Green && bulletin.source == Source::Authority)
            };
            let ruling = |bulletin: &Bulletin| Ruling {
                flag: bulletin.flag,
                issued_at: settings.moment(bulletin.issued_at),
                valid_from: settings.moment(bulletin.valid_from),
                valid_until: settings.moment(bulletin.valid_until),
                expired: bulletin.valid_until <= now,
                source: bulletin.source,
                note: bulletin.note.clone(),
            };
            SectorStatus {
                sector,
                morning: self.deciding(date, sector).map(ruling),
                now: in_force
                    .filter(trusted)
                    .filter(|_| date == settings.today(now))
                    .map(|bulletin| bulletin.flag),
            }
        };
        let sectors = Sector::ALL.map(status).into();
        Morning {
            date,
            sunrise: settings.sunrise(date),
            sunset: settings.sunset(date),
            sectors,
            decision: self.decision(date),
        }
    }

    fn deciding(&self, date: NaiveDate, sector: Sector) -> Option<&Bulletin> {
        self.latest(date, sector, |bulletin| {
            let opens = self.settings.moment(bulletin.valid_from);
            match opens.date == date {
                true => opens.time < MORNING_ENDS,
                false => {
                    bulletin.valid_until > self.settings.instant(date, self.settings.sunrise(date))
                }
            }
        })
    }

    fn latest(
        &self,
        date: NaiveDate,
        sector: Sector,
        applies: impl Fn(&Bulletin) -> bool,
    ) -> Option<&Bulletin> {
        let of_sector =
            self.bulletins.get(&date)?.iter().filter(|bulletin| bulletin.sector == sector);
        of_sector
            .filter(|bulletin| applies(bulletin))
            .max_by_key(|bulletin| (bulletin.source != Source::Sample, bulletin.issued_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::date;
    use crate::status::Headline;

    fn utc(text: &str) -> DateTime<Utc> {
        format!("2026-{text}:00Z").parse().unwrap()
    }

    /// As the authority published them in 2026, but for the yellow one.
    fn history() -> History {
        let records = [
            (Flag::Red, "09-07T09:04", "09-08T02:45", "09-08T16:05"),
            (Flag::Red, "09-09T06:46", "09-09T07:00", "09-09T16:05"),
            (Flag::Red, "10-22T07:11", "10-22T07:30", "10-22T14:55"),
            (Flag::Green, "10-23T03:17", "10-23T03:25", "10-23T07:00"),
            (Flag::Green, "10-25T03:23", "10-25T03:30", "10-25T06:30"),
            (Flag::Red, "10-25T07:19", "10-25T07:30", "10-25T14:50"),
            (Flag::Yellow, "11-01T03:20", "11-01T03:35", "11-01T06:00"),
            (Flag::Green, "11-22T05:30", "11-22T05:30", "11-22T07:00"),
        ];
        let bulletins = records.into_iter().flat_map(|(flag, issued, from, until)| {
            let (issued_at, valid_from, valid_until) = (utc(issued), utc(from), utc(until));
            Sector::ALL.map(|sector| Bulletin {
                sector,
                flag,
                issued_at,
                valid_from,
                valid_until,
                note: String::new(),
                source: Source::Authority,
            })
        });
        History::new(Settings::default(), bulletins.collect(), BTreeMap::new(), date("2026-12-01"))
    }

    fn seen_at(now: &str, stale: bool) -> (Headline, Option<Flag>, Option<Flag>) {
        let board = history().board(
            None,
            Freshness { last_read_at: None, stale_at: stale.then(|| utc(now)) },
            utc(now),
        );
        let today = &board.mornings[0];
        (board.headline(today), today.sectors[1].morning_flag(), today.sectors[1].now)
    }

    #[test]
    fn a_daytime_red_says_nothing_about_the_morning() {
        let flags = ["2026-09-08", "2026-09-09", "2026-10-22", "2026-10-25", "2026-11-22"]
            .map(|day| history().best_flag(date(day)));
        assert_eq!(flags, [Some(Flag::Red), None, None, Some(Flag::Green), Some(Flag::Green)]);
    }

    #[test]
    fn green_is_the_flag_now_only_inside_its_window() {
        let green = Some(Flag::Green);
        assert_eq!(seen_at("10-25T03:25", false), (Headline::WillOpen, green, None));
        assert_eq!(seen_at("10-25T04:00", false), (Headline::Open, green, green));
        assert_eq!(seen_at("10-25T06:30", false), (Headline::WasOpen, green, None));
        assert_eq!(seen_at("10-25T09:00", false), (Headline::WasOpen, green, Some(Flag::Red)));
        assert_eq!(seen_at("10-24T04:00", false), (Headline::Undecided, None, None));
    }

    #[test]
    fn yellow_is_a_hold_from_when_it_is_raised_until_it_lapses() {
        let headlines =
            ["11-01T03:25", "11-01T04:00", "11-01T06:00"].map(|now| seen_at(now, false).0);
        assert_eq!(headlines, [Headline::OnHold, Headline::OnHold, Headline::Closed]);
    }

    #[test]
    fn a_stale_green_is_unknown_and_a_stale_red_stays_red() {
        assert_eq!(seen_at("10-25T04:00", true), (Headline::Unknown, Some(Flag::Green), None));
        assert_eq!(
            seen_at("09-08T04:00", true),
            (Headline::Closed, Some(Flag::Red), Some(Flag::Red))
        );
    }

    #[test]
    fn tomorrow_can_be_closed_today_and_times_are_local() {
        let board = history().board(None, Freshness::default(), utc("09-07T10:00"));
        let ruling = board.mornings[1].sectors[0].morning.as_ref().unwrap();
        assert_eq!(
            (ruling.flag, ruling.issued_at.to_string().as_str()),
            (Flag::Red, "2026-09-07T12:04:00+03:00")
        );
    }

    #[test]
    fn odds_count_only_mornings_with_a_ruling() {
        let [september, october] = [history().odds[8], history().odds[9]];
        assert_eq!(
            (september, october),
            (Odds { green: 0, recorded: 1 }, Odds { green: 2, recorded: 2 })
        );
        assert!(!october.is_reliable());
    }
}
