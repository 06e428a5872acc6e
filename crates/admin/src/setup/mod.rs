//! Flights, pickup towns, settings, photos, guests' data and agents' calls.

pub mod checklist;
