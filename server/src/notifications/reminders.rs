//! Reminds a sale's bidders and followers, once, that it ends soon.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Millis, ProductId};
use serde::{Deserialize, Serialize};

use super::Notifications;
use super::sale_mails::{SaleMail, Topic};
use crate::customer::favorites;
use crate::engine::Book;
use crate::platform::database::{ROWS_PER_STATEMENT, Statement};
use crate::platform::jobs::{self, Handler, Job, JobResult, Ticket};
use crate::platform::tasks::Chore;

#[derive(Serialize, Deserialize)]
pub struct SaleEndsSoon(ProductId);

impl Job for SaleEndsSoon {
    const KIND: &str = "sale_ends_soon";
}

impl Handler<SaleEndsSoon> for Notifications {
    async fn handle(&self, SaleEndsSoon(product): SaleEndsSoon, _: Ticket) -> JobResult {
        let bidders = |book: &Book| -> BTreeSet<_> {
            book.bidders().filter(|client| book.sale().maximum_of(*client).is_some()).collect()
        };
        let mut clients = self.catalogue.engine.read_fresh(product, bidders).await?;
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

impl Chore for Reminders {
    const NAME: &str = "reminders";
    const PERIOD: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let Notifications { database, clock, settings, .. } = &*self.0;
        let (now, notice) = (clock.now(), Millis::seconds(settings.ending_soon_minutes.saturating_mul(60)));
        let near: Vec<i64> = sqlx::query_scalar(
            "SELECT s.product_id FROM sales s WHERE s.due_at > $1 AND s.due_at <= $1 + $2 \
             AND s.due_at = s.end_at AND s.published_at < s.end_at - $2 \
             AND NOT EXISTS (SELECT 1 FROM reminded_sales r WHERE r.product_id = s.product_id)",
        )
        .bind(now.0)
        .bind(notice.0)
        .fetch_all(database.reader())
        .await?;

        for products in near.chunks(ROWS_PER_STATEMENT) {
            let mut tx = database.begin().await?;
            // Another server may have got there first.
            let ours: Vec<(i64,)> =
                Statement::new(database.dialect(), "INSERT INTO reminded_sales (product_id)")
                    .values(products, Statement::bind)
                    .sql(" ON CONFLICT DO NOTHING RETURNING product_id")
                    .fetch_all(&mut *tx)
                    .await?;
            let reminders: Vec<_> =
                ours.into_iter().map(|(id,)| SaleEndsSoon(ProductId(id)).due_at(now)).collect();
            jobs::enqueue(&mut tx, database.dialect(), &reminders, now).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
