//! A plan as its owner sees it.

use std::collections::HashMap;

use encan_engine::Book;
use encan_plans::{Hold, LotStatus, Plan};
use encan_rules::wire::{Date, Euros};
use encan_rules::{PlanId, ProductId};
use serde::Serialize;
use utoipa::ToSchema;

use super::reading::{Draft, Lots, obstacle_of, plan_name};
use super::table::{self, PlanRow, PlanTerms};
use crate::accounts::Account;
use crate::bidding::Bidding;
use crate::catalogue::SaleCard;
use crate::platform::error::{Error, ErrorCode};

/// Of one owner, running or not.
const LISTED_PLANS: i64 = 50;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlanSummary {
    /// Null in a preview.
    #[schema(required)]
    plan_id: Option<PlanId>,
    revision: i64,
    creation_date: Date,
    status: PlanStatus,
    /// That of its first lot.
    name: String,
    quantity: usize,
    #[schema(required)]
    budget: Option<Euros>,
    lots_count: usize,
    /// With the top bids that wait for their sellers.
    leading_count: usize,
    won_count: usize,
    /// With fees: its leads at their standing maxima, and its wins at their prices.
    committed: Euros,
    /// The most that its owner can come to owe through it, with fees.
    worst_case: Euros,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PlanStatus {
    Running,
    /// It has won its quantity.
    Filled,
    /// It can no longer reach its quantity, and still bids where it can.
    Exhausted,
    Stopped,
    Ended,
}

#[derive(Serialize, ToSchema)]
pub struct PlanBoard {
    #[serde(flatten)]
    pub summary: PlanSummary,
    /// In the order in which they end. One that its owner may no longer see is left out.
    lots: Vec<PlanBoardLot>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlanBoardLot {
    card: SaleCard,
    maximum: Euros,
    cost_at_maximum: Euros,
    /// The owner's last bid on it, leading or not.
    #[schema(required)]
    standing_maximum: Option<Euros>,
    /// Its part of `committed`.
    #[schema(required)]
    cost: Option<Euros>,
    status: LotStatus,
    /// Why he may not bid, as the code that a bid would get.
    #[schema(required)]
    refusal: Option<ErrorCode>,
}

/// What keeps an owner from bidding, by lot.
pub type Refusals = HashMap<ProductId, ErrorCode>;

impl Bidding {
    /// Those that run come first.
    pub async fn boards_of(&self, owner: &Account) -> Result<Vec<PlanBoard>, Error> {
        let mut boards = Vec::new();
        for row in table::of_owner(&self.database, owner.id, LISTED_PLANS).await? {
            boards.push(self.read_board(owner, &row).await?);
        }
        Ok(boards)
    }

    pub(super) async fn read_board(&self, owner: &Account, row: &PlanRow) -> Result<PlanBoard, Error> {
        let lots = self.current_lots(&row.terms.products()).await?;
        let (plan, refusals) =
            (self.read_plan(row.draft(), &lots).await?, self.refusals(owner, lots.values().collect()).await?);
        Ok(self.board(owner, row.draft(), Some(row), plan, &lots, &refusals))
    }

    /// `changed` is the plan that these terms would replace.
    pub(super) async fn preview_board(
        &self,
        owner: &Account,
        changed: Option<PlanId>,
        mut terms: PlanTerms,
    ) -> Result<PlanBoard, Error> {
        let mut lots = self.current_lots(&terms.products()).await?;
        // Or the worst case would tell of their prices.
        lots.retain(|_, lot| lot.is_visible_to(Some(owner)));
        terms.lots.retain(|(product, _)| lots.contains_key(product));
        let other_plan = |book: &Book| {
            let is_taken = book.sale().plan_of(owner.id).is_some_and(|plan| Some(plan) != changed);
            is_taken.then(|| (book.product(), ErrorCode::LotInAnotherPlan))
        };
        let mut refusals = self.refusals(owner, lots.values().collect()).await?;
        refusals.extend(self.engine.read_all(&terms.products(), other_plan).await?.into_iter().flatten());
        let draft = Draft { owner: owner.id, id: changed, terms: &terms };
        Ok(self.board(owner, draft, None, self.read_plan(draft, &lots).await?, &lots, &refusals))
    }

    pub(super) fn board(
        &self,
        owner: &Account,
        draft: Draft<'_>,
        row: Option<&PlanRow>,
        mut plan: Plan,
        lots: &Lots,
        refusals: &Refusals,
    ) -> PlanBoard {
        for lot in plan.lots_mut() {
            lot.obstacle = refusals.get(&lot.product).copied().map(obstacle_of);
        }
        let show = |(lot, status): (&encan_plans::Lot, LotStatus)| {
            let refusal = refusals.get(&lot.product).copied();
            let seen = lots.get(&lot.product).filter(|_| refusal != Some(ErrorCode::ProductNotFound))?;
            let is_taken = refusal == Some(ErrorCode::LotInAnotherPlan) && !lot.is_finished();
            Some(PlanBoardLot {
                card: self.catalogue.card(seen, Some(draft.owner)),
                maximum: Euros(lot.maximum),
                cost_at_maximum: Euros(lot.cost_at(lot.maximum)),
                standing_maximum: lot.standing.map(Euros),
                cost: lot.committed().map(Euros),
                status: if is_taken { LotStatus::InAnotherPlan } else { status },
                refusal,
            })
        };
        let won_count = plan.held().filter(|lot| lot.hold == Some(Hold::Won)).count();
        let is_stopped = row.is_some_and(|row| row.is_stopped);
        let status = match () {
            () if is_stopped => PlanStatus::Stopped,
            () if won_count >= draft.terms.quantity => PlanStatus::Filled,
            () if plan.is_over() => PlanStatus::Ended,
            () if plan.can_be_filled() => PlanStatus::Running,
            () => PlanStatus::Exhausted,
        };
        PlanBoard {
            lots: plan.lots().iter().zip(plan.statuses()).filter_map(show).collect(),
            summary: PlanSummary {
                plan_id: row.map(|row| row.id),
                revision: row.map_or(0, |row| row.revision),
                creation_date: Date(row.map_or(self.clock.now(), |row| row.created_at)),
                status,
                name: plan_name(owner, draft.terms, lots),
                quantity: draft.terms.quantity,
                budget: draft.terms.budget.map(Euros),
                lots_count: draft.terms.lots.len(),
                leading_count: plan.held().count() - won_count,
                won_count,
                committed: Euros(plan.committed()),
                worst_case: Euros(if is_stopped { plan.committed() } else { plan.worst_case() }),
            },
        }
    }
}
