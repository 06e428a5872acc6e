//! Pickup towns and their hotels.

use app::pages::parts::{Posted, hidden};
use domain::catalog::{Catalog, Town};
use domain::form::Field;
use leptos::prelude::*;
use locale::{Message, message, t};
use service::setup::towns::{Draft, hotels_in, list_version};

use super::fields::{Fields, aside, side_by_side, whole_number};
use super::flights::tabs;
use crate::{Screen, ui};

pub const PATH: &str = "/admin/flights/towns";
pub(super) const LONGEST_LEAD: i32 = 240;
/// Every hotel is sent to every guest's booking page.
const MOST_HOTELS: usize = 500;

pub fn list(screen: Screen) -> AnyView {
    let (lang, catalog) = (screen.lang(), screen.catalog());
    let rows = catalog.towns.iter().map(|town| {
        let name = ui::link(format!("{PATH}/{}", town.id), &town.name);
        vec![name, ui::text(town.lead_minutes), ui::text(hotels_in(catalog, town.id).count())]
    });
    let headings = [t!(lang, "setup-town"), t!(lang, "setup-lead"), t!(lang, "setup-hotels")];
    let content = view! {
        <div class="card">
            {(!catalog.towns.is_empty()).then(|| ui::table(&headings, rows))}
            {aside(t!(lang, "setup-towns-note", minutes = catalog.settings.default_lead_minutes))}
            <a class="button primary" href=format!("{PATH}/new")>{t!(lang, "setup-add-town")}</a>
        </div>
    };
    screen.page(t!(lang, "setup-towns"), (tabs(lang, PATH), content))
}

pub fn blank(catalog: &Catalog) -> Posted {
    Posted::default().with("lead_minutes", catalog.settings.default_lead_minutes)
}

pub fn filled_in(catalog: &Catalog, town: &Town) -> Posted {
    let hotels: Vec<&str> = hotels_in(catalog, town.id).map(|hotel| hotel.name.as_str()).collect();
    Posted::default()
        .with("name", &town.name)
        .with("lead_minutes", town.lead_minutes)
        .with("hotels", hotels.join("\n"))
        .with("version", list_version(catalog, town.id))
}

pub fn read(posted: &mut Posted) -> Option<Draft> {
    let name = posted.required("name", Posted::line(60));
    let lead_minutes = posted.required("lead_minutes", Posted::number(0, LONGEST_LEAD));
    let hotels = posted.optional("hotels", hotel_list).unwrap_or_default();
    posted.is_clean().then_some(Draft { name: name?, lead_minutes: lead_minutes?, hotels })
}

/// One name to a line, as pasted from a spreadsheet's column or a bulleted list.
fn hotel_list(text: &str) -> Result<Vec<String>, Message> {
    let mut names = Vec::new();
    for (line, pasted) in (1..).zip(text.lines()) {
        let pasted = pasted.trim().trim_start_matches(['-', '–', '•', '*']).trim_start();
        let name = Posted::line(Field::PickupHotel.max_chars())(pasted)
            .ok()
            .filter(|_| !pasted.contains('\t'));
        names.extend(
            Some(name.ok_or(message!("setup-problem-hotel", line = line as i64))?)
                .filter(|name| !name.is_empty()),
        );
        if names.len() > MOST_HOTELS {
            return Err(message!("setup-problem-too-many-hotels", most = MOST_HOTELS as i64));
        }
    }
    Ok(names)
}

/// `id` is None for a new town.
pub fn page(screen: Screen, posted: Posted, id: Option<i64>) -> AnyView {
    let (lang, town) = (screen.lang(), id.and_then(|id| screen.catalog().town(id)));
    let fields = Fields { posted: &posted, lang };
    let path = id.map_or_else(|| format!("{PATH}/new"), |id| format!("{PATH}/{id}"));
    let content = vec![
        hidden("version", posted.get("version")),
        side_by_side([
            fields.control("name", "setup-town").required().input("text"),
            whole_number(fields.hinted("lead_minutes", "setup-lead", "setup-pickups-kept")),
        ]),
        fields.hinted("hotels", "setup-hotels", "setup-hotels-hint").textarea(12),
    ];
    let delete =
        town.map(|_| ui::action(format!("{path}/delete"), t!(lang, "setup-delete-town"), vec![]));
    let title = town.map_or(t!(lang, "setup-add-town"), |town| &town.name);
    screen.page(title, (tabs(lang, PATH), fields.form("town", path, content), delete))
}
