//! Sends captures and refunds. The provider cannot tell a repeat, so each is marked as sent before it leaves,
//! and one whose answer was lost is never sent again without an administrator's order.

use anyhow::{Context, anyhow};
use encan_paybox::{Call, Direct, DirectError, TransactionStatus};
use encan_settlement::{Answer, Effect, Event, OperationId, OperationKind, PROVIDER_PATIENCE, ProviderCall};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::{for_provider, from_provider};
use crate::payments::Payments;
use crate::payments::tables::operations::{self, OperationRow};

#[derive(Serialize, Deserialize)]
pub struct OperationDue(pub i64);

impl Job for OperationDue {
    const KIND: &str = "card_operation_due";
    const AT_ONCE: u32 = 4;
}

/// `None` if the call may or may not have been carried out.
async fn send(direct: &Direct, question: Call, call: &ProviderCall) -> Option<Answer> {
    let numbers = for_provider(call.numbers);
    let answer = match call.kind {
        OperationKind::Capture => {
            direct.capture(question, &call.reference, numbers, call.amount).await.map(Some)
        }
        OperationKind::Refund => direct.refund(question, numbers, call.amount).await.map(|()| None),
    };
    match answer {
        Ok(capture) => Some(Answer::Done { capture: capture.map(from_provider) }),
        Err(error @ DirectError::NotDone(_)) => Some(Answer::NotDone { why: error.to_string() }),
        Err(error @ DirectError::Refused { .. }) => Some(Answer::Refused { why: error.to_string() }),
        Err(DirectError::Unknown(_)) => None,
    }
}

impl Payments {
    /// Paybox does not document what a status says after a capture or a refund. So a status may show that the
    /// call was carried out, and never that it was not.
    async fn find_out(&self, direct: &Direct, question: Call, call: &ProviderCall) -> anyhow::Result<Answer> {
        Ok(match (call.kind, direct.status(question, call.numbers.transaction).await?) {
            (OperationKind::Capture, Some(TransactionStatus::Captured)) => {
                // The capture's own numbers were in the lost answer.
                let capture = direct.find(self.next_call().await?, &call.reference, call.amount).await?;
                Answer::Done { capture: capture.map(from_provider) }
            }
            // A status does not say how much was refunded.
            (OperationKind::Refund, Some(TransactionStatus::Refunded)) if !call.is_partial => {
                Answer::Done { capture: None }
            }
            _ => Answer::Unclear,
        })
    }

    /// Takes the operation's next step. An error means that the provider is worth trying again.
    async fn advance(&self, row: &OperationRow) -> anyhow::Result<()> {
        let (operation, question) = (row.operation.id, self.next_call().await?);
        let mut transaction = self.begin(row.product, row.client).await?;
        let step = transaction.apply(Event::OperationDue { operation }).await?.pop();
        transaction.work.commit().await?;

        let (sent_at, answer) = match self.direct().zip(step) {
            Some((direct, Effect::Send(call))) => (call.sent_at, send(direct, question, &call).await),
            Some((direct, Effect::Inquire(call))) => match self.find_out(direct, question, &call).await {
                Err(_) if self.clock.now() >= call.sent_at + PROVIDER_PATIENCE => {
                    (call.sent_at, Some(Answer::Unclear))
                }
                answer => (call.sent_at, Some(answer?)),
            },
            _ => return Ok(()),
        };
        let Some(answer) = answer else { return Ok(()) };
        let event = Event::OperationAnswered { operation, sent_at, answer: answer.clone() };
        self.record(row.product, row.client, event).await?;
        match answer {
            Answer::NotDone { why } => Err(anyhow!(why)),
            _ => Ok(()),
        }
    }
}

impl Handler<OperationDue> for Payments {
    async fn handle(&self, job: OperationDue, _: JobIdentity) -> JobResult {
        let row =
            operations::find(&self.database, OperationId(job.0)).await?.context("the operation is gone")?;
        let now = self.clock.now();
        Ok(match row.operation.next_step_at() {
            None => Vec::new(),
            Some(time) if now < time => vec![job.due_at(time)],
            // The next round ends the job, or carries on from where this one leaves the operation.
            Some(_) => self.advance(&row).await.map(|()| vec![job.due_at(now)])?,
        })
    }
}
