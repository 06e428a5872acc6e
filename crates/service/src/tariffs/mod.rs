//! Changing prices and seats.
