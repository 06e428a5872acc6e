use service::staff::Role;

use crate::support::World;

#[tokio::test]
async fn the_log_is_paged_filtered_and_shown_as_text() {
    let world = World::demo().await;
    let owner = world.staff(Role::Owner).await;
    let booked = world.book(world.day(3).await, &[]).await;
    world
        .sql(
            "insert into audit (at, actor, staff_id, action, before, after)
             select now(), 'staff', 1, 'staff-changed', jsonb_build_object('a', jsonb_build_object('same', 1, 'n', '<b>')),
                    jsonb_build_object('a', jsonb_build_object('same', 1, 'n', n), 'long', repeat('ş', 500))
             from generate_series(1, 60) n",
        )
        .await;

    let all = owner.get("/admin/audit").await;
    assert_eq!(
        all.texts(".audit ul li")[..2],
        ["a › n <b> → 60".to_owned(), format!("long {}…", "ş".repeat(160))]
    );
    let older = all.click("[rel=next]").await;
    assert_eq!(older.attribute(".audit a", "href"), format!("/admin/bookings/{}", booked.id));

    let theirs = all.submit("#filter", &[("staff", "1")]).await.click("[rel=next]").await;
    assert_eq!(theirs.text(".audit ins"), "10");
    assert_eq!((theirs.texts(".audit > li").len(), theirs.has("[rel=next]")), (10, false));
}
