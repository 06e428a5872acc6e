use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;

use service::operations::MIGRATOR;
use sqlx::{AssertSqlSafe, PgPool};
use tempfile::TempDir;

use super::{assert_refused, assert_succeeded, run_on};
use crate::support::{Ran, TestDatabase, World};

struct Backup {
    path: String,
    folder: TempDir,
}

impl Backup {
    fn unwritten() -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().join("night's backup").to_str().unwrap().into(), folder }
    }

    async fn of(database: &TestDatabase) -> Self {
        let backup = Self::unwritten();
        assert_succeeded(&run_on(database, &["backup", &backup.path]).await);
        backup
    }

    async fn replace(&self, database: &TestDatabase) -> Ran {
        run_on(database, &["restore", &self.path, "--discard-bookings"]).await
    }
}

async fn demo_with_a_booking() -> World {
    let world = World::demo().await;
    world.sql("insert into installation (is_demo) values (true)").await;
    world.book(world.day(9).await, &[("special_requests", "Çay\\.\n\tper favore")]).await;
    world
}

/// Every row of every table and where each sequence stands, apart from the revisions.
async fn contents(database: &TestDatabase) -> BTreeMap<String, Vec<String>> {
    let db = PgPool::connect(&database.url).await.unwrap();
    let column = async |query: String| -> Vec<String> {
        sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&db).await.unwrap()
    };
    let tables = "select tablename::text from pg_tables where schemaname = 'public' and tablename <> 'revisions'";
    let sequences = "(select sequencename, last_value from pg_sequences)".to_string();
    let mut contents = BTreeMap::new();
    for source in column(tables.into()).await.into_iter().chain([sequences]) {
        let rows = column(format!("select each_row::text from {source} each_row order by 1")).await;
        contents.insert(source, rows);
    }
    contents
}

async fn execute(database: &TestDatabase, statements: &'static str) {
    let db = PgPool::connect(&database.url).await.unwrap();
    sqlx::raw_sql(statements).execute(&db).await.unwrap();
}

