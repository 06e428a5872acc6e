use anyhow::Result;
use clap::Subcommand;

use crate::options::Options;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self, _options: &Options) -> Result<()> {
        match self {}
    }
}
