//! Reading through a cache.

use std::hash::Hash;
use std::time::Duration;

use encan_store::is_urgent;
use quick_cache::sync::{Cache, GuardResult};

/// A crowd that asks for the same key shares one load. A bid does not, as that load may be waiting behind other work.
pub async fn get_or_load<K: Eq + Hash + Clone, V: Clone, E>(
    cache: &Cache<K, V>,
    key: &K,
    load: impl Future<Output = Result<V, E>>,
) -> Result<V, E> {
    if !is_urgent() {
        return cache.get_or_insert_async(key, load).await;
    }
    match cache.get_value_or_guard(key, Some(Duration::ZERO)) {
        GuardResult::Value(value) => Ok(value),
        GuardResult::Guard(guard) => load.await.inspect(|value| _ = guard.insert(value.clone())),
        GuardResult::Timeout => load.await,
    }
}
