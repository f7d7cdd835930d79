//! Which sales and which clients this node's sockets stand for.

use encan_rules::{ClientId, ProductId};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Served {
    Sale(ProductId),
    Client(ClientId),
}

#[derive(Default)]
pub struct Presence {
    /// How many shards serve each.
    shards: Mutex<FxHashMap<Served, u32>>,
    pub has_grown: Notify,
}

impl Presence {
    pub(super) fn enter(&self, served: Served) {
        *self.shards.lock().entry(served).or_default() += 1;
        self.has_grown.notify_one();
    }

    pub(super) fn leave(&self, served: Served) {
        let mut shards = self.shards.lock();
        match shards.get_mut(&served) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = shards.remove(&served),
        }
    }

    pub fn has(&self, served: Served) -> bool {
        self.shards.lock().contains_key(&served)
    }

    pub fn all(&self) -> Vec<Served> {
        self.shards.lock().keys().copied().collect()
    }
}
