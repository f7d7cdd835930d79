//! `encan admin`

use std::io::IsTerminal;
use std::io::stdin;

use anyhow::{Context, ensure};
use encan_store::{Clock, Database};

use crate::accounts::clients::{self, NewClient};
use crate::accounts::{Email, Password};
use crate::platform::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Admin {
    /// Make an administrator. The password comes from a prompt or from standard input
    Create {
        #[arg(long)]
        email: Email,
    },
}

impl Admin {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let Self::Create { email } = self;
        let password_hash = Some(read_password()?.hash()?);
        let admin =
            NewClient { password_hash, is_admin: true, ..NewClient::trusted(email, "Administration") };

        let database = Database::open(&settings.storage).await?;
        let mut tx = database.begin().await?;
        let created = clients::insert(&mut tx, &admin, Clock::default().now()).await?;
        ensure!(created.is_some(), "{} already has an account", admin.email.as_str());
        tx.commit().await?;
        database.close().await;
        println!("{} is now an administrator", admin.email.as_str());
        Ok(())
    }
}

fn read_password() -> anyhow::Result<Password> {
    let password = if stdin().is_terminal() {
        let password = rpassword::prompt_password("Password: ")?;
        ensure!(password == rpassword::prompt_password("Again: ")?, "the two passwords differ");
        password
    } else {
        stdin().lines().next().context("standard input holds no password")??
    };
    Ok(password.try_into()?)
}
