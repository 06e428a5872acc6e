//! Stops one client from tying up a morning with holds that it never pays for. A client is a
//! network address, and a whole hotel can share one.

use std::net::IpAddr;

use chrono::TimeDelta;

use super::seats::Departure;
use crate::{Result, Work, refuse};

const MOST_OPEN_HOLDS: i64 = 12;
/// On one morning. Holding the same seats again and again is hoarding too.
const MOST_LAPSED_HOLDS: i64 = 8;
const MEMORY: TimeDelta = TimeDelta::hours(12);

/// IPv6 hands each subscriber a whole /64.
pub fn client_key(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() & (u128::MAX << 64)).into()),
        address => address,
    }
}

#[derive(Clone, Copy, Default)]
struct Usage {
    open_holds: i64,
    lapsed_holds: i64,
    seats_held: i64,
    capacity: i64,
}

impl Usage {
    /// A first party of any size is welcome. Further ones may bring it to half of the departure.
    fn allows(self, seats: i32) -> bool {
        self.open_holds < MOST_OPEN_HOLDS
            && self.lapsed_holds < MOST_LAPSED_HOLDS
            && (self.seats_held == 0 || (self.seats_held + i64::from(seats)) * 2 <= self.capacity)
    }
}

/// Without it, holds sent all at once would each count none of the others. This lock comes after
/// the booking's and before any tariff's.
pub async fn take_turn(work: &mut Work<'_>, address: IpAddr) -> Result<()> {
    if work.service.limits_holds {
        let client = client_key(address).to_string();
        sqlx::query!("select from pg_advisory_xact_lock(hashtextextended($1, 0))", client)
            .execute(work.db())
            .await?;
    }
    Ok(())
}

pub async fn check(
    work: &mut Work<'_>,
    address: IpAddr,
    departure: Departure,
    seats: i32,
) -> Result<()> {
    if !work.service.limits_holds {
        return Ok(());
    }
    take_turn(work, address).await?;
    let usage = sqlx::query_as!(
        Usage,
        r#"select count(claim.id) as "open_holds!",
                  count(*) filter (where payments.date = $3 and state in ('expired', 'failed') and session is not null) as "lapsed_holds!",
                  coalesce(sum(claim.seats) filter (where claim.date = $3 and claim.flight_id = $4), 0) as "seats_held!",
                  coalesce((select seats from tariffs where date = $3 and flight_id = $4), 0)::bigint as "capacity!"
           from payments left join seat_claims claim on claim.held_for = payments.id
           where client = $1 and created_at > $2"#,
        client_key(address).to_string(),
        work.now - MEMORY,
        departure.date,
        departure.flight_id,
    )
    .fetch_one(work.db())
    .await?;
    if usage.allows(seats) { Ok(()) } else { Err(refuse!("refused-too-many-holds")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hotel_can_hold_half_a_basket_and_no_more() {
        let holding = |seats_held| Usage { seats_held, capacity: 28, ..Usage::default() };
        assert!(holding(0).allows(20));
        assert!(holding(12).allows(2));
        assert!(!holding(13).allows(2));
        assert!(!Usage { lapsed_holds: MOST_LAPSED_HOLDS, ..holding(0) }.allows(1));
    }

    #[test]
    fn one_ipv6_network_is_one_client() {
        let key = |address: &str| client_key(address.parse().unwrap()).to_string();
        assert_eq!(key("2001:db8:1:2:aaaa::1"), "2001:db8:1:2::");
        assert_eq!(key("::ffff:192.0.2.7"), "192.0.2.7");
    }
}
