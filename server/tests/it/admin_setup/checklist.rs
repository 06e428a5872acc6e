use service::setup::{Step, checklist};
use service::staff::Role;

use super::assert_saved;
use crate::support::World;

async fn still_to_do(world: &World) -> Vec<Step> {
    let steps = checklist(&world.service).await.unwrap().steps;
    steps.into_iter().filter(|(_, done)| !done).map(|(step, _)| step).collect()
}

#[tokio::test]
async fn each_step_is_ticked_off_as_a_new_owner_takes_it() {
    let world = World::serve(&[]).await;
    let owner = world.staff(Role::Owner).await;
    for (step, path, form, values) in [
        (
            Step::Business,
            "/admin/settings",
            "#settings",
            &[("name", "Test Balloons"), ("email", "hello@example.com")][..],
        ),
        (Step::Flight, "/admin/flights/new", "#flight", &[("name_en", "Classic")]),
        (Step::Terms, "/admin/settings/terms", "#settings", &[("text_tr", "Koşullar")]),
        (Step::Privacy, "/admin/settings/privacy", "#settings", &[("text_en", "Privacy")]),
    ] {
        assert!(still_to_do(&world).await.contains(&step));
        assert_saved(&owner.get(path).await.submit(form, values).await);
    }
    assert_eq!(
        still_to_do(&world).await,
        [Step::Tariffs, Step::Provider, Step::Mail, Step::FirstSale]
    );
}

#[tokio::test]
async fn only_a_paid_booking_is_a_first_sale() {
    let world = World::demo().await;
    world.hold(world.day(10).await, &[]).await;
    assert_eq!(still_to_do(&world).await, [Step::FirstSale]);
    world.book(world.day(11).await, &[]).await;
    assert_eq!(still_to_do(&world).await, []);
}
