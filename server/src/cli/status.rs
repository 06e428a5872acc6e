use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Subcommand;
use domain::status::flag_word;
use service::Actor;

use super::{Database, read_file};
use crate::options::Options;

#[derive(Subcommand)]
pub enum Command {
    /// Read a saved copy of the authority's page, in Turkish or English
    Import { file: PathBuf },
}

impl Command {
    pub async fn run(self, options: &Options) -> Result<()> {
        let Self::Import { file } = self;
        let page = read_file(&file, authority::MAX_PAGE_BYTES)?;
        let bulletins = authority::read_saved(&page)
            .with_context(|| format!("nothing was imported from {}", file.display()))?;
        let database = Database::open(options)?;
        let service = database.service(options).await?;
        let new = service::status::record(&service, Actor::CommandLine, &bulletins).await?;

        let settings = &service.site().await?.catalog.settings;
        for bulletin in &bulletins {
            let [issued, from, until] =
                [bulletin.issued_at, bulletin.valid_from, bulletin.valid_until]
                    .map(|at| settings.moment(at));
            println!(
                "Sector {}: {}, issued {issued}, valid {from} to {until}",
                bulletin.sector.letter(),
                flag_word(Some(bulletin.flag))
            );
        }
        println!("{new} of {} bulletins were new.", bulletins.len());
        Ok(())
    }
}
