//! Has every server and watcher fetch many listings again, after one write has changed what they all show.

use std::sync::Arc;

use encan_engine::{Book, COMMIT_LAG, Failure};
use encan_rules::{Command, ProductId};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};

use super::Catalogue;
use super::inventory::{Filter, Stage};
use crate::accounts::UnitOfWork;
use crate::accounts::sellers::SellerId;

/// Enough to share commits, and few enough to leave room in the queue for bids.
const COMMANDS_AT_ONCE: usize = 256;

/// Finishes the announcement if the server stopped first. Each lot comes with the listing version that it had before.
#[derive(Serialize, Deserialize)]
pub struct ListingsChanged(Vec<(ProductId, u32)>);

impl Job for ListingsChanged {
    const KIND: &str = "listings_changed";
}

impl Catalogue {
    /// Those to announce after a change to their seller.
    pub async fn unfinished_lots_of(&self, seller: SellerId) -> sqlx::Result<Vec<ProductId>> {
        let unfinished = Filter { seller: Some(seller), stage: Some(Stage::Unfinished), ..Filter::default() };
        Ok(unfinished.identities(&self.database).await?.into_iter().map(|lot| lot.id).collect())
    }

    /// For a change that is whole once `work` commits, such as a seller's new name. Only caches are behind until then.
    pub async fn announce_after(
        self: &Arc<Self>,
        work: &mut UnitOfWork,
        products: Vec<ProductId>,
    ) -> sqlx::Result<()> {
        let version = |book: &Book| (book.snapshot().state.product_id, book.snapshot().listing_version);
        work.then_at(
            &ListingsChanged(self.engine.read_all(&products, version).await?),
            work.now + COMMIT_LAG,
        );
        let catalogue = self.clone();
        work.tx.after_commit(async move { _ = catalogue.announce(products).await });
        Ok(())
    }

    async fn announce(&self, products: Vec<ProductId>) -> Result<(), Failure> {
        let note = |product| self.engine.command(product, Command::NoteCorrection);
        let answers: Vec<_> =
            stream::iter(products).map(note).buffer_unordered(COMMANDS_AT_ONCE).collect().await;
        // A finished sale takes no more entries, and nobody watches it.
        answers
            .into_iter()
            .filter_map(Result::err)
            .find(|failure| !matches!(failure, Failure::Refused(_)))
            .map_or(Ok(()), Err)
    }
}

impl Handler<ListingsChanged> for Catalogue {
    async fn handle(&self, ListingsChanged(lots): ListingsChanged, _: JobIdentity) -> JobResult {
        let mut unannounced = Vec::new();
        for (product, former) in lots {
            if self
                .engine
                .read(product, Book::snapshot)
                .await?
                .is_some_and(|sale| sale.listing_version <= former)
            {
                unannounced.push(product);
            }
        }
        self.announce(unannounced).await?;
        Ok(Vec::new())
    }
}
