//! The `news` table: private notices that no ledger holds, and their way to the sockets.

use encan_push::Delivery;
use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Transaction, from_name, name_of};
use sqlx::FromRow;

use super::Accounts;
use crate::accounts::{AnyNoticeKind, News, PrivateMessage};

/// Of the answer to one client. A longer one keeps the latest.
const MAX_MESSAGES: i64 = 1000;

pub struct NewNews {
    pub client: ClientId,
    pub product: ProductId,
    pub kind: News,
}

#[derive(FromRow)]
pub struct Row {
    id: i64,
    client_id: ClientId,
    product_id: ProductId,
    kind: String,
}

impl Row {
    /// `None` for a kind that only a later release knows.
    fn message(self) -> Option<PrivateMessage> {
        let kind = AnyNoticeKind::News(from_name(self.kind).ok()?);
        Some(PrivateMessage::Notice { id: format!("n{}", self.id), kind, product_id: self.product_id })
    }
}

pub async fn append(tx: &mut Transaction, news: &[NewNews], now: Timestamp) -> sqlx::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for NewNews { client, product, kind } in news {
        let insert = sqlx::query_as(
            "INSERT INTO news (client_id, product_id, kind, created_at) VALUES ($1, $2, $3, $4) RETURNING *",
        );
        rows.push(
            insert.bind(client).bind(product).bind(name_of(kind)?).bind(now).fetch_one(&mut **tx).await?,
        );
    }
    Ok(rows)
}

pub async fn written_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<Row>> {
    let query = sqlx::query_as("SELECT * FROM news WHERE created_at >= $1 ORDER BY created_at, id");
    query.bind(since).fetch_all(database.reader()).await
}

impl Accounts {
    /// Oldest first.
    pub async fn news_since(&self, client: ClientId, since: Timestamp) -> sqlx::Result<Vec<PrivateMessage>> {
        let query = sqlx::query_as(
            "SELECT * FROM news WHERE client_id = $1 AND created_at >= $2 ORDER BY created_at DESC, id DESC LIMIT $3",
        );
        let rows =
            query.bind(client).bind(since).bind(MAX_MESSAGES).fetch_all(self.database.reader()).await?;
        Ok(rows.into_iter().rev().filter_map(Row::message).collect())
    }

    /// Leaves out those that this server has pushed already.
    pub(super) fn push_news(&self, rows: Vec<Row>) {
        let mut delivery = Delivery::default();
        for row in rows.into_iter().filter(|row| !self.pushed_news.contains_key(&row.id)) {
            self.pushed_news.insert(row.id, ());
            let client = row.client_id;
            row.message().into_iter().for_each(|message| delivery.private(client, message));
        }
        self.hub.deliver(&delivery);
    }
}
