//! Rival plans, people, cancellations and withdrawals in any order, judged from the sales alone.

use encan_plans::Move;
use encan_rules::{
    AwardMode, Cents, ClientId, Command, Event, Millis, Outcome, PlanId, ProductId, Sale, Status, Terms,
    Timestamp,
};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use crate::market::{ADMIN, Dealer, Market, terms};

const SALES: usize = 8;
const DEALERS: i64 = 4;
/// The dealers come first.
const BIDDERS: i64 = 7;

fn cost(price: Cents) -> i64 {
    let fee = (price.0 + 5) / 10;
    price.0 + fee + (fee * 2 + 5) / 10
}

impl Market {
    /// The sales that count against a plan, each at its amount.
    fn holdings(&self, dealer: &Dealer) -> Vec<(usize, Cents)> {
        let counted = |&(place, _): &(usize, Cents)| {
            let sale = &self.sales[place];
            let counts = sale.leader() == Some(dealer.client)
                && sale.outcome() != Some(Outcome::Withdrawn)
                && !self.refused.contains(&place);
            counts.then(|| {
                (place, if sale.is_sold() { sale.price() } else { sale.maximum_of(dealer.client).unwrap() })
            })
        };
        dealer.lots.iter().filter_map(counted).collect()
    }

    fn assert_limits_hold(&self, seed: u64) {
        for dealer in &self.dealers {
            let held = self.holdings(dealer);
            let total: i64 = held.iter().map(|(_, amount)| cost(*amount)).sum();
            let is_within =
                held.len() <= dealer.quantity && dealer.budget.is_none_or(|budget| total <= budget.0);
            assert!(is_within, "seed {seed}: {dealer:?} holds {held:?}");
        }
    }

    fn assert_nothing_is_left_unbid(&self, cancelled: &[(ClientId, usize)], seed: u64) {
        for dealer in &self.dealers {
            let held = self.holdings(dealer);
            let left = dealer.budget.map_or(i64::MAX / 2, |budget| budget.0)
                - held.iter().map(|(_, amount)| cost(*amount)).sum::<i64>();
            for &(place, maximum) in
                dealer.lots.iter().filter(|(place, _)| !dealer.barred_from.contains(place))
            {
                let sale = &self.sales[place];
                let is_due = match held.iter().find(|(led, _)| *led == place) {
                    _ if sale.status() != Status::InProgress || sale.end().0 <= self.now => false,
                    Some(&(_, standing)) => {
                        let higher = maximum.min(Cents::euros(standing.0 / 100 + 1));
                        higher > standing && cost(higher) - cost(standing) <= left
                    }
                    None => {
                        held.len() < dealer.quantity
                            && sale.min_bid() <= maximum
                            && cost(sale.min_bid()) <= left
                            && !cancelled.contains(&(dealer.client, place))
                    }
                };
                assert!(!is_due, "seed {seed}: {dealer:?} holds {held:?}, and leaves sale {place}: {sale:?}");
            }
        }
    }
}

fn amount(random: &mut StdRng) -> Cents {
    Cents(
        random.random_range(10..45) * 10_000
            + if random.random_bool(0.2) { random.random_range(0..10_000) } else { 0 },
    )
}

fn draw_terms(random: &mut StdRng) -> Terms {
    let mut terms = terms(random.random_range(20..200));
    terms.reserve = random.random_bool(0.3).then(|| amount(random));
    terms.sliding_window = Millis(random.random_range(0..2) * 15);
    terms.start = Timestamp(random.random_range(-40..19));
    if random.random_bool(0.15) {
        terms.conditions.award = AwardMode::Seller;
    }
    terms
}

fn draw_dealer(client: ClientId, random: &mut StdRng) -> Dealer {
    let (count, quantity) = (random.random_range(3..=SALES), random.random_range(1..=3));
    Dealer {
        client,
        lots: (0..SALES)
            .choose_multiple(random, count)
            .into_iter()
            .map(|sale| (sale, amount(random)))
            .collect(),
        quantity,
        budget: random
            .random_bool(0.7)
            .then(|| Cents(random.random_range(110_000..350_000) * quantity as i64)),
        barred_from: (0..SALES).filter(|_| random.random_bool(0.1)).collect(),
        turn: 0,
    }
}

#[derive(Default)]
struct Seen {
    moves: usize,
    late_moves: usize,
    spent_bids: usize,
    refused_own_bids: usize,
    refusals_by_sellers: usize,
}

