//! Pure rules that the browser and the server both run. No I/O: the time is an argument.

pub mod money;
pub mod status;

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(910),
        failure_persistence: None,
        ..Default::default()
    }
}