#[tokio::test]
async fn a_backup_is_private_and_brings_back_every_table() {
    let (world, empty) = (demo_with_a_booking().await, TestDatabase::create().await);
    let backup = Backup::of(&world.database).await;
    assert_eq!(std::fs::metadata(&backup.path).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(backup.folder.path().read_dir().unwrap().count(), 1);

    assert_succeeded(&run_on(&empty, &["restore", &backup.path]).await);
    let restored = contents(&empty).await;
    assert_eq!(restored["bookings"].len(), 1);
    assert_eq!(restored, contents(&world.database).await);
    assert_refused(&run_on(&empty, &["serve", "--listen=127.0.0.1:0"]).await, "demo's samples");
}

#[tokio::test]
async fn a_running_site_shows_restored_data_at_once_and_goes_on_selling() {
    let world = demo_with_a_booking().await;
    let date = world.day(9).await;
    let price = async || {
        let answer = world.browser().get(&format!("/api/v1/price?date={date}")).await.json();
        answer["flights"][0]["price_per_person"].clone()
    };
    world.set_tariff(date, 111, 28).await;
    let (backup, then) = (Backup::of(&world.database).await, contents(&world.database).await);
    let cached = world.value("select revision from revisions where subject = 'tariffs'").await;
    world.set_tariff(date, 222, 28).await;
    world.book(date, &[]).await;
    // As a backup from another server may: the same revision, for other data.
    world.sql(&format!("update revisions set revision = {cached} where subject = 'tariffs'")).await;
    assert_eq!(price().await, "222.00");

    assert_refused(&run_on(&world.database, &["restore", &backup.path]).await, "has bookings (2)");
    assert_eq!(price().await, "222.00");
    assert_succeeded(&backup.replace(&world.database).await);
    assert_eq!(price().await, "111.00");
    assert_eq!(contents(&world.database).await, then);
    world.book(date, &[]).await;
    assert_eq!(world.seats_taken(date).await, 4);
}

#[tokio::test]
async fn a_restore_gets_its_turn_on_a_busy_site() {
    let world = demo_with_a_booking().await;
    let (backup, date) = (Backup::of(&world.database).await, world.day(9).await);
    // Holds what the restore locks last, and then wants what it locks first.
    let mut in_hand = world.db().begin().await.unwrap();
    sqlx::raw_sql("lock table mail in row share mode").execute(&mut *in_hand).await.unwrap();
    let request = async {
        let waiting =
            "select count(*) from pg_locks where relation = 'mail'::regclass and not granted";
        while world.value(waiting).await == "0" {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        // Postgres may pick either side of the deadlock to give way.
        _ = sqlx::raw_sql("select from flights").execute(&mut *in_hand).await;
        in_hand.rollback().await.unwrap();
    };
    assert_succeeded(&tokio::join!(backup.replace(&world.database), request).0);
    world.book(date, &[]).await;
}

#[tokio::test]
async fn a_refund_sent_since_the_backup_is_not_sent_again() {
    let world = demo_with_a_booking().await;
    let booked = world.book(world.day(9).await, &[]).await;
    let page = world.browser().get(&format!("{}/cancel", booked.page.path())).await;
    page.submit("form:has([name=refund])", &[]).await;
    assert_eq!(world.value("select state from refunds").await, "queued");

    assert_succeeded(&Backup::of(&world.database).await.replace(&world.database).await);
    assert_eq!(world.value("select state from refunds").await, "sending");
}

#[tokio::test]
async fn a_file_that_is_no_whole_backup_changes_nothing() {
    let (world, other) = (demo_with_a_booking().await, TestDatabase::create().await);
    let (backup, before) = (Backup::of(&world.database).await, contents(&world.database).await);
    let whole = std::fs::read(&backup.path).unwrap();
    for bytes in [&whole[..whole.len() - 40], &whole[..100], b"drop table bookings;", b""] {
        std::fs::write(&backup.path, bytes).unwrap();
        assert_refused(&backup.replace(&world.database).await, "damaged");
    }

    execute(&other, "create table recipes (name text)").await;
    let mut dump = tokio::process::Command::new(private_postgres::program("pg_dump").unwrap());
    dump.args(["--format=custom", "--file", &backup.path, &other.url]);
    assert!(dump.status().await.unwrap().success());
    assert_refused(&backup.replace(&world.database).await, "not a Daybreak backup");
    assert_eq!(contents(&world.database).await, before);

    std::fs::write(&backup.path, &whole).unwrap();
    assert_refused(&backup.replace(&other).await, "not Daybreak's");
    assert_refused(&run_on(&other, &["backup", &backup.path]).await, "nothing of Daybreak's");
    assert_eq!(std::fs::read(&backup.path).unwrap(), whole);
}

#[tokio::test]
async fn samples_and_a_real_business_never_replace_each_other() {
    let (demo, real) = (demo_with_a_booking().await, World::serve(&[]).await.with_samples().await);
    let (of_demo, of_real) = (Backup::of(&demo.database).await, Backup::of(&real.database).await);
    assert_refused(&of_demo.replace(&real.database).await, "holds a real business");
    assert_refused(&of_real.replace(&demo.database).await, "is the demo's");
}

#[tokio::test]
async fn an_older_release_s_backup_is_brought_up_to_date_and_a_newer_one_s_is_refused() {
    let (old, world) = (TestDatabase::create().await, World::serve(&[]).await);
    MIGRATOR.run_to(3, &PgPool::connect(&old.url).await.unwrap()).await.unwrap();
    execute(&old, "insert into towns (name, lead_minutes) values ('Göreme', 60)").await;
    assert_succeeded(&Backup::of(&old).await.replace(&world.database).await);
    let restored = contents(&world.database).await;
    assert_eq!(restored["towns"].len(), 1);
    assert_eq!(restored["_sqlx_migrations"].len(), MIGRATOR.iter().count());
    service::database::open(&world.database.url).await.unwrap();

    execute(&old, "update _sqlx_migrations set version = 999999 where version = 3").await;
    assert_refused(&Backup::of(&old).await.replace(&world.database).await, "newer Daybreak");
}
