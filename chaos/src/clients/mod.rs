//! The people of a run: a seller, bidders and watchers, who know only the public protocol.

mod api;
mod bidder;
mod market;
mod seller;
mod sockets;

use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;
use tokio::task::JoinSet;

pub use self::api::Api;
pub use self::market::Market;
use crate::history::{NODES, Watcher};

const WATCHERS: usize = 2 * NODES;

#[derive(Deserialize)]
struct Fixture {
    seller: Seller,
    bidders: Vec<Account>,
}

#[derive(Deserialize)]
struct Seller {
    token: String,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Account {
    client_id: i64,
    token: String,
}

pub struct Crowd {
    traders: JoinSet<()>,
    _sockets: JoinSet<()>,
}

impl Crowd {
    pub fn gather(market: &Arc<Market>, accounts: &Path, seed: u64) -> anyhow::Result<Self> {
        let fixture: Fixture = serde_json::from_slice(&std::fs::read(accounts)?)?;
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut traders, mut sockets) = (JoinSet::new(), JoinSet::new());
        market.history().watchers =
            (0..WATCHERS).map(|index| Watcher { node: index % NODES, states: Vec::new() }).collect();
        for index in 0..WATCHERS {
            sockets.spawn(sockets::watch(market.clone(), index));
        }
        for node in 0..NODES {
            traders.spawn(seller::sell(
                market.clone(),
                fixture.seller.token.clone(),
                node,
                StdRng::from_rng(&mut rng),
            ));
        }
        for (index, account) in fixture.bidders.into_iter().enumerate() {
            sockets.spawn(sockets::hear_notices(market.clone(), account.clone(), index / NODES % NODES));
            traders.spawn(bidder::bid(market.clone(), account, index % NODES, StdRng::from_rng(&mut rng)));
        }
        Ok(Self { traders, _sockets: sockets })
    }

    /// Returns once the market is closed and every bid in hand is recorded. The sockets stay.
    pub async fn traders_gone(&mut self) -> anyhow::Result<()> {
        while let Some(result) = self.traders.join_next().await {
            result?;
        }
        Ok(())
    }
}
