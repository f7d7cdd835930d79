//! Sends captures and refunds. The provider cannot tell a repeat, so each is marked as sent before it
//! leaves, and one whose answer was lost is sent again only after the provider says that it has none.

use anyhow::Context;
use encan_rules::Millis;
use serde::{Deserialize, Serialize};

use super::{Operation, OperationKind, OperationStatus, attempts, operations};
use crate::payments::Payments;
use crate::platform::http::ApiError;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::platform::paybox::{Direct, DirectError, Numbers, TransactionStatus};

/// By then a call to both hosts has timed out, and the provider has done what it was going to do.
const ANSWER_WITHIN: Millis = Millis::seconds(30);

#[derive(Serialize, Deserialize)]
pub struct OperationDue(pub i64);

impl Job for OperationDue {
    const KIND: &str = "card_operation_due";
    const AT_ONCE: u32 = 4;
}

impl Payments {
    async fn operation(&self, id: i64) -> anyhow::Result<Operation> {
        operations::find(self.database.reader(), self.database.dialect(), id)
            .await?
            .context("the operation is gone")
    }

    async fn record(
        &self,
        operation: &Operation,
        status: OperationStatus,
        note: Option<&str>,
        capture: Option<Numbers>,
    ) -> Result<bool, ApiError> {
        let mut dealing = self.deal(operation.product_id).await?;
        if let Some(numbers) = capture {
            attempts::set_capture_numbers(&mut dealing.act.tx, operation.transaction, numbers).await?;
        }
        let is_ours = dealing.conclude(operation, status, note).await?;
        dealing.commit().await.map(|()| is_ours)
    }

    async fn send(&self, direct: &Direct, operation: Operation, numbers: Numbers) -> anyhow::Result<()> {
        let call = self.next_call().await?;
        if !self.record(&operation, OperationStatus::Sent, None, None).await? {
            return Ok(());
        }
        let operation = self.operation(operation.id).await?;
        let answer = match operation.kind {
            OperationKind::Capture => {
                direct.capture(call, &operation.reference, numbers, operation.amount.0).await.map(Some)
            }
            OperationKind::Refund => direct.refund(call, numbers, operation.amount.0).await.map(|()| None),
        };
        let (status, capture) = match (&answer, operation.kind) {
            (Ok(capture), _) => (OperationStatus::Done, *capture),
            (Err(DirectError::NotDone(_)), _) => (OperationStatus::Due, None),
            (Err(DirectError::Refused { .. }), OperationKind::Capture) => (OperationStatus::Failed, None),
            // The money is still owed.
            (Err(DirectError::Refused { .. }), OperationKind::Refund) => (OperationStatus::Review, None),
            (Err(DirectError::Unknown(_)), _) => return Ok(()),
        };
        self.record(&operation, status, answer.as_ref().err().map(ToString::to_string).as_deref(), capture)
            .await?;
        match answer {
            Err(error @ DirectError::NotDone(_)) => Err(error.into()),
            _ => Ok(()),
        }
    }

    async fn find_out(&self, direct: &Direct, operation: &Operation, numbers: Numbers) -> anyhow::Result<()> {
        use TransactionStatus::*;
        let found = direct.status(self.next_call().await?, numbers.transaction).await?;
        let (status, note) = match (operation.kind, found) {
            (OperationKind::Capture, Some(Captured)) => (OperationStatus::Done, None),
            (OperationKind::Capture, Some(Authorized)) => (OperationStatus::Due, None),
            // A status does not say how much was refunded.
            (OperationKind::Refund, Some(Refunded)) if !operation.is_partial => (OperationStatus::Done, None),
            (OperationKind::Refund, Some(Captured)) if !operation.is_partial => (OperationStatus::Due, None),
            _ => (OperationStatus::Review, Some("it was sent, and its answer was lost")),
        };
        // The capture's own numbers were in the lost answer.
        let capture = match (operation.kind, status) {
            (OperationKind::Capture, OperationStatus::Done) => {
                direct.find(self.next_call().await?, &operation.reference, operation.amount.0).await?
            }
            _ => None,
        };
        Ok(self.record(operation, status, note, capture).await.map(drop)?)
    }
}

impl Handler<OperationDue> for Payments {
    async fn handle(&self, job: OperationDue, _: Ticket) -> JobResult {
        let operation = self.operation(job.0).await?;
        let answered_by = operation.sent_at.map_or(self.clock.now(), |sent| sent + ANSWER_WITHIN);
        match (operation.status, self.direct().zip(operation.numbers)) {
            (OperationStatus::Review | OperationStatus::Done | OperationStatus::Failed, _) => {
                return Ok(Vec::new());
            }
            (_, None) => {
                _ = self
                    .record(&operation, OperationStatus::Review, Some("to do in the back office"), None)
                    .await?
            }
            (OperationStatus::Due, Some((direct, numbers))) => self.send(direct, operation, numbers).await?,
            (OperationStatus::Sent, _) if self.clock.now() < answered_by => {
                return Ok(vec![job.due_at(answered_by)]);
            }
            (OperationStatus::Sent, Some((direct, numbers))) => {
                self.find_out(direct, &operation, numbers).await?
            }
        }
        // The next round ends the job, or carries on from where this one left the operation.
        Ok(vec![job.due_at(self.clock.now())])
    }
}
