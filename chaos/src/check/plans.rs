//! Holds each plan against its limits, after every commit that touched one of its sales.

use std::collections::BTreeMap;

use super::{Check, Findings, Models};
use crate::history::History;

pub struct Holding {
    pub committed_at: i64,
    pub plan: i64,
    pub product: i64,
    /// The standing maximum of a lead, or the price of a win.
    pub amount: Option<i64>,
}

/// With the default fee of 10 % and its VAT of 20 %.
fn cost(price: i64) -> i64 {
    let fee = (price + 5) / 10;
    price + fee + (fee * 2 + 5) / 10
}

pub fn check(history: &History, models: &Models, findings: &mut Findings) {
    let mut all: Vec<_> = models.values().flat_map(|model| &model.holdings).collect();
    all.sort_by_key(|holding| holding.committed_at);
    for plan in &history.books.plans {
        let (own, mut held) =
            (Vec::from_iter(all.iter().filter(|holding| holding.plan == plan.id)), BTreeMap::new());
        for commit in own.chunk_by(|a, b| a.committed_at == b.committed_at) {
            held.extend(commit.iter().map(|holding| (holding.product, holding.amount)));
            let costs: Vec<_> = held.values().flatten().copied().map(cost).collect();
            if !costs.is_empty() {
                let is_within = costs.len() as i64 <= plan.quantity
                    && plan.budget.is_none_or(|budget| costs.iter().sum::<i64>() <= budget);
                findings.expect(Check::PlansKeepTheirLimits, is_within, || {
                    format!("{plan:?} holds {held:?} at {}", commit[0].committed_at)
                });
            }
        }
    }
}
