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
    max_waiting: usize,
}

/// A request that is first in its caller's own line, and now waits only for other callers.
pub struct NextUp<K: Hash + Eq> {
    shared: Arc<Semaphore>,
    own: OwnedSemaphorePermit,
    place: Place<K>,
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
        let shared = Arc::new(Semaphore::new(at_once));
        Self { shared, lines: Arc::default(), per_caller, max_waiting: MAX_WAITING }
    }

    /// For work of which something else bounds how much a caller can ask.
    pub fn however_many_wait(self) -> Self {
        Self { max_waiting: usize::MAX, ..self }
    }

    pub async fn take(&self, caller: K) -> Result<Turn<K>, Error> {
        self.line_up(caller).await?.take().await
    }

    pub async fn line_up(&self, caller: K) -> Result<NextUp<K>, Error> {
        let place = Place { lines: self.lines.clone(), caller: caller.clone() };
        let line =
            self.lines.entry(caller).or_insert_with(|| Arc::new(Semaphore::new(self.per_caller))).clone();
        if Arc::strong_count(&line) > self.max_waiting {
            return Err(Error::rate_limited(Duration::ZERO));
        }
        let own = line.acquire_owned().await.map_err(Error::internal)?;
        Ok(NextUp { shared: self.shared.clone(), own, place })
    }
}

impl<K: Hash + Eq> NextUp<K> {
    pub async fn take(self) -> Result<Turn<K>, Error> {
        let shared = self.shared.acquire_owned().await.map_err(Error::internal)?;
        Ok(Turn { _permits: [shared, self.own], _place: self.place })
    }
}

impl<K: Hash + Eq> Drop for Place<K> {
    fn drop(&mut self) {
        self.lines.remove_if(&self.caller, |_, line| Arc::strong_count(line) == 1);
    }
}
