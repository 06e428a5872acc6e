//! What guests, staff and the provider do. Any error but a rule's refusal fails the test.

use std::net::Ipv4Addr;

use bank_simulators::Fault;
use banks::Billing;
use chrono::NaiveDate;
use domain::booking::{Booking, Guest};
use domain::money::Amount;
use locale::Lang;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use service::bookings::checkout::{self, Next};
use service::bookings::{self, Party, cancelling, moving};
use service::payments::{self, Payer};
use service::{Actor, Error};

use crate::money::shop::Shop;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Hold,
    TryAgain,
    Pay,
    PayLate,
    Decline,
    Move,
    Cancel,
    RefundPart,
    CancelMorning,
    Sabotage,
    Work,
}

/// Each kind's weight, and the events that it must bring about at least once.
pub const KINDS: [(Kind, u32, &[&str]); 11] = [
    (Kind::Hold, 18, &["held", "refused a hold"]),
    (Kind::TryAgain, 4, &["held again"]),
    (Kind::Pay, 12, &["paid"]),
    (Kind::PayLate, 5, &["paid late"]),
    (Kind::Decline, 3, &["declined"]),
    (Kind::Move, 16, &["moved", "went to pay for a move"]),
    (Kind::Cancel, 5, &["cancelled"]),
    (Kind::RefundPart, 6, &["refunded a part"]),
    (Kind::CancelMorning, 1, &["cancelled a morning"]),
    (Kind::Sabotage, 6, &["spoiled a call", "lost a refund's answer"]),
    (Kind::Work, 12, &[]),
];

const FAULTS: [Fault; 5] = [
    Fault::FinalServerError,
    Fault::RateLimit,
    Fault::ErrorAfterEffect,
    Fault::DropAnswer,
    Fault::Garble,
];

#[derive(Debug)]
pub struct Step {
    kind: Kind,
    /// Choose among whatever exists when the step is taken.
    dice: [usize; 2],
}

fn allowed<T>(result: service::Result<T>) -> Option<T> {
    match result {
        Err(Error::Refused(_)) => None,
        result => Some(result.unwrap()),
    }
}

fn payer() -> Payer {
    let billing = Billing {
        identity_number: "YA1234567".into(),
        street: "Via Roma 1".into(),
        city: "Torino".into(),
    };
    Payer { address: Ipv4Addr::LOCALHOST.into(), lang: Lang::english(), billing: Some(billing) }
}

async fn hold(shop: &Shop, booking: &Booking) -> Option<Next> {
    allowed(checkout::pay(&shop.service, booking.id, booking.total, payer()).await)
}

impl Step {
    pub fn draw(random: &mut StdRng) -> Self {
        let (kind, ..) = *KINDS.choose_weighted(random, |(_, weight, _)| *weight).unwrap();
        Self { kind, dice: [0; 2].map(|_| random.random_range(0..100_000)) }
    }

