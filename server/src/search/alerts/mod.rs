//! Alerts: saved searches, whose new matches are mailed as one digest a period.

mod routes;
pub mod table;

use std::sync::Arc;
use std::time::Duration;

use encan_engine::COMMIT_LAG;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, ProductId, Timestamp};
use encan_store::jobs::{self, Job};
use encan_store::{Paging, PeriodicTask};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::matches::Matches;
use super::sort::{Order, Sort};
use super::{Search, SearchParameters};
use crate::catalogue::changes;
use crate::platform::language::Language;

const LOTS_IN_A_DIGEST: u32 = 20;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Alert {
    id: i64,
    pub name: String,
    /// The search's address on the site.
    pub url: String,
    active: bool,
    creation_date: Date,
    revision: i64,
    #[serde(skip)]
    pub client: ClientId,
    /// That of the search when it was saved.
    #[serde(skip)]
    language: Language,
    #[serde(skip)]
    token: String,
}

impl Alert {
    /// A GET there asks for confirmation, and a POST ends the alert.
    pub fn unsubscribe_path(&self) -> String {
        format!("/unsubscribe/alert/{}/user/{}/token/{}", self.id, self.client, self.token)
    }
}

pub fn routes() -> OpenApiRouter<Arc<Search>> {
    OpenApiRouter::new()
        .routes(routes!(routes::list_alerts, routes::create_alert))
        .routes(routes!(routes::change_alert, routes::delete_alert))
        .routes(routes!(routes::unsubscribe))
}

/// The lots published in one span of time. An alert's spans follow each other, so each lot is mailed once.
#[derive(Serialize, Deserialize)]
pub struct AlertDue {
    alert: i64,
    from: Timestamp,
    to: Timestamp,
}

impl Job for AlertDue {
    const KIND: &str = "alert_due";
    /// So that digests leave a turn to the people who are searching.
    const AT_ONCE: u32 = 1;
}

pub struct Digest {
    pub alert: Alert,
    /// Those that end first.
    pub products: Vec<ProductId>,
    pub total: usize,
}

impl Search {
    /// `None` if nothing new matches, or the alert is no longer wanted.
    pub async fn digest(&self, due: &AlertDue) -> anyhow::Result<Option<Digest>> {
        let Some(alert) = table::find(&self.database, due.alert).await?.filter(|alert| alert.active) else {
            return Ok(None);
        };
        let saved = SearchParameters { language: alert.language, ..SearchParameters::from_url(&alert.url)? };
        let parameters = &self.as_meant(saved).await?;
        let matches = || Matches { parameters, published: Some(due.from..due.to) };
        let total = self.count(matches(), &[]).await?.total;
        if total == 0 {
            return Ok(None);
        }
        let products = self
            .find(matches(), Order::Sort(Sort::FinEnchere), Paging { take: LOTS_IN_A_DIGEST, skip: 0 })
            .await?;
        Ok(Some(Digest { alert, products, total }))
    }
}

pub struct Schedule(pub Arc<Search>);

impl PeriodicTask for Schedule {
    const NAME: &str = "alerts";
    const PERIOD: Duration = Duration::from_secs(2);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let Search { database, clock, alert_period_seconds, .. } = &*self.0;
        let now = clock.now();
        let to = now - COMMIT_LAG;
        let due = table::checked_before(database, to - Millis::seconds(*alert_period_seconds)).await?;
        // A lot that is not indexed yet would fall between two digests.
        if due.is_empty() || changes::any(database).await? {
            return Ok(());
        }
        let (mut tx, mut digests) = (database.begin().await?, Vec::new());
        for (alert, from) in due {
            if table::advance(&mut tx, alert, from, to).await? {
                digests.push(AlertDue { alert, from, to }.due_at(now));
            }
        }
        jobs::enqueue(&mut tx, &digests, now).await?;
        tx.commit().await
    }
}
