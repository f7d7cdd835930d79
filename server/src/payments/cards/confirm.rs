//! Learning what became of an attempt: from the provider's notification, or by asking it.

use anyhow::Context;
use encan_rules::Millis;
use serde::{Deserialize, Serialize};

use super::{ATTEMPT_LIFETIME, Attempt, AttemptStatus, attempts};
use crate::payments::Payments;
use crate::platform::http::ApiError;
use crate::platform::jobs::{self, Handler, Job, JobResult, Ticket};
use crate::platform::paybox::{Direct, Notification, Numbers, Paybox, TransactionStatus, Verdict};

/// How long a bank may keep an attempt pending, and how often to ask meanwhile.
const LONGEST_PENDING: Millis = Millis::days(3);
const PENDING_RECHECK: Millis = Millis::seconds(3600);
const CONFIRMATION_RETRY: Millis = Millis::seconds(5);

impl Payments {
    pub(super) fn direct(&self) -> Option<&Direct> {
        self.paybox.as_ref().and_then(Paybox::direct)
    }

    /// For a notification whose signature holds. That proves that Paybox wrote it, and not that our account was paid.
    pub(in crate::payments) async fn receive(&self, notification: Notification) -> Result<(), ApiError> {
        let Some(attempt) = attempts::find(self.database.reader(), &notification.reference).await? else {
            return Ok(());
        };
        let numbers = match notification.verdict {
            Verdict::Pending => return self.note(&attempt, AttemptStatus::Pending, None).await,
            Verdict::Refused { code } => {
                return self.note(&attempt, AttemptStatus::Refused, Some(&code)).await;
            }
            Verdict::Doubtful { why } => return self.note(&attempt, AttemptStatus::Review, Some(why)).await,
            Verdict::Accepted(_) if notification.amount != Some(attempt.amount.0) => {
                return self
                    .note(&attempt, AttemptStatus::Review, Some("a success was notified for another amount"))
                    .await;
            }
            Verdict::Accepted(numbers) => numbers,
        };
        if attempts::knows(self.database.reader(), numbers).await? {
            return Ok(());
        }
        match self.confirm(&attempt, numbers).await {
            Ok(true) => self.accept(&attempt, numbers).await,
            Ok(false) => {
                self.note(
                    &attempt,
                    AttemptStatus::Review,
                    Some("Direct does not confirm the notified success"),
                )
                .await
            }
            Err(error) => {
                tracing::warn!(
                    error = format_args!("{error:#}"),
                    attempt.reference,
                    "cannot confirm a card payment yet"
                );
                let retry = AttemptLeftOpen {
                    reference: attempt.reference.clone(),
                    notified: Some((numbers.call, numbers.transaction)),
                };
                jobs::enqueue_alone(
                    &self.database,
                    retry.due_at(self.clock.now() + CONFIRMATION_RETRY),
                    self.clock.now(),
                )
                .await?;
                self.note(&attempt, AttemptStatus::Pending, None).await
            }
        }
    }

    /// Whether our own account has this success. Without Direct, the notification is all there is.
    async fn confirm(&self, attempt: &Attempt, numbers: Numbers) -> anyhow::Result<bool> {
        let Some(direct) = self.direct() else { return Ok(true) };
        // An inquiry by reference gives one transaction only, so a second success is checked by its own number.
        let is_ours = attempt.status == AttemptStatus::Accepted
            || direct.find(self.next_call().await?, &attempt.reference, attempt.amount.0).await?
                == Some(numbers);
        Ok(is_ours && self.stands(direct, numbers).await?)
    }

    async fn stands(&self, direct: &Direct, numbers: Numbers) -> anyhow::Result<bool> {
        let status = direct.status(self.next_call().await?, numbers.transaction).await?;
        Ok(matches!(status, Some(TransactionStatus::Authorized | TransactionStatus::Captured)))
    }

    /// Accepts the attempt if the provider has a success for it. Returns whether it had.
    pub(in crate::payments) async fn inquire(&self, attempt: &Attempt) -> anyhow::Result<bool> {
        let Some(direct) = self.direct() else { return Ok(false) };
        match direct.find(self.next_call().await?, &attempt.reference, attempt.amount.0).await? {
            Some(numbers) if self.stands(direct, numbers).await? => self.accept(attempt, numbers).await?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    async fn accept(&self, attempt: &Attempt, numbers: Numbers) -> Result<(), ApiError> {
        let mut dealing = self.deal(attempt.product_id).await?;
        dealing.accept_attempt(&attempt.reference, Some(numbers)).await?;
        dealing.commit().await
    }

    /// Nothing undoes a success, and only an administrator or a success ends a review.
    async fn note(
        &self,
        attempt: &Attempt,
        status: AttemptStatus,
        note: Option<&str>,
    ) -> Result<(), ApiError> {
        let mut dealing = self.deal(attempt.product_id).await?;
        let present =
            attempts::find(&mut *dealing.act.tx, &attempt.reference).await?.map(|attempt| attempt.status);
        if !matches!(present, Some(AttemptStatus::Accepted | AttemptStatus::Review)) {
            attempts::set_status(&mut dealing.act.tx, &attempt.reference, status, note).await?;
            if status == AttemptStatus::Review {
                dealing.alert_administrators(attempt.amount.0);
            }
        }
        dealing.commit().await
    }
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
    async fn handle(&self, job: AttemptLeftOpen, _: Ticket) -> JobResult {
        let attempt =
            attempts::find(self.database.reader(), &job.reference).await?.context("the attempt is gone")?;
        if let Some((call, transaction)) = job.notified {
            let numbers = Numbers { call, transaction };
            if self.confirm(&attempt, numbers).await? {
                self.accept(&attempt, numbers).await?;
            } else {
                self.note(
                    &attempt,
                    AttemptStatus::Review,
                    Some("Direct does not confirm the notified success"),
                )
                .await?;
            }
            return Ok(Vec::new());
        }
        if matches!(attempt.status, AttemptStatus::Accepted | AttemptStatus::Review)
            || self.inquire(&attempt).await?
        {
            return Ok(Vec::new());
        }
        let now = self.clock.now();
        match attempt.status {
            AttemptStatus::Pending if now < attempt.date.0 + ATTEMPT_LIFETIME + LONGEST_PENDING => {
                return Ok(vec![job.due_at(now + PENDING_RECHECK)]);
            }
            AttemptStatus::Pending => {
                self.note(&attempt, AttemptStatus::Review, Some("pending for three days")).await?
            }
            AttemptStatus::Open if self.direct().is_some() => {
                self.note(&attempt, AttemptStatus::Expired, None).await?
            }
            AttemptStatus::Open => {
                self.note(&attempt, AttemptStatus::Review, Some("no notification came")).await?
            }
            _ => {}
        }
        Ok(Vec::new())
    }
}
