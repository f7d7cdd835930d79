//! A bound on something scarce, such as memory, of which nobody may take more than his share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::error::Error;
use super::workers::Busy;

pub struct Budget<K> {
    total: usize,
    share: usize,
    taken: Mutex<Taken<K>>,
}

struct Taken<K> {
    total: usize,
    by_holder: HashMap<K, usize>,
}

/// Gives back what it took when it is dropped.
pub struct Lease<K: Hash + Eq + Copy> {
    budget: Arc<Budget<K>>,
    holder: K,
    amount: usize,
}

impl<K: Hash + Eq + Copy> Budget<K> {
    pub fn new(total: usize, share: usize) -> Arc<Self> {
        Arc::new(Self { total, share, taken: Mutex::new(Taken { total: 0, by_holder: HashMap::new() }) })
    }

    pub fn lease(self: &Arc<Self>, holder: K, amount: usize) -> Result<Lease<K>, Error> {
        let mut lease = Lease { budget: self.clone(), holder, amount: 0 };
        lease.grow_to(amount).map(|()| lease)
    }
}

impl<K: Hash + Eq + Copy> Lease<K> {
    /// Refuses at once: with 429 past the holder's share, and with 503 past the total.
    pub fn grow_to(&mut self, amount: usize) -> Result<(), Error> {
        let more = amount.saturating_sub(self.amount);
        if more == 0 {
            return Ok(());
        }
        let mut taken = self.budget.taken.lock();
        if taken.by_holder.get(&self.holder).unwrap_or(&0) + more > self.budget.share {
            return Err(Error::rate_limited(Duration::ZERO));
        }
        if taken.total + more > self.budget.total {
            return Err(Busy.into());
        }
        taken.total += more;
        *taken.by_holder.entry(self.holder).or_default() += more;
        self.amount = amount;
        Ok(())
    }
}

impl<K: Hash + Eq + Copy> Drop for Lease<K> {
    fn drop(&mut self) {
        if self.amount == 0 {
            return;
        }
        let mut taken = self.budget.taken.lock();
        taken.total -= self.amount;
        match taken.by_holder.get_mut(&self.holder) {
            Some(own) if *own > self.amount => *own -= self.amount,
            _ => drop(taken.by_holder.remove(&self.holder)),
        }
    }
}
