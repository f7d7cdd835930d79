//! Places the plans' bids. Each round takes a few plans, and each of them places one bid at most.

use std::sync::Arc;
use std::time::Duration;

use encan_plans::Move;
use encan_rules::{Bid, BidConditions, BidKind, PlanId};
use encan_store::within;
use futures_util::future::join_all;

use super::reading::{Lots, obstacle_of, plan_name};
use super::table::{self, PlanRow};
use crate::bidding::Bidding;
use crate::platform::error::{Error, ErrorCode};

/// Their bids share a commit. An urgent plan may have to wait for a round of others.
const PLANS_PER_ROUND: usize = 32;
/// A connection that has died without a word must not hold up every plan for long.
const READ_LIMIT: Duration = Duration::from_secs(3);
/// Longer than a bid may wait for its answer.
const ROUND_LIMIT: Duration = Duration::from_secs(15);

pub async fn run(bidding: Arc<Bidding>) {
    loop {
        let plans = bidding.agenda.next(PLANS_PER_ROUND).await;
        if !matches!(tokio::time::timeout(ROUND_LIMIT, bidding.round(&plans)).await, Ok(Ok(()))) {
            bidding.agenda.retry_later(plans);
        }
    }
}

impl Bidding {
    async fn round(&self, plans: &[PlanId]) -> Result<(), Error> {
        self.engine.check_reachable()?;
        let rows = within(READ_LIMIT, table::running(&self.database, plans)).await?;
        let mut products: Vec<_> = rows.iter().flat_map(|row| row.terms.products()).collect();
        products.sort_unstable();
        products.dedup();
        let lots = self.current_lots(&products).await?;
        for (row, step) in rows.iter().zip(join_all(rows.iter().map(|row| self.step(row, &lots))).await) {
            match step {
                Ok(Step::Again) => self.agenda.at_once([row.id]),
                Ok(Step::Rest) => {}
                Err(_) => self.agenda.retry_later([row.id]),
            }
        }
        Ok(())
    }

    async fn step(&self, row: &PlanRow, lots: &Lots) -> Result<Step, Error> {
        let Some(owner) = self.accounts.find(row.owner).await? else { return Ok(Step::Rest) };
        let mut plan = self.read_plan(row.draft(), lots).await?;
        let open =
            plan.lots().iter().filter(|lot| !lot.is_finished()).map(|lot| &lots[&lot.product]).collect();
        let refusals = self.refusals(&owner, open).await?;
        for lot in plan.lots_mut() {
            lot.obstacle = refusals.get(&lot.product).copied().map(obstacle_of);
        }
        let Some(Move { product, amount }) = plan.next_move() else {
            self.note_outlook(row, &plan, || plan_name(&owner, &row.terms, lots));
            return Ok(Step::Rest);
        };
        // Random, so that none of its owner's own can be the same. The turn is what keeps it from being placed twice.
        let request_id =
            format!("plan-{:016x}", rand::random::<u64>()).try_into().map_err(Error::internal)?;
        let bid = Bid {
            bidder: owner.id,
            request_id,
            kind: BidKind::Auto,
            amount,
            is_by_plan: true,
            is_covered: false,
        };
        let conditions = BidConditions { plan: Some(row.turn), ..BidConditions::default() };
        let arrival = self.engine.attendance.admit(self.clock.now());
        match self.place(&owner, product, bid, conditions, arrival).await {
            // A refusal of these kinds means that somebody was quicker, which the next look will show.
            Err(error)
                if !matches!(
                    error.code,
                    ErrorCode::BidTooLow
                        | ErrorCode::SaleEnded
                        | ErrorCode::DepositLimitReached
                        | ErrorCode::Conflict
                ) =>
            {
                Err(error)
            }
            _ => Ok(Step::Again),
        }
    }
}

enum Step {
    Again,
    Rest,
}
