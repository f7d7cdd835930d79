//! The `push_subscriptions` table: the browsers that take a client's notices by Web Push. Each belongs to a session,
//! and ends with it.

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::{Database, Retention, Transaction, from_json, to_json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::SessionId;

/// Beyond this, a client's oldest is dropped.
const MAX_DEVICES: i64 = 20;

pub const RETENTION: Retention = Retention {
    table: "push_subscriptions",
    key: "session_id",
    outdated: "session_id IN (SELECT id FROM sessions WHERE revoked_at <= $1)",
    kept_for: Millis::ZERO,
};

/// Stored as JSON, so it can only be added to.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = PushSubscriptionForm)]
pub struct Subscription {
    /// This and the keys are as the browser gives them.
    pub endpoint: String,
    pub keys: PushKeys,
    pub topics: Vec<PushTopic>,
}

/// In base64url.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PushTopic {
    Outbid,
    EndingSoon,
    Won,
    PlanExhausted,
}

/// It takes the endpoint from any other session, so that a shared browser gets one person's notices.
pub async fn subscribe(
    tx: &mut Transaction,
    (client, session): (ClientId, SessionId),
    subscription: &Subscription,
    now: Timestamp,
) -> sqlx::Result<()> {
    let clear = sqlx::query(
        "DELETE FROM push_subscriptions WHERE session_id = $1 OR endpoint = $2 OR client_id = $3 AND session_id NOT IN \
         (SELECT session_id FROM push_subscriptions WHERE client_id = $3 AND session_id <> $1 \
         ORDER BY subscribed_at DESC LIMIT $4)",
    );
    clear
        .bind(session)
        .bind(&subscription.endpoint)
        .bind(client)
        .bind(MAX_DEVICES - 1)
        .execute(&mut **tx)
        .await?;
    // Two tabs of one browser may send the same at once.
    let insert = sqlx::query(
        "INSERT INTO push_subscriptions (session_id, client_id, endpoint, content, subscribed_at) \
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let insert = insert.bind(session).bind(client).bind(&subscription.endpoint).bind(to_json(subscription)?);
    insert.bind(now).execute(&mut **tx).await.map(drop)
}

/// With an `endpoint`, only if the session has not subscribed to another since.
pub async fn unsubscribe(
    tx: &mut Transaction,
    session: SessionId,
    endpoint: Option<&str>,
) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "DELETE FROM push_subscriptions WHERE session_id = $1 AND endpoint = COALESCE($2, endpoint)",
    );
    delete.bind(session).bind(endpoint).execute(&mut **tx).await.map(drop)
}

/// Those whose sessions are open.
pub async fn of_client(
    database: &Database,
    client: ClientId,
    now: Timestamp,
) -> sqlx::Result<Vec<(SessionId, Subscription)>> {
    let select = sqlx::query_as(
        "SELECT p.session_id, p.content FROM push_subscriptions p JOIN sessions s ON s.id = p.session_id \
         WHERE p.client_id = $1 AND s.revoked_at IS NULL AND s.expires_at > $2",
    );
    let rows: Vec<(SessionId, String)> = select.bind(client).bind(now).fetch_all(database.reader()).await?;
    rows.into_iter().map(|(session, content)| Ok((session, from_json(&content)?))).collect()
}

pub async fn subscribed_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<ClientId>> {
    let select = sqlx::query_scalar("SELECT client_id FROM push_subscriptions WHERE subscribed_at >= $1");
    select.bind(since).fetch_all(database.reader()).await
}
