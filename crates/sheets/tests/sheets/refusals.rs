//! What cannot be read for certain is refused, with its place and its cause.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sheets::{Cause, MAX_FILE_BYTES, MAX_PROBLEMS, MAX_SEATS};

use crate::{CLEAN, ITALIAN, TURKISH, outcome, read, seeded};

#[test]
fn bad_cells() {
    for (row, problem) in [
        ("10/09/2027;standard;249;28", "Data ambiguous-date"),
        ("31.09.2027;standard;249;28", "Data not-a-date"),
        ("09.30.2027;standard;249;28", "Data not-a-date"),
        ("September 2027;standard;249;28", "Data not-a-date"),
        ("2027-09-09T21:00:00Z;standard;249;28", "Data not-a-date"),
        ("1999-09-10;standard;249;28", "Data year-out-of-range"),
        ("Mon 2027-09-10;standard;249;28", "Data wrong-weekday"),
        ("2027-09-10;deluxe;249;28", "Volo unknown-flight"),
        ("2027-09-10;sunrise;249;28", "Volo ambiguous-flight"),
        ("2027-09-10;standard;;28", "Prezzo empty-cell"),
        ("2027-09-10;standard;0;28", "Prezzo zero-price"),
        ("2027-09-10;standard;1.450;28", "Prezzo ambiguous-number"),
        ("2027-09-10;standard;249 TL;28", "Prezzo wrong-currency"),
        ("2027-09-10;standard;$249;28", "Prezzo wrong-currency"),
        ("2027-09-10;standard;249;10001", "Posti not-seats"),
        ("2027-09-10;standard;249;2,5", "Posti not-seats"),
        ("2027-09-10;standard;28;€249", "Posti not-seats"),
        ("2027-09-10;standard;249;28;forse", "Chiuso not-yes-or-no"),
    ] {
        assert_eq!(
            outcome(format!("Data;Volo;Prezzo;Posti;Chiuso\n{row}")),
            [format!("2 {problem}")],
            "{row}"
        );
    }
}

#[test]
fn bad_periods() {
    for (period, problem) in [
        ("2027-09-10;2027-09-01;", "2 to backward-range"),
        ("2027-09-10;;", "2 to empty-cell"),
        ("30/09/2027;10/31/2027;", "2 to mixed-date-order"),
        ("2027-09-01;2027-09-30;sa", "2 days ambiguous-weekdays"),
        ("2027-09-01;2027-09-30;1-5", "2 days not-weekdays"),
        ("2027-09-01;2027-09-30;except Sun", "2 days not-weekdays"),
        ("2027-09-10;2027-09-10;Mon", "2 days no-matching-day"),
    ] {
        let file = format!("from;to;days;flight;price;seats\n{period};standard;249;28");
        assert_eq!(outcome(file), [problem], "{period}");
    }
}

#[test]
fn a_slip_in_a_range_does_not_turn_the_file_month_first() {
    let file = "from;to;flight;price;seats\n05/10/2027;10/09/2027;standard;249;28";
    assert_eq!(outcome(file), ["2 from ambiguous-date", "2 to ambiguous-date"]);
}

#[test]
fn bad_tables() {
    for (file, problem) in [
        ("", "no-header"),
        ("2027-09-10,standard,249,28", "no-header"),
        ("date,flight,price,seats\n", "no-tariffs"),
        ("date,flight,price\n2027-09-10,standard,249", "1 missing-column"),
        ("date,flight,price,seats,Fiyat\n1,2,3,4,5", "1 Fiyat doubled-column"),
        ("date,flight,price ($),seats\n1,2,3,4", "1 price ($) wrong-currency"),
        (
            "date,flight,price,seats,valuta\n2027-09-10,standard,249,28,TL",
            "2 valuta wrong-currency",
        ),
        ("date,flight,price,seats\n2027-09-10,standard,229,50,28", "2 too-many-cells"),
        ("date,flight,price,seats,note\n2027-09-10,standard,229,50,28,", "2 too-many-cells"),
        (
            "date,flight,price,seats,note\n2027-09-10,standard,249,28,\"oops\n1,2,3,4",
            "2 unclosed-quote",
        ),
        ("2027-09-09,standard,249,28\ndate,flight,price,seats\n", "1 above-header"),
        (
            "date,from,to,flight,price,seats\n46640,46640,46641,standard,249,28",
            "2 date date-and-range",
        ),
    ] {
        assert_eq!(outcome(file), [problem], "{file}");
    }
}

#[test]
fn a_row_with_another_separator_is_not_taken_for_a_title() {
    let file = "date,flight,price,seats\n2027-09-09,standard,249,28\n2027-09-10;standard;249;28";
    assert_eq!(outcome(file)[0], "3 date not-a-date");
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let file = "sep=;\r\n\r\ndate;flight;price;seats;note\r\n46640;standard;249;28;\"a\r\nb\"\r\n\r\n\r\n46641;standard;x;28";
    assert_eq!(outcome(file), ["6 price not-an-amount"]);
}

#[test]
fn a_contradiction_names_both_rows() {
    let problems = read([CLEAN, b"2027-09-09,2027-09-12,standard,249,28"].concat()).unwrap_err();
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    assert!(
        problem.to_string().starts_with(
            "Row 5: The values for standard on 2027-09-09 differ from those in row 2."
        )
    );
    let arguments = [("flight", "standard"), ("date", "2027-09-09"), ("other_row", "2")];
    assert_eq!(problem.cause.arguments(), arguments.map(|(name, value)| (name, value.into())));
    assert!(Cause::KEYS.contains(&("contradiction", &["flight", "date", "other_row"])));
}

#[test]
fn problems_are_listed_up_to_a_cap() {
    let problems = outcome(format!("date,flight,price,seats\n{}", "a,b,c,d\n".repeat(100)));
    assert_eq!(problems[3..5], ["2 seats not-seats", "3 date not-a-date"]);
    assert_eq!(problems[MAX_PROBLEMS..], ["too-many-problems"]);
}

#[test]
fn limits() {
    assert_eq!(outcome(vec![b'a'; MAX_FILE_BYTES + 1]), ["file-too-large"]);
    assert_eq!(outcome("a,".repeat(300)), ["1 sheet-too-large"]);
    let centuries = "2000-01-01,2100-12-31,standard,249,28\n".repeat(1000);
    assert_eq!(outcome(format!("from,to,flight,price,seats\n{centuries}")), ["7 too-many-tariffs"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_file_gives_sound_tariffs_or_a_problem(
        file in select(vec![CLEAN, ITALIAN, TURKISH]),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, "[-0-9.,;:/\"\n a-zİ€]{0,4}"), 1..4),
    ) {
        let mut file = file.to_vec();
        for (at, cut, text) in edits {
            let at = at.index(file.len() - cut);
            file.splice(at..at + cut, text.bytes());
        }
        match read(file) {
            Ok(rows) => {
                prop_assert!(rows.iter().all(|it| it.price.0 > 0 && (0..=MAX_SEATS).contains(&it.seats)));
                prop_assert!(rows.is_sorted_by(|a, b| (&a.flight, a.date) < (&b.flight, b.date)));
            }
            Err(problems) => prop_assert!(!problems.is_empty()),
        }
    }
}
