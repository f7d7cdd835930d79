//! Stores that a plan can no longer be filled, or is over. It is done apart from the moves, so that none waits for it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use encan_plans::Plan;
use encan_rules::PlanId;
use encan_store::PeriodicTask;
use parking_lot::Mutex;

use super::PlanExhausted;
use super::table::{self, PlanRow};
use crate::accounts::{AccountNews, Audience, MailKind, MailRequest};
use crate::bidding::Bidding;

/// On SQLite, bids wait for each transaction.
const PLANS_PER_COMMIT: usize = 20;

/// Those that differ from what is stored.
#[derive(Default)]
pub struct Outlooks(Mutex<HashMap<PlanId, Outlook>>);

struct Outlook {
    row: PlanRow,
    name: String,
    is_exhausted: bool,
    is_over: bool,
}

impl Bidding {
    pub(super) fn note_outlook(&self, row: &PlanRow, plan: &Plan, name: impl FnOnce() -> String) {
        let (is_exhausted, is_over, mut outlooks) =
            (!plan.can_be_filled(), plan.is_over(), self.outlooks.0.lock());
        if is_over || is_exhausted != row.is_exhausted {
            outlooks.insert(row.id, Outlook { row: row.clone(), name: name(), is_exhausted, is_over });
        } else {
            outlooks.remove(&row.id);
        }
    }

    async fn store_outlooks(&self, outlooks: &[Outlook]) -> anyhow::Result<()> {
        let mut work = self.accounts.begin_work().await?;
        for Outlook { row, name, is_exhausted, is_over } in outlooks {
            if table::set_exhausted(&mut work.tx, row, *is_exhausted).await? && *is_exhausted {
                let mail = MailRequest::new(Audience::Client(row.owner), MailKind::PlanExhausted);
                work.mail(mail.naming(name).leading_to(page_path(row.id)));
                work.tell_of_account(row.owner, AccountNews::PlanExhausted);
                work.then(&PlanExhausted {
                    owner: row.owner,
                    plan: row.id,
                    name: name.clone(),
                    at: work.now,
                });
            }
            if *is_over {
                table::end(&mut work.tx, row, false, work.now).await?;
            }
        }
        Ok(work.commit().await?)
    }
}

pub fn page_path(plan: PlanId) -> String {
    format!("/mon-compte/mes-plans/{}", plan.0)
}

pub struct OutlookKeeper(pub Arc<Bidding>);

impl PeriodicTask for OutlookKeeper {
    const NAME: &str = "storing plans' outlooks";
    const PERIOD: Duration = Duration::from_millis(250);
    type Error = anyhow::Error;

    /// What a failed round loses is found again by the next full review.
    async fn run(&mut self) -> anyhow::Result<()> {
        let mut outlooks: Vec<_> = self.0.outlooks.0.lock().drain().map(|(_, outlook)| outlook).collect();
        // In one order on every node, so that two cannot deadlock.
        outlooks.sort_by_key(|outlook| outlook.row.id);
        for some in outlooks.chunks(PLANS_PER_COMMIT) {
            self.0.store_outlooks(some).await?;
        }
        Ok(())
    }
}
