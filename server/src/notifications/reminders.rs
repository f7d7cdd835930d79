//! Reminds a sale's bidders and followers that it ends soon: once, and again if its end is put off.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use encan_engine::Book;
use encan_rules::{Millis, ProductId, Timestamp};
use encan_store::jobs::{self, Handler, Job, JobIdentity, JobResult};
use encan_store::{Database, PeriodicTask, ROWS_PER_STATEMENT, SqlBuilder};
use serde::{Deserialize, Serialize};

use super::Notifications;
use super::sale_mails::{SaleMail, Topic};
use crate::customer::favorites;

#[derive(Serialize, Deserialize)]
pub struct SaleEndsSoon(ProductId);

impl Job for SaleEndsSoon {
    const KIND: &str = "sale_ends_soon";
}

impl Handler<SaleEndsSoon> for Notifications {
    async fn handle(&self, SaleEndsSoon(product): SaleEndsSoon, _: JobIdentity) -> JobResult {
        let bidders = |book: &Book| -> BTreeSet<_> {
            let sale = book.sale();
            // A plan needs no reminder.
            book.bidders()
                .filter(|client| sale.maximum_of(*client).is_some() && !sale.is_left_to_plan(*client))
                .collect()
        };
        let mut clients = self.engine.read_fresh(product, bidders).await?;
        clients.extend(favorites::followers(&self.database, product).await?);
        let now = self.clock.now();
        self.queue(
            clients.into_iter().map(|client| (SaleMail { client, product, about: Topic::EndingSoon }, now)),
        )
        .await
    }
}

/// Finds the sales that have come near their end. One that was published that near needs no reminder.
pub struct Reminders(pub Arc<Notifications>);

impl PeriodicTask for Reminders {
    const NAME: &str = "reminders";
    const PERIOD: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let Notifications { database, clock, settings, .. } = &*self.0;
        let (now, notice) = (clock.now(), Millis::seconds(settings.ending_soon_minutes.saturating_mul(60)));
        forget_outdated(database, now + notice + notice).await?;
        let near: Vec<i64> = sqlx::query_scalar(
            "SELECT s.product_id FROM sales s WHERE s.due_at > $1 AND s.due_at <= $1 + $2 \
             AND s.status = 'running' AND s.published_at < s.end_at - $2 \
             AND NOT EXISTS (SELECT 1 FROM reminded_sales r WHERE r.product_id = s.product_id)",
        )
        .bind(now)
        .bind(notice)
        .fetch_all(database.reader())
        .await?;

        for products in near.chunks(ROWS_PER_STATEMENT) {
            let mut tx = database.begin().await?;
            // Another server may have got there first.
            let ours: Vec<(i64,)> =
                SqlBuilder::new(database.dialect(), "INSERT INTO reminded_sales (product_id)")
                    .values(products, SqlBuilder::bind)
                    .sql(" ON CONFLICT DO NOTHING RETURNING product_id")
                    .fetch_all(&mut *tx)
                    .await?;
            let reminders: Vec<_> =
                ours.into_iter().map(|(id,)| SaleEndsSoon(ProductId(id)).due_at(now)).collect();
            jobs::enqueue(&mut tx, &reminders, now).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}

/// Forgets the reminders of sales that are over, or whose end has moved beyond `far`.
async fn forget_outdated(database: &Database, far: Timestamp) -> sqlx::Result<()> {
    let outdated = sqlx::query_scalar(
        "SELECT r.product_id FROM reminded_sales r WHERE EXISTS (SELECT 1 FROM sales s \
         WHERE s.product_id = r.product_id AND (s.status = 'finished' OR s.end_at > $1)) LIMIT $2",
    );
    let outdated: Vec<ProductId> =
        outdated.bind(far).bind(ROWS_PER_STATEMENT as i64).fetch_all(database.reader()).await?;
    if !outdated.is_empty() {
        let delete = SqlBuilder::new(database.dialect(), "DELETE FROM reminded_sales WHERE product_id IN ");
        delete.list(outdated).execute(database.writer()).await?;
    }
    Ok(())
}
