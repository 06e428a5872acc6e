use std::sync::{Arc, OnceLock};

use domain::form::Field;
use domain::history::Odds;
use domain::season::Season;
use domain::status::Headline;
use leptos::prelude::*;
use locale::{Lang, Message, t};

use super::Visit;
use super::parts::{Page, contacts, country_options, hotel_list, notice, policy, warning};
use crate::islands::booking::{self, BookingIsland, Draft};
use crate::ui::words::{Words, WordsCache};

pub struct Book {
    pub season: Arc<Season>,
    pub draft: Draft,
    pub odds: [Odds; 12],
    pub today: Headline,
    pub refusal: Option<Message>,
}

pub fn page(visit: Visit, Book { season, draft, odds, today, refusal }: Book) -> AnyView {
    static WORDS: WordsCache = WordsCache::new();
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let page = Page {
        title: t!(lang, "book-title").into(),
        description: Some(t!(lang, "book-description").into()),
        path: "/book".into(),
        query: draft.form.query(&season),
        has_island: !season.flights.is_empty(),
        ..Page::default()
    };
    if season.flights.is_empty() {
        return page.around(
            &visit,
            view! { {notice(t!(lang, "book-nothing-on-sale"))}{contacts(settings)} }.into_any(),
        );
    }

    let choice = draft.form.choice(&season);
    let nearest =
        choice.date.map(|date| season.nearest(date, Some(choice.flight), choice.passengers));
    let dates: Vec<_> = choice.date.into_iter().chain(nearest.into_iter().flatten()).collect();
    let season = Arc::new(season.excerpt(draft.month, &dates, &draft.form[Field::PickupHotel]));
    let odds = odds
        .map(|odds| odds.is_reliable().then_some((odds.percent() as i32, odds.recorded as i32)))
        .to_vec();
    let (words, options) = (Words::cached(&WORDS, lang, booking::WORDS), visit.agent_options());
    let countries = country_list(lang, &draft.form[Field::Country]);
    let content = view! {
        {refusal.map(|refusal| warning(refusal.say(lang)))}
        {(!visit.installation.takes_payment).then(|| view! { {notice(t!(lang, "book-by-contact"))}{contacts(settings)} })}
        <BookingIsland season draft odds headline=today words options>{countries}</BookingIsland>
        {hotel_list(&visit.catalog, lang)}
        {policy::questions_and_answers(settings, lang)}
    };
    page.around(&visit, content.into_any())
}

/// The 250 options are a third of the page, and with none chosen they never change.
fn country_list(lang: Lang, chosen: &str) -> AnyView {
    static UNCHOSEN: OnceLock<Vec<(Lang, String)>> = OnceLock::new();
    let options = |lang: Lang, chosen: &str| {
        let option = |(code, name): (String, String)| {
            let selected = code == chosen;
            view! { <option value=code selected=selected>{name}</option> }
        };
        country_options(lang).map(option).collect_view().to_html()
    };
    let unchosen =
        UNCHOSEN.get_or_init(|| Lang::all().map(|lang| (lang, options(lang, ""))).collect());
    let cached = unchosen.iter().find(|(other, _)| *other == lang && chosen.is_empty());
    let html = cached.map_or_else(|| options(lang, chosen), |(_, html)| html.clone());
    view! { <select id="country" name="country" autocomplete="country" aria-describedby="country-note" inner_html=html></select> }.into_any()
}
