//! Reading a morning, in the same few queries however many fly.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc};
use domain::booking::{Attendance, Booking};
use domain::calendar::{TimeOfDay, next_day};
use domain::catalog::Catalog;
use domain::money::Amount;
use domain::passenger::Passenger;
use domain::season::Pricing;
use domain::settings::Settings;
use sheets::typed::fold;
use sqlx::{PgConnection, PgExecutor};

use super::fleet::{self, Craft, Kind};
use super::loading::{self, Load, Overload, STANDARD_KG};
use crate::{Error, Result, Service, bookings, payments};

/// From then on, staff are preparing tomorrow.
const MORNING_IS_OVER: TimeOfDay = TimeOfDay::at(11, 0);

pub struct Sheet {
    pub date: NaiveDate,
    pub departures: Vec<Departure>,
    pub fleet: Vec<Craft>,
    /// In pickup order: by wave, town (the farthest first), hotel and time.
    pub parties: Vec<Party>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "departure_outcome", rename_all = "snake_case")]
pub enum Outcome {
    Flown,
    Cancelled,
}

pub struct Departure {
    pub flight_id: i64,
    pub outcome: Option<Outcome>,
}

pub struct Party {
    pub booking: Booking,
    pub passengers: Vec<Passenger>,
    pub load: Load,
    pub due: Amount,
    pub details_asked_at: Option<DateTime<Utc>>,
    balloon_id: Option<i64>,
    vehicle_id: Option<i64>,
}

/// One balloon or vehicle in one wave.
pub struct Run<'a> {
    pub craft: &'a Craft,
    pub wave: i32,
    pub parties: Vec<&'a Party>,
}

impl Party {
    pub fn craft_id(&self, kind: Kind) -> Option<i64> {
        match kind {
            Kind::Balloon => self.balloon_id,
            Kind::Vehicle => self.vehicle_id,
        }
    }

    /// A no-show keeps its place on the list, and gives up its seats.
    pub fn is_coming(&self) -> bool {
        self.booking.attendance != Attendance::NoShow
    }
}

impl Run<'_> {
    pub fn loads(&self) -> Vec<Load> {
        self.parties.iter().filter(|party| party.is_coming()).map(|party| party.load).collect()
    }

    pub fn overload(&self) -> Option<Overload> {
        loading::overload(self.craft, &self.loads())
    }
}

impl Sheet {
    pub fn crafts(&self, kind: Kind) -> impl Iterator<Item = &Craft> {
        self.fleet.iter().filter(move |craft| craft.kind == kind)
    }

    pub fn run<'a>(&'a self, craft: &'a Craft, wave: i32) -> Run<'a> {
        let aboard = |party: &&Party| {
            party.craft_id(craft.kind) == Some(craft.id) && party.load.wave == wave
        };
        Run { craft, wave, parties: self.parties.iter().filter(aboard).collect() }
    }

    /// Those with anyone in them, first wave first.
    pub fn runs(&self, kind: Kind) -> impl Iterator<Item = Run<'_>> {
        let of_wave = move |wave| self.crafts(kind).map(move |craft| self.run(craft, wave));
        [1, 2].into_iter().flat_map(of_wave).filter(|run| !run.parties.is_empty())
    }

    pub fn unplaced(&self, kind: Kind) -> Vec<&Party> {
        self.parties.iter().filter(|party| party.craft_id(kind).is_none()).collect()
    }

    pub fn party(&self, booking_id: i64) -> Result<&Party> {
        let party = self.parties.iter().find(|party| party.booking.id == booking_id);
        party.ok_or_else(|| crate::refuse!("day-refused-not-on-sheet"))
    }

    pub fn has(&self, outcome: Option<Outcome>) -> bool {
        self.departures.iter().any(|departure| departure.outcome == outcome)
    }
}

/// Today's until it is over, and then tomorrow's.
pub fn morning_ahead(settings: &Settings, now: DateTime<Utc>) -> NaiveDate {
    let now = settings.moment(now);
    if now.time < MORNING_IS_OVER { now.date } else { next_day(now.date) }
}

