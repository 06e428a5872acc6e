use anyhow::{Result, anyhow};
use clap::Subcommand;
use service::staff::members::{self, Provided};
use service::staff::{self, Email, Role};
use service::{Service, token};

use super::Database;
use crate::options::Options;

#[derive(Subcommand)]
pub enum Command {
    /// Print a one-time link to set a password, for a new account or one that is locked out
    Add {
        email: String,
        /// owner, office or crew [default: owner for the first account, then office]
        #[arg(long, value_parser = role)]
        role: Option<Role>,
        /// Also turn off two-step sign-in, for someone who has lost their phone
        #[arg(long)]
        reset_two_step: bool,
    },
}

fn role(code: &str) -> Result<Role, &'static str> {
    Role::from_code(code).ok_or("the roles are owner, office and crew")
}

impl Command {
    pub async fn run(self, options: &Options) -> Result<()> {
        let Self::Add { email, role, reset_two_step } = self;
        let email = Email::parse(&email)
            .map_err(|_| anyhow!("{email:?} is not an email address like name@example.com"))?;
        let database = Database::open(options)?;
        let service = database.service(options).await?;
        let Provided { before, role, link } =
            members::provide_link(&service, &email, role, reset_two_step).await?;

        let (email, role) = (email.as_str(), role.code());
        match &before {
            None => println!("Added {email} with the role {role}."),
            Some(_) => println!(
                "{email} already has an account, so this is a reset link. Its role is {role}."
            ),
        }
        if before.as_ref().is_some_and(|before| before.disabled) {
            println!("It was disabled, and is now enabled.");
        }
        match (before.is_some_and(|before| before.has_two_step), reset_two_step) {
            (true, true) => println!("Two-step sign-in is now off."),
            (true, false) => println!(
                "The link asks for a two-step code. If the phone is lost, add --reset-two-step."
            ),
            (false, _) => {}
        }
        let settings = &service.site().await?.catalog.settings;
        println!(
            "Set a password at this link. It works once, until {}:\n{}",
            settings.moment(link.expires_at),
            link.url
        );
        Ok(())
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
