//! The crate through its public API. One binary, so that it links once.

mod exports;
mod refusals;
mod spellings;
mod workbooks;

use domain::money::Currency;
use proptest::test_runner::{Config, RngSeed};
use sheets::Problem;
use sheets::tariffs::{self, KnownFlight, TariffRow};

const CLEAN: &[u8] = include_bytes!("../fixtures/tariffs-clean.csv");
const ITALIAN: &[u8] = include_bytes!("../fixtures/tariffs-italian-excel.csv");
const TURKISH: &[u8] = include_bytes!("../fixtures/tariffs-turkish-excel.csv");

fn read(file: impl AsRef<[u8]>) -> Result<Vec<TariffRow>, Vec<Problem>> {
    let flight = |code: &str, names: [&str; 2]| KnownFlight {
        code: code.into(),
        names: names.map(String::from).into(),
    };
    let flights = [
        flight("standard", ["Standart Uçuş", "Sunrise"]),
        flight("private", ["Özel Uçuş", "Sunrise"]),
    ];
    tariffs::read(file.as_ref(), &flights, Currency::Eur)
}

/// Each tariff as `flight date price seats`, or each problem as `row column key`.
fn outcome(file: impl AsRef<[u8]>) -> Vec<String> {
    let tariff = |it: &TariffRow| format!("{} {} {} {}", it.flight, it.date, it.price, it.seats);
    let problem = |it: &Problem| {
        let place = it.row.map(|row| row.to_string()).into_iter().chain(it.column.clone());
        place.chain([it.cause.key().into()]).collect::<Vec<_>>().join(" ")
    };
    match read(file) {
        Ok(tariffs) => tariffs.iter().map(tariff).collect(),
        Err(problems) => problems.iter().map(problem).collect(),
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(910), failure_persistence: None, ..Config::default() }
}
