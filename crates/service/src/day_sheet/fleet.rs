//! The operator's balloons and vehicles.

use serde::Serialize;
use sqlx::PgExecutor;

use crate::{Actor, Error, Result, Service, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "craft_kind", rename_all = "snake_case")]
pub enum Kind {
    Balloon,
    Vehicle,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Balloon, Self::Vehicle];

    /// As forms, the audit log and translation keys spell it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Balloon => "balloon",
            Self::Vehicle => "vehicle",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Craft {
    /// `Craft::NEW` until it is saved.
    #[serde(skip)]
    pub id: i64,
    #[serde(skip)]
    pub kind: Kind,
    pub name: String,
    pub seats: i32,
    /// What a balloon's passengers may weigh together. A vehicle has none.
    pub max_load_kg: Option<i32>,
    pub out_of_service: bool,
}

impl Craft {
    pub const NEW: i64 = 0;
}

pub async fn all(db: impl PgExecutor<'_>) -> Result<Vec<Craft>> {
    let query = sqlx::query_as!(
        Craft,
        r#"select id, kind as "kind: _", name, seats, max_load_kg, out_of_service from fleet order by id"#
    );
    Ok(query.fetch_all(db).await?)
}

/// Taken before any booking's lock, so that two people cannot both fill a basket's last seats.
pub(super) async fn lock(db: impl PgExecutor<'_>) -> Result<()> {
    sqlx::query!("select id from fleet order by id for no key update").fetch_all(db).await?;
    Ok(())
}

/// Limits may be lowered under parties already placed: the day sheet then shows the overload.
pub async fn save(service: &Service, actor: Actor, craft: &Craft) -> Result<()> {
    let mut work = service.begin(actor).await?;
    lock(work.db()).await?;
    let fleet = all(work.db()).await?;
    let before = fleet.iter().find(|other| (other.id, other.kind) == (craft.id, craft.kind));
    let Craft { id, kind, name, seats, max_load_kg, out_of_service } = craft.clone();
    let write = match before {
        Some(before) if before == craft => return Ok(()),
        Some(_) => sqlx::query!(
            "update fleet set name = $2, seats = $3, max_load_kg = $4, out_of_service = $5 where id = $1",
            id,
            name,
            seats,
            max_load_kg,
            out_of_service,
        ),
        None if id == Craft::NEW => sqlx::query!(
            "insert into fleet (kind, name, seats, max_load_kg) values ($1, $2, $3, $4)",
            kind as _,
            name,
            seats,
            max_load_kg,
        ),
        None => return Err(Error::NotFound),
    };
    write.execute(work.db()).await.map_err(|error| match Error::from(error) {
        error if error.constraint() == Some("craft_name_is_unique") => {
            refuse!("fleet-name-taken", name = name.as_str())
        }
        error => error,
    })?;
    // Under its name, so that the entry says which one it was even if the name did not change.
    let named = |craft: &Craft| serde_json::json!({ craft.name.as_str(): craft });
    work.audit(&format!("{}-saved", kind.word()), None, before.map(named), named(craft)).await?;
    work.commit().await
}

/// For the demo. A fleet that has anything in it is left alone.
pub async fn seed_sample_fleet(service: &Service) -> Result<()> {
    sqlx::query!(
        "insert into fleet (kind, name, seats, max_load_kg)
         select * from (values
             ('balloon'::craft_kind, 'Sample Apricot', 28, 2400), ('balloon', 'Sample Indigo', 20, 1700),
             ('balloon', 'Sample Sandstone', 16, 1400), ('balloon', 'Sample Swift', 8, 720),
             ('vehicle', 'Sample Minibus 1', 19, null), ('vehicle', 'Sample Minibus 2', 19, null),
             ('vehicle', 'Sample Minibus 3', 16, null), ('vehicle', 'Sample Van', 8, null)) samples
         where not exists (select from fleet) on conflict do nothing"
    )
    .execute(&service.db)
    .await?;
    Ok(())
}
