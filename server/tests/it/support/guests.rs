//! A guest's way through the site.

use chrono::NaiveDate;

use super::{Browser, Page, World};

/// A confirmed booking.
pub struct Booked {
    pub id: i64,
    /// The guest's own page.
    pub page: Page,
}

/// A valid form for two on the standard flight, with `changes` made to it.
pub fn booking_form(
    date: NaiveDate,
    changes: &[(&'static str, &str)],
) -> Vec<(&'static str, String)> {
    let date = date.to_string();
    let usual = [
        ("date", date.as_str()),
        ("passengers", "2"),
        ("flight", "standard"),
        ("full_name", "Test Guest"),
        ("email", "guest@example.com"),
        ("phone", "+39 333 123 4567"),
    ];
    let kept = usual.iter().filter(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
    kept.chain(changes).map(|(name, value)| (*name, value.to_string())).collect()
}

impl Browser {
    /// Sends the booking form, and so usually reaches the summary.
    pub async fn fill_in(&self, date: NaiveDate, changes: &[(&'static str, &str)]) -> Page {
        self.send(
            self.request(reqwest::Method::POST, "/en/book").form(&booking_form(date, changes)),
        )
        .await
        .followed()
        .await
    }
}

impl World {
    /// At the practice bank, with seats held.
    pub async fn hold(&self, date: NaiveDate, changes: &[(&'static str, &str)]) -> Page {
        self.browser().fill_in(date, changes).await.submit("#confirm", &[]).await
    }

    /// Paid at the practice bank.
    pub async fn book(&self, date: NaiveDate, changes: &[(&'static str, &str)]) -> Booked {
        let page = self.hold(date, changes).await.submit("#bank", &[("decision", "approve")]).await;
        page.assert_says("Your flight is confirmed");
        Booked { id: self.booking_id(&page).await, page }
    }

    /// Of a page under a booking's link.
    pub async fn booking_id(&self, page: &Page) -> i64 {
        service::bookings::by_token(&self.service, page.path().split('/').nth(3).unwrap())
            .await
            .unwrap()
            .id
    }

    /// The kinds of mail written about a booking, oldest first.
    pub async fn mail_about(&self, booking_id: i64) -> Vec<String> {
        self.column(&format!("select kind from mail where booking_id = {booking_id} order by id"))
            .await
    }
}
