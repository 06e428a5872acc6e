use locale::{Arguments, Lang};
use reqwest::Method;
use reqwest::multipart::{Form, Part};
use sheets::Cause;

use super::*;

async fn upload(office: &Browser, bytes: impl Into<Vec<u8>>) -> Page {
    let form = Form::new().part("file", Part::bytes(bytes.into()).file_name("<b>prices</b>.csv"));
    let request = office.request(Method::POST, "/admin/tariffs/files").multipart(form);
    office.send(request).await.followed().await
}

#[tokio::test]
async fn an_upload_is_previewed_and_without_a_closed_column_leaves_closures_alone() {
    let (world, office) = office().await;
    apply(
        &preview_september(&office, &[("price_value", "200"), ("seats", "28"), ("sales", "close")])
            .await,
    )
    .await;

    let preview = upload(&office, "data;volo;prezzo;posti\n10.09.2091;Standard;229,50;24").await;
    preview.assert_says("File <b>prices</b>.csv");
    assert_eq!(preview.texts(".tariff-runs td")[1..], ["€200, 28 seats", "€229.50, 24 seats"]);
    apply(&preview).await;
    assert_eq!(tariff(&world, "2091-09-10").await, "22950 24 closed");

    apply(&upload(&office, "date,flight,price,seats,closed\n2091-09-10,standard,229.50,24,").await)
        .await;
    assert_eq!(tariff(&world, "2091-09-10").await, "22950 24");
}

#[tokio::test]
async fn both_exports_import_again_and_change_nothing() {
    let (world, office) = office().await;
    world
        .sql("update tariffs set closed = true, price = 22950 where extract(day from date) = 5")
        .await;
    world.sql("update flights set retired = true where code = 'comfort'").await;
    let count = world.value("select count(*) from tariffs").await;
    for (format, start) in [("csv", &b"\xef\xbb\xbfdate"[..]), ("xlsx", b"PK")] {
        let export =
            office.get("/admin/tariffs/files").await.click(&format!("[href$={format}]")).await;
        assert!(export.bytes.starts_with(start));
        let preview = upload(&office, export.bytes).await;
        assert!(
            !preview
                .assert_says(&format!("nothing to change. {count} stay the same"))
                .has("form#apply")
        );
    }
}

#[tokio::test]
async fn a_files_problems_are_listed_in_the_readers_language() {
    let (world, office) = office().await;
    world.sql("update staff set language = 'it'").await;
    let page = upload(
        &office,
        "date,flight,price,seats\n2091-09-10,standard,lots,28\n2091-09-11,nope,249,28",
    )
    .await;
    assert_eq!(page.status, 422);
    let problems = page.texts("#problems li");
    assert!(
        problems[0].starts_with("Riga 2 · Colonna «price»: «lots» non è un importo"),
        "{problems:?}"
    );
    assert!(problems[1].contains("Nessun volo si chiama «nope»"), "{problems:?}");
    assert_eq!(upload(&office, "").await.status, 422);
    upload(&office, vec![b'x'; sheets::MAX_FILE_BYTES + 1]).await.assert_says("supera i 10 MB");
}

#[test]
fn every_cause_is_translated_with_all_its_values() {
    for (key, names) in Cause::KEYS {
        let arguments: Arguments = names.iter().map(|name| (*name, format!("<{name}>"))).collect();
        let say = |lang| Lang::fill(lang, &format!("tariffs-file-{key}"), &arguments);
        for lang in Lang::for_staff() {
            assert!(
                names.iter().all(|name| say(lang).contains(&format!("<{name}>"))),
                "{lang} {key}"
            );
            assert_eq!(say(lang) == say(Lang::english()), lang == Lang::english(), "{lang} {key}");
        }
    }
}
