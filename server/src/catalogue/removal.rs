//! Taking a listing off the site. A finished sale's ledger takes no more entries, so it cannot be what tells the nodes.

use std::sync::Arc;
use std::time::Duration;

use encan_engine::{Book, COMMIT_LAG};
use encan_rules::{ProductId, Timestamp};
use encan_store::{Clock, PeriodicTask};

use super::{Catalogue, products};
use crate::accounts::UnitOfWork;
use crate::platform::error::Error;

impl Catalogue {
    /// For a locked lot. From then on only its seller, the moderators and its leader or buyer see it.
    pub async fn remove_listing(
        self: &Arc<Self>,
        work: &mut UnitOfWork,
        product: ProductId,
    ) -> Result<(), Error> {
        products::remove(&mut work.tx, product, work.now).await?;
        work.note_listing_change(product)?;
        let catalogue = self.clone();
        work.tx.after_commit(async move { _ = catalogue.forget_listings(&[product]).await });
        Ok(())
    }

    async fn forget_listings(&self, products: &[ProductId]) -> sqlx::Result<()> {
        for sale in self.engine.read_all(products, Book::snapshot).await? {
            self.listings.remove(&(sale.state.product_id, sale.listing_version));
        }
        Ok(())
    }
}

pub struct Removals {
    pub catalogue: Arc<Catalogue>,
    pub clock: Clock,
    pub checked_at: Timestamp,
}

impl PeriodicTask for Removals {
    const NAME: &str = "listings removed elsewhere";
    const PERIOD: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let now = self.clock.now();
        let removed = products::removed_since(&self.catalogue.database, self.checked_at - COMMIT_LAG).await?;
        self.catalogue.forget_listings(&removed).await?;
        self.checked_at = now;
        Ok(())
    }
}
