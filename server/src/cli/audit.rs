//! `encan audit`

use anyhow::ensure;

use crate::engine::audit::{self, Report};
use crate::platform::database::Database;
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
