//! However it is saved or typed, a tariff means the same.

use chrono::Datelike;
use domain::money::Amount;
use encoding_rs::{WINDOWS_1252, WINDOWS_1254};
use sheets::typed;

use crate::{CLEAN, ITALIAN, TURKISH, outcome, read};

const TENTH: [&str; 1] = ["standard 2027-09-10 249.00 28"];

#[test]
fn the_three_samples_mean_the_same_table() {
    let clean = outcome(CLEAN);
    assert_eq!(clean.len(), 40);
    assert_eq!(clean[0], "private 2027-09-01 1450.00 8");
    assert_eq!(clean[38..], ["standard 2027-09-09 229.50 28", TENTH[0]]);
    assert_eq!(outcome(ITALIAN), clean);
    assert_eq!(outcome(TURKISH), clean);
    assert_eq!(read(TURKISH).unwrap()[0].row, 7);
}

#[test]
fn layouts() {
    for file in [
        "date\tflight\tprice\tseats\r2027-09-10\tstandard\t249\t28",
        "date|flight|price|seats\n2027-09-10|standard|249|28\n",
        "date,flight,price,seats\n2027-09-10,standard,249,28\nTotale:,,249,28",
        "sep=:\ndate:flight:price:seats\n2027-09-10:standard:249:28\n",
        "Seats , Notes,Price (EUR), FLIGHT,Date\n28,\"a;b\nc\",\"249,00\", Standard ,2027-09-10\n",
        "Prices, 2027, final\n\nday;flight;price €;seats\nSeptember 2027\n2027-09-10;standard;249;28",
        "date,flight,price,seats\n2027-09-10,standard,249,28,,\n,,,\n  \n",
        "date,flight,price,seats\n2027-09-10,standard,249,28\nposti,prezzo,volo,data\n28,249,standard,2027-09-10",
        "date,from,to,flight,price,seats,currency\n,2027-09-10,2027-09-10,standard,249,28.0,eur",
        "date,day,flight,price,seats\n2027-09-10,Friday,STANDART UC\u{327}US\u{327},249,28",
    ] {
        assert_eq!(outcome(file), TENTH, "{file}");
    }
}

#[test]
fn encodings() {
    for file in [
        "TARİH;UÇUŞ;FİYAT;KOLTUK\n10.09.2027;standard;249;28",
        "Tarih;Uçuş;Fiyat;Koltuk;Kapalı\n10 Eylül 2027;Standart Uçuş;249 €;28;Hayır",
        "Data;Volo;Prezzo;Capacità\nvenerdì 10 settembre 2027;standard;€ 249;28",
        "date,flight,price,seats\n2027-09-10,standard,€249,28",
        "date,flight,price,seats\n2027-09-10,standard,249\u{a0}€,28",
    ] {
        let units = || "\u{feff}".encode_utf16().chain(file.encode_utf16());
        assert_eq!(outcome(Vec::from_iter(units().flat_map(u16::to_le_bytes))), TENTH);
        assert_eq!(outcome(Vec::from_iter(units().flat_map(u16::to_be_bytes))), TENTH);
        for encoding in [WINDOWS_1252, WINDOWS_1254] {
            if let (bytes, _, false) = encoding.encode(file) {
                assert_eq!(outcome(bytes), TENTH, "{file} in {}", encoding.name());
            }
        }
    }
}

#[test]
fn dates() {
    let spellings = "2027/9/10|20270910|10.09.2027|10.9.27|10. 9. 2027|46640|46640.0|10-Sep-27|\
        September 10th, 2027|Fri, 10 Sep 2027|ven 10 set 2027|10 EYLÜL 2027 CUMA|Fri 10/09/2027|\
        Friday 9/10/27|2027-09-10T00:00:00.000Z|2027-09-10 00:00:00+03:00|10.09.2027 0:00|\
        Sep 10, 2027 12:00:00 AM";
    for date in spellings.split('|') {
        assert_eq!(
            outcome(format!("date;flight;price;seats\n{date};standard;249;28")),
            TENTH,
            "{date}"
        );
    }
    for date in ["mar 9 mar 2027", "9 mar 2027", "Mar 9 2027", "9 Mart 2027 Salı"] {
        let file = format!("date;flight;price;seats\n{date};standard;249;28");
        assert_eq!(outcome(file), ["standard 2027-03-09 249.00 28"], "{date}");
    }
}

