//! A device's subscription, which the caller's session stands for.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{About, PushDue, WebPush, encryption, seen};
use crate::accounts::Caller;
use crate::accounts::devices::{self, PushTopic, Subscription};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Done, Json, Reply};

const MAX_SEEN: usize = 200;
const MAX_ID_BYTES: usize = 80;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PushState {
    /// The `applicationServerKey` to subscribe with, in base64url.
    public_key: String,
    #[schema(required)]
    subscription: Option<PushSubscription>,
}

#[derive(Serialize, ToSchema)]
struct PushSubscription {
    endpoint: String,
    topics: Vec<PushTopic>,
}

#[derive(Deserialize, ToSchema)]
pub struct SeenNotices {
    /// 1 to 200 ids of private messages.
    ids: Vec<String>,
}

impl WebPush {
    fn state(&self, subscription: Option<Subscription>) -> PushState {
        let shown = |Subscription { endpoint, topics, .. }| PushSubscription { endpoint, topics };
        PushState { public_key: self.services.key.public(), subscription: subscription.map(shown) }
    }

    async fn subscription_of(&self, caller: &Caller) -> sqlx::Result<Option<Subscription>> {
        let all = devices::of_client(&self.database, caller.account.id, self.clock.now()).await?;
        Ok(all
            .into_iter()
            .find(|(session, _)| *session == caller.session)
            .map(|(_, subscription)| subscription))
    }
}

/// The server's Web Push key, and this session's subscription.
#[utoipa::path(get, path = "/api/push/subscription", tag = "bidding", security(("bearer" = [])),
    responses((status = OK, body = Reply<PushState>)))]
pub async fn read_subscription(State(push): State<Arc<WebPush>>, caller: Caller) -> ApiResult<PushState> {
    Ok(push.state(push.subscription_of(&caller).await?).into())
}

/// Sets this session's subscription, which ends with the session.
#[utoipa::path(put, path = "/api/push/subscription", tag = "bidding", security(("bearer" = [])),
    request_body = Subscription, responses((status = OK, body = Reply<PushState>)))]
pub async fn subscribe_to_push(
    State(push): State<Arc<WebPush>>,
    Caller { account, session, .. }: Caller,
    Json(mut subscription): Json<Subscription>,
) -> ApiResult<PushState> {
    push.accounts.count_write(&account)?;
    if push.services.address(&subscription.endpoint).is_none() {
        let cause =
            "must be at a known push service, or one that the operator lists in web_push.allowed_origins";
        return Err(Error::invalid("endpoint", cause));
    }
    encryption::encrypt(&subscription.keys, b"")
        .map_err(|_| Error::invalid("keys", "are not a browser's"))?;
    subscription.topics.sort_unstable();
    subscription.topics.dedup();
    let mut work = push.accounts.begin_work().await?;
    devices::subscribe(&mut work.tx, (account.id, session), &subscription, work.now).await?;
    push.subscribers.write().insert(account.id);
    work.reply(push.state(Some(subscription))).await
}

/// Ends this session's subscription.
#[utoipa::path(delete, path = "/api/push/subscription", tag = "bidding", security(("bearer" = [])),
    responses((status = OK, body = Reply<Done>)))]
pub async fn unsubscribe_from_push(State(push): State<Arc<WebPush>>, caller: Caller) -> ApiResult<Done> {
    push.accounts.count_write(&caller.account)?;
    let mut work = push.accounts.begin_work().await?;
    devices::unsubscribe(&mut work.tx, caller.session, None).await?;
    work.reply(Done {}).await
}

/// Sends a test notice to this session's device.
#[utoipa::path(post, path = "/api/push/test", tag = "bidding", security(("bearer" = [])),
    responses((status = OK, body = Reply<Done>)))]
pub async fn send_test_push(State(push): State<Arc<WebPush>>, caller: Caller) -> ApiResult<Done> {
    push.accounts.count_write(&caller.account)?;
    push.subscription_of(&caller).await?.ok_or_else(|| conflict("this session has no subscription"))?;
    let mut work = push.accounts.begin_work().await?;
    work.then(&PushDue { client: caller.account.id, about: About::Test, device: Some(caller.session) });
    work.reply(Done {}).await
}

/// Says that a visible page has shown these notices, so that they are not pushed. Send it within 500 ms.
#[utoipa::path(post, path = "/api/notices/seen", tag = "bidding", security(("bearer" = [])), request_body = SeenNotices,
    responses((status = OK, body = Reply<Done>)))]
pub async fn note_seen(
    State(push): State<Arc<WebPush>>,
    Caller { account, .. }: Caller,
    Json(SeenNotices { ids }): Json<SeenNotices>,
) -> ApiResult<Done> {
    let is_id = |id: &String| id.len() <= MAX_ID_BYTES && id.bytes().all(|byte| byte.is_ascii_graphic());
    if !(1..=MAX_SEEN).contains(&ids.len()) || !ids.iter().all(is_id) {
        return Err(Error::invalid("ids", format_args!("must be 1 to {MAX_SEEN} ids of notices")));
    }
    if !push.may_be_subscribed(account.id) {
        return Ok(Done {}.into());
    }
    ids.iter().try_for_each(|_| push.receipts.check(&account.id))?;
    let mut work = push.accounts.begin_work().await?;
    seen::add(&mut work.tx, account.id, &ids, work.now).await?;
    work.reply(Done {}).await
}
