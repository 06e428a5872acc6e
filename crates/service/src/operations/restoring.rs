//! The `psql` script around a backup's own SQL. It is one transaction, and only its last part commits.

use anyhow::{Context, Result, ensure};

use super::{Applied, Inspected, pending};

pub struct Restoration {
    pub before: String,
    pub after: String,
    /// The backup's enum types are to be passed over. Running instances know the present ones by
    /// number, and would have to reconnect if they were made again.
    pub keeps_types: bool,
}

impl Restoration {
    /// The tables that say what a backup is.
    pub const TELLING_TABLES: [&str; 2] = ["_sqlx_migrations", "installation"];

    /// `telling` is the data of those tables, as `pg_restore` prints it.
    pub fn plan(telling: &str, target: &Inspected, discard_bookings: bool) -> Result<Self> {
        let [migrations, installation] = Self::TELLING_TABLES.map(|table| rows(telling, table));
        let mut applied: Vec<_> = migrations.iter().filter_map(|row| migration(row)).collect();
        applied.sort_by_key(|migration| migration.version);
        let is_ours =
            applied.first().is_some_and(|first| pending(std::slice::from_ref(first)).is_ok());
        ensure!(is_ours, "it is not a Daybreak backup");
        pending(&target.applied).context("this database cannot be replaced")?;
        let is_demo = installation.iter().any(|row| row.get(1) == Some(&"t"));
        let keeps_types = applied == target.applied;

        let before = format!(
            "begin;
             set daybreak.is_demo = {is_demo};
             set daybreak.discard_bookings = {discard_bookings};
             set daybreak.keeps_types = {keeps_types};
             {}",
            include_str!("before_restore.sql")
        );
        let mut after = String::from("reset check_function_bodies;\n");
        for migration in pending(&applied)? {
            after += &format!(
                "{};
                 insert into _sqlx_migrations (version, description, success, checksum, execution_time)
                 values ({}, $${}$$, true, decode('{}', 'hex'), 0);\n",
                migration.sql.as_str(),
                migration.version,
                migration.description,
                hex::encode(&migration.checksum),
            );
        }
        after += include_str!("after_restore.sql");
        Ok(Self { before, after, keeps_types })
    }
}

/// The fields of each row in a table's `COPY` block.
fn rows<'a>(sql: &'a str, table: &str) -> Vec<Vec<&'a str>> {
    let heading = format!(".{table} (");
    let block =
        sql.lines().skip_while(|line| !(line.starts_with("COPY ") && line.contains(&heading)));
    block.skip(1).take_while(|line| *line != r"\.").map(|line| line.split('\t').collect()).collect()
}

fn migration(row: &[&str]) -> Option<Applied> {
    let [version, _description, _installed_on, _success, checksum, ..] = row else { return None };
    let checksum = hex::decode(checksum.strip_prefix(r"\\x")?).ok()?;
    Some(Applied { version: version.parse().ok()?, checksum })
}
