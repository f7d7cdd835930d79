//! Tells the administrators of a certificate that is running out or cannot be renewed.

use std::sync::Arc;
use std::time::Duration;

use encan_rules::wire::Date;
use encan_rules::{Millis, Timestamp};
use encan_store::jobs::{self, Job};
use encan_store::{Clock, Database, PeriodicTask};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Audience, MailKind, MailRequest};
use crate::platform::tls::Tls;

const BETWEEN_MAILS: Millis = Millis::days(1);

/// Of the node that answers.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CertificateState {
    /// Null until the authority has given the first.
    #[schema(required)]
    expiry_date: Option<Date>,
    /// Whether it should have been renewed by now.
    is_running_out: bool,
    /// Why the last try at a newer one failed, in English.
    #[schema(required)]
    problem: Option<String>,
}

impl CertificateState {
    pub fn of(tls: &Tls, now: Timestamp) -> Self {
        let validity = tls.validity();
        Self {
            expiry_date: validity.map(|validity| Date(validity.until)),
            is_running_out: validity.is_some_and(|validity| validity.is_running_out(now)),
            problem: tls.problem(),
        }
    }
}

pub struct ExpiryWarning {
    pub tls: Arc<Tls>,
    pub database: Database,
    pub clock: Clock,
    /// Spares the database a write at each round.
    pub quiet_until: Timestamp,
}

impl PeriodicTask for ExpiryWarning {
    const NAME: &str = "warning of the certificate's expiry";
    const PERIOD: Duration = Duration::from_secs(2);
    type Error = anyhow::Error;

    /// The row in the vault makes it one mail a day, however many nodes there are and however often they start.
    async fn run(&mut self) -> anyhow::Result<()> {
        let now = self.clock.now();
        let state = CertificateState::of(&self.tls, now);
        let Some(Date(expiry)) =
            state.expiry_date.filter(|_| state.is_running_out && now >= self.quiet_until)
        else {
            return Ok(());
        };
        let mut tx = self.database.begin().await?;
        if self.tls.vault.put_if_absent(&mut *tx, "warning", Vec::new(), now + BETWEEN_MAILS).await? {
            let mail = MailRequest::new(Audience::Administrators, MailKind::CertificateExpiring);
            jobs::enqueue(&mut tx, &[mail.dated(expiry).noting(state.problem.as_deref()).due_at(now)], now)
                .await?;
            tracing::warn!(expires = %expiry.to_utc(), "the certificate is running out");
        }
        tx.commit().await?;
        self.quiet_until = now + BETWEEN_MAILS;
        Ok(())
    }
}
