//! Rival bidders. They see only what the public sees, and bid by the same path as everyone.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use encan_engine::{Book, Snapshot};
use encan_rules::{Bid, BidConditions, BidKind, Cents, Millis, ProductId, Status, Timestamp};
use encan_store::PeriodicTask;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::new_lot::reference;
use super::{Demo, fleet};
use crate::accounts::Account;

/// How often the rivals take the lead from a person on one lot, before they let him have it.
const VICTORIES: u32 = 2;
/// Long enough to read "you lead" first.
const REACTION: Millis = Millis(2500);
/// Among themselves they stop at this multiple of the opening price.
const CEILING: i64 = 2;

pub struct Rivals {
    demo: Arc<Demo>,
    accounts: Vec<Arc<Account>>,
    duels: HashMap<ProductId, Duel>,
}

/// A lot on which a person has taken the lead.
#[derive(Default)]
struct Duel {
    strike_at: Option<Timestamp>,
    /// Strikes in a row that his maximum beat. Each one is bolder than the last.
    parried: u32,
    victories: u32,
}

impl Rivals {
    pub fn new(demo: Arc<Demo>, accounts: Vec<Arc<Account>>) -> Self {
        Self { demo, accounts, duels: HashMap::new() }
    }

    /// What to offer for this lot now, if anything.
    fn choose(&mut self, sale: &Snapshot, opening_price: Cents, now: Timestamp) -> Option<Cents> {
        let state = &sale.state;
        let (minimum, step) = (state.min_bid_price.0, state.bid_step.0);
        if sale.leader.is_some_and(|leader| self.accounts.iter().all(|rival| rival.id != leader)) {
            let duel = self.duels.entry(state.product_id).or_default();
            if duel.victories >= VICTORIES
                || duel.parried > 8
                || now < *duel.strike_at.get_or_insert(now + REACTION)
            {
                return None;
            }
            duel.parried += 1;
            return Some(minimum + Cents(step.0 * (3_i64.pow(duel.parried - 1) - 1)));
        }
        if let Some(duel) = self.duels.get_mut(&state.product_id) {
            duel.victories += u32::from(duel.strike_at.take().is_some());
            duel.parried = 0;
            return None;
        }
        let rounds_between_bids = match (state.end_date.0 - now).whole_seconds() {
            ..20 => 60,
            20..300 => 25,
            300..3600 => 90,
            _ => 6000,
        };
        (minimum.0 <= opening_price.0 * CEILING && rand::rng().random_ratio(1, rounds_between_bids))
            .then_some(minimum)
    }
}

impl PeriodicTask for Rivals {
    const NAME: &str = "demo rivals";
    const PERIOD: Duration = Duration::from_millis(700);
    type Error = anyhow::Error;

    async fn run(&mut self) -> anyhow::Result<()> {
        let demo = self.demo.clone();
        let running = demo.engine.running_sales().await?;
        self.duels.retain(|product, _| running.contains(product));
        let read = |book: &Book| (book.snapshot(), book.sale().terms().opening_price);
        for (sale, opening_price) in demo.engine.read_all(&running, read).await? {
            let is_open = sale.state.status == Status::InProgress;
            let Some(amount) = is_open.then(|| self.choose(&sale, opening_price, demo.clock.now())).flatten()
            else {
                continue;
            };
            let reference_of_lot = demo.catalogue.listing(&sale).await?.description.reference.clone();
            let van = fleet::places().find(|van| Some(reference(*van)) == reference_of_lot);
            let amount = van.map_or(amount, |van| amount.min(fleet::value_to_rivals(van)));
            if amount < sale.state.min_bid_price.0 {
                continue;
            }
            let Some(rival) =
                self.accounts.iter().filter(|rival| Some(rival.id) != sale.leader).choose(&mut rand::rng())
            else {
                continue;
            };
            let request_id = format!("rival-{}", sale.state.version).try_into()?;
            let bid = Bid {
                bidder: rival.id,
                request_id,
                kind: BidKind::Auto,
                amount,
                is_by_plan: false,
                is_covered: false,
            };
            let arrival = demo.engine.attendance.admit(demo.clock.now());
            if let Err(refusal) =
                demo.bidding.place(rival, sale.state.product_id, bid, BidConditions::default(), arrival).await
            {
                tracing::debug!(%refusal, "a rival's bid was refused");
            }
        }
        Ok(())
    }
}
