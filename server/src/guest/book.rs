//! The booking form.

use app::islands::booking::Draft;
use app::pages::book::{self, Book};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum_extra::extract::CookieJar;
use domain::booking::{BookingState, Guest};
use domain::form::{Field, Form, check_text};
use domain::tools::Call;
use locale::{Lang, Message, find_country, t};
use service::bookings::{self, Party, checkout};
use service::{Error, Site};

use super::checkout::HOLD_COOKIE;
use super::{Language, Owned};
use crate::web::{App, Params, Reply, Submitted, public, render};

pub async fn show(
    State(app): State<App>,
    Language(lang): Language,
    Params(query): Params,
) -> Reply {
    let site = app.service.site().await?;
    let draft =
        Draft::new(Form::from_pairs(query.pairs(), Field::CHOICE), &*site.season(lang).await?);
    Ok(public(page(&app, &site, lang, draft, None).await?))
}

/// The form again, filled in from an unpaid booking.
pub async fn show_again(owned: Owned, Params(query): Params) -> Reply {
    if owned.booking.state != BookingState::Unpaid {
        return Ok(owned.redirect(""));
    }
    let (site, lang) = (owned.app.service.site().await?, owned.visit.lang);
    let mut form = owned.booking.form(&site.catalog);
    for field in Field::CHOICE.iter().filter(|field| query.is_ticked(field.name())) {
        form[*field] = query.get(field.name()).into();
    }
    let draft = Draft::new(form, &*site.season(lang).await?);
    page(&owned.app, &site, lang, draft, None).await
}

pub async fn submit(
    State(app): State<App>,
    Language(lang): Language,
    cookies: CookieJar,
    Submitted(posted): Submitted,
) -> Reply {
    let typed = Form::from_pairs(posted.pairs(), &Field::ALL);
    let turning_the_page = posted.all("go").next();
    if turning_the_page.is_none() {
        let_go_of_earlier_try(&app, &cookies, &typed).await?;
    }
    let site = app.service.site().await?;
    let season = site.season(lang).await?;
    let mut draft = Draft::new(typed.without_cards(), &season);
    if let Some(instruction) = turning_the_page {
        draft.go(instruction, &season);
        return page(&app, &site, lang, draft, None).await;
    }

    draft.tried = true;
    let party = match typed.validate(&season, &find_country) {
        Ok(form) => party(&site, &form, form.choice(&season), lang).ok_or(Error::NotFound)?,
        Err(problems) => return page(&app, &site, lang, Draft { problems, ..draft }, None).await,
    };
    match checkout::draft(&app.service, &party, &Call::read_trail(posted.get("agent_trail"))).await
    {
        Ok(token) => Ok(Redirect::to(&format!("/{lang}/booking/{token}")).into_response()),
        // Usually the calendar explains it, and offers other dates.
        Err(Error::Refused(why)) => {
            let refusal = draft.obstacle(&season).is_none().then_some(why);
            page(&app, &site, lang, draft, refusal).await
        }
        Err(error) => Err(error.into()),
    }
}

fn party(site: &Site, form: &Form, choice: domain::form::Choice, lang: Lang) -> Option<Party> {
    let flight_id = site.catalog.flight_by_code(&form[Field::Flight])?.id;
    let mut guest = Guest::from_cleaned(form);
    guest.pickup_hotel = hotel_or_nothing(guest.pickup_hotel);
    Some(Party { flight_id, date: choice.date?, passengers: choice.passengers, guest, lang })
}

/// "I don't know yet" is one of the suggestions, and is not a hotel.
pub fn hotel_or_nothing(hotel: String) -> String {
    let plain = |text: &str| text.to_lowercase().replace('’', "'");
    if Lang::all().any(|lang| plain(t!(lang, "hotel-unknown")) == plain(&hotel)) {
        String::new()
    } else {
        hotel
    }
}

/// A guest who backs out of the bank and books the same morning again must not be blocked by
/// their own hold.
async fn let_go_of_earlier_try(
    app: &App,
    cookies: &CookieJar,
    typed: &Form,
) -> service::Result<()> {
    let Some(cookie) = cookies.get(HOLD_COOKIE) else { return Ok(()) };
    match bookings::by_token(&app.service, cookie.value()).await {
        Ok(earlier)
            if earlier.date.to_string() == typed[Field::Date]
                && check_text(&typed[Field::FullName], Field::FullName.max_chars(), false)
                    .as_ref()
                    == Ok(&earlier.guest.full_name) =>
        {
            checkout::let_go(&app.service, earlier.id).await
        }
        Ok(_) | Err(Error::NotFound) => Ok(()),
        Err(error) => Err(error),
    }
}

async fn page(
    app: &App,
    site: &Site<'_>,
    lang: Lang,
    draft: Draft,
    refusal: Option<Message>,
) -> Reply {
    let status = if draft.tried { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    let (board, visit) = (site.board(None).await?, app.visit(lang, site.catalog.clone()));
    let (season, odds) = (site.season(lang).await?, site.history().await?.odds);
    let data = Book { season, draft, odds, board, refusal };
    Ok(render(status, move || book::page(visit, data)).await)
}
