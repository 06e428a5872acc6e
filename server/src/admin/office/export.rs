use admin::office::export::{bookings, page, payments};
use app::pages::parts::Posted;
use domain::calendar::Month;
use service::office::export::{self, Period};

use super::Signed;
use crate::admin::spreadsheet;
use crate::web::{Params, Reply};

/// The form, set to last month, until it has been sent.
pub async fn download(signed: Signed, Params(mut posted): Params) -> Reply {
    if !posted.is_ticked("what") {
        let month = Month::of(signed.screen.today()).previous();
        let last_day = month.days().last().unwrap_or(month.first_day());
        return signed
            .show_form(posted.with("from", month.first_day()).with("until", last_day), page)
            .await;
    }
    let (from, until) =
        (posted.required("from", Posted::date), posted.required("until", Posted::date));
    let Some((from, until)) = from.zip(until) else { return signed.show_form(posted, page).await };
    let period = match Period::new(from, until) {
        Ok(period) => period,
        Err(problem) => {
            posted.reject("until", problem);
            return signed.show_form(posted, page).await;
        }
    };
    let (service, screen) = (signed.service(), &signed.screen);
    let (name, table) = match posted.get("what") {
        "payments" => {
            ("payments", payments(screen, &export::moving_money_in(service, period).await?, period))
        }
        _ => ("bookings", bookings(screen, &export::flying_in(service, period).await?)),
    };
    spreadsheet(&format!("{name}-{from}-{until}"), posted.get("format"), table).await
}
