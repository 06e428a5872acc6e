use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use admin::tariffs::Wording;
use anyhow::{Context, Result, anyhow};
use clap::Subcommand;
use locale::Lang;
use service::tariffs::{self, Origin};
use service::{Actor, Service};

use super::{Database, read_file};
use crate::options::Options;

#[derive(Subcommand)]
pub enum Command {
    /// Show what a CSV or XLSX file changes, then apply it whole or not at all
    Import {
        file: PathBuf,
        /// Show the changes, and apply none
        #[arg(long)]
        dry_run: bool,
    },
    /// Write every tariff to standard output as CSV
    Export,
}

impl Command {
    pub async fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Import { file, dry_run } => {
                let bytes = read_file(&file, sheets::MAX_FILE_BYTES)?;
                let database = Database::open(options)?;
                import(&database.service(options).await?, &file, bytes, dry_run)
                    .await
                    .with_context(|| format!("nothing was imported from {}", file.display()))
            }
            Self::Export => {
                let database = Database::open(options)?;
                print(&tariffs::export(&database.service(options).await?).await?.to_csv())
            }
        }
    }
}

async fn import(service: &Service, file: &Path, bytes: Vec<u8>, dry_run: bool) -> Result<()> {
    let plan = tariffs::plan_file(service, bytes).await?.map_err(|problems| {
        anyhow!(problems.iter().map(|problem| format!("\n  {problem}")).collect::<String>())
    })?;
    let (catalog, slips) = (service.site().await?.catalog, tariffs::slips(service, &plan).await?);
    let wording = Wording { lang: Lang::english(), catalog: &catalog, plan: &plan };
    let mut lines: Vec<String> = plan.runs.iter().map(|run| wording.line(run)).collect();
    lines.extend(slips.iter().map(|slip| format!("Likely slip: {}", wording.slip(slip))));
    lines.push(wording.summary());
    print((lines.join("\n") + "\n").as_bytes())?;

    if dry_run {
        return print(b"This was a dry run, so nothing was changed.\n");
    }
    if !plan.runs.is_empty() {
        let origin = Origin::file(&file.file_name().unwrap_or_default().to_string_lossy());
        tariffs::apply_now(service, Actor::CommandLine, &origin, &plan).await?;
        // It is applied whether or not this can be said.
        _ = print(b"Applied. To undo it, see /admin/tariffs/history.\n");
    }
    Ok(())
}

/// A reader that has seen enough, as `head` does, is no failure.
fn print(bytes: &[u8]) -> Result<()> {
    let mut out = std::io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
