//! Signs and sends a delivery. It keeps its own schedule of retries, since a seller's server that is down is no
//! failure of the marketplace's jobs.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use encan_rules::Millis;
use encan_store::jobs::{self, Handler, Job, JobError, JobIdentity, JobResult};
use reqwest::header::{CONTENT_TYPE, USER_AGENT};
use reqwest::{Client, redirect};
use ring::hmac;
use serde::{Deserialize, Serialize};
use url::Url;

use super::deliveries::{self, DeliveryProblem, DeliveryStatus, WebhookDelivery};
use super::events::WebhookEvent;
use super::{Webhooks, destination, table};
use crate::accounts::{Audience, MailKind, MailRequest};

/// The waits between attempts. They come to three days and three hours.
const RETRY_SECONDS: [u32; 9] = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub type SigningKey = [u8; 32];

#[derive(Serialize, Deserialize)]
pub struct DeliveryDue {
    pub delivery: i64,
    /// How many it had had. If it has had more, a replay has taken this job's place.
    pub attempts: i64,
    /// How many waits of the schedule are behind it.
    pub retry: usize,
}

impl Job for DeliveryDue {
    const KIND: &str = "webhook_delivery";
    const AT_ONCE: u32 = 8;
}

impl Webhooks {
    /// Gives the answer's status. Its body is not read, and a redirection is not followed.
    async fn call(
        &self,
        url: Url,
        key: &SigningKey,
        delivery: &WebhookDelivery,
    ) -> Result<u16, DeliveryProblem> {
        let addresses = destination::resolve(&url, &self.allowed_networks).await;
        if addresses.is_empty() {
            return Err(DeliveryProblem::AddressRefused);
        }
        let client =
            Client::builder().tls_backend_preconfigured(self.tls.clone()).redirect(redirect::Policy::none());
        let client =
            client.no_proxy().resolve_to_addrs(url.host_str().unwrap_or_default(), &addresses).build();

        let (id, seconds) = (&delivery.message_id, self.clock.now().0 / 1000);
        let signed = format!("{id}.{seconds}.{}", delivery.payload);
        let signature = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), signed.as_bytes());
        let request = (client.map_err(|_| DeliveryProblem::Unreachable)?.post(url))
            .header(CONTENT_TYPE, "application/json")
            .header(USER_AGENT, "Encan")
            .header("webhook-id", id)
            .header("webhook-timestamp", seconds)
            .header("webhook-signature", format!("v1,{}", BASE64_STANDARD.encode(signature)));
        let answer = request.body(delivery.payload.clone()).send().await;
        answer.map(|answer| answer.status().as_u16()).map_err(|_| DeliveryProblem::Unreachable)
    }
}

impl Handler<DeliveryDue> for Webhooks {
    async fn handle(&self, job: DeliveryDue, _: JobIdentity) -> JobResult {
        let delivery = deliveries::find(&self.database, job.delivery).await?;
        let Some(delivery) = delivery.filter(|delivery| delivery.attempts == job.attempts) else {
            return Ok(Vec::new());
        };
        let Some(webhook) = table::find(self.database.reader(), delivery.webhook).await? else {
            let mut tx = self.database.begin().await?;
            deliveries::remove_all(&mut tx, delivery.webhook).await?;
            return Ok(tx.commit().await.map(|()| Vec::new())?);
        };
        let key = self.secrets.open_json(&webhook.sealed_secret).map_err(JobError::GiveUp)?;
        let call = tokio::time::timeout(TIME_LIMIT, self.call(webhook.url.parse()?, &key, &delivery));
        let answer = call.await.unwrap_or(Err(DeliveryProblem::TimedOut));

        let (now, is_ping) = (self.clock.now(), delivery.event == WebhookEvent::Ping);
        let (status, next) = match (answer, RETRY_SECONDS.get(job.retry)) {
            (Ok(200..300), _) => (DeliveryStatus::Delivered, None),
            (_, Some(wait)) if !is_ping => (DeliveryStatus::Pending, Some(now + Millis::seconds(*wait))),
            _ => (DeliveryStatus::Failed, None),
        };
        self.metrics.webhook_attempts.count(if status == DeliveryStatus::Delivered {
            "delivered"
        } else {
            "failed"
        });

        let mut tx = self.database.begin().await?;
        let is_failing = (status != DeliveryStatus::Pending).then_some(status == DeliveryStatus::Failed);
        let mut following = Vec::from_iter(next.map(|time| {
            DeliveryDue { attempts: job.attempts + 1, retry: job.retry + 1, ..job }.due_at(time)
        }));
        if let Some(is_failing) = is_failing.filter(|is_failing| !(is_ping && *is_failing))
            && table::set_failing(&mut tx, webhook.id, is_failing).await?
            && is_failing
        {
            let mail = MailRequest::new(Audience::Staff(webhook.seller), MailKind::WebhookFailing);
            following.push(mail.naming(&webhook.host()).due_at(now));
        }
        if deliveries::record_attempt(&mut tx, &delivery, answer, (status, next), now).await? {
            jobs::enqueue(&mut tx, &following, now).await?;
            tx.commit().await?;
        }
        Ok(Vec::new())
    }
}
