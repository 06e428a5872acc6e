//! The commands. A failed one changes nothing, names the cause and exits non-zero.

mod backup;
mod doctor;
mod serve;
mod staff;
mod status;
mod tariffs;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use private_postgres::PrivatePostgres;
use service::Service;

use crate::options::{Options, Switch, given};

/// A booking site for hot-air-balloon operators
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve sample flights, tariffs and bulletins, with a practice bank
    Demo,
    /// Serve the real site
    Serve,
    /// Import or export prices and seats
    #[command(subcommand)]
    Tariffs(tariffs::Command),
    /// Import the authority's bulletins
    #[command(subcommand)]
    Status(status::Command),
    /// Manage who can sign in
    #[command(subcommand)]
    Staff(staff::Command),
    /// Write the whole database to a file, even while serving
    Backup(backup::Backup),
    /// Replace the database with a backup
    Restore(backup::Restore),
    /// Check the database, settings, mail, payment keys, status source and trial tokens
    Doctor,
}

impl Cli {
    pub async fn run(self) -> Result<()> {
        let options = self.options;
        match self.command {
            Command::Demo => serve::run(options, true).await,
            Command::Serve => serve::run(options, false).await,
            Command::Tariffs(command) => command.run(&options).await,
            Command::Status(command) => command.run(&options).await,
            Command::Staff(command) => command.run(&options).await,
            Command::Backup(command) => command.run(&options).await,
            Command::Restore(command) => command.run(&options).await,
            Command::Doctor => doctor::run(&options).await,
        }
    }
}

/// The Postgres to use. A private one runs for as long as any process holds it.
struct Database {
    url: String,
    _private: Option<PrivatePostgres>,
}

impl Database {
    fn open(options: &Options) -> Result<Self> {
        if let Some(url) = given(&options.database_url) {
            return Ok(Self { url: url.into(), _private: None });
        }
        let private = PrivatePostgres::open(&options.data_dir)?;
        Ok(Self { url: private.url(), _private: Some(private) })
    }

    /// Migrated, and with no bank or mail server.
    async fn service(&self, options: &Options) -> Result<Service> {
        let mut service =
            Service::new(service::database::open(&self.url).await?, options.public_url()?);
        service.limits_holds = options.rate_limits == Switch::On;
        Ok(service)
    }
}

fn read_file(path: &Path, max_bytes: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= max_bytes,
        "{} is larger than the limit of {} MB",
        path.display(),
        max_bytes >> 20
    );
    Ok(bytes)
}
