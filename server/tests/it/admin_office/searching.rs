use super::{Office, go};
use crate::support::Page;

impl Office {
    async fn search(&self, values: &[(&str, &str)]) -> Page {
        self.browser.get("/admin/bookings").await.submit("#search", values).await
    }

    async fn names_for(&self, typed: &str) -> Vec<String> {
        names(&self.search(&[("q", typed)]).await)
    }
}

fn names(page: &Page) -> Vec<String> {
    page.texts("#found tbody td:nth-child(2)")
}

#[tokio::test]
async fn a_name_is_found_in_any_case_accent_script_and_order() {
    let office = Office::open().await;
    let spellings: [(&str, &[&str]); 9] = [
        ("Işıl Yılmaz", &["isil yilmaz", "YILMAZ IŞIL", "yİl"]),
        ("Jürgen Weiß", &["WEISS jurgen", "weiß", "Ju\u{308}rgen"]),
        ("Γιώργος Παπαδόπουλος", &["ΓΙΩΡΓΟΣ", "παπαδοπουλοσ"]),
        ("Пётр Соловьёв", &["СОЛОВЬЕВ петр"]),
        ("김민준", &["민준", "민준 김"]),
        ("王小明", &["小明", "王 小明"]),
        ("Seán O’Brien", &["o'brien", "obrien", "brien sean"]),
        ("Łukasz Sørensen", &["lukasz SORENSEN"]),
        ("Nguyễn Đức", &["duc nguyen"]),
    ];
    for (name, _) in spellings {
        office.sell(&[("full_name", name)]).await;
    }
    for (name, typed) in spellings {
        for typed in typed {
            assert_eq!(office.names_for(typed).await, [name], "{typed}");
        }
    }
    for typed in ["isil weiss", "' or 1=1 --", "!:* & | \\", "%"] {
        office.search(&[("q", typed)]).await.assert_says("No booking matches");
    }
    office.search(&[("q", &"a".repeat(301))]).await.assert_says("too long");
}

#[tokio::test]
async fn a_booking_is_found_by_whatever_the_caller_knows() {
    let office = Office::open().await;
    let other_day = office.world.day(45).await.to_string();
    office
        .sell(&[("full_name", "Other Guest"), ("date", &other_day), ("phone", "020 7946 0000")])
        .await;
    let details = [
        ("phone", "+90 532 123 45 67"),
        ("email", "first.last+fly@example.com"),
        ("pickup_hotel", "Güneş Konağı"),
    ];
    let reference = office.sell(&details).await.text("h1")[..8].to_lowercase();
    let dates = ["%F", "%d.%m.%Y", "%-d %b", "%B %-d, %Y", "guest %-d %B %Y"]
        .map(|format| office.date.format(format).to_string());
    let known = [
        &reference,
        "0532 123 4567",
        "0090 (532) 123-45-67",
        "5321234567",
        "123 45 67",
        "First.Last+fly@example.com",
        "last",
        "gunes",
    ];
    for typed in known.into_iter().chain(dates.iter().map(String::as_str)) {
        assert_eq!(office.names_for(typed).await, ["Test Guest"], "{typed}");
    }
    assert_eq!(office.names_for("+44 (0)20 7946 0000").await, ["Other Guest"]);
}

#[tokio::test]
async fn the_search_follows_an_edit() {
    let office = Office::open().await;
    let form = go(&office.sell(&[]).await, "edit").await;
    form.submit("#change", &[("full_name", "New Name")]).await;
    assert_eq!(office.names_for("name").await, ["New Name"]);
    assert!(office.names_for("test").await.is_empty());
}

#[tokio::test]
async fn filters_narrow_the_list_and_drafts_show_only_on_request() {
    let office = Office::open().await;
    office.world.hold(office.date, &[("full_name", "Draft Guest")]).await;
    office.sell(&[("full_name", "Agency Guest"), ("agency", "Sample Tours")]).await;
    office.sell(&[("full_name", "Comfort Guest"), ("flight", "comfort")]).await;
    assert_eq!(office.names_for("guest").await, ["Comfort Guest", "Agency Guest"]);
    assert_eq!(
        names(&office.search(&[("q", "draft"), ("state", "unpaid")]).await),
        ["Draft Guest"]
    );
    assert_eq!(names(&office.search(&[("channel", "agency")]).await), ["Agency Guest"]);
    assert_eq!(names(&office.search(&[("flight", "comfort")]).await), ["Comfort Guest"]);
    let later = office.world.day(31).await.to_string();
    office.search(&[("from", &later)]).await.assert_says("No booking matches");
    office
        .search(&[("from", &later), ("until", "2020-01-01")])
        .await
        .assert_says("before the first");
}

#[tokio::test]
async fn paging_reaches_every_match_once_however_old() {
    let office = Office::open().await;
    office.sell(&[]).await;
    let copies = "
        insert into bookings (reference, token, state, language, flight_id, date, passengers, full_name, email, phone, country,
            pickup_hotel, special_requests, pickup_time, currency, total, tariff_total, cancellation, created_at)
        select 'R' || n, 'T' || n, state, language, flight_id, date, passengers,
            case when n <= 30 or n % 100 = 0 then 'Rare ' || n else 'Common' end, '', '', '', '', '',
            pickup_time, currency, total, tariff_total, cancellation, created_at
        from bookings, generate_series(1, 2200) n order by n";
    office.world.sql(copies).await;
    let (mut page, mut seen) = (office.search(&[("q", "rare")]).await, Vec::new());
    while page.has("#found > a") {
        seen.extend(names(&page));
        page = page.click("#found > a").await;
    }
    seen.extend(names(&page));
    let rare = (1..=2200).rev().filter(|n| *n <= 30 || n % 100 == 0);
    assert_eq!(seen, rare.map(|n| format!("Rare {n}")).collect::<Vec<_>>());
    assert_eq!(office.names_for("common").await.len(), 25);
    assert!(office.names_for("common rare").await.is_empty());
    assert_eq!(office.names_for("r rare 7").await, ["Rare 700", "Rare 7"]);
}
