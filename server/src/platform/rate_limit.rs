//! A limit on how often one address or account may do something.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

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
