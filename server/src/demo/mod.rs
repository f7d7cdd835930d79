//! The demo: fictional lots that never run out, and rivals who bid on them.

mod cast;
mod fleet;
mod logos;
mod lots;
pub mod mailbox;
mod new_lot;
mod pictures;
mod rivals;
mod seed;
mod stock;

use std::sync::Arc;

use anyhow::bail;
use axum::Router;
use encan_engine::Engine;
use encan_rules::Timestamp;
use encan_store::{Clock, Database, StoreKind, Tasks, store_row};

pub use self::cast::{DemoLogin, LOGINS};
use crate::accounts::{Accounts, clients};
use crate::bidding::Bidding;
use crate::catalogue::Catalogue;
use crate::platform::files::Files;
use crate::platform::settings::SaleSettings;

pub struct Demo {
    pub accounts: Arc<Accounts>,
    pub engine: Arc<Engine>,
    pub catalogue: Arc<Catalogue>,
    pub bidding: Arc<Bidding>,
    pub database: Database,
    pub clock: Clock,
    pub settings: SaleSettings,
}

/// Makes an empty store a demo store and fills it, all or nothing. Refuses a store of another kind.
pub async fn claim_store(
    database: &Database,
    files: &Files,
    settings: &SaleSettings,
    now: Timestamp,
) -> anyhow::Result<()> {
    let mut tx = database.begin().await?;
    match store_row::lock_kind(&mut tx).await? {
        StoreKind::Demo => return Ok(()),
        StoreKind::Real if !clients::any(&mut tx).await? => {
            store_row::set_kind(&mut tx, StoreKind::Demo).await?
        }
        _ => bail!("--demo needs an empty store or a demo store, and this one holds other accounts"),
    }
    seed::fill(&mut tx, files, settings, now).await?;
    Ok(tx.commit().await?)
}

impl Demo {
    /// Returns the demo's own routes.
    pub async fn start(self, tasks: &Tasks) -> anyhow::Result<Router> {
        let (cast, rivals) = cast::find(&self.database, &self.accounts).await?;
        let demo = Arc::new(self);
        tasks.repeat(stock::Restocking { demo: demo.clone(), cast });
        tasks.repeat(rivals::Rivals::new(demo, rivals));
        Ok(pictures::routes().merge(logos::routes()))
    }
}