    /// Says what happened, if anything did.
    pub async fn take(&self, shop: &Shop) -> Option<&'static str> {
        let (service, roll) = (&shop.service, self.dice[1]);
        match self.kind {
            Kind::Hold => Some(self.book(shop).await.map_or("refused a hold", |_| "held")),
            Kind::TryAgain => hold(shop, &self.booking(shop, "state = 'unpaid'").await?)
                .await
                .map(|_| "held again"),
            Kind::Pay => self.pay(shop, "true", "pending").await.map(|()| "paid"),
            Kind::PayLate => {
                // The guest has gone back to change something, and pays in the old tab.
                let booking = self.booking(shop, "state = 'unpaid'").await?;
                checkout::let_go(service, booking.id).await.unwrap();
                let theirs = format!("(booking_id = {} or purpose = 'move')", booking.id);
                self.pay(shop, &theirs, "expired").await.map(|()| "paid late")
            }
            Kind::Decline => {
                let session = self.session(shop, "true", "pending").await?;
                shop.bank.decline(&session).then_some("declined")
            }
            Kind::Move => {
                let (booking, (date, price)) =
                    (self.active(shop).await?, self.morning(shop).await?);
                let difference = booking.move_difference(price * booking.passengers);
                match allowed(
                    moving::by_guest(service, booking.id, date, difference, payer()).await,
                )? {
                    Next::Bank(_) => Some("went to pay for a move"),
                    Next::BookingPage => (date != booking.date).then_some("moved"),
                }
            }
            Kind::Cancel => {
                let booking = self.active(shop).await?;
                allowed(cancelling::by_guest(service, booking.id, booking.total).await)
                    .map(|()| "cancelled")
            }
            Kind::RefundPart => {
                let (Booking { id, total, .. }, part) =
                    (self.active(shop).await?, Amount(1 + roll as i64 % 3000));
                allowed(cancelling::refund_part(service, Actor::CommandLine, id, part, total).await)
                    .map(|()| "refunded a part")
            }
            Kind::CancelMorning => {
                shop.cancel_morning(self.morning(shop).await?.0).await;
                Some("cancelled a morning")
            }
            Kind::Sabotage if roll.is_multiple_of(3) => {
                shop.bank.drop_next_refund_answer();
                Some("lost a refund's answer")
            }
            Kind::Sabotage => {
                shop.bank.fail_next(1, FAULTS[roll % FAULTS.len()]);
                Some("spoiled a call")
            }
            Kind::Work => {
                shop.run_jobs().await;
                None
            }
        }
    }

    async fn book(&self, shop: &Shop) -> Option<Next> {
        let guest = Guest {
            full_name: "Test Guest".into(),
            email: "guest@example.com".into(),
            phone: "+393331234567".into(),
            ..Guest::default()
        };
        let party = Party {
            flight_id: shop
                .value("select id from flights where code = 'standard'")
                .await
                .parse()
                .unwrap(),
            date: self.morning(shop).await?.0,
            passengers: 1 + self.dice[0] as i32 % 3,
            guest,
            lang: Lang::english(),
        };
        let token = allowed(checkout::draft(&shop.service, &party, &[]).await)?;
        hold(shop, &bookings::by_token(&shop.service, &token).await.unwrap()).await
    }

    /// We hear of it from the browser, from a webhook, or from nobody.
    async fn pay(&self, shop: &Shop, filter: &str, state: &str) -> Option<()> {
        let session = self.session(shop, filter, state).await?;
        shop.bank.approve(&session).then_some(())?;
        match self.dice[1] % 3 {
            0 => {
                let query = format!("select reference from payments where session = '{session}'");
                payments::guest_returned(&shop.service, &shop.value(&query).await).await.unwrap();
            }
            1 => assert!(shop.deliver(shop.bank.webhook(&session)).await.is_success()),
            _ => {}
        }
        Some(())
    }

    async fn session(&self, shop: &Shop, filter: &str, state: &str) -> Option<String> {
        self.recent(
            shop,
            &format!(
                "session from payments where session is not null and state = '{state}' and {filter}"
            ),
        )
        .await
    }

    async fn active(&self, shop: &Shop) -> Option<Booking> {
        self.booking(shop, "state in ('confirmed', 'grounded')").await
    }

    async fn booking(&self, shop: &Shop, filter: &str) -> Option<Booking> {
        let id = self.recent(shop, &format!("id from bookings where {filter}")).await?;
        Some(bookings::by_id(shop.db(), id.parse().unwrap()).await.unwrap())
    }

    /// One of the latest few, so that steps often collide.
    async fn recent(&self, shop: &Shop, selection: &str) -> Option<String> {
        let mut found = shop.column(&format!("select {selection} order by id desc limit 5")).await;
        Some(found.swap_remove(self.dice[0].checked_rem(found.len())?))
    }

    /// One of the next four that are still on, with its price.
    async fn morning(&self, shop: &Shop) -> Option<(NaiveDate, Amount)> {
        let query =
            "select date, price from tariffs where outcome is null order by date offset $1 limit 1";
        let query = sqlx::query_as(query).bind((self.dice[1] % 4) as i64);
        query.fetch_optional(shop.db()).await.unwrap().map(|(date, price)| (date, Amount(price)))
    }
}
