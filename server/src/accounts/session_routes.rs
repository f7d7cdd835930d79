//! Listing and ending one's own sessions.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ClientId;

use super::sessions::{self, Session, SessionId};
use super::{Accounts, Owner};
use crate::platform::http::{ApiResult, Done, Path, Reply};

impl Accounts {
    pub async fn sessions_of(&self, client: ClientId) -> sqlx::Result<Vec<Session>> {
        sessions::of_client(&self.database, client, self.clock.now()).await
    }
}

/// Where the caller is logged in, latest first.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/sessions", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Vec<Session>>)))]
pub async fn list_sessions(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<Vec<Session>> {
    let mut sessions = accounts.sessions_of(caller.account.id).await?;
    sessions.iter_mut().for_each(|session| session.is_current = session.id == caller.session);
    Ok(sessions.into())
}

/// Ends every session but the caller's.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/sessions", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn end_other_sessions(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
) -> ApiResult<Done> {
    accounts.count_write(&caller.account)?;
    let mut change = accounts.change(caller.account.id).await?;
    change.end_sessions(Some(caller.session)).await?;
    change.work.reply(Done {}).await
}

/// Ends one of the caller's sessions. One that has ended already is no error.
#[utoipa::path(delete, path = "/api/v2/clients/{clientId}/sessions/{sessionId}", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path), ("sessionId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn end_session(
    State(accounts): State<Arc<Accounts>>,
    Owner(caller): Owner,
    Path((client, session)): Path<(ClientId, SessionId)>,
) -> ApiResult<Done> {
    accounts.count_write(&caller.account)?;
    let is_his = sessions::owner(&accounts.database, session).await? == Some(client);
    let mut work = accounts.change(client).await?.work;
    if is_his {
        sessions::revoke(&mut work.tx, session, work.now).await?;
        work.tx.after_commit(async move { accounts.sessions_ended([(client, session)]) });
    }
    work.reply(Done {}).await
}
