use anyhow::Result;
use clap::Subcommand;
use service::staff::{self, Role};
use service::{Service, token};

use crate::options::Options;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self, _options: &Options) -> Result<()> {
        match self {}
    }
}

pub async fn print_demo_sign_in(service: &Service) -> Result<()> {
    let (email, password) = ("owner@example.com", token::unguessable());
    staff::provide_account(service, email, Role::Owner, &password).await?;
    println!(
        "Staff sign in at {}\n  Email: {email}\n  Password: {password}",
        service.link("/admin")
    );
    Ok(())
}
