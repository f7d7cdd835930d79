//! A bid that a plan's owner places himself, on one of its lots.

use encan_engine::{Arrival, Failure, Receipt, Snapshot};
use encan_rules::{Bid, BidConditions, PlanId, PlanTurn, ProductId, Refusal};

use super::table;
use crate::bidding::Bidding;
use crate::platform::error::Error;

/// Each race that it loses to a bid or a change of the same plan takes two.
const ATTEMPTS: usize = 40;

impl Bidding {
    /// Hands a bid to the engine. If its sale is in a plan of the bidder's, that plan weighs it first, and
    /// the outer error is the plan's refusal.
    pub(in crate::bidding) async fn submit(
        &self,
        product: ProductId,
        bid: Bid,
        mut conditions: BidConditions,
        arrival: Arrival,
    ) -> Result<Result<(Receipt, Snapshot), Failure>, Error> {
        for _ in 0..ATTEMPTS {
            match self.engine.bid(product, bid.clone(), conditions, arrival.clone()).await {
                Err(Failure::Refused(Refusal::InPlan(plan))) if !bid.is_by_plan => {
                    conditions.plan =
                        self.before_the_queue(&arrival, self.weigh(plan, product, &bid)).await?;
                }
                // Without a turn, the engine says which plan has the sale now, if any still does.
                Err(Failure::PlanMoved) if !bid.is_by_plan => conditions.plan = None,
                placed => return Ok(placed),
            }
        }
        Ok(Err(Failure::PlanMoved))
    }

    /// Gives the turn at which the plan admits the bid, or `None` if it no longer runs.
    async fn weigh(&self, plan: PlanId, product: ProductId, bid: &Bid) -> Result<Option<PlanTurn>, Error> {
        let Some(row) = table::running(&self.database, &[plan]).await?.pop() else { return Ok(None) };
        let lots = self.current_lots(&row.terms.products()).await?;
        self.read_plan(row.draft(), &lots).await?.admit(product, bid.amount)?;
        Ok(Some(row.turn))
    }
}
