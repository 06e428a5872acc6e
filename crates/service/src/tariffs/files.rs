//! Tariff files in and out. `sheets` knows their format.

use domain::catalog::Catalog;
use sheets::tariffs::{KnownFlight, TariffRow};
use sheets::{Problem, Table};

use super::{Plan, Tariff, store};
use crate::bookings::Departure;
use crate::{Error, Result, Service, refuse};

/// The inner error is all that is wrong with the file itself.
pub async fn plan_file(service: &Service, bytes: Vec<u8>) -> Result<Result<Plan, Vec<Problem>>> {
    let catalog = service.site().await?.catalog;
    if catalog.flights.is_empty() {
        return Err(refuse!("tariffs-no-flights"));
    }
    let (flights, currency) = (known_flights(&catalog), catalog.settings.currency);
    let reading =
        tokio::task::spawn_blocking(move || sheets::tariffs::read(&bytes, &flights, currency));
    let rows = match reading.await.map_err(anyhow::Error::from)? {
        Ok(rows) => rows,
        Err(problems) => return Ok(Err(problems)),
    };
    let mut departures = Vec::with_capacity(rows.len());
    for row in &rows {
        let flight = catalog.flight_by_code(&row.flight).ok_or(Error::NotFound)?;
        departures.push(Departure { date: row.date, flight_id: flight.id });
    }
    let days = store::around(&service.db, departures.clone()).await?;
    let wishes = departures.into_iter().zip(&rows).map(|(departure, row)| {
        let is_closed = days.get(&departure).is_some_and(|day| day.tariff.closed);
        let closed = row.closed.unwrap_or(is_closed);
        (departure, Ok(Some(Tariff { price: row.price, seats: row.seats, closed })))
    });
    Plan::new(wishes, &days, &catalog).map(Ok)
}

/// Retired ones too, so that an export always imports again.
fn known_flights(catalog: &Catalog) -> Vec<KnownFlight> {
    let known = catalog.flights.iter().map(|flight| KnownFlight {
        code: flight.code.clone(),
        names: flight.name.0.values().cloned().collect(),
    });
    known.collect()
}

/// Every tariff, by date.
pub async fn export(service: &Service) -> Result<Table> {
    let days = store::all(&service.db).await?;
    let catalog = service.site().await?.catalog;
    let rows = days.iter().zip(2..).filter_map(|((departure, day), row)| {
        let flight = catalog.flight(departure.flight_id)?.code.clone();
        let Tariff { price, seats, closed } = day.tariff;
        Some(TariffRow { flight, date: departure.date, price, seats, closed: Some(closed), row })
    });
    Ok(sheets::tariffs::table(&rows.collect::<Vec<_>>()))
}
