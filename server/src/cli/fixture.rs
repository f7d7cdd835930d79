//! `encan fixture`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Clock, Database, StoreKind, Transaction, store_row};
use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::accounts::clients::{self, NewClient};
use crate::accounts::sellers::{self, NewSeller, SellerKind};
use crate::accounts::{Business, SellerRole, Tokens, open_for_fixture};
use crate::platform::settings::Settings;

/// On SQLite, a running server's bids wait for each transaction.
const BIDDERS_PER_COMMIT: u32 = 250;
/// Fictional, with its check digits.
const BIDDERS_SIRET: &str = "11111111800019";

#[derive(clap::Args)]
pub struct Fixture {
    /// How many bidders to make
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    bidders: u32,
    /// Where to write their tokens, which last 24 hours
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Fixture {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        // First, so that a wrong path makes no account. It is readable by its owner alone.
        let cannot_write = || format!("cannot write {}", self.out.display());
        let folder =
            self.out.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = NamedTempFile::new_in(folder).with_context(cannot_write)?;

        let database = Database::open(&settings.storage).await?;
        let maker = Maker {
            tokens: Tokens::new(settings)?,
            batch: Alphanumeric.sample_string(&mut rand::rng(), 10),
            now: Clock::default().now(),
        };
        let mut tx = database.begin().await?;
        claim_store(&mut tx).await?;
        let seller = sellers::insert(
            &mut tx,
            &NewSeller::fictional("Vendeur de test (fictif)", SellerKind::Company),
            maker.now,
        )
        .await?
        .id;
        let (_, admin_token) =
            maker.make(&mut tx, NewClient { is_admin: true, ..maker.client("admin")? }).await?;
        let (_, seller_token) = maker
            .make(
                &mut tx,
                NewClient { seller: Some((seller, SellerRole::Manager)), ..maker.client("seller")? },
            )
            .await?;
        let mut bidders = Vec::new();
        for number in 1..=self.bidders {
            let (client, token) = maker.make(&mut tx, maker.client(&format!("bidder-{number}"))?).await?;
            bidders.push(json!({ "clientId": client, "token": token }));
            if number % BIDDERS_PER_COMMIT == 0 {
                tx.commit().await?;
                tx = database.begin().await?;
            }
        }
        tx.commit().await?;
        database.close().await;

        let fixture = json!({ "adminToken": admin_token, "seller": { "sellerId": seller, "token": seller_token }, "bidders": bidders });
        file.write_all(format!("{fixture}\n").as_bytes()).with_context(cannot_write)?;
        file.persist(&self.out).map_err(|failure| failure.error).with_context(cannot_write)?;
        println!("Wrote an administrator, a seller and {} bidders to {}", self.bidders, self.out.display());
        Ok(())
    }
}

async fn claim_store(tx: &mut Transaction) -> anyhow::Result<()> {
    match store_row::lock_kind(tx).await? {
        StoreKind::Demo => bail!("this store holds demo data; make a fixture in a store of its own"),
        StoreKind::Real if clients::any(tx).await? => {
            bail!("this store holds real accounts; make a fixture in a store of its own")
        }
        StoreKind::Real | StoreKind::Test => Ok(store_row::set_kind(tx, StoreKind::Test).await?),
    }
}

struct Maker {
    tokens: Tokens,
    /// Keeps the addresses of several fixtures apart.
    batch: String,
    now: Timestamp,
}

impl Maker {
    fn client(&self, name: &str) -> anyhow::Result<NewClient> {
        let mut client = NewClient::trusted(
            format!("{name}.{}@fixture.invalid", self.batch).parse()?,
            &format!("Test {name}"),
        );
        let Business { street, postal_code, city, .. } = Business::fictional();
        let profile = &mut client.profile;
        (profile.street, profile.postal_code, profile.city) = (Some(street), Some(postal_code), Some(city));
        (profile.siret, profile.country) = (Some(BIDDERS_SIRET.to_owned()), Some("FR".to_owned()));
        Ok(client)
    }

    async fn make(&self, tx: &mut Transaction, client: NewClient) -> anyhow::Result<(ClientId, String)> {
        let id = clients::insert(tx, &client, self.now).await?.context("a fixture's address is taken")?;
        Ok((id, open_for_fixture(tx, &self.tokens, id, self.now, self.now + Millis::days(1)).await?))
    }
}
