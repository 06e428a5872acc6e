//! What a balloon or a vehicle may carry in one wave, and a first assignment that obeys it.

use std::cmp::Reverse;
use std::collections::HashMap;

use locale::{Message, message};

use super::fleet::{Craft, Kind};

/// Counted for a passenger whose weight we have not been given: an adult in winter clothes.
pub const STANDARD_KG: i32 = 85;

/// One party, which is never split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    pub booking_id: i64,
    pub flight_id: i64,
    pub wave: i32,
    pub private: bool,
    pub seats: i32,
    pub kg: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    OutOfService,
    SharedPrivateBasket,
    MixedFlights,
    Seats,
    Weight,
}

impl Overload {
    pub fn message(self, craft: &Craft) -> Message {
        let key = match self {
            Self::OutOfService => "day-overload-out-of-service",
            Self::SharedPrivateBasket => "day-overload-private",
            Self::MixedFlights => "day-overload-flights",
            Self::Seats => "day-overload-seats",
            Self::Weight => "day-overload-weight",
        };
        message!(key, name = craft.name.as_str(), seats = craft.seats)
    }
}

/// Why `craft` cannot take these parties, all of one wave, together.
pub fn overload(craft: &Craft, loads: &[Load]) -> Option<Overload> {
    let (first, is_basket) = (loads.first()?, craft.kind == Kind::Balloon);
    let total = |part: fn(&Load) -> i32| loads.iter().map(part).sum::<i32>();
    if craft.out_of_service {
        Some(Overload::OutOfService)
    } else if is_basket && loads.len() > 1 && loads.iter().any(|load| load.private) {
        Some(Overload::SharedPrivateBasket)
    } else if is_basket && loads.iter().any(|load| load.flight_id != first.flight_id) {
        Some(Overload::MixedFlights)
    } else if total(|load| load.seats) > craft.seats {
        Some(Overload::Seats)
    } else {
        craft.max_load_kg.filter(|most| total(|load| load.kg) > *most).map(|_| Overload::Weight)
    }
}

/// Places for as many of `waiting` as it can, earlier ones first, as booking and craft ids. Nobody
/// in `placed` is moved.
///
/// Crafts in use are topped up. Then each party that still waits opens the empty craft that would
/// carry most of the queue with it, and of equals the smallest.
pub fn suggest(crafts: &[&Craft], placed: &[(Load, i64)], waiting: &[Load]) -> Vec<(i64, i64)> {
    let mut aboard: HashMap<(i64, i32), Vec<Load>> = HashMap::new();
    for (load, craft_id) in placed {
        aboard.entry((*craft_id, load.wave)).or_default().push(*load);
    }
    let (mut queue, mut places) = (waiting.to_vec(), Vec::new());
    let mut board = |craft: &Craft, boarding: &[Load], queue: &mut Vec<Load>| {
        places.extend(boarding.iter().map(|load| (load.booking_id, craft.id)));
        queue.retain(|load| !boarding.contains(load));
    };
    for craft in crafts {
        for wave in [1, 2] {
            if let Some(loads) = aboard.get(&(craft.id, wave)) {
                board(craft, &fill(craft, wave, loads, &queue), &mut queue);
            }
        }
    }
    while let Some(&next) = queue.first() {
        let best = crafts
            .iter()
            .filter(|craft| !aboard.contains_key(&(craft.id, next.wave)))
            .map(|craft| (craft, fill(craft, next.wave, &[], &queue)))
            .filter(|(_, boarding)| boarding.first() == Some(&next))
            .min_by_key(|(craft, boarding)| {
                (Reverse(boarding.iter().map(|load| load.seats).sum::<i32>()), craft.seats)
            });
        match best {
            Some((craft, boarding)) => {
                board(craft, &boarding, &mut queue);
                aboard.insert((craft.id, next.wave), boarding);
            }
            None => _ = queue.remove(0),
        }
    }
    places
}

/// Those of `queue` who can join `aboard`, taken in order.
fn fill(craft: &Craft, wave: i32, aboard: &[Load], queue: &[Load]) -> Vec<Load> {
    let mut loads = aboard.to_vec();
    for load in queue.iter().filter(|load| load.wave == wave) {
        loads.push(*load);
        if overload(craft, &loads).is_some() {
            loads.pop();
        }
    }
    loads.split_off(aboard.len())
}

#[cfg(test)]
mod tests;
