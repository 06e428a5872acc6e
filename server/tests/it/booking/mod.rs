use crate::support::World;

#[tokio::test]
async fn a_guest_books() {
    let world = World::demo().await;
    let date = world.day(30).await;
    world.set_tariff(date, 249, 28).await;
    assert_eq!(world.book(date, &[]).await.page.text("#total"), "€498");
}
