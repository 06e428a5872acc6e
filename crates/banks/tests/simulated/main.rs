//! Both providers against simulators that share no code with them.

mod iyzico;
mod rig;
mod shared;
mod stripe;
