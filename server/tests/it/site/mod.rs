//! What holds for every page.

mod architecture;

use locale::Lang;
use reqwest::Method;

use crate::support::{Browser, Running, TestDatabase, World, booking_form};

#[tokio::test]
async fn a_guest_arrives_in_their_own_language() {
    let world = World::demo().await;
    for (wishes, path) in [
        ("tr-TR,tr;q=0.9,en;q=0.8", "/tr"),
        ("fr,en;q=0.3,ko;q=0.7", "/ko"),
        ("zh-Hans-CN", "/zh"),
        ("fr", "/en"),
    ] {
        assert_eq!(
            Browser::with_headers(&world.url, &[("accept-language", wishes)]).get("/").await.path(),
            path
        );
    }
    let linked =
        world.browser().get(&format!("/book?flight=comfort&date={}", world.day(50).await)).await;
    assert_eq!(linked.attribute("[name=flight][checked]", "value"), "comfort");
}

#[tokio::test]
async fn every_public_page_renders_in_every_language_and_can_be_found() {
    let world = World::demo().await;
    let sitemap = world.browser().get("/sitemap.xml").await.texts("loc");
    assert_eq!(sitemap.len(), 5 * Lang::all().count());
    for url in sitemap {
        let page = world.browser().get(&url).await;
        assert_eq!((page.status.as_u16(), page.header("x-robots-tag")), (200, ""), "{url}");
        assert_eq!(
            [
                page.attribute("[rel=canonical]", "href"),
                page.attribute("[property='og:url']", "content")
            ],
            [url.as_str(); 2]
        );
        assert_eq!(page.texts("link[hreflang]").len(), Lang::all().count() + 1);
    }
}

#[tokio::test]
async fn each_language_writes_dates_and_amounts_its_own_way() {
    let world = World::demo().await;
    world.sql("insert into tariffs select '2099-09-10', id, 122950, 9 from flights").await;
    for (lang, date, total, first_weekday) in [
        ("it", "giovedì 10 settembre 2099", "1.229,50 €", "lun"),
        ("tr", "10 Eylül 2099 Perşembe", "€1.229,50", "Pzt"),
        ("ja", "2099年9月10日", "€1,229.50", "日"),
    ] {
        let page = world.browser().get(&format!("/{lang}/book?date=2099-09-10&passengers=1")).await;
        assert!(page.text(".chosen b").starts_with(date), "{}", page.text(".chosen b"));
        assert_eq!([page.text("#total"), page.text(".weekdays span")], [total, first_weekday]);
    }
}

#[tokio::test]
async fn search_engines_get_offers_from_the_tariff_table() {
    let world = World::demo().await;
    world.set_tariff(world.day(9).await, 999, 5).await;
    world.sql(r#"update flights set name = '{"en": "</script>"}'"#).await;
    let data: serde_json::Value =
        serde_json::from_str(&world.browser().get("/en").await.text("script[type$=json]")).unwrap();
    let product = &data["@graph"][0];
    assert_eq!(
        [&product["name"], &product["offers"]["lowPrice"], &product["offers"]["highPrice"]],
        ["</script>", "119.00", "999.00"]
    );
}

#[tokio::test]
async fn errors_are_real_pages_with_the_right_status() {
    let world = World::demo().await;
    for path in [
        "/nowhere",
        "/xx/book",
        "/en/booking/%00",
        "/en/return/x",
        "/demo/bank/%00",
        "/theme/red",
        "/admin/nowhere",
    ] {
        let page = world.browser().get(path).await;
        assert_eq!(
            (page.status.as_u16(), page.text("h1").as_str()),
            (404, "We cannot find that page"),
            "{path}"
        );
    }
    assert_eq!(world.browser().get("/it/nowhere").await.attribute("html", "lang"), "it");
    let oversized =
        world.browser().post("/en/book", &[("special_requests", &"x".repeat(70_000))]).await;
    assert_eq!(
        (oversized.status.as_u16(), oversized.text("h1").as_str()),
        (413, "That is too much to send")
    );
}

#[tokio::test]
async fn a_form_posted_from_another_site_is_refused() {
    let world = World::demo().await;
    let (browser, form) = (world.browser(), booking_form(world.day(9).await, &[]));
    for (header, value, status) in [
        ("sec-fetch-site", "cross-site", 403),
        ("origin", "https://example.com", 403),
        ("origin", &world.url, 303),
    ] {
        assert_eq!(
            browser
                .send(browser.request(Method::POST, "/en/book").header(header, value).form(&form))
                .await
                .status,
            status
        );
    }
    assert_eq!(world.value("select count(*) from bookings").await, "1");
}

#[tokio::test]
async fn scripts_and_styles_come_only_from_hashed_files() {
    let world = World::demo().await;
    let (browser, page) = (world.browser(), world.browser().get("/en/book").await);
    assert!(page.header("content-security-policy").starts_with(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';"
    ));
    assert!(!page.has("script:not([src]), style, [style]"));

    let wasm = page.attribute("[rel=preload]", "href");
    let compressed = browser
        .send(browser.request(Method::GET, &wasm).header("accept-encoding", "gzip, br"))
        .await;
    assert_eq!(
        [compressed.header("content-encoding"), compressed.header("cache-control")],
        ["br", "public, max-age=31536000, immutable"]
    );
    assert!(!browser.get(&wasm).await.body.contains("/.cargo/"));
}

#[tokio::test]
async fn a_change_is_in_the_very_next_answer_of_every_instance() {
    let world = World::demo().await;
    let (other, date) = (world.another_instance(true, &[]).await, world.day(9).await);
    for price in 100..120 {
        world.set_tariff(date, price, 28).await;
        for instance in [&world, &other] {
            let answer = instance.browser().get(&format!("/api/v1/price?date={date}")).await.json();
            assert_eq!(answer["flights"][0]["price_per_person"], format!("{price}.00"));
        }
    }
}

#[tokio::test]
async fn the_demo_prints_a_sign_in_that_works() {
    let database = TestDatabase::create().await;
    let demo = Running::start(&["demo", "--database-url", &database.url]).await;
    let printed = |label: &str| {
        demo.greeting.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap()
    };
    let sign_in = Browser::new(&demo.url).get("/admin/tariffs").await;
    let tariffs = sign_in
        .submit("#sign-in", &[("email", printed("Email: ")), ("password", printed("Password: "))])
        .await;
    assert_eq!(tariffs.path(), "/admin/tariffs");
}
