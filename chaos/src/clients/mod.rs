//! The people of a run: a seller, an administrator, bidders, dealers and watchers, who know only the public protocol.

mod api;
mod bidder;
mod dealer;
mod market;
mod orders;
pub mod records;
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
use crate::history::{NODES, PROXY, Watcher};

/// One bidder in so many buys through plans.
const BIDDERS_PER_DEALER: usize = 6;
const WATCHERS: usize = 2 * NODES;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Fixture {
    admin_token: String,
    seller: Seller,
    bidders: Vec<Account>,
}

impl Fixture {
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        Ok(serde_json::from_slice(&std::fs::read(file)?)?)
    }
}

#[derive(Clone, Deserialize)]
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
    pub fn gather(market: &Arc<Market>, fixture: Fixture, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut traders, mut sockets) = (JoinSet::new(), JoinSet::new());
        market.history().watchers =
            (0..WATCHERS).map(|index| Watcher { node: index % NODES, states: Vec::new() }).collect();
        for index in 0..WATCHERS {
            sockets.spawn(sockets::watch(market.clone(), index));
        }
        for node in 0..NODES {
            traders.spawn(seller::sell(market.clone(), node, StdRng::from_rng(&mut rng)));
        }
        traders.spawn(orders::intervene(market.clone(), fixture.admin_token, StdRng::from_rng(&mut rng)));
        traders.spawn(orders::record_payments(market.clone(), StdRng::from_rng(&mut rng)));
        for (index, account) in fixture.bidders.into_iter().enumerate() {
            if index % BIDDERS_PER_DEALER == BIDDERS_PER_DEALER - 1 {
                market.history().dealers.push(account.client_id);
                traders.spawn(dealer::deal(market.clone(), account, StdRng::from_rng(&mut rng)));
                continue;
            }
            sockets.spawn(sockets::hear_notices(market.clone(), account.clone(), index / NODES % NODES));
            traders.spawn(bidder::bid(
                market.clone(),
                account,
                index % (PROXY + 1),
                StdRng::from_rng(&mut rng),
            ));
        }
        Self { traders, _sockets: sockets }
    }

    /// Returns once the market is closed and every bid in hand is recorded. The sockets stay.
    pub async fn traders_gone(&mut self) -> anyhow::Result<()> {
        while let Some(result) = self.traders.join_next().await {
            result?;
        }
        Ok(())
    }
}
