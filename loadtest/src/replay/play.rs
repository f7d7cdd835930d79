//! Plays one auction's bids into a new sale.

use std::{
    collections::{BTreeSet, HashMap},
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};

use super::histories::Auction;
use crate::{
    contract::{Alias, Api, NewBid, NewSale, ProductId, Refusal},
    target::Target,
};

const ATTEMPTS: u32 = 6;
const MARGIN: Duration = Duration::from_secs(2);
const FIRST_GUESS_PER_CALL: Duration = Duration::from_millis(20);

pub struct Played {
    pub sale: ProductId,
    pub ends: Instant,
    /// The recorded bidder behind each of the sale's aliases.
    pub bidders: HashMap<Alias, u64>,
    /// Those of the accounts that placed a bid.
    pub tokens: BTreeSet<String>,
}

/// A sale's end is fixed before its first bid, so the player has to guess how long the bids will take.
/// It learns the server's pace, and plays again in a longer sale when one closes under it.
pub struct Player<'a> {
    target: &'a Target,
    micros_per_call: AtomicU64,
}

impl<'a> Player<'a> {
    pub fn new(target: &'a Target) -> Self {
        Self { target, micros_per_call: AtomicU64::new(FIRST_GUESS_PER_CALL.as_micros() as u64) }
    }

    pub fn play(&self, api: &mut Api, auction: &Auction) -> Result<Played> {
        let calls = auction.bids.len() as u32 + 1;
        for attempt in 0..ATTEMPTS {
            let per_call = Duration::from_micros(self.micros_per_call.load(Ordering::Relaxed));
            let length = (MARGIN + per_call * calls * 2) * 2_u32.pow(attempt);
            if let Some(played) = self.play_within(api, auction, length)? {
                return Ok(played);
            }
        }
        bail!("the server is too slow: {ATTEMPTS} ever longer sales closed before their last bid")
    }

    /// `None` if the sale ended first.
    fn play_within(&self, api: &mut Api, auction: &Auction, length: Duration) -> Result<Option<Played>> {
        let fixture = &self.target.fixture;
        let started = Instant::now();
        let ends = started + length;
        let end_date = self.target.now() + length;
        let name = format!("Replayed auction {}", auction.line);
        let terms = NewSale::new(&name, auction.start_price, &auction.bid_steps, end_date);
        let sale = match api.create_sale(&fixture.seller.token, &terms) {
            // After a long wait on a rate limit, the end date is refused for lying in the past.
            Err(error) if Instant::now() >= ends && error.is::<Refusal>() => return Ok(None),
            other => other?,
        };

        let bidders = auction.bidders();
        let mut played = Played { sale, ends, bidders: HashMap::new(), tokens: BTreeSet::new() };
        for (number, recorded) in (1..).zip(&auction.bids) {
            // Auctions start at different accounts, to spread over the limits that each account has.
            let viewer = bidders.partition_point(|&bidder| bidder < recorded.bidder);
            let account = &fixture.bidders[(auction.line + viewer) % fixture.bidders.len()];
            let bid = NewBid { amount: recorded.amount, kind: recorded.kind, request_id: number.to_string() };
            match api.bid(&account.token, sale, &bid)? {
                Ok(receipt) => {
                    played.bidders.insert(receipt.bidder_alias, recorded.bidder);
                    played.tokens.insert(account.token.clone());
                }
                Err(refusal) if refusal.error_code == "sale_ended" => {
                    self.learn(started.elapsed() / (number + 1));
                    return Ok(None);
                }
                Err(refusal) if refusal.is_by_the_rules() => {}
                Err(refusal) => return Err(refusal).with_context(|| format!("bid {number}")),
            }
        }
        self.learn(started.elapsed() / (auction.bids.len() as u32 + 1));
        Ok(Some(played))
    }

    /// A moving average; two threads may overwrite each other's share in it without harm.
    fn learn(&self, per_call: Duration) {
        let known = self.micros_per_call.load(Ordering::Relaxed);
        self.micros_per_call.store((known * 3 + per_call.as_micros() as u64) / 4, Ordering::Relaxed);
    }
}
