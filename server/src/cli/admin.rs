//! `encan admin`

use std::io::IsTerminal;
use std::io::stdin;

use anyhow::{Context, ensure};
use encan_store::{Clock, Database};

use crate::accounts::clients::{self, NewClient};
use crate::accounts::{Email, Password, second_factor, team};
use crate::platform::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Admin {
    /// Make an administrator. The password comes from a prompt or from standard input
    Create {
        #[arg(long)]
        email: Email,
    },
    /// Take an administrator's or a moderator's role away, and end his sessions. The last administrator stays
    Revoke {
        #[arg(long)]
        email: Email,
    },
    /// Remove the passkeys, apps and recovery codes of somebody who has lost them, and end his sessions
    ResetSecondFactor {
        #[arg(long)]
        email: Email,
    },
}

impl Admin {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        // Before the transaction, which would keep bids waiting while he types.
        let password_hash =
            matches!(self, Self::Create { .. }).then(|| read_password()?.hash()).transpose()?;
        let database = Database::open(&settings.storage).await?;
        let (mut tx, now) = (database.begin().await?, Clock::default().now());
        let (email, outcome) = match self {
            Self::Create { email } => {
                let admin = NewClient {
                    password_hash,
                    is_admin: true,
                    ..NewClient::trusted(email, "Administration")
                };
                ensure!(
                    clients::insert(&mut tx, &admin, now).await?.is_some(),
                    "{} already has an account",
                    admin.email.as_str()
                );
                (admin.email, "is now an administrator")
            }
            Self::Revoke { email } => {
                team::revoke(&mut tx, &email, now).await?;
                (email, "is now an ordinary client, and is logged out")
            }
            Self::ResetSecondFactor { email } => {
                second_factor::reset_by_email(&mut tx, &email, now).await?;
                (email, "now logs in with a password alone, and is logged out")
            }
        };
        tx.commit().await?;
        database.close().await;
        println!("{} {outcome}", email.as_str());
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
    let password = Password::try_from(password)?;
    password.check_uncommon("password")?;
    Ok(password)
}
