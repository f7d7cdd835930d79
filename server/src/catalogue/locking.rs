//! Locking lots for a change. Their rows come first and their sales second, so that changes never deadlock.

use encan_rules::{Command, ProductId};

use super::revisions::{self, LotRecord};
use super::{Catalogue, product_not_found, products};
use crate::accounts::UnitOfWork;
use crate::platform::error::Error;

impl Catalogue {
    /// Gives those of the lots that exist. Give 128 at most, and at least one.
    pub async fn lock_lots(
        &self,
        work: &mut UnitOfWork,
        products: &[ProductId],
    ) -> sqlx::Result<Vec<LotRecord>> {
        let lots = revisions::lock(&mut work.tx, products).await?;
        products::note_changed(&mut work.tx, products, work.now).await?;
        work.lock_sales(&self.engine, products).await?;
        Ok(lots)
    }

    /// Begins a unit of work that holds one lot and its sale.
    pub async fn begin_change(&self, product: ProductId) -> Result<(UnitOfWork, LotRecord), Error> {
        // A refusal commits nothing, so memory catches up first: the next read must show what caused it.
        self.engine.read_current(product, |_| ()).await?;
        let mut work = self.accounts.begin_work().await?;
        let lot = self.lock_lots(&mut work, &[product]).await?.pop().ok_or_else(product_not_found)?;
        Ok((work, lot))
    }
}

impl UnitOfWork {
    /// Has every server and watcher fetch a locked lot's listing again. Nobody watches a sale that is over.
    pub fn note_listing_change(&mut self, product: ProductId) -> Result<(), Error> {
        if self.sale(product)?.outcome().is_none() {
            self.decide(product, Command::NoteCorrection)?;
        }
        Ok(())
    }
}
