//! The `news` table: private notices that no ledger holds, and their way to the sockets.

use encan_push::Delivery;
use encan_rules::{ClientId, Millis, ProductId, Timestamp};
use encan_store::{Database, Retention, Transaction, from_name, name_of};
use sqlx::FromRow;

use super::Accounts;
use crate::accounts::{AccountNews, AnyNoticeKind, News, PrivateMessage};

pub const RETENTION: Retention =
    Retention { table: "news", key: "id", outdated: "created_at < $1", kept_for: Millis::days(90) };
/// The product of news that is about an account.
const NO_LOT: ProductId = ProductId(0);

pub struct NewNews {
    pub client: ClientId,
    pub subject: Subject,
}

pub enum Subject {
    Lot(ProductId, News),
    Account(AccountNews),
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
        let id = format!("n{}", self.id);
        Some(match self.product_id {
            NO_LOT => PrivateMessage::Account { id, kind: from_name(self.kind).ok()? },
            product_id => PrivateMessage::Notice {
                id,
                kind: AnyNoticeKind::News(from_name(self.kind).ok()?),
                product_id,
            },
        })
    }
}

pub async fn append(tx: &mut Transaction, news: &[NewNews], now: Timestamp) -> sqlx::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for NewNews { client, subject } in news {
        let (product, kind) = match subject {
            Subject::Lot(product, kind) => (*product, name_of(kind)?),
            Subject::Account(kind) => (NO_LOT, name_of(kind)?),
        };
        let insert = sqlx::query_as(
            "INSERT INTO news (client_id, product_id, kind, created_at) VALUES ($1, $2, $3, $4) RETURNING *",
        );
        rows.push(insert.bind(client).bind(product).bind(kind).bind(now).fetch_one(&mut **tx).await?);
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
            "SELECT * FROM news WHERE client_id = $1 AND created_at >= $2 ORDER BY created_at, id",
        );
        let rows = query.bind(client).bind(since).fetch_all(self.database.reader()).await?;
        Ok(rows.into_iter().filter_map(Row::message).collect())
    }

    /// Leaves out those that this server has pushed already.
    pub(super) fn push_news(&self, rows: Vec<Row>) {
        let mut delivery = Delivery::default();
        for row in rows.into_iter().filter(|row| !self.pushed_news.contains_key(&row.id)) {
            self.pushed_news.insert(row.id, ());
            let client = row.client_id;
            let _ = self.stirred.send(client);
            row.message().into_iter().for_each(|message| delivery.private(client, message));
        }
        self.hub.deliver(&delivery);
    }
}
