//! The demo's accounts. All are fictional, and their names say so.

use std::sync::{Arc, LazyLock};

use anyhow::Context;
use encan_rules::{ClientId, Timestamp};
use encan_store::{Database, Transaction};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::logos;
use crate::accounts::clients::{self, NewClient};
use crate::accounts::sellers::{self, NewSeller, Seller, SellerId, SellerKind};
use crate::accounts::{Account, Accounts, Email, Password, Profile, SellerRole};
use crate::catalogue::particulars::Supervisor;

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct DemoLogin {
    name: &'static str,
    pub email: &'static str,
    pub password: &'static str,
}

const PASSWORD: &str = "encan-demo";
pub const LOGINS: [DemoLogin; 4] = [
    DemoLogin { name: "Acheteur démo 1", email: "acheteur1@demo.example", password: PASSWORD },
    DemoLogin { name: "Acheteur démo 2", email: "acheteur2@demo.example", password: PASSWORD },
    // Of the first seller's staff.
    DemoLogin { name: "Vendeur démo", email: "vendeur1@demo.example", password: PASSWORD },
    DemoLogin { name: "Administrateur démo", email: "admin@demo.example", password: PASSWORD },
];
const RIVALS: usize = 6;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Script {
    pub sellers: Vec<DemoSeller>,
    pub sale_days: Vec<DemoSaleDay>,
    /// Where the copies of lots are.
    pub towns: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DemoSeller {
    name: String,
    pub kind: SellerKind,
    terms: String,
    pub supervisor: Supervisor,
    /// It sells one kind of thing, and so gets no copies of others' lots.
    #[serde(default)]
    pub is_specialist: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DemoSaleDay {
    pub title: String,
    pub sub_title: String,
    pub marketing_label: String,
    pub in_days: usize,
    /// The lot whose picture it shows.
    pub lot: usize,
}

pub static CAST: LazyLock<Script> =
    LazyLock::new(|| serde_json::from_str(include_str!("data/cast.json")).expect("the tests run the demo"));

/// The same in a store.
#[derive(Default)]
pub struct Cast {
    pub sellers: Vec<SellerId>,
    pub rivals: Vec<ClientId>,
}

fn address(role: &str, index: usize) -> anyhow::Result<Email> {
    Ok(format!("{role}{}@demo.example", index + 1).parse()?)
}

fn buyer_profile(login: DemoLogin) -> Profile {
    let (first_name, last_name) = login.name.split_once(' ').unwrap_or_default();
    let text = |text: &str| Some(text.to_owned());
    Profile {
        civility: Some(5),
        first_name: first_name.to_owned(),
        last_name: last_name.to_owned(),
        company_name: text("Garage de démonstration (fictif)"),
        siret: text("12345678200010"),
        phone: text("0199000000"),
        street: text("1 rue Fictive"),
        postal_code: text("00000"),
        city: text("Nulle-Part"),
        country: text("FR"),
        ..Profile::default()
    }
}

pub async fn create(tx: &mut Transaction, now: Timestamp) -> anyhow::Result<Cast> {
    let hash = Password::try_from(PASSWORD.to_owned())?.hash()?;
    let person = |login: DemoLogin| {
        anyhow::Ok(NewClient {
            password_hash: Some(hash.clone()),
            ..NewClient::trusted(login.email.parse()?, login.name)
        })
    };
    let [buyers @ .., clerk, admin] = LOGINS;
    for login in buyers {
        clients::insert(tx, &NewClient { profile: buyer_profile(login), ..person(login)? }, now).await?;
    }
    clients::insert(tx, &NewClient { is_admin: true, ..person(admin)? }, now).await?;
    let mut cast = Cast::default();
    for index in 0..RIVALS {
        let rival = NewClient::trusted(address("rival", index)?, &format!("Rival démo {}", index + 1));
        cast.rivals.extend(clients::insert(tx, &rival, now).await?);
    }
    for (index, DemoSeller { name, kind, terms, .. }) in CAST.sellers.iter().enumerate() {
        let seller = sellers::insert(tx, &NewSeller::fictional(name, *kind), now).await?;
        let seller = Seller { terms: terms.clone(), logo_url: Some(logos::url(index)), ..seller };
        sellers::save(tx, &seller).await?;
        let seller = *cast.sellers.push_mut(seller.id);
        let staff =
            if index == 0 { person(clerk)? } else { NewClient::trusted(address("vendeur", index)?, name) };
        clients::insert(tx, &NewClient { seller: Some((seller, SellerRole::Manager)), ..staff }, now).await?;
    }
    Ok(cast)
}

/// With the rivals' accounts. Sellers are found by their slugs, which nobody who tries the consoles can change.
pub async fn find(database: &Database, accounts: &Accounts) -> anyhow::Result<(Cast, Vec<Arc<Account>>)> {
    let (mut sellers, mut rivals) = (Vec::new(), Vec::new());
    for seller in &CAST.sellers {
        sellers.push(
            sellers::find_by_slug(database, &seller.name).await?.context("a demo seller is missing")?.id,
        );
    }
    for index in 0..RIVALS {
        rivals.push(
            accounts.find_by_email(&address("rival", index)?).await?.context("a demo rival is missing")?,
        );
    }
    Ok((Cast { sellers, rivals: rivals.iter().map(|rival| rival.id).collect() }, rivals))
}
