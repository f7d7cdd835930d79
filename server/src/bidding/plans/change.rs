//! Making, changing and stopping a plan. Each locks all its sales and starts a new turn, so no bid that was weighed
//! against the former plan is placed afterwards.

use encan_engine::{Failure, plan_turns};
use encan_plans::Plan;
use encan_rules::{Command, PlanId, ProductId, Refusal};

use super::board::{PlanBoard, Refusals};
use super::form::lot_field;
use super::reading::{Draft, Lots, note_refusals};
use super::table::{self, PlanRow, PlanTerms};
use crate::accounts::{Account, AccountNews, UnitOfWork};
use crate::bidding::Bidding;
use crate::catalogue::product_not_found;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::ApiResult;

const MAX_RUNNING_PLANS: usize = 20;

struct PlanWork {
    work: UnitOfWork,
    lots: Lots,
    refusals: Refusals,
    refused_by_sellers: Vec<ProductId>,
}

impl Bidding {
    pub(super) async fn make_plan(&self, owner: &Account, terms: PlanTerms) -> ApiResult<PlanBoard> {
        self.plan_changes.check(&owner.id)?;
        if table::running_of_owners(&self.database, &[owner.id]).await?.len() >= MAX_RUNNING_PLANS {
            return Err(
                ErrorCode::LimitReached.because(format!("at most {MAX_RUNNING_PLANS} plans run at once"))
            );
        }
        let mut change = self.begin_plan_work(owner, &terms.products()).await?;
        let id = table::insert(&mut change.work.tx, owner.id, &terms, change.work.now).await?;
        plan_turns::advance(&mut change.work.tx, id).await?;
        change.join(owner, id, &terms, &[])?;
        self.conclude(owner, change, id).await
    }

    pub(super) async fn alter_plan(
        &self,
        owner: &Account,
        former: PlanRow,
        terms: PlanTerms,
    ) -> ApiResult<PlanBoard> {
        self.plan_changes.check(&owner.id)?;
        let (before, after) = (former.terms.products(), terms.products());
        let mut change = self.begin_plan_work(owner, &[&before[..], &after].concat()).await?;
        plan_turns::advance(&mut change.work.tx, former.id).await?;
        if !table::change(&mut change.work.tx, &former, &terms).await? {
            return Err(changed_meanwhile());
        }
        if let Some(held) =
            self.locked_plan(&change, former.draft())?.held().find(|lot| !after.contains(&lot.product))
        {
            let reason =
                format!("the plan leads or has won lot {}, which cannot be taken out of it", held.product);
            return Err(ErrorCode::LotHeldByPlan.because(reason).about_field("lots"));
        }
        change.leave(owner, before.iter().filter(|product| !after.contains(product)))?;
        change.join(owner, former.id, &terms, &before)?;
        self.conclude(owner, change, former.id).await
    }

    pub(super) async fn halt_plan(&self, owner: &Account, plan: PlanRow) -> ApiResult<PlanBoard> {
        let products = plan.terms.products();
        let mut change = self.begin_plan_work(owner, &products).await?;
        plan_turns::advance(&mut change.work.tx, plan.id).await?;
        if table::end(&mut change.work.tx, &plan, true, change.work.now).await? {
            change.leave(owner, products.iter())?;
        } else if table::find(&mut *change.work.tx, plan.id).await?.is_some_and(|plan| plan.is_running) {
            return Err(changed_meanwhile());
        }
        self.conclude(owner, change, plan.id).await
    }

    /// Reads all that it can before it takes the locks, for which bids wait.
    async fn begin_plan_work(&self, owner: &Account, products: &[ProductId]) -> Result<PlanWork, Error> {
        self.accounts.count_write(owner)?;
        let newer = self.accounts.find_newer(owner).await?;
        let lots = self.current_lots(products).await?;
        let refusals = self.refusals(newer.as_deref().unwrap_or(owner), lots.values().collect()).await?;
        let refused_by_sellers = self.payments.refused_bids_of(owner.id).await?;
        let mut work = self.accounts.begin_work().await?;
        work.lock_sales(&self.engine, products).await?;
        Ok(PlanWork { work, lots, refusals, refused_by_sellers })
    }

    fn locked_plan(&self, change: &PlanWork, draft: Draft<'_>) -> Result<Plan, Error> {
        let mut lots = Vec::new();
        for product in draft.terms.products() {
            let lot = change.lots.get(&product).ok_or_else(product_not_found)?;
            lots.extend(self.plan_lot(draft, lot, change.work.sale(product)?));
        }
        let mut plan = draft.plan_of(lots.into_iter());
        note_refusals(&mut plan, &change.refused_by_sellers);
        Ok(plan)
    }

    async fn conclude(&self, owner: &Account, mut change: PlanWork, id: PlanId) -> ApiResult<PlanBoard> {
        let row = table::find(&mut *change.work.tx, id).await?.ok_or(sqlx::Error::RowNotFound)?;
        let plan = self.locked_plan(&change, row.draft())?;
        if row.is_running {
            plan.check()?;
        }
        let board = self.board(owner, row.draft(), Some(&row), plan, &change.lots, &change.refusals);
        change.work.tell_of_account(row.owner, AccountNews::PlanChanged);
        change.work.reply(board).await
    }
}

impl PlanWork {
    fn join(
        &mut self,
        owner: &Account,
        plan: PlanId,
        terms: &PlanTerms,
        kept: &[ProductId],
    ) -> Result<(), Error> {
        for (index, product) in
            terms.products().into_iter().enumerate().filter(|(_, new)| !kept.contains(new))
        {
            let field = lot_field(index);
            match self.refusals.get(&product) {
                _ if !self.lots.contains_key(&product) => return Err(product_not_found().about_field(&field)),
                Some(ErrorCode::ProductNotFound) => return Err(product_not_found().about_field(&field)),
                // The plan waits for these.
                None | Some(ErrorCode::DepositRequired | ErrorCode::AuthorizationRequired) => {}
                Some(code) => {
                    return Err(code
                        .because(format!("you may not bid on lot {product}"))
                        .about_field(&field));
                }
            }
            let joined = self.work.decide(product, Command::JoinPlan { bidder: owner.id, plan });
            joined.map_err(|failure| Error::from(failure).about_field(&field))?;
        }
        Ok(())
    }

    fn leave<'p>(
        &mut self,
        owner: &Account,
        products: impl Iterator<Item = &'p ProductId>,
    ) -> Result<(), Error> {
        for product in products {
            match self.work.decide(*product, Command::LeavePlan { bidder: owner.id }) {
                Ok(_) | Err(Failure::Refused(Refusal::Ended)) => {}
                Err(failure) => return Err(failure.into()),
            }
        }
        Ok(())
    }
}

fn changed_meanwhile() -> Error {
    ErrorCode::StaleRevision.because("the plan has just changed; read it again")
}
