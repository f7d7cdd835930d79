//! Reminders to pay, and offers that lapse.

use encan_rules::{ClientId, ProductId};
use serde::{Deserialize, Serialize};

use super::{Award, AwardStatus, table};
use crate::accounts::Memo;
use crate::payments::Payments;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::push::News;

#[derive(Serialize, Deserialize)]
pub struct AwardDeadline {
    product: ProductId,
    client: ClientId,
    step: Step,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Remind,
    Overdue,
    Lapse,
}

impl Job for AwardDeadline {
    const KIND: &str = "award_deadline";
    const AT_ONCE: u32 = 2;
}

impl AwardDeadline {
    pub fn of(award: &Award, step: Step) -> Self {
        Self { product: award.product, client: award.client, step }
    }
}

impl Handler<AwardDeadline> for Payments {
    async fn handle(&self, AwardDeadline { product, client, step }: AwardDeadline, _: Ticket) -> JobResult {
        let mut dealing = self.deal(product).await?;
        let Some(award) = table::find(&mut *dealing.act.tx, product, client).await? else {
            return Ok(Vec::new());
        };
        match (step, award.status, award.deadline) {
            (Step::Remind | Step::Overdue, AwardStatus::AwaitingPayment, Some(due_at)) => {
                let balance = award.balance(&dealing.lot);
                dealing.act.tell_with(client, product, News::PaymentReminder, |mail| {
                    mail.amounting_to(balance).dated(due_at)
                });
                if step == Step::Overdue {
                    dealing.mail_seller(Memo::PaymentOverdue, balance);
                }
            }
            (Step::Lapse, AwardStatus::AwaitingSeller, _) => dealing.refuse(award, None).await?,
            (Step::Lapse, AwardStatus::Offered, _) => dealing.decline(award).await?,
            _ => {}
        }
        dealing.commit().await?;
        Ok(Vec::new())
    }
}
