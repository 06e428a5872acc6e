use admin::office::{CHANNELS, STATES, code, list};
use app::pages::parts::Posted;
use domain::catalog::Catalog;
use locale::message;
use service::office::search::{self, Found, Search};

use super::Signed;
use super::reading::one_of;
use crate::web::{Params, Reply};

/// Room for the longest email address.
const MOST_CHARS: usize = 300;

pub async fn show(signed: Signed, Params(mut posted): Params) -> Reply {
    let wanted = read(&mut posted, signed.screen.catalog());
    let found = match posted.is_clean() {
        true => search::find(signed.service(), &wanted, signed.screen.today()).await?,
        false => Found::default(),
    };
    signed.show_form(posted, move |screen, posted| list::page(screen, posted, found)).await
}

fn read(posted: &mut Posted, catalog: &Catalog) -> Search {
    let typed = |text: &str| match text.chars().count() {
        ..=MOST_CHARS => Ok(text.to_owned()),
        _ => Err(message!("problem-too-long")),
    };
    let state = |name: &str| STATES.into_iter().find(|state| code(state) == name);
    let channel = |name: &str| CHANNELS.into_iter().find(|channel| code(channel) == name);
    let search = Search {
        typed: posted.optional("q", typed).unwrap_or_default(),
        state: posted.optional("state", one_of(state)),
        channel: posted.optional("channel", one_of(channel)),
        flight_id: posted.optional("flight", one_of(|code| Some(catalog.flight_by_code(code)?.id))),
        from: posted.optional("from", Posted::date),
        until: posted.optional("until", Posted::date),
        older_than: posted.get("older_than").parse().ok(),
    };
    if search.from.zip(search.until).is_some_and(|(from, until)| until < from) {
        posted.reject("until", message!("office-period-backwards"));
    }
    search
}
