//! What features may ask the engine about its sales.

use encan_rules::{ClientId, Entry, LinkId, ProductId, RequestId, Timestamp};

use crate::queue::Task;
use crate::{
    Book, COMMIT_LAG, Engine, Failure, Notice, OwnBid, Receipt, Snapshot, ledger, participations, sale_rows,
};

impl Engine {
    /// Reads a sale, loading it if need be. The writer waits for `read`, so keep it short.
    pub async fn read<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> sqlx::Result<Option<T>> {
        if let Some(slot) = self.sales.ask(product) {
            return Ok(Some(read(&slot.book.read())));
        }
        self.sales.load_once(&[product]).await?;
        Ok(self.sales.ask(product).map(|slot| read(&slot.book.read())))
    }

    /// Reads a sale as the database has it, behind every command that this node had queued.
    pub async fn read_fresh<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> Result<T, Failure> {
        self.ask(Task::Refresh(product)).await?;
        self.read(product, read).await.map_err(|_| Failure::Unavailable)?.ok_or(Failure::NoSuchSale)
    }

    /// Reads a sale with at least every entry that was stored when it was called, whichever node stored it.
    pub async fn read_current<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> Result<T, Failure> {
        let stored = sale_rows::position(&self.database, product).await.map_err(|_| Failure::Unavailable)?;
        match self.sales.ask(product).filter(|slot| Some(slot.book.read().head.position) >= stored) {
            Some(slot) => Ok(read(&slot.book.read())),
            None => self.read_fresh(product, read).await,
        }
    }

    /// Reads those of the sales that exist, in the order given.
    pub async fn read_all<T>(
        &self,
        products: &[ProductId],
        read: impl Fn(&Book) -> T,
    ) -> sqlx::Result<Vec<T>> {
        self.sales.load_once(products).await?;
        Ok(products.iter().filter_map(|product| Some(read(&self.sales.ask(*product)?.book.read()))).collect())
    }

    /// The receipt of a bid, if it was placed. A `None` has been checked against the database,
    /// behind every bid that this node had queued.
    pub async fn find_bid(
        &self,
        product: ProductId,
        bidder: ClientId,
        request: &RequestId,
    ) -> Result<Option<(Receipt, Snapshot)>, Failure> {
        let find = |book: &Book| Some((book.receipt(bidder, request)?, book.snapshot()));
        match self.read(product, find).await {
            Ok(Some(Some(found))) => Ok(Some(found)),
            _ => self.read_fresh(product, find).await,
        }
    }

    /// A sale's ledger as the database has it, from the entry after this many.
    pub async fn entries_after(&self, product: ProductId, known: i64) -> anyhow::Result<Vec<Entry>> {
        Ok(ledger::read_after(self.database.reader(), product, known).await??)
    }

    /// A client's notices from `since` on that still hold, oldest first.
    pub async fn notices(&self, client: ClientId, since: Timestamp) -> sqlx::Result<Vec<Notice>> {
        let products = participations::changed_since(&self.database, client, since).await?;
        let mut notices = self.read_all(&products, |book| book.notices(client, since)).await?.concat();
        notices.sort_by_key(|notice| notice.time);
        Ok(notices)
    }

    /// The client's last bid in each sale where he placed one from `since` on.
    pub async fn own_bids(&self, client: ClientId, since: Timestamp) -> sqlx::Result<Vec<OwnBid>> {
        let products = participations::changed_since(&self.database, client, since).await?;
        let bids = self.read_all(&products, |book| book.last_bid_of(client)).await?;
        Ok(bids.into_iter().flatten().filter(|bid| bid.time >= since).collect())
    }

    /// Every notice from before this time is already visible, so it is a safe `since` for next time.
    pub fn settled_until(&self) -> Timestamp {
        self.service().served_until - COMMIT_LAG
    }

    /// The sales that are published, and neither finished nor held. The one that is due soonest comes first.
    pub async fn running_sales(&self) -> sqlx::Result<Vec<ProductId>> {
        let due = sale_rows::due_before(self.database.reader(), Timestamp(i64::MAX)).await?;
        Ok(due.into_iter().map(|due| due.product).collect())
    }

    /// The sales that wait for an administrator, in order of their ends.
    pub async fn held_sales(&self) -> sqlx::Result<Vec<ProductId>> {
        sale_rows::held(&self.database).await
    }

    pub async fn linked_sales(&self, link: LinkId) -> sqlx::Result<Vec<ProductId>> {
        sale_rows::linked(&self.database, link).await
    }

    /// Whether a sale opens or ends before this time.
    pub async fn any_due_before(&self, time: Timestamp) -> sqlx::Result<bool> {
        sale_rows::any_due_before(&self.database, time).await
    }

    /// The unfinished sales that requests have read lately.
    pub fn sales_in_demand(&self) -> Vec<ProductId> {
        self.sales.asked_for()
    }
}
