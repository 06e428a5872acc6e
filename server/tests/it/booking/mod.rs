//! From the booking form to a confirmed booking.

mod checkout;
mod form;