#[test]
fn one_row_settles_the_order_of_day_and_month_for_all() {
    for (single, range) in [
        ("10/09/2027", "01/09/2027;30/09/2027"),
        ("9/10/2027", "9/1/2027;9/30/2027"),
        ("10/09/2027", "11/09/2027;02/10/2027"),
    ] {
        let file = format!(
            "from;to;flight;price;seats\n{single};{single};standard;249;28\n{range};private;900;8"
        );
        assert_eq!(outcome(&file).last().unwrap(), TENTH[0], "{file}");
    }
}

#[test]
fn one_price_settles_the_decimal_mark_for_all() {
    for (doubtful, proof, meant) in [
        ("1.450", "229,50", "1450.00"),
        ("1,450", "229.50", "1450.00"),
        ("1.450", "229.50", "1.45"),
    ] {
        let file = format!(
            "date;flight;price;seats\n2027-09-10;private;{doubtful};8\n2027-09-10;standard;{proof};28"
        );
        assert_eq!(outcome(file)[0], format!("private 2027-09-10 {meant} 8"));
    }
}

#[test]
fn weekdays() {
    for (spellings, days) in [
        ("weekend|Sat, Sun|Sa-Su|sab e dom|fine settimana|Hafta sonu|cumartesi ve pazar", "67"),
        ("Mon-Fri|weekdays|dal lunedì al venerdì|lun. – ven.|Pzt-Cum|hafta içi", "12345"),
        ("Fri-Mon|ve-lu|weekend, Mon and Fri", "1567"),
        ("Mon-Wed-Fri|lun/mer/ven|pzt çar cum", "135"),
        ("Mon-Tue, Thu-Fri", "1245"),
        ("mar|SALI|Tues", "2"),
        ("sa, pe|ma gi", "24"),
        ("|daily|tutti i giorni|Her gün", "1234567"),
    ] {
        for text in spellings.split('|') {
            let file = format!(
                "from;to;weekdays;flight;price;seats\n2027-09-06;2027-09-12;{text};standard;249;28"
            );
            let rows = read(file).unwrap_or_else(|problems| panic!("{problems:?}"));
            let found: String = rows
                .iter()
                .map(|row| row.date.weekday().number_from_monday().to_string())
                .collect();
            assert_eq!(found, days, "{text}");
        }
    }
}

#[test]
fn closed() {
    for (spellings, closed) in
        [("yes|X|1|TRUE|Sì|VERO|Evet|DOĞRU", true), ("|no|0|false|HAYIR|YANLIŞ", false)]
    {
        for text in spellings.split('|') {
            let file =
                format!("date;flight;price;seats;closed?\n2027-09-10;standard;249;28;{text}");
            assert_eq!(read(file).unwrap()[0].closed, Some(closed), "{text}");
        }
    }
    assert_eq!(read(CLEAN).unwrap()[0].closed, None);
}

#[test]
fn typed_amounts() {
    for (spellings, minor) in [
        ("229,50|229.50| 229,5 €|EUR 229.5|2.295E+02", 22_950),
        ("€ 1.450,00|1,450.00|1 450|1\u{a0}450,00 TL|1'450|1450,-|1450.000", 145_000),
        ("1.450.000", 145_000_000),
        ("0|0,00", 0),
    ] {
        for text in spellings.split('|') {
            assert_eq!(typed::amount(text), Ok(Amount(minor)), "{text}");
        }
    }
    for (spellings, key) in [
        ("1.450|1,450|229.505", "ambiguous-number"),
        ("|-5|(5)|NaN|1e999|12 34|1.45.0|,5|€.5|200-250|about 5|€5 TL|5%", "not-an-amount"),
        ("0.005|1450.505", "too-many-decimals"),
        ("10000001|1e300", "amount-too-large"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(typed::amount(text).map_err(|cause| cause.key()), Err(key), "{text}");
        }
    }
}

#[test]
fn folding() {
    assert_eq!(typed::fold("İIıi Göreme ÇAVUŞİN Lunedì"), "iiii goreme cavusin lunedi");
}
