use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const PRIVATE: i64 = 3;
const LATE: i64 = 4;

fn balloon(id: i64, seats: i32, max_load_kg: i32) -> Craft {
    let (name, max_load_kg) = (id.to_string(), Some(max_load_kg));
    Craft { id, kind: Kind::Balloon, name, seats, max_load_kg, out_of_service: false }
}

fn party(booking_id: i64, flight_id: i64, seats: i32, kg: i32) -> Load {
    let wave = if flight_id == LATE { 2 } else { 1 };
    Load { booking_id, flight_id, wave, private: flight_id == PRIVATE, seats, kg }
}

#[test]
fn a_basket_may_be_exactly_full_and_no_fuller() {
    let with = |other| overload(&balloon(1, 4, 300), &[party(1, 1, 2, 150), other]);
    assert_eq!(with(party(2, 1, 2, 150)), None);
    assert_eq!(with(party(2, 1, 3, 150)), Some(Overload::Seats));
    assert_eq!(with(party(2, 1, 2, 151)), Some(Overload::Weight));
    assert_eq!(with(party(2, 2, 1, 50)), Some(Overload::MixedFlights));
    assert_eq!(with(party(2, PRIVATE, 1, 50)), Some(Overload::SharedPrivateBasket));
}

#[test]
fn a_vehicle_mixes_flights_and_counts_only_seats() {
    let van = Craft { kind: Kind::Vehicle, max_load_kg: None, ..balloon(1, 4, 1) };
    assert_eq!(overload(&van, &[party(1, 1, 2, 900), party(2, PRIVATE, 2, 900)]), None);
    assert_eq!(overload(&van, &[party(1, 1, 5, 100)]), Some(Overload::Seats));
}

#[test]
fn each_flight_gets_the_smallest_balloon_that_will_do_and_the_second_wave_flies_it_again() {
    let fleet = [balloon(28, 28, 2400), balloon(16, 16, 1400), balloon(8, 8, 700)];
    let waiting = [
        party(1, PRIVATE, 2, 170),
        party(2, 1, 8, 680),
        party(3, 1, 6, 510),
        party(4, LATE, 2, 170),
    ];
    assert_eq!(suggest(&fleet.each_ref(), &[], &waiting), [(1, 8), (2, 16), (3, 16), (4, 8)]);
}

/// The rules once more, worded apart from `overload`.
fn is_allowed(craft: &Craft, loads: &[Load]) -> bool {
    let (seats, kg) = loads.iter().fold((0, 0), |sum, load| (sum.0 + load.seats, sum.1 + load.kg));
    let get_on = |pair: &[Load]| pair[0].flight_id == pair[1].flight_id && !pair[0].private;
    !craft.out_of_service
        && seats <= craft.seats
        && Some(kg) <= craft.max_load_kg
        && loads.windows(2).all(get_on)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_suggestion_breaks_no_rule_and_leaves_nobody_who_fits(
        fleet in vec((2..30, 200..2500, prop::bool::weighted(0.1)), 0..7),
        parties in vec((1..=4_i64, 1..13, 30..130, prop::option::weighted(0.2, 0..7_i64)), 0..40),
    ) {
        let fleet: Vec<Craft> = (0..).zip(fleet)
            .map(|(id, (seats, kg, out_of_service))| Craft { out_of_service, ..balloon(id, seats, kg) })
            .collect();
        let (mut placed, mut waiting) = (Vec::new(), Vec::new());
        for (id, (flight, seats, kg_each, by_staff)) in (0..).zip(parties) {
            let load = party(id, flight, seats, seats * kg_each);
            match by_staff {
                Some(craft_id) => placed.push((load, craft_id)),
                None => waiting.push(load),
            }
        }

        let places = suggest(&fleet.iter().collect::<Vec<_>>(), &placed, &waiting);
        let mut filled = Vec::new();
        for (booking_id, craft_id) in places {
            let index = waiting.iter().position(|load| load.booking_id == booking_id);
            let load = waiting.remove(index.expect("a party that waited, placed once"));
            placed.push((load, craft_id));
            filled.push((&fleet[craft_id as usize], load.wave));
        }
        let aboard = |craft: &Craft, wave: i32| -> Vec<Load> {
            let here = placed.iter().filter(|(load, id)| *id == craft.id && load.wave == wave);
            here.map(|(load, _)| *load).collect()
        };
        for (craft, wave) in filled {
            prop_assert!(is_allowed(craft, &aboard(craft, wave)));
        }
        for load in waiting {
            for craft in &fleet {
                prop_assert!(!is_allowed(craft, &[aboard(craft, load.wave), vec![load]].concat()));
            }
        }
    }
}
