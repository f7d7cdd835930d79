//! A limit on how often one address or account may do something.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use quick_cache::sync::Cache;

use crate::platform::error::Error;
use crate::platform::settings::LimitSettings;

const CHECKS_BETWEEN_PRUNINGS: u32 = 4096;

pub struct RateLimit<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> RateLimit<K> {
    /// A whole minute's allowance may be spent at once.
    pub fn per_minute(settings: &LimitSettings, allowance: NonZeroU32) -> Self {
        Self::new(settings, Quota::per_minute(allowance))
    }

    pub fn per_hour(settings: &LimitSettings, allowance: NonZeroU32) -> Self {
        Self::new(settings, Quota::per_hour(allowance))
    }

    fn new(settings: &LimitSettings, quota: Quota) -> Self {
        let limiter = settings.rate_limits.then(|| DefaultKeyedRateLimiter::keyed(quota));
        Self { limiter, checks: AtomicU32::new(1) }
    }

    pub fn check(&self, key: &K) -> Result<(), Error> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_BETWEEN_PRUNINGS) {
            limiter.retain_recent();
        }
        limiter
            .check_key(key)
            .map_err(|refusal| Error::rate_limited(refusal.wait_time_from(limiter.clock().now())))
    }
}

/// The same, for attempts that count only if they fail, and so are checked before and counted after.
pub struct FailureLimit<K> {
    /// What each failure adds to its key's wait. Zero when the limits are lifted.
    cost: Duration,
    /// When each key's failures will all have been forgiven.
    forgiven_at: Cache<K, Instant>,
}

impl<K: Hash + Eq> FailureLimit<K> {
    const PERIOD: Duration = Duration::from_secs(60);
    const REMEMBERED_KEYS: usize = 100_000;

    pub fn per_minute(settings: &LimitSettings, allowance: NonZeroU32) -> Self {
        let cost = if settings.rate_limits { Self::PERIOD / allowance.get() } else { Duration::ZERO };
        Self { cost, forgiven_at: Cache::new(Self::REMEMBERED_KEYS) }
    }

    pub fn check(&self, key: &K) -> Result<(), Error> {
        match (self.debt(key) + self.cost).checked_sub(Self::PERIOD) {
            Some(wait) if !wait.is_zero() => Err(Error::rate_limited(wait)),
            _ => Ok(()),
        }
    }

    pub fn count(&self, key: K) {
        let forgiven_at = Instant::now() + self.debt(&key) + self.cost;
        self.forgiven_at.insert(key, forgiven_at);
    }

    fn debt(&self, key: &K) -> Duration {
        self.forgiven_at
            .get(key)
            .map_or(Duration::ZERO, |time| time.saturating_duration_since(Instant::now()))
    }
}
