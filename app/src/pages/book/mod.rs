mod details;

use std::sync::Arc;

use domain::form::Field;
use domain::history::Odds;
use domain::season::Season;
use domain::status::Board;
use leptos::prelude::*;
use locale::{Message, t};

use super::Visit;
use super::parts::flag::headline;
use super::parts::{Page, contacts, hotel_list, notice, policy, warning};
use crate::islands::booking::{self, BookingIsland, Draft, Start};
use crate::islands::packed::hand_over;
use crate::islands::panel::Feed;
use crate::ui::words::{Words, WordsCache};

pub struct Book {
    pub season: Arc<Season>,
    pub draft: Draft,
    pub odds: [Odds; 12],
    pub board: Board,
    pub refusal: Option<Message>,
}

pub fn page(visit: Visit, Book { season, draft, odds, board, refusal }: Book) -> AnyView {
    static WORDS: WordsCache = WordsCache::new();
    let (lang, settings) = (visit.lang, &visit.catalog.settings);
    let page = Page {
        title: t!(lang, "book-title").into(),
        description: Some("book-description"),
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
    let draw_details = || details::step(&draft, draft.focus(&season), &words, lang);
    let is_blank =
        !draft.tried && Field::PERSONAL.iter().all(|field| draft.form[*field].is_empty());
    let details = if is_blank {
        visit.once("blank-details", draw_details).into_any()
    } else {
        draw_details()
    };
    let headline = Feed {
        url: visit.href("/live/status?view=headline"),
        first_html: headline(&board, lang).to_html(),
    };
    let start = hand_over(Start { season, draft, odds, headline, words, options });
    let content = view! {
        {refusal.map(|refusal| warning(refusal.say(lang)))}
        {(!visit.installation.takes_payment).then(|| view! { {notice(t!(lang, "book-by-contact"))}{contacts(settings)} })}
        {start}
        <BookingIsland>{details}</BookingIsland>
        {visit.once("hotels", || hotel_list(&visit.catalog, lang))}
        {visit.once("questions", || policy::questions_and_answers(settings, lang))}
    };
    page.around(&visit, content.into_any())
}
