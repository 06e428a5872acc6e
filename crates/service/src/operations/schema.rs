//! How a database's schema, or a backup's, stands to this release's.

use anyhow::{Result, bail, ensure};
use sqlx::PgConnection;
use sqlx::migrate::{Migration, Migrator};

pub static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// A row of the migrator's own table.
#[derive(Debug, PartialEq, Eq)]
pub struct Applied {
    pub version: i64,
    pub checksum: Vec<u8>,
}

pub(super) async fn applied(db: &mut PgConnection) -> Result<Vec<Applied>> {
    // Unchecked, as no migration makes this table.
    let query = sqlx::query_as("select version, checksum from _sqlx_migrations order by version");
    let rows = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|(version, checksum)| Applied { version, checksum }).collect())
}

/// What would bring it up to date, or why nothing can.
pub fn pending(applied: &[Applied]) -> Result<Vec<&'static Migration>> {
    for Applied { version, checksum } in applied {
        let Some(known) = MIGRATOR.iter().find(|known| known.version == *version) else {
            bail!("it comes from a newer Daybreak (migration {version}): upgrade this one first")
        };
        ensure!(*known.checksum == **checksum, "its migration {version} differs from Daybreak's");
    }
    let is_applied = |version| applied.iter().any(|applied| applied.version == version);
    Ok(MIGRATOR.iter().filter(|migration| !is_applied(migration.version)).collect())
}
