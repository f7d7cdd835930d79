//! What the engine tells the rest of the server after a commit.

use std::sync::Arc;

use encan_rules::{Alias, Cents, ClientId, NoticeKind, PlanId, ProductId, Timestamp};

use crate::Snapshot;

/// The port through which commits reach the sockets, and whatever else follows them at once.
pub trait Observer: Send + Sync + 'static {
    /// Called by the writer, in commit order. It must not wait for anything.
    fn committed(&self, changes: &[Change]);

    /// The same for what another process committed.
    fn caught_up(&self, change: &Change);
}

impl Observer for Vec<Arc<dyn Observer>> {
    fn committed(&self, changes: &[Change]) {
        self.iter().for_each(|observer| observer.committed(changes));
    }

    fn caught_up(&self, change: &Change) {
        self.iter().for_each(|observer| observer.caught_up(change));
    }
}

/// What some durable entries did to one sale.
pub struct Change {
    pub snapshot: Snapshot,
    /// Whether a tracked field changed.
    pub state_changed: bool,
    pub page_changed: bool,
    pub new_bidders: Vec<ClientId>,
    pub notices: Vec<Notice>,
    pub own_bids: Vec<OwnBid>,
    /// The buying plans that may now have a bid to place.
    pub plans_to_move: Vec<PlanId>,
    /// Whether the sale is in any plan, whose outlook may then have changed.
    pub has_plans: bool,
}

/// An accepted bid, of which its bidder's other devices must hear.
#[derive(Clone, Copy, Debug)]
pub struct OwnBid {
    pub client: ClientId,
    pub product: ProductId,
    pub time: Timestamp,
    pub alias: Alias,
    pub maximum: Cents,
    /// Counts his bids in this sale, from 1.
    pub number: usize,
}

/// Something that one bidder must be told. It is a fact of the ledger, so it needs no storage of its own.
#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub client: ClientId,
    pub kind: NoticeKind,
    pub product: ProductId,
    pub time: Timestamp,
    /// The sale's price and end just after the entry.
    pub price: Cents,
    pub end: Timestamp,
    pub version: u64,
}

impl Notice {
    /// The same on every node and after every restart. Made from the version and not the position,
    /// whose gaps would tell a rival that the leader changed his maximum.
    pub fn id(&self) -> String {
        format!("{}-{}-{}", self.product, self.version, self.client)
    }
}
