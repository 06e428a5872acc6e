use anyhow::{Result, bail};
use clap::Args;

use crate::options::Options;

#[derive(Args)]
pub struct Backup {}

#[derive(Args)]
pub struct Restore {}

impl Backup {
    pub async fn run(self, _options: &Options) -> Result<()> {
        bail!("not built yet")
    }
}

impl Restore {
    pub async fn run(self, _options: &Options) -> Result<()> {
        bail!("not built yet")
    }
}
