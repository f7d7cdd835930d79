//! Learning what became of an attempt: from the provider's notification, or by asking it.

use anyhow::Context;
use encan_paybox::{Direct, Notification, TransactionStatus, Verdict};
use encan_settlement::{Attempt, AttemptStatus, Event, Numbers, PROVIDER_PATIENCE, Proof, Report};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::from_provider;
use crate::payments::Payments;
use crate::payments::tables::attempts::{self, AttemptRow};
use crate::payments::tables::transactions;
use crate::platform::error::Error;

impl Payments {
    /// For a notification whose signature holds. That proves that Paybox wrote it, and not that our account was paid.
    pub(in crate::payments) async fn receive(&self, notification: Notification) -> Result<(), Error> {
        let Some(row) = attempts::find(&self.database, &notification.reference).await? else { return Ok(()) };
        let report = match notification.verdict {
            Verdict::Pending => Report::Pending,
            Verdict::Refused { code } => Report::Refused { code },
            Verdict::Doubtful { why } => Report::Doubtful { why },
            Verdict::Accepted(numbers) => {
                let numbers = from_provider(numbers);
                if transactions::knows(self.database.reader(), numbers).await? {
                    return Ok(());
                }
                let proof = self.prove(&row.attempt, numbers).await.unwrap_or_else(|error| {
                    warn_unreachable(&error, &row);
                    Proof::Postponed
                });
                Report::Success { numbers, amount: notification.amount, proof }
            }
        };
        self.report(&row, report).await
    }

    /// Whether our own account has this success.
    async fn prove(&self, attempt: &Attempt, numbers: Numbers) -> anyhow::Result<Proof> {
        let Some(direct) = self.direct() else { return Ok(Proof::Missing) };
        // An inquiry by reference gives one transaction only, so a second success is checked by its own number.
        let is_ours =
            attempt.status == AttemptStatus::Accepted || self.find(direct, attempt).await? == Some(numbers);
        Ok(if is_ours && self.stands(direct, numbers).await? { Proof::Confirmed } else { Proof::Missing })
    }

    async fn find(&self, direct: &Direct, attempt: &Attempt) -> anyhow::Result<Option<Numbers>> {
        Ok(direct.find(self.next_call().await?, &attempt.reference, attempt.amount).await?.map(from_provider))
    }

    async fn stands(&self, direct: &Direct, numbers: Numbers) -> anyhow::Result<bool> {
        let status = direct.status(self.next_call().await?, numbers.transaction).await?;
        Ok(matches!(status, Some(TransactionStatus::Authorized | TransactionStatus::Captured)))
    }

    /// Asks the provider whether the attempt has succeeded.
    pub(in crate::payments) async fn inquire(&self, row: &AttemptRow) -> Report {
        let ask = async {
            let Some(direct) = self.direct() else { return Ok(Report::NothingFound) };
            Ok(match self.find(direct, &row.attempt).await? {
                Some(numbers) if self.stands(direct, numbers).await? => {
                    Report::Success { numbers, amount: Some(row.attempt.amount), proof: Proof::Confirmed }
                }
                _ => Report::NothingFound,
            })
        };
        ask.await.unwrap_or_else(|error| {
            warn_unreachable(&error, row);
            Report::Unreachable
        })
    }

    pub(in crate::payments) async fn report(&self, row: &AttemptRow, report: Report) -> Result<(), Error> {
        let event = Event::AttemptReported { reference: row.attempt.reference.clone(), report };
        let mut transaction = self.begin_on_attempt(row).await?;
        transaction.apply(event).await?;
        Ok(transaction.work.commit().await?)
    }
}

fn warn_unreachable(error: &anyhow::Error, row: &AttemptRow) {
    let reference = &row.attempt.reference;
    tracing::warn!(error = format_args!("{error:#}"), reference, "cannot ask about a card attempt");
}

/// The provider promises no second notification, so every attempt is looked at again.
#[derive(Serialize, Deserialize)]
pub struct AttemptLeftOpen {
    pub reference: String,
    /// The numbers of a notified success that could not be confirmed at the time.
    pub notified: Option<(i64, i64)>,
}

impl Job for AttemptLeftOpen {
    const KIND: &str = "card_attempt_left_open";
    const AT_ONCE: u32 = 4;
}

impl Handler<AttemptLeftOpen> for Payments {
    async fn handle(&self, job: AttemptLeftOpen, identity: JobIdentity) -> JobResult {
        let row = attempts::find(&self.database, &job.reference).await?.context("the attempt is gone")?;
        let report = match job.notified {
            Some((call, transaction)) => {
                let numbers = Numbers { call, transaction };
                let proof = match self.prove(&row.attempt, numbers).await {
                    Err(_) if self.clock.now() >= identity.created_at + PROVIDER_PATIENCE => Proof::Missing,
                    proof => proof?,
                };
                Report::Success { numbers, amount: Some(row.attempt.amount), proof }
            }
            None if matches!(row.attempt.status, AttemptStatus::Accepted | AttemptStatus::Review) => {
                return Ok(Vec::new());
            }
            None => self.inquire(&row).await,
        };
        self.report(&row, report).await?;
        Ok(Vec::new())
    }
}