/// The first morning ahead that has guests, or just the morning ahead.
pub async fn next_morning(service: &Service) -> Result<NaiveDate> {
    let site = service.site().await?;
    let ahead = morning_ahead(&site.catalog.settings, site.now);
    let booked = sqlx::query_scalar!(
        "select min(date) from bookings where date >= $1 and state in ('confirmed', 'grounded')",
        ahead
    );
    Ok(booked.fetch_one(&service.db).await?.unwrap_or(ahead))
}

pub async fn sheet(service: &Service, date: NaiveDate) -> Result<Sheet> {
    let catalog = service.site().await?.catalog;
    load(&mut *service.db.acquire().await?, &catalog, date).await
}

pub async fn departures(db: impl PgExecutor<'_>, date: NaiveDate) -> Result<Vec<Departure>> {
    let query = sqlx::query_as!(
        Departure,
        r#"select flight_id, outcome as "outcome: _" from tariffs join flights on id = flight_id
           where date = $1 and (outcome is not null or taken > 0 or not retired) order by wave, position, id"#,
        date
    );
    Ok(query.fetch_all(db).await?)
}

/// Locks the morning's confirmed bookings, and gives their ids.
pub(super) async fn lock_bookings(db: impl PgExecutor<'_>, date: NaiveDate) -> Result<Vec<i64>> {
    let query = sqlx::query_scalar!(
        "select id from bookings where date = $1 and state = 'confirmed' order by id for no key update",
        date
    );
    Ok(query.fetch_all(db).await?)
}

pub(super) async fn load(
    db: &mut PgConnection,
    catalog: &Catalog,
    date: NaiveDate,
) -> Result<Sheet> {
    let departures = departures(&mut *db, date).await?;
    let mut parties = parties(db, catalog, date).await?;
    parties.sort_by_cached_key(|Party { booking, load, .. }| {
        let town = booking.town_id.and_then(|id| catalog.town(id));
        let town = (Reverse(town.map(|town| town.lead_minutes)), town.map(|town| fold(&town.name)));
        (load.wave, town, fold(&booking.guest.pickup_hotel), booking.pickup_time, booking.id)
    });
    Ok(Sheet { date, departures, fleet: fleet::all(db).await?, parties })
}

/// Without those of a cancelled flight, even if their turn to be told has not come.
async fn parties(db: &mut PgConnection, catalog: &Catalog, date: NaiveDate) -> Result<Vec<Party>> {
    let rows = sqlx::query!(
        "select id,
             (select craft_id from placements where booking_id = bookings.id and kind = 'balloon') as balloon_id,
             (select craft_id from placements where booking_id = bookings.id and kind = 'vehicle') as vehicle_id,
             (select max(created_at) from mail where booking_id = bookings.id and kind = 'details') as details_asked_at
         from bookings join tariffs using (date, flight_id)
         where date = $1 and state = 'confirmed' and outcome is distinct from 'cancelled'",
        date
    );
    let rows: HashMap<i64, _> =
        rows.fetch_all(&mut *db).await?.into_iter().map(|row| (row.id, row)).collect();
    let ids: Vec<i64> = rows.keys().copied().collect();
    let bookings = bookings::by_ids(&mut *db, &ids).await?;
    let passengers = bookings::passengers::of_many(&mut *db, &bookings).await?;
    let mut ledgers = payments::ledgers(db, &ids).await?;

    let party = |(booking, passengers): (Booking, Vec<Passenger>)| {
        let (flight, row) =
            (catalog.flight(booking.flight_id).ok_or(Error::NotFound)?, &rows[&booking.id]);
        let load = Load {
            booking_id: booking.id,
            flight_id: flight.id,
            wave: flight.wave,
            private: flight.pricing == Pricing::PerBasket,
            seats: booking.passengers,
            kg: passengers.iter().map(|passenger| passenger.weight_kg.unwrap_or(STANDARD_KG)).sum(),
        };
        Ok(Party {
            due: ledgers.remove(&booking.id).unwrap_or_default().balance_due(booking.owed()),
            details_asked_at: row.details_asked_at,
            balloon_id: row.balloon_id,
            vehicle_id: row.vehicle_id,
            booking,
            passengers,
            load,
        })
    };
    bookings.into_iter().zip(passengers).map(party).collect()
}
