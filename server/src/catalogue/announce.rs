//! Has every server and watcher fetch a listing again, by noting its change in the sale's ledger.

use encan_rules::{Command, ProductId};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};

use super::{COMMANDS_AT_ONCE, Catalogue};
use crate::accounts::Act;
use crate::engine::{Book, COMMIT_LAG, Failure};
use crate::platform::http::ApiError;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};

/// Makes up for a request that was cut short between its commit and its announcement. Each lot
/// comes with the revision that it had before.
#[derive(Serialize, Deserialize)]
pub struct ListingsChanged(Vec<(ProductId, u32)>);

impl Job for ListingsChanged {
    const KIND: &str = "listings_changed";
}

impl Catalogue {
    /// Commits an act that has changed the rows of these lots.
    pub async fn commit_changes(&self, mut act: Act<'_>, products: Vec<ProductId>) -> Result<(), ApiError> {
        let revision = |book: &Book| (book.snapshot().state.product_id, book.snapshot().revision);
        act.then_at(&ListingsChanged(self.engine.read_all(&products, revision).await?), act.now + COMMIT_LAG);
        act.commit().await?;
        Ok(self.announce(products).await?)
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
    async fn handle(&self, ListingsChanged(lots): ListingsChanged, _: Ticket) -> JobResult {
        let mut unannounced = Vec::new();
        for (product, former) in lots {
            if self.engine.read(product, Book::snapshot).await?.is_some_and(|sale| sale.revision <= former) {
                unannounced.push(product);
            }
        }
        self.announce(unannounced).await?;
        Ok(Vec::new())
    }
}
