//! Puts a plan together from its terms, its sales and its owner's rights.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use encan_engine::{Book, covers};
use encan_plans::{Hold, Lot as PlanLot, Obstacle as PlanObstacle, Plan};
use encan_rules::{ClientId, PlanId, ProductId, Sale};

use super::board::Refusals;
use super::table::{PlanRow, PlanTerms};
use crate::accounts::Account;
use crate::bidding::Bidding;
use crate::bidding::eligibility::Obstacle;
use crate::catalogue::Lot;
use crate::payments::Backing;
use crate::platform::error::{Error, ErrorCode};

pub type Lots = HashMap<ProductId, Lot>;

/// A plan that is stored, or one that its owner is about to store.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub owner: ClientId,
    pub id: Option<PlanId>,
    pub terms: &'a PlanTerms,
}

impl Bidding {
    /// Call it after reading the plans' turns. Their sales then show every bid up to those turns.
    pub(super) async fn current_lots(&self, products: &[ProductId]) -> Result<Lots, Error> {
        self.engine.bring_up_to_date(products).await.map_err(|error| {
            tracing::warn!(error = format_args!("{error:#}"), "cannot read a plan's sales");
            ErrorCode::Unavailable.because("the plan's sales cannot be read; try again in a moment")
        })?;
        Ok(self.catalogue.any_lots(products).await?.into_iter().map(|lot| (lot.listing.id, lot)).collect())
    }

    /// With its sales as memory has them.
    pub(super) async fn read_plan(&self, draft: Draft<'_>, lots: &Lots) -> sqlx::Result<Plan> {
        let read = |book: &Book| self.plan_lot(draft, lots.get(&book.product())?, book.sale());
        let found = self.engine.read_all(&draft.terms.products(), read).await?;
        let mut plan = draft.plan_of(found.into_iter().flatten());
        // One that is missing may be a lot that it holds.
        if plan.lots().len() < draft.terms.lots.len() {
            return Err(sqlx::Error::RowNotFound);
        }
        if plan.held().any(|lot| lot.hold == Some(Hold::AwaitingSeller)) {
            note_refusals(&mut plan, &self.payments.refused_bids_of(draft.owner).await?);
        }
        Ok(plan)
    }

    pub(super) fn plan_lot(&self, draft: Draft<'_>, lot: &Lot, sale: &Sale) -> Option<PlanLot> {
        let &(product, maximum) = draft.terms.lots.iter().find(|(product, _)| *product == lot.listing.id)?;
        let rates = lot.money_terms().rates;
        Some(PlanLot::new((product, sale), (draft.owner, draft.id), maximum, rates, self.clock.now()))
    }

    /// The code that a bid of his on the lot would get, as far as memory knows.
    async fn refusal(&self, owner: &Account, lot: &Lot) -> sqlx::Result<Option<ErrorCode>> {
        if !lot.is_visible_to(Some(owner)) {
            return Ok(Some(ErrorCode::ProductNotFound));
        }
        Ok(self.remembered_obstacle(owner, lot).await?.map(Obstacle::code))
    }

    /// What keeps him from bidding, by lot. The database is asked once for each sale day whose deposit limits him.
    pub(super) async fn refusals(&self, owner: &Account, lots: Vec<&Lot>) -> sqlx::Result<Refusals> {
        let (mut refusals, mut held) = (Refusals::new(), HashMap::new());
        for lot in lots {
            let mut refusal = self.refusal(owner, lot).await?;
            if let (None, Backing::Day(cover)) = (refusal, self.payments.backing(owner, lot).await?) {
                let held = match held.entry(cover.day) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(unknown) => {
                        unknown.insert(covers::held(self.database.reader(), (cover.day, owner.id)).await?)
                    }
                };
                let is_full = held.len() >= cover.lots as usize && !held.contains(&lot.listing.id);
                refusal = is_full.then_some(ErrorCode::DepositLimitReached);
            }
            refusals.extend(refusal.map(|code| (lot.listing.id, code)));
        }
        Ok(refusals)
    }
}

impl PlanRow {
    pub(super) fn draft(&self) -> Draft<'_> {
        Draft { owner: self.owner, id: Some(self.id), terms: &self.terms }
    }
}

impl Draft<'_> {
    pub fn plan_of(self, lots: impl Iterator<Item = PlanLot>) -> Plan {
        Plan::new(self.terms.quantity, self.terms.budget, lots.collect())
    }
}

pub fn note_refusals(plan: &mut Plan, refused: &[ProductId]) {
    plan.lots_mut().iter_mut().filter(|lot| refused.contains(&lot.product)).for_each(PlanLot::note_refusal);
}

pub fn obstacle_of(refusal: ErrorCode) -> PlanObstacle {
    match refusal {
        ErrorCode::DepositRequired | ErrorCode::DepositLimitReached => PlanObstacle::Deposit,
        ErrorCode::AuthorizationRequired => PlanObstacle::Authorization,
        _ => PlanObstacle::Other,
    }
}

/// A plan goes by the name of the first of its lots that its owner may see.
pub fn plan_name(owner: &Account, terms: &PlanTerms, lots: &Lots) -> String {
    let first = terms
        .lots
        .iter()
        .find_map(|(product, _)| lots.get(product).filter(|lot| lot.is_visible_to(Some(owner))));
    first.map(|lot| lot.listing.description.name.clone()).unwrap_or_default()
}
