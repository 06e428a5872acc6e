use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode};
use service::staff::Role;

use super::{assert_refused, assert_saved};
use crate::support::{Browser, Page, World};

/// One colour, 1000 by 20 pixels.
const PNG: &[u8] = include_bytes!("strip.png");

async fn upload(owner: &Browser, place: &str, caption: &str, file: &[u8]) -> Page {
    // Named as another format: only the content counts.
    let file = Part::bytes(file.to_vec()).file_name("photo.jpg");
    let form = Form::new()
        .text("place", place.to_owned())
        .text("caption", caption.to_owned())
        .part("file", file);
    owner
        .send(owner.request(Method::POST, "/admin/settings/photos").multipart(form))
        .await
        .followed()
        .await
}

#[tokio::test]
async fn photos_reach_the_home_page_in_sizes_for_a_phone_until_they_are_deleted() {
    let world = World::demo().await;
    let (owner, guest) = (world.staff(Role::Owner).await, world.browser());
    let photos = upload(&owner, "home", "Balloons at \"dawn\"", PNG).await;
    assert_saved(&photos);
    let home = guest.get("/en").await;
    assert_eq!(home.attribute(".gallery img", "alt"), "Balloons at \"dawn\"");
    let sources = home.attribute(".gallery img", "srcset");
    let (paths, widths): (Vec<_>, Vec<_>) =
        sources.split(", ").filter_map(|source| source.split_once(' ')).unzip();
    assert_eq!(widths, ["480w", "960w", "1000w"]);
    assert_eq!(guest.get(paths[1]).await.header("content-type"), "image/jpeg");

    let caption = photos.attribute(".caption input", "name");
    assert_refused(&photos.submit(".caption", &[(&caption, "")]).await, "Please fill this in");
    assert_saved(&photos.submit(".caption", &[(&caption, "The valley")]).await);
    assert_eq!(guest.get("/en").await.attribute(".gallery img", "alt"), "The valley");

    assert_saved(&photos.submit("form[action$='/delete']", &[]).await);
    assert!(!guest.get("/en").await.has(".gallery"));
    assert_eq!(guest.get(paths[1]).await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn a_logo_or_a_flights_photo_replaces_the_last() {
    let world = World::demo().await;
    let (owner, flights) = (
        world.staff(Role::Owner).await,
        world.column("select id from flights order by position").await,
    );
    for (place, caption) in [
        ("logo", ""),
        ("logo", ""),
        (&flights[0], "Old"),
        (&flights[1], "Other"),
        (&flights[0], "New"),
    ] {
        assert_saved(&upload(&owner, place, caption, PNG).await);
    }
    assert_eq!(
        world.column("select caption from photos order by uploaded_at").await,
        ["", "Other", "New"]
    );
    let home = world.browser().get("/en").await;
    assert_eq!(home.attribute(".offers img", "alt"), "New");
    assert_eq!(
        world.browser().get(&home.attribute(".brand img", "src")).await.header("content-type"),
        "image/png"
    );
}

#[tokio::test]
async fn a_file_that_will_not_do_is_refused_with_its_cause_and_the_caption_kept() {
    let world = World::demo().await;
    let owner = world.staff(Role::Owner).await;
    for (file, words) in [
        (&b""[..], "choose a file"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (&PNG[..60], "damaged"),
        (&vec![0; (15 << 20) + 70_000], "over 15 MB"),
    ] {
        let page = upload(&owner, "home", "Kept", file).await;
        assert_refused(&page, words);
        assert_eq!(page.attribute("#caption", "value"), "Kept");
    }
    assert_refused(&upload(&owner, "home", "", PNG).await, "Please fill this in");
    world.sql("insert into photos (key, place, width, height) select n, 'home', 1, 1 from generate_series(1, 12) n").await;
    assert_refused(&upload(&owner, "home", "One more", PNG).await, "at most 12");
    assert_eq!(world.value("select count(*) from photo_files").await, "0");
}
