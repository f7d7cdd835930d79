//! The caps on open connections and on the memory that their requests hold: for the whole node, and for each address.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashMap;

use super::ClientAddress;
use crate::platform::budget::{Budget, Lease};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::metrics::Metrics;
use crate::platform::settings::LimitSettings;

/// How long a connection may take to open, to send a request's headers, or to begin its next request.
pub(super) const IDLE_LIMIT: Duration = Duration::from_secs(30);
pub(super) const MAX_HEADER_BYTES: usize = 64 * 1024;
/// Headers or a body up to this size, as a bid's are, never wait on the memory that others hold.
pub(super) const FREE_BYTES: usize = 8 * 1024;
const MEMORY_BYTES: usize = 96 << 20;
const MEMORY_BYTES_PER_ADDRESS: usize = 16 << 20;

pub struct ConnectionLimits {
    total: usize,
    /// `None` when the limits are lifted.
    per_address: Option<usize>,
    taken: AtomicUsize,
    taken_by: DashMap<ClientAddress, usize>,
    memory: Arc<Budget<ClientAddress>>,
    metrics: Arc<Metrics>,
}

/// Held for as long as its connection is open, as a WebSocket too.
pub struct ConnectionPermit {
    limits: Arc<ConnectionLimits>,
    holder: OnceLock<ClientAddress>,
}

impl ConnectionLimits {
    pub fn new(limits: &LimitSettings, metrics: Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self {
            total: limits.connections.get(),
            per_address: limits.rate_limits.then_some(limits.connections_per_address.get()),
            taken: AtomicUsize::new(0),
            taken_by: DashMap::new(),
            memory: Budget::new(MEMORY_BYTES, MEMORY_BYTES_PER_ADDRESS),
            metrics,
        })
    }

    pub fn take(self: &Arc<Self>) -> Result<ConnectionPermit, Error> {
        let permit = ConnectionPermit { limits: self.clone(), holder: OnceLock::new() };
        if self.taken.fetch_add(1, Ordering::Relaxed) < self.total {
            return Ok(permit);
        }
        self.metrics.refused_connections.count("total");
        Err(ErrorCode::Unavailable.because("this server has all the connections that it can take"))
    }
}

impl ConnectionPermit {
    pub(super) fn lease_memory(
        &self,
        address: ClientAddress,
        bytes: usize,
    ) -> Result<Lease<ClientAddress>, Error> {
        self.limits.memory.lease(address, bytes)
    }

    /// Counts it against an address, unless it is counted already.
    pub fn assign(&self, address: ClientAddress) -> Result<(), Error> {
        let Some(limit) = self.limits.per_address.filter(|_| self.holder.get().is_none()) else {
            return Ok(());
        };
        let mut taken = self.limits.taken_by.entry(address).or_default();
        if *taken >= limit {
            self.limits.metrics.refused_connections.count("address");
            return Err(
                ErrorCode::RateLimited.because(format!("this address has {limit} open connections already"))
            );
        }
        *taken += usize::from(self.holder.set(address).is_ok());
        Ok(())
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.limits.taken.fetch_sub(1, Ordering::Relaxed);
        if let Some(address) = self.holder.get() {
            self.limits.taken_by.remove_if_mut(address, |_, taken| {
                *taken -= 1;
                *taken == 0
            });
        }
    }
}
