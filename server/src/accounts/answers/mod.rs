//! One outcome: a write that is repeated with its `Idempotency-Key` gets its first answer, and does nothing again.
//!
//! This layer wraps every route. A handler that ends with `UnitOfWork::reply` has its answer kept in the commit
//! that holds its effect. Any other answer, such as a refusal, is kept here once the handler has returned.

mod answer;
mod request;
mod table;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use encan_store::urgently;
use futures_util::future::BoxFuture;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

pub use self::answer::Answer;
pub use self::request::KeyedRequest;
pub use self::table::RETENTION;
use super::tokens::{Grant, Purpose};
use super::{Accounts, api_keys};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ClientAddress, bearer_token};

const KEY: &str = "Idempotency-Key";
const MAX_KEY_BYTES: usize = 255;
/// An answer with no effect takes a commit of its own to keep. One address gets this many of them kept.
pub const LONE_ANSWERS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(600).expect("it is not zero");
/// How long a repeat waits for the first request, whose connection may be dead. After that the database decides.
const WAIT_FOR_FIRST: Duration = Duration::from_secs(10);

/// The port to the batches, which accounts cannot import. It finishes one, and gives its answer.
type FinishBatch = Box<dyn Fn(i64) -> BoxFuture<'static, Result<Response, Error>> + Send + Sync>;

pub struct Answers {
    accounts: Arc<Accounts>,
    finish_batch: FinishBatch,
    /// Holds no values: each request in hand holds the guard of its id, for which its repeats wait.
    in_hand: Cache<String, ()>,
}

/// Whether the request must go through [`answer_once`].
pub fn has_idempotency_key(method: &Method, headers: &HeaderMap) -> bool {
    !matches!(*method, Method::GET | Method::HEAD) && headers.contains_key(KEY)
}

pub async fn answer_once(State(answers): State<Arc<Answers>>, request: Request, next: Next) -> Response {
    answers.serve(request, next).await.into_response()
}

impl Answers {
    pub fn new(
        accounts: Arc<Accounts>,
        finish_batch: impl Fn(i64) -> BoxFuture<'static, Result<Response, Error>> + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self { accounts, finish_batch: Box::new(finish_batch), in_hand: Cache::new(1024) })
    }

    async fn serve(&self, request: Request, next: Next) -> Result<Response, Error> {
        let Accounts { database, clock, limits, answer_secret, .. } = &*self.accounts;
        let (mut head, body) = request.into_parts();
        let address = ClientAddress::from_request_parts(&mut head, &()).await?;
        let key = head.headers[KEY].as_bytes();
        if !(1..=MAX_KEY_BYTES).contains(&key.len()) {
            return Err(Error::invalid(KEY, format_args!("has 1 to {MAX_KEY_BYTES} characters")));
        }
        let keyed = KeyedRequest::new(answer_secret, &self.caller(&head.headers), key, &head);
        let body = keyed.watch(body);

        let _turn = timeout(WAIT_FOR_FIRST, self.in_hand.get_value_or_guard_async(&keyed.id)).await;
        // The request may be a bid.
        if let Some(kept) = urgently(keyed.find(database, clock.now())).await? {
            request::drain(body).await?;
            return self.replay(keyed.answer_from(kept)?).await;
        }

        let response = keyed.clone().scope(next.run(Request::from_parts(head, body))).await;
        if keyed.is_kept() || !is_final(&response) {
            return Ok(response);
        }
        let (response, answer) = Answer::copy_of(response).await?;
        let keep = async {
            let mut tx = database.begin().await?;
            keyed.keep(&mut tx, answer, clock.now()).await?;
            Ok::<_, Error>(tx.commit().await?)
        };
        // The answer is true even if it cannot be kept, and the error has been logged.
        if limits.lone_answers.check(&address).is_ok() && (keep.await.is_err() || keyed.is_kept()) {
            return Ok(response);
        }
        // A repeat may have been served meanwhile by another node, and be the cause of this refusal.
        match keyed.find(database, clock.now()).await? {
            Some(kept) => self.replay(keyed.answer_from(kept)?).await,
            None => Ok(response),
        }
    }

    /// The session is not checked, since the first request may be the one that ended it.
    fn caller(&self, headers: &HeaderMap) -> [u8; 32] {
        let token = bearer_token(headers).unwrap_or_default();
        let name = match self.accounts.tokens.read(token, self.accounts.clock.now()) {
            Ok(Grant { client, purpose: Purpose::Access(_), .. }) => client.to_string(),
            _ if api_keys::is_key(token) => token.to_owned(),
            _ => String::new(),
        };
        Sha256::digest(name).into()
    }

    async fn replay(&self, answer: Answer) -> Result<Response, Error> {
        let mut response = match answer {
            Answer::Sent(sent) => sent.try_into()?,
            Answer::Batch(batch) => (self.finish_batch)(batch).await?,
        };
        response.headers_mut().insert("idempotent-replayed", HeaderValue::from_static("true"));
        Ok(response)
    }
}

/// After any other answer, the same request may succeed: with a new token, a second factor, or a little later.
fn is_final(response: &Response) -> bool {
    let (status, code) = (response.status(), response.extensions().get::<ErrorCode>());
    !status.is_server_error()
        && !matches!(
            status,
            StatusCode::UNAUTHORIZED | StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS
        )
        && !matches!(code, Some(ErrorCode::ConfirmationRequired | ErrorCode::EnrolmentRequired))
}
