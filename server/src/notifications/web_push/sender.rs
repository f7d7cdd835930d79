//! Sends a notice to each of a client's devices that wants it. A device that could not be reached gets a job of its own.

use anyhow::anyhow;
use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult, NewJob};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};

use super::service::Outcome;
use super::{About, WebPush, seen};
use crate::accounts::{SessionId, devices};
use crate::bidding::plans::PlanExhausted;

const FIRST_RETRY: Millis = Millis::seconds(1);
/// After this, the mail has long said the same.
const RETRIED_FOR: Millis = Millis::seconds(3600);

#[derive(Clone, Serialize, Deserialize)]
pub struct PushDue {
    pub client: ClientId,
    pub about: About,
    /// Otherwise all his devices.
    pub device: Option<SessionId>,
}

impl Job for PushDue {
    const KIND: &str = "web_push";
}

impl WebPush {
    /// The job for a notice that was given at `time`, if he may have a device.
    pub fn job(&self, client: ClientId, about: About, time: Timestamp) -> Option<NewJob> {
        self.may_be_subscribed(client)
            .then(|| PushDue { client, about, device: None }.due_at(time + seen::WITHIN))
    }

    /// Gives the jobs that try again.
    pub(super) async fn send(&self, due: &PushDue) -> anyhow::Result<Vec<NewJob>> {
        let mut devices = devices::of_client(&self.database, due.client, self.clock.now()).await?;
        devices.retain(|(session, device)| {
            due.device.is_none_or(|only| only == *session)
                && due.about.topic().is_none_or(|topic| device.topics.contains(&topic))
        });
        let account = self.accounts.find(due.client).await?.filter(|_| !devices.is_empty());
        let Some(account) = account else { return Ok(Vec::new()) };
        let Some(message) = self.message(&account, &due.about).await? else { return Ok(Vec::new()) };

        let now = self.clock.now();
        let outcomes =
            join_all(devices.iter().map(|(_, device)| self.services.send(device, &message, now))).await;
        let mut retries = Vec::new();
        for ((session, device), outcome) in devices.iter().zip(outcomes) {
            self.metrics.web_pushes.count(outcome.into());
            if outcome == Outcome::Failed {
                retries.push(PushDue { device: Some(*session), ..due.clone() }.due_at(now + FIRST_RETRY));
            } else if outcome == Outcome::Gone {
                let mut tx = self.database.begin().await?;
                devices::unsubscribe(&mut tx, *session, Some(&device.endpoint)).await?;
                tx.commit().await?;
            }
        }
        Ok(retries)
    }
}

impl Handler<PushDue> for WebPush {
    async fn handle(&self, due: PushDue, identity: JobIdentity) -> JobResult {
        let retries = self.send(&due).await?;
        match due.device {
            None => Ok(retries),
            Some(_) if retries.is_empty() || self.clock.now() - identity.created_at > RETRIED_FOR => {
                Ok(Vec::new())
            }
            Some(_) => Err(anyhow!("the push service did not take the notice").into()),
        }
    }
}

impl Handler<PlanExhausted> for WebPush {
    async fn handle(&self, exhausted: PlanExhausted, _: JobIdentity) -> JobResult {
        let (owner, at) = (exhausted.owner, exhausted.at);
        Ok(Vec::from_iter(self.job(owner, About::PlanExhausted(exhausted), at)))
    }
}
