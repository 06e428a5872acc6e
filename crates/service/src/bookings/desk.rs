//! Bookings that staff take by phone, at the desk or from an agency. They use the same seats.

use domain::booking::{Booking, BookingState, Channel};
use domain::ledger::Purpose;
use domain::money::Amount;
use serde_json::json;

use super::confirming;
use super::seats::{self, Departure};
use super::store::{self, Party};
use crate::mail::{self, News};
use crate::{Actor, Error, Result, Service, Work, payments, refuse, token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tender {
    Cash,
    Transfer,
}

pub struct Sale {
    /// From `token::unguessable` when the form was shown, so a double submit makes one booking.
    pub token: String,
    pub party: Party,
    /// Empty for a sale at the desk.
    pub agency: String,
    /// None sells at the tariff.
    pub agreed_total: Option<Amount>,
    pub deposit: Option<(Tender, Amount)>,
    pub send_payment_link: bool,
}

/// Returns the booking's id.
pub async fn sell(service: &Service, actor: Actor, sale: Sale) -> Result<i64> {
    if !token::is_well_formed(&sale.token) {
        return Err(Error::NotFound);
    }
    let mut work = service.begin(actor).await?;
    let (party, flight) = (&sale.party, work.flight(sale.party.flight_id)?);
    // Before the quote: a second submit must not be refused for the seats that the first took.
    let Some(id) = store::insert(&mut work, &sale.token, party, &flight, Amount::ZERO).await?
    else {
        drop(work);
        let sold = store::by_token(service, &sale.token).await?;
        let same = (sold.flight_id, sold.date, sold.passengers, &sold.guest)
            == (party.flight_id, party.date, party.passengers, &party.guest);
        return if same {
            Ok(sold.id)
        } else {
            Err(refuse!("office-form-used", reference = sold.reference))
        };
    };
    let departure = Departure { date: party.date, flight_id: flight.id };
    let quote = seats::quote(&mut work, departure, party.passengers).await?;

    let before = store::lock(work.db(), id).await?;
    let channel = Channel::by_agency(&sale.agency);
    let total = sale.agreed_total.unwrap_or(quote.total);
    let mut booking = Booking {
        channel,
        agency: sale.agency,
        total,
        tariff_total: quote.total,
        ..before.clone()
    };
    if let Some((tender, amount)) = sale.deposit {
        receive(&mut work, &booking, tender, amount, total).await?;
    }
    confirming::confirm(&mut work, &before, &mut booking).await?;
    if sale.send_payment_link {
        mail::check_sendable(&mut work, &booking, News::PaymentLink).await?;
        mail::tell(&mut work, &booking, News::PaymentLink).await?;
    }
    seats::claim(&mut work, id, departure, quote, None).await?;
    work.commit().await?;
    Ok(id)
}

/// `shown_paid` is what the form said had been paid, so a second click records nothing.
pub async fn take_payment(
    service: &Service,
    actor: Actor,
    id: i64,
    tender: Tender,
    amount: Amount,
    shown_paid: Amount,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let booking = store::lock(work.db(), id).await?;
    if booking.state != BookingState::Confirmed {
        return Err(refuse!("refused-not-active"));
    }
    let due = payments::ledger_as_shown(&mut work, &booking, shown_paid)
        .await?
        .balance_due(booking.owed());
    receive(&mut work, &booking, tender, amount, due).await?;
    work.commit().await
}

async fn receive(
    work: &mut Work<'_>,
    booking: &Booking,
    tender: Tender,
    amount: Amount,
    due: Amount,
) -> Result<()> {
    if amount <= Amount::ZERO || amount > due {
        return Err(refuse!("refused-amount-out-of-range", most = booking.money(due)));
    }
    let method = match tender {
        Tender::Cash => "cash",
        Tender::Transfer => "transfer",
    };
    sqlx::query!(
        "insert into payments (reference, booking_id, method, purpose, state, amount, date, created_at, hold_ends_at, paid_at)
         values ($1, $2, $3, $4, 'paid', $5, $6, $7, $7, $7)",
        token::unguessable(),
        booking.id,
        method,
        Purpose::Balance as _,
        amount.0,
        booking.date,
        work.now,
    )
    .execute(work.db())
    .await?;
    work.audit(
        "payment-received",
        Some(booking.id),
        (),
        json!({"method": method, "amount": amount.to_string()}),
    )
    .await
}
