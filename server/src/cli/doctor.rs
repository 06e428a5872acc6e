use anyhow::{Result, bail};

use crate::options::Options;

pub async fn run(_options: &Options) -> Result<()> {
    bail!("not built yet")
}