fn play(seed: u64, seen: &mut Seen) {
    let random = &mut StdRng::seed_from_u64(seed);
    let mut market = Market::of((0..SALES).map(|_| draw_terms(random)));
    // Bids that were weighed, and that reach their sales only after whatever happens next.
    let mut on_their_way: Vec<(usize, u32, Move, bool)> = Vec::new();
    let mut cancelled = Vec::new();
    for _ in 0..150 {
        let (sale, client) = (random.random_range(0..SALES), ClientId(10 + random.random_range(0..BIDDERS)));
        let dealer = market.dealers.iter().position(|dealer| dealer.client == client);
        let is_planned = market.sales[sale].plan_of(client).is_some();
        match (random.random_range(0..100), dealer) {
            (0..25, None) if client.0 < 10 + DEALERS => {
                let mut new = draw_dealer(client, random);
                new.lots.retain(|(sale, _)| market.sales[*sale].outcome().is_none());
                let _ = market.add(new);
            }
            (0..5, Some(dealer)) => {
                let Dealer { quantity, budget, .. } = draw_dealer(client, random);
                let mut changed =
                    Dealer { quantity, budget, barred_from: Vec::new(), ..market.dealers[dealer].clone() };
                changed.lots.iter_mut().for_each(|(_, maximum)| *maximum = amount(random));
                changed.turn += 1;
                if market.plan_of(&changed, Some(PlanId(dealer as i64))).check().is_ok() {
                    market.dealers[dealer] = changed;
                }
            }
            (5..25, Some(dealer)) => {
                let turn = market.dealers[dealer].turn;
                on_their_way.extend(market.plan(dealer).next_move().map(|next| (dealer, turn, next, true)));
            }
            (25..50, Some(dealer)) if is_planned => {
                let own = Move { product: ProductId(sale as i64), amount: amount(random) };
                match market.plan(dealer).admit(own.product, own.amount) {
                    Ok(()) => on_their_way.push((dealer, market.dealers[dealer].turn, own, false)),
                    Err(_) => seen.refused_own_bids += 1,
                }
            }
            (0..50, _) if !is_planned => drop(market.bid(sale, client, amount(random), false)),
            (50..62, _) => {
                let bidder =
                    market.sales[sale].leader().filter(|_| random.random_bool(0.7)).unwrap_or(client);
                if let Ok(Event::BidsCancelled { spent, .. }) = market.cancel(sale, bidder) {
                    seen.spent_bids += spent.len();
                    cancelled.extend(market.sales[sale].plan_of(bidder).map(|_| (bidder, sale)));
                }
            }
            (62, _) => drop(market.run(sale, Command::Withdraw { by: ADMIN, reason: String::new() })),
            (63..70, _) if awaits_seller(&market.sales[sale]) && !market.refused.contains(&sale) => {
                if random.random_bool(0.5) {
                    market.run(sale, Command::AcceptTopBid { by: ADMIN }).unwrap();
                } else {
                    market.refused.push(sale);
                    seen.refusals_by_sellers += 1;
                }
            }
            (70..78, _) => {
                market.now += random.random_range(1..30);
                for sale in 0..SALES {
                    let _ = market.run(sale, Command::Open);
                    let _ = market.run(sale, Command::Close { grace: Millis(3) });
                }
            }
            (78..90, _) => {
                for (dealer, turn, bid, is_by_plan) in std::mem::take(&mut on_their_way) {
                    if market.dealers[dealer].turn == turn && market.place(dealer, bid, is_by_plan) {
                        seen.late_moves += 1;
                        cancelled
                            .retain(|was| *was != (market.dealers[dealer].client, bid.product.0 as usize));
                        market.assert_limits_hold(seed);
                    }
                }
            }
            _ => {
                seen.moves += market.settle_with(|market| market.assert_limits_hold(seed)).len();
                market.assert_nothing_is_left_unbid(&cancelled, seed);
            }
        }
        market.assert_limits_hold(seed);
    }
}

fn awaits_seller(sale: &Sale) -> bool {
    matches!(sale.outcome(), Some(Outcome::ReserveNotMet | Outcome::Won)) && !sale.is_sold()
}

#[test]
fn no_plan_passes_its_limits_or_leaves_a_lot_that_it_should_bid_on() {
    let mut seen = Seen::default();
    (0..1000).for_each(|seed| play(seed, &mut seen));
    let Seen { moves, late_moves, spent_bids, refused_own_bids, refusals_by_sellers } = seen;
    let counts = [moves, late_moves, spent_bids, refused_own_bids, refusals_by_sellers];
    assert!(counts.iter().all(|count| *count > 100), "some cases hardly came up: {counts:?}");
}
