//! The cluster: hints between nodes over NATS, the clock that they share, and the proxy in front of them.
//!
//! A hint only says where to look. The node that gets it reads the database, and every node does
//! so each second anyway, so NATS may lose, repeat or delay anything. Nothing waits for it.

mod link;
mod public_url;
mod subjects;
mod time;

use std::sync::Arc;

use encan_engine::{Change, Engine};
use encan_push::{Presence, Served};
use encan_rules::ClientId;
use encan_store::Tasks;
use tokio::sync::{Notify, mpsc};

use self::link::Link;
pub use self::public_url::{PublicUrlProbe, probe_routes};
use self::subjects::Hint;
pub use self::time::ClockCorrection;
use crate::platform::metrics::Metrics;
use crate::platform::settings::ClusterSettings;

/// Hints that may wait for NATS. Further ones are dropped.
const OUTBOX: usize = 65_536;

/// On a single node it does nothing.
#[derive(Clone, Default)]
pub struct Bus {
    outbox: Option<mpsc::Sender<Hint>>,
    /// Notified when another node has changed an account that has a socket here.
    pub account_changed_elsewhere: Arc<Notify>,
}

impl Bus {
    /// Does not wait for NATS, which may come up later.
    pub async fn start(
        settings: &ClusterSettings,
        engine: &Arc<Engine>,
        presence: &Arc<Presence>,
        metrics: &Arc<Metrics>,
        tasks: &Tasks,
    ) -> anyhow::Result<Self> {
        if settings.nats_url.is_empty() {
            return Ok(Self::default());
        }
        let (outbox, hints) = mpsc::channel(OUTBOX);
        let bus = Self { outbox: Some(outbox), ..Self::default() };
        let link = Link::connect(settings, metrics.clone()).await?;
        tasks.spawn("sending hints", link.clone().send(hints));
        tasks.spawn(
            "listening for hints",
            link.listen(engine.clone(), presence.clone(), bus.account_changed_elsewhere.clone()),
        );
        Ok(bus)
    }

    /// For a change that this node has committed. It goes to the nodes that serve the sale, or a bidder who must be told.
    pub fn sale_changed(&self, change: &Change) {
        let sale = change.snapshot.state.product_id;
        self.send(Hint { to: Served::Sale(sale), sale: Some(sale) });
        let notified = change.notices.iter().map(|notice| notice.client);
        for client in notified.chain(change.own_bids.iter().map(|bid| bid.client)) {
            self.send(Hint { to: Served::Client(client), sale: Some(sale) });
        }
    }

    /// His sessions, his rights or his news.
    pub fn account_changed(&self, client: ClientId) {
        self.send(Hint { to: Served::Client(client), sale: None });
    }

    fn send(&self, hint: Hint) {
        if let Some(outbox) = &self.outbox {
            let _ = outbox.try_send(hint);
        }
    }
}
