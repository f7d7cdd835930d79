//! Session tickets, with which a client that comes back skips the certificate, on any node and after a restart.
//!
//! Each period has a random key, which is deleted after the next period. A key that came from the server's secret would
//! open every past TLS 1.2 session to whoever learnt that secret.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use encan_rules::{Millis, Timestamp};
use encan_store::{Clock, PeriodicTask};
use parking_lot::RwLock;
use rustls::server::ProducesTickets;

use super::Vault;
use crate::platform::cipher::{Cipher, KEY_BYTES};

const PERIOD: Millis = Millis::seconds(6 * 3600);

pub struct Tickets {
    /// By period: the last, the present and the next, which a node whose clock is ahead may already use.
    keys: RwLock<BTreeMap<i64, Cipher>>,
    clock: Clock,
}

impl Tickets {
    pub fn new(clock: Clock) -> Self {
        Self { keys: RwLock::default(), clock }
    }

    fn period(&self) -> i64 {
        self.clock.now().0 / PERIOD.0
    }
}

impl fmt::Debug for Tickets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tickets")
    }
}

impl ProducesTickets for Tickets {
    fn enabled(&self) -> bool {
        true
    }

    fn lifetime(&self) -> u32 {
        PERIOD.whole_seconds() as u32
    }

    fn encrypt(&self, session: &[u8]) -> Option<Vec<u8>> {
        let period = self.period();
        let sealed = self.keys.read().get(&period)?.seal(session.to_vec()).ok()?;
        Some([&period.to_be_bytes()[..], &sealed].concat())
    }

    fn decrypt(&self, ticket: &[u8]) -> Option<Vec<u8>> {
        let (period, sealed) = ticket.split_first_chunk()?;
        self.keys.read().get(&i64::from_be_bytes(*period))?.open(sealed.to_vec()).ok()
    }
}

pub struct Rotation {
    pub tickets: Arc<Tickets>,
    pub vault: Vault,
}

impl PeriodicTask for Rotation {
    const NAME: &str = "changing the keys of session tickets";
    const PERIOD: Duration = Duration::from_secs(5);
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let (Self { tickets, vault }, present) = (&*self, self.tickets.period());
        if tickets.keys.read().contains_key(&(present + 1)) {
            return Ok(());
        }
        vault.remove_expired().await?;
        let mut keys = BTreeMap::new();
        for period in present - 1..=present + 1 {
            let (name, until) = (format!("tickets {period}"), Timestamp((period + 2) * PERIOD.0));
            let proposed = rand::random::<[u8; KEY_BYTES]>().to_vec();
            vault.put_if_absent(vault.database.writer(), &name, proposed, until).await?;
            // The oldest may have expired this instant.
            let key = vault.get(&name).await?.map(|key| Cipher::new(&key)).transpose();
            keys.extend(key.context("a key is damaged")?.map(|key| (period, key)));
        }
        *tickets.keys.write() = keys;
        Ok(())
    }
}
