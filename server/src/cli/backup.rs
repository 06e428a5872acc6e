//! `backup` and `restore`, through Postgres's own programs.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Args;
use percent_encoding::percent_decode_str;
use private_postgres::{PrivatePostgres, program, program_for};
use service::operations::{self, Restoration};
use tempfile::NamedTempFile;
use url::Url;

use super::Database;
use crate::options::{Options, given};

/// Of pg_restore's opening lines. Servers before 17 refuse the first, and the second would hide our
/// functions from each other while generated columns are filled.
const UNWANTED: [&str; 2] =
    ["SET transaction_timeout = 0;", "SELECT pg_catalog.set_config('search_path', '', false);"];

#[derive(Args)]
pub struct Backup {
    file: PathBuf,
}

#[derive(Args)]
pub struct Restore {
    file: PathBuf,
    /// Go ahead although the database has bookings. Those made since the backup are lost
    #[arg(long)]
    discard_bookings: bool,
}

impl Backup {
    pub async fn run(self, options: &Options) -> Result<()> {
        let database = Database::open_existing(options)?;
        let found = operations::inspect(&database.url).await?;
        ensure!(!found.applied.is_empty(), "this database holds nothing of Daybreak's");

        let path = std::path::absolute(&self.file)?;
        let folder = path.parent().unwrap_or(&path);
        let cannot_write = || format!("cannot write {}", self.file.display());
        ensure!(!path.exists() || path.is_file(), "{}: it is not a file", cannot_write());
        // Readable by its owner alone, and given its name only when it is whole.
        let draft = NamedTempFile::new_in(folder).with_context(cannot_write)?;
        let mut dump = client(program_for("pg_dump", found.postgres_version)?, &database.url)?;
        output(dump.arg("--format=custom").stdout(draft.reopen()?)).with_context(cannot_write)?;
        draft.as_file().sync_all().with_context(cannot_write)?;
        draft.persist(&path).map_err(io::Error::from).with_context(cannot_write)?;
        File::open(folder)?.sync_all()?;
        println!("Backed up to {}. It holds guests' data: keep it private.", self.file.display());
        Ok(())
    }
}

impl Restore {
    pub async fn run(self, options: &Options) -> Result<()> {
        let file = self.file.display();
        self.restore(options).await.with_context(|| format!("nothing was restored from {file}"))?;
        println!("Restored from {file}.");
        Ok(())
    }

    async fn restore(&self, options: &Options) -> Result<()> {
        File::open(&self.file).context("it cannot be read")?;
        let archive = Archive { reader: program("pg_restore")?, file: &self.file };
        let tables = Restoration::TELLING_TABLES.map(|table| format!("--table={table}"));
        let telling = output(archive.read().arg("--data-only").args(tables))
            .context("it is not a Daybreak backup, is damaged, or needs a newer pg_restore")?;

        let database = Database::open(options)?;
        let target = operations::inspect(&database.url).await?;
        let plan = Restoration::plan(&telling, &target, self.discard_bookings)?;
        let mut psql = client(program("psql")?, &database.url)?;
        psql.args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]);

        let (script, input) = io::pipe()?;
        std::thread::scope(|threads| {
            let writer = threads.spawn(|| archive.write_script(&plan, BufWriter::new(input)));
            let ran = output(psql.stdin(script).stdout(Stdio::null()));
            // It holds the pipe's other end, and the writer would wait for it.
            drop(psql);
            let written = writer.join().expect("the writer does not panic");
            ran.and(written)
        })
    }
}

struct Archive<'a> {
    reader: PathBuf,
    file: &'a Path,
}

impl Archive<'_> {
    fn read(&self) -> Command {
        let mut command = Command::new(&self.reader);
        command.args(["--file=-", "--format=custom", "--no-owner", "--no-privileges"]);
        command.args(["--no-comments", "--no-tablespaces"]);
        command.arg(Path::new(".").join(self.file));
        command
    }

    /// If this stops short, the script lacks its commit.
    fn write_script(&self, plan: &Restoration, mut script: impl Write) -> Result<()> {
        let mut wanted = NamedTempFile::new()?;
        for entry in output(self.read().arg("--list"))?.lines() {
            if !(plan.keeps_types && entry.split(' ').nth(3) == Some("TYPE")) {
                writeln!(wanted, "{entry}")?;
            }
        }
        let mut reader = self.read();
        let mut reader =
            reader.arg("--use-list").arg(wanted.path()).stdout(Stdio::piped()).spawn()?;
        let sql = BufReader::new(reader.stdout.take().context("pg_restore has no output")?);
        let copy = || {
            script.write_all(plan.before.as_bytes())?;
            for line in sql.lines() {
                let line = line?;
                if !UNWANTED.contains(&line.as_str()) {
                    writeln!(script, "{line}")?;
                }
            }
            io::Result::Ok(())
        };
        let (copied, read) = (copy(), reader.wait()?);
        copied?;
        ensure!(read.success(), "it is damaged");
        script.write_all(plan.after.as_bytes())?;
        Ok(script.flush()?)
    }
}

impl Database {
    /// For commands that only read, and so must not leave a new private Postgres behind.
    pub(super) fn open_existing(options: &Options) -> Result<Self> {
        ensure!(
            given(&options.database_url).is_some() || PrivatePostgres::exists(&options.data_dir)?,
            "there is no database in {}: set DAYBREAK_DATA_DIR or DATABASE_URL",
            options.data_dir.display()
        );
        Self::open(options)
    }
}

/// Any user can read a command line, so the password goes in the environment.
fn client(program: PathBuf, database_url: &str) -> Result<Command> {
    let mut url: Url = database_url.parse().context("DATABASE_URL is not a Postgres URL")?;
    let in_query = url.query_pairs().find(|(name, _)| name == "password").map(|(_, value)| value);
    let password =
        in_query.or_else(|| Some(percent_decode_str(url.password()?).decode_utf8_lossy()));
    let mut command = Command::new(program);
    command.envs(password.map(|password| ("PGPASSWORD", password.into_owned())));

    let parameters = url.query().unwrap_or_default().split('&');
    let query =
        parameters.filter(|pair| !pair.starts_with("password=")).collect::<Vec<_>>().join("&");
    url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
    _ = url.set_password(None);
    command.args(["--no-password", "--dbname", url.as_str()]);
    Ok(command)
}

/// Its standard output, or its last words as the error.
fn output(command: &mut Command) -> Result<String> {
    let ran =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let complaint = String::from_utf8_lossy(&ran.stderr);
    let cause = complaint.split_once("ERROR:").map_or(&*complaint, |(_, cause)| cause);
    ensure!(ran.status.success(), "{}", cause.trim());
    Ok(String::from_utf8(ran.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_never_reaches_the_command_line() {
        for url in [
            "postgres://me:p%40ss@db.example/shop?sslmode=require",
            "postgres://me@db.example/shop?password=p%40ss&sslmode=require",
        ] {
            let command = client("psql".into(), url).unwrap();
            assert_eq!(
                command.get_args().last().unwrap(),
                "postgres://me@db.example/shop?sslmode=require"
            );
            assert_eq!(command.get_envs().next().unwrap().1.unwrap(), "p@ss");
        }
    }
}
