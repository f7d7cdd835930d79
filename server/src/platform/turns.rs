//! A fair line for slow work. However much one caller asks, the others wait only for what he has under way.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::Error;

/// Of one caller's requests. Further ones get a 429.
const MAX_WAITING: usize = 1000;

pub struct Turns<K> {
    shared: Arc<Semaphore>,
    /// A caller waits in his own line first, and so holds few places in the shared one.
    lines: Arc<DashMap<K, Arc<Semaphore>>>,
    per_caller: usize,
}

pub struct Turn<K: Hash + Eq> {
    _permits: [OwnedSemaphorePermit; 2],
    _place: Place<K>,
}

/// Removes its line if it is the last in it.
struct Place<K: Hash + Eq> {
    lines: Arc<DashMap<K, Arc<Semaphore>>>,
    caller: K,
}

impl<K: Hash + Eq + Clone> Turns<K> {
    pub fn new(at_once: usize, per_caller: usize) -> Self {
        Self { shared: Arc::new(Semaphore::new(at_once)), lines: Arc::default(), per_caller }
    }

    pub async fn take(&self, caller: K) -> Result<Turn<K>, Error> {
        let place = Place { lines: self.lines.clone(), caller: caller.clone() };
        let line =
            self.lines.entry(caller).or_insert_with(|| Arc::new(Semaphore::new(self.per_caller))).clone();
        if Arc::strong_count(&line) > MAX_WAITING {
            return Err(Error::rate_limited(Duration::ZERO));
        }
        let own = line.acquire_owned().await.map_err(Error::internal)?;
        let shared = self.shared.clone().acquire_owned().await.map_err(Error::internal)?;
        Ok(Turn { _permits: [shared, own], _place: place })
    }
}

impl<K: Hash + Eq> Drop for Place<K> {
    fn drop(&mut self) {
        self.lines.remove_if(&self.caller, |_, line| Arc::strong_count(line) == 1);
    }
}
