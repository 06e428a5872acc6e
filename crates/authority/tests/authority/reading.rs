use authority::sample::{self, PageLanguage};
use authority::{MAX_PAGE_BYTES, Unreadable, read_page, read_saved};
use chrono::NaiveDateTime;
use domain::status::{Bulletin, Flag, Sector, Source};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{ENGLISH, TURKISH};

fn summary(it: &Bulletin) -> String {
    format!(
        "{:?} {:?} {:?} {:?} {:?}",
        it.sector, it.flag, it.issued_at, it.valid_from, it.valid_until
    )
}

#[test]
fn both_languages_give_three_bulletins_in_utc() {
    for (page, note) in [
        (ENGLISH, "Fog in the valley. Wait & listen."),
        (TURKISH, "Vadide sis var. Uçuş için bekleyiniz."),
    ] {
        let bulletins = read_page(page).unwrap();
        assert_eq!(
            Vec::from_iter(bulletins.iter().map(summary)),
            [
                "A Green 2026-10-22T03:05:00Z 2026-10-22T03:30:00Z 2026-10-22T07:30:00Z",
                "B Yellow 2026-10-22T03:10:00Z 2026-10-22T03:30:00Z 2026-10-22T04:00:00Z",
                "C Red 2026-10-21T21:40:00Z 2026-10-21T22:00:00Z 2026-10-22T02:30:00Z",
            ]
        );
        assert_eq!(Vec::from_iter(bulletins.iter().map(|it| it.note.as_str())), ["", note, ""]);
    }
}

#[test]
fn every_recorded_bulletin_is_read_in_both_languages() {
    let utc =
        |text: &str| NaiveDateTime::parse_from_str(text, "%d.%m.%Y - %H:%M").unwrap().and_utc();
    let records: Vec<_> = include_str!("../fixtures/bulletins.csv").lines().skip(1).collect();
    assert_eq!(records.len(), 7);
    for record in records {
        let [flag, issued, window, case, _] = Vec::from_iter(record.split(','))[..] else {
            panic!("{record}")
        };
        let [date, from, until] = Vec::from_iter(window.split(" - "))[..] else {
            panic!("{window}")
        };
        let bulletins = Sector::ALL.map(|sector| Bulletin {
            sector,
            flag: if flag == "green" { Flag::Green } else { Flag::Red },
            issued_at: utc(issued),
            valid_from: utc(&format!("{date} - {from}")),
            valid_until: utc(&format!("{date} - {until}")),
            note: format!("<b>{case}</b> &amp;"),
            source: Source::Authority,
        });
        for language in [PageLanguage::English, PageLanguage::Turkish] {
            let page = sample::page(&bulletins, language);
            assert!(page.contains(issued) && page.contains(window));
            assert_eq!(read_page(&page).unwrap(), bulletins);
        }
    }
}

#[test]
fn a_copy_saved_in_another_encoding_reads_the_same() {
    let utf16 = "\u{feff}".encode_utf16().chain(TURKISH.encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(read_saved(&Vec::from_iter(utf16)).unwrap(), read_page(TURKISH).unwrap());
}

#[test]
fn nothing_is_guessed() {
    for (from, to, message) in [
        ("<b>AVAILABLE", "<b>NOT AVAILABLE", "sector A: its heading contradicts its green flag"),
        ("NOT&nbsp;", "", "sector B: its heading contradicts its yellow flag"),
        ("sectorC = 3", "sectorC = 1", "sector C: its value in the page's script contradicts"),
        ("Sector C", "Sector B", "sector B: its block appears more than once"),
        ("Sector C", "Sector D", "sector block 3: its heading reads \"Sector D Not Available\""),
        ("col-md-4 sector-div", "gone", "sector A: its block is missing"),
        ("green-flag", "blue-flag", "sector A: its flag image reads"),
        ("<img", "<img src=red-flag.png><img", "sector A: its flag image appears more than once"),
        ("sector-bottom-list", "times", "sector A: its list of times is missing"),
        ("Date and hour of update", "Next update", "sector A: its list of times reads"),
        ("22.10.2026 - 03:05", "22.10.26 - 03:05", "sector A: its time of update reads"),
        ("03:30 - 07:30", "03:30", "sector A: its validity window reads"),
        ("03:30 - 07:30", "03:30 - 03:30", "sector A: its validity window reads"),
        ("<br>", "<p class=sector-text>", "sector B: its note appears more than once"),
    ] {
        let found = read_page(&ENGLISH.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn a_note_is_short_visible_text() {
    let note = |text: &str| read_page(&ENGLISH.replace("Fog", text)).unwrap().remove(1).note;
    assert_eq!(note(&"ş".repeat(999)), "ş".repeat(Bulletin::NOTE_LIMIT));
    assert_eq!(note("<i hidden>a</i><script>b</script>\u{1b}\u{202e}Fog"), note("Fog"));
}

#[test]
fn limits() {
    assert_eq!(read_saved(&vec![b' '; MAX_PAGE_BYTES + 1]), Err(Unreadable::TooLarge));
    assert_eq!(read_page(&"<div>".repeat(400_000)), Err(Unreadable::TooComplex));
    let words: String = (0..20_000).map(|n| format!(" a{n}")).collect();
    assert_eq!(read_page(&format!("<p{words}>")), Err(Unreadable::TooComplex));
    assert_eq!(read_page(&format!("<script>{words}</script>{ENGLISH}")).unwrap().len(), 3);
    assert_eq!(read_page(&"<br>a".repeat(60_000)), Err(Unreadable::TooComplex));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(910), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damage_never_changes_a_flag(
        page in select(vec![ENGLISH, TURKISH]),
        edits in prop::collection::vec((any::<Index>(), 0..40usize, "[-<>/\"=0-9a-z İ]{0,6}"), 1..4),
    ) {
        let mut page = page.as_bytes().to_vec();
        for (at, cut, text) in edits {
            let at = at.index(page.len() - cut);
            page.splice(at..at + cut, text.bytes());
        }
        if let Ok(bulletins) = read_saved(&page) {
            prop_assert_eq!(Vec::from_iter(bulletins.iter().map(|it| it.flag)), [Flag::Green, Flag::Yellow, Flag::Red]);
            prop_assert!(bulletins.iter().all(|it| it.valid_from < it.valid_until));
        }
    }
}
