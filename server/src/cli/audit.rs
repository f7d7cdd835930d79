//! `encan audit`

use anyhow::ensure;
use encan_engine::audit::{self, Report};
use encan_store::Database;

use crate::platform::settings::Settings;

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    let database = Database::open_existing(&settings.storage).await?;
    let Report { sales, entries, differences } = audit::run(&database).await?;
    database.close().await;
    for (product, difference) in &differences {
        println!("sale {product}: {difference}");
    }
    ensure!(differences.is_empty(), "{} of {sales} sales differ from their ledgers", differences.len());
    println!("{sales} sales agree with their ledgers ({entries} entries)");
    Ok(())
}
