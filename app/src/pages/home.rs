use std::sync::Arc;

use domain::catalog::PhotoPlace;
use domain::form::DEFAULT_PASSENGERS;
use domain::money::Amount;
use domain::season::{Offer, Pricing, Season};
use domain::status::Board;
use leptos::prelude::*;
use locale::t;
use serde_json::{Value, json};

use super::Visit;
use super::parts::flag::headline;
use super::parts::photo::photo;
use super::parts::{Page, contacts, policy};

const NEXT_MORNINGS: usize = 6;

pub fn page(visit: Visit, season: Arc<Season>, board: Board) -> AnyView {
    let (lang, catalog) = (visit.lang, &visit.catalog);
    let hero = view! {
        <h1>{t!(lang, "home-title")}</h1>
        <p>{t!(lang, "home-lead")}</p>
        <a class="button primary" href=visit.href("/book")>{t!(lang, "home-book")}</a>
    };
    let page = Page {
        title: t!(lang, "home-title").into(),
        description: Some("home-lead"),
        hero: Some(hero.into_any()),
        structured_data: Some(offers(&visit, &season)),
        ..Page::default()
    };
    let photos: Vec<_> = catalog
        .photos_of(PhotoPlace::Home)
        .map(|each| photo(each, "(min-width: 50rem) 33vw, 100vw"))
        .collect();
    let steps = ["pickup", "flag", "flight", "landing"].map(|step| {
        view! { <li><h3>{t!(lang, &format!("home-{step}"))}</h3><p>{t!(lang, &format!("home-{step}-text"))}</p></li> }
    });
    let content = view! {
        <p class="card today">
            <a href=visit.href("/flight-status")>{t!(lang, "book-today")}</a>
            {headline(&board, lang)}
        </p>
        {(!season.flights.is_empty()).then(|| view! {
            <section>
                <h2>{t!(lang, "home-flights")}</h2>
                <div class="offers">{season.flights.iter().map(|offer| flight(&visit, &season, offer)).collect_view()}</div>
            </section>
        })}
        {next_mornings(&visit, &season)}
        {(!photos.is_empty()).then(|| view! { <div class="gallery">{photos}</div> })}
        <section>
            <h2>{t!(lang, "home-morning")}</h2>
            <ol class="timeline">{steps}</ol>
        </section>
        {policy::questions_and_answers(&catalog.settings, lang)}
        <section>
            <h2>{t!(lang, "home-contact")}</h2>
            {contacts(&catalog.settings)}
        </section>
    };
    page.around(&visit, content.into_any())
}

fn flight(visit: &Visit, season: &Season, offer: &Offer) -> AnyView {
    let (lang, catalog) = (visit.lang, &visit.catalog);
    let id = catalog.flight_by_code(&offer.code).map(|flight| flight.id);
    let picture =
        catalog.photos_of(PhotoPlace::Flight).filter(|photo| photo.flight_id == id).last();
    let unit = if offer.pricing == Pricing::PerPerson {
        t!(lang, "price-per-person")
    } else {
        t!(lang, "price-per-basket")
    };
    let price = offer
        .lowest_price
        .map(|price| t!(lang, "price-from", price = lang.money(season.currency.of(price))));
    view! {
        <article class="card" data-flight=offer.code.clone()>
            {picture.map(|picture| photo(picture, "(min-width: 50rem) 33vw, 100vw"))}
            <h3>{offer.name.clone()}</h3>
            <p>{offer.description.clone()}</p>
            <p class="quiet">{t!(lang, "flight-facts", minutes = offer.duration_minutes, max = offer.max_party)}</p>
            {price.map(|price| view! { <p class="price"><b>{price}</b><small>{unit}</small></p> })}
            <a class="button" href=visit.href(&format!("/book?flight={}", offer.code))>{t!(lang, "home-see-dates", flight = offer.name.as_str())}</a>
        </article>
    }
    .into_any()
}

fn next_mornings(visit: &Visit, season: &Season) -> Option<AnyView> {
    let lang = visit.lang;
    let mornings = season.days.iter().filter_map(|day| {
        let (flight, quote) = season.quotes(day, None, DEFAULT_PASSENGERS).min_by_key(|(_, quote)| quote.total)?;
        Some(view! {
            <a class="card" href=visit.href(&format!("/book?date={}&flight={}", day.date, season.flights[flight].code))>
                <small>{lang.formats().weekday(day.date)}</small>
                <b>{lang.short_date(day.date)}</b>
                <span>{t!(lang, "price-from", price = lang.money(season.currency.of(quote.fare.price())))}</span>
            </a>
        })
    });
    let mornings: Vec<_> = mornings.take(NEXT_MORNINGS).collect();
    (!mornings.is_empty()).then(|| view! { <section><h2>{t!(lang, "home-next")}</h2><div class="next">{mornings}</div></section> }.into_any())
}

/// For search engines, from the same tariff table as everything else.
fn offers(visit: &Visit, season: &Season) -> Value {
    let products = season.flights.iter().enumerate().filter_map(|(index, offer)| {
        let prices: Vec<Amount> = season
            .days
            .iter()
            .filter_map(|day| {
                Some(season.quotes(day, Some(index), offer.min_party).next()?.1.fare.price())
            })
            .collect();
        Some(json!({
            "@type": "Product",
            "name": offer.name,
            "description": offer.description,
            "brand": {"@type": "Brand", "name": visit.catalog.settings.display_name()},
            "offers": {
                "@type": "AggregateOffer",
                "lowPrice": offer.lowest_price?.to_string(),
                "highPrice": prices.iter().max()?.to_string(),
                "offerCount": prices.len(),
                "priceCurrency": season.currency,
                "availability": "https://schema.org/InStock",
                "url": visit.absolute(&format!("/book?flight={}", offer.code)),
            },
        }))
    });
    json!({"@context": "https://schema.org", "@graph": products.collect::<Vec<_>>()})
}
