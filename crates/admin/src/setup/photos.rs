use app::pages::parts::Posted;
use app::pages::parts::photo::photo;
use domain::catalog::{Photo, PhotoPlace};
use leptos::prelude::*;
use locale::{Message, message, t};
use service::setup::photos::Upload;

use super::fields::{Fields, side_by_side};
use super::settings;
use crate::{Screen, ui};

pub const PATH: &str = "/admin/settings/photos";
pub const MOST_MEGABYTES: usize = 15;

pub fn read(posted: &mut Posted, bytes: Vec<u8>) -> Option<Upload> {
    let (place, flight_id) = posted.required("place", |place| match place {
        "home" => Ok((PhotoPlace::Home, None)),
        "logo" => Ok((PhotoPlace::Logo, None)),
        flight => flight
            .parse()
            .map(|id| (PhotoPlace::Flight, Some(id)))
            .map_err(|_| message!("problem-invalid")),
    })?;
    // The operator's name stands beside the logo, and says all that it does.
    let caption = if place == PhotoPlace::Logo {
        Some(String::new())
    } else {
        posted.required("caption", caption)
    };
    if bytes.is_empty() {
        posted.reject("file", message!("setup-problem-no-file"));
    }
    posted.is_clean().then_some(Upload { place, flight_id, caption: caption?, bytes })
}

pub fn caption(text: &str) -> Result<String, Message> {
    Posted::line(200)(text)
}

/// The name of a stored photo's caption control.
pub fn caption_of(key: &str) -> String {
    format!("caption_{key}")
}

pub fn page(screen: Screen, posted: Posted) -> AnyView {
    let cards =
        screen.catalog().photos.iter().map(|photo| card(&screen, &posted, photo)).collect_view();
    settings::tab(
        &screen,
        PATH,
        (upload_form(&screen, &posted), view! { <div class="photos">{cards}</div> }),
    )
}

fn upload_form(screen: &Screen, posted: &Posted) -> AnyView {
    let (lang, fields) = (screen.lang(), Fields { posted, lang: screen.lang() });
    let flights = screen
        .catalog()
        .flights
        .iter()
        .map(|flight| (flight.id.to_string(), PhotoPlace::Flight, Some(flight.id)));
    let places = [("home".into(), PhotoPlace::Home, None), ("logo".into(), PhotoPlace::Logo, None)]
        .into_iter()
        .chain(flights);
    let places =
        places.map(|(value, place, flight_id)| (value, place_name(screen, place, flight_id)));
    let controls = side_by_side([
        fields.hinted("place", "setup-photo-place", "setup-photo-place-hint").select(places),
        fields.hinted("caption", "setup-caption", "setup-caption-hint").input("text"),
        fields
            .control("file", "setup-file")
            .hint(t!(lang, "setup-file-hint", most = MOST_MEGABYTES))
            .required()
            .input("file"),
    ]);
    view! {
        <form id="photo" class="card setup" method="post" action=PATH enctype="multipart/form-data">
            {posted.refusal(lang)}
            {controls}
            <button class="button primary">{t!(lang, "setup-upload")}</button>
        </form>
    }
    .into_any()
}

fn place_name(screen: &Screen, place: PhotoPlace, flight_id: Option<i64>) -> String {
    match (place, flight_id) {
        (_, Some(id)) => t!(screen.lang(), "setup-photo-flight", flight = screen.flight_name(id)),
        (PhotoPlace::Logo, _) => t!(screen.lang(), "setup-photo-logo").into(),
        _ => t!(screen.lang(), "setup-photo-home").into(),
    }
}

fn card(screen: &Screen, posted: &Posted, shown: &Photo) -> AnyView {
    let (lang, path, name) =
        (screen.lang(), format!("{PATH}/{}", shown.key), caption_of(&shown.key));
    let posted = match posted.all(&name).next() {
        Some(_) => posted.clone(),
        None => Posted::default().with(&name, &shown.caption),
    };
    let caption = (shown.place != PhotoPlace::Logo).then(|| {
        view! {
            <form class="caption" method="post" action=path.clone()>
                {posted.control(lang, &name, t!(lang, "setup-caption")).required().input("text")}
                <button class="button">{t!(lang, "trip-save")}</button>
            </form>
        }
    });
    let delete = ui::action(format!("{path}/delete"), t!(lang, "setup-delete-photo"), vec![]);
    ui::card(
        place_name(screen, shown.place, shown.flight_id),
        (photo(shown, "20rem"), caption, delete),
    )
}
