//! The office's pages, used as staff use them.

mod changing;
mod exporting;
mod home;
mod money;
mod safeguards;
mod searching;
mod selling;

use service::staff::Role;

use crate::support::{Browser, Page, World};

/// The demo, with someone from the office signed in. In 30 days a seat costs €200.
struct Office {
    world: World,
    browser: Browser,
    date: chrono::NaiveDate,
}

impl Office {
    async fn open() -> Self {
        let world = World::demo().await;
        let date = world.day(30).await;
        world.set_tariff(date, 200, 28).await;
        Self { browser: world.staff(Role::Office).await, world, date }
    }

    /// For two, unless `changes` say otherwise. It usually ends on the booking's page.
    async fn sell(&self, changes: &[(&str, &str)]) -> Page {
        let form = self.browser.get(&format!("/admin/bookings/new?date={}", self.date)).await;
        form.submit("#sale", &[&[("full_name", "Test Guest")], changes].concat()).await
    }

    /// The page of a booking for two that its guest has paid by card.
    async fn paid_online(&self) -> Page {
        let id = self.world.book(self.date, &[]).await.id;
        self.browser.get(&format!("/admin/bookings/{id}")).await
    }
}

/// Follows the link that ends in `/{action}`.
async fn go(page: &Page, action: &str) -> Page {
    page.click(&format!("main a[href$='/{action}']")).await
}

/// Total and paid, then the balance and the tariff's price where there are any.
fn balance(page: &Page) -> Vec<String> {
    page.texts("#balance dd")
}
