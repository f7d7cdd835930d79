//! A request that came with an `Idempotency-Key`: how it is recognised, and how its answer is sealed.
//!
//! An answer may hold tokens or personal data. It is encrypted under a key derived from the caller's own, which
//! is not stored, so the database and its backups reveal none of it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::Poll;
use std::time::Duration;

use axum::body::Body;
use axum::http::request::Parts;
use encan_rules::Timestamp;
use encan_store::{Database, Transaction};
use futures_util::{StreamExt, stream};
use ring::{digest, hmac};
use serde::{Deserialize, Serialize};

use super::{Answer, table};
use crate::platform::cipher::Cipher;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::Chunks;

/// No route takes a longer body, or waits longer for one.
const MAX_BODY_BYTES: usize = 64 << 20;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(300);

tokio::task_local! {
    static CURRENT: Arc<KeyedRequest>;
}

pub struct KeyedRequest {
    /// Stands for the caller and the key together.
    pub id: String,
    cipher_key: hmac::Tag,
    /// The method and the address.
    target: String,
    /// Set once the whole body has been read.
    body_digest: OnceLock<String>,
    is_kept: AtomicBool,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    target: String,
    /// `None` if the answer was given without reading the body.
    body_digest: Option<String>,
    answer: Answer,
}

impl KeyedRequest {
    pub fn new(secret: &hmac::Key, caller: &[u8], key: &[u8], head: &Parts) -> Arc<Self> {
        let derive = |purpose: &[u8]| hmac::sign(secret, &[purpose, caller, key].concat());
        Arc::new(Self {
            id: hex::encode(derive(b"answer id ")),
            cipher_key: derive(b"answer key "),
            // Without the host, which HTTP/2 alone puts there: a repeat may come by the other version, or to another node.
            target: format!("{} {}", head.method, head.uri.path_and_query().map_or("", |path| path.as_str())),
            body_digest: OnceLock::new(),
            is_kept: AtomicBool::new(false),
        })
    }

    /// The request that the present task is serving, if it has a key.
    pub fn current() -> Option<Arc<Self>> {
        CURRENT.try_with(Arc::clone).ok()
    }

    pub async fn scope<F: Future>(self: Arc<Self>, handler: F) -> F::Output {
        CURRENT.scope(self, handler).await
    }

    /// The same body, digested as it is read. Only the route knows whether the caller may send so much.
    pub fn watch(self: &Arc<Self>, body: Body) -> Body {
        let (request, mut chunks) = (self.clone(), body.into_data_stream());
        let mut read = digest::Context::new(&digest::SHA256);
        Body::from_stream(stream::poll_fn(move |context| {
            let next = chunks.poll_next_unpin(context);
            match &next {
                Poll::Ready(Some(Ok(chunk))) => read.update(chunk),
                Poll::Ready(None) => _ = request.body_digest.set(hex::encode(read.clone().finish())),
                _ => {}
            }
            next
        }))
    }

    /// Whether an answer of this very request has been committed.
    pub fn is_kept(&self) -> bool {
        self.is_kept.load(Ordering::Acquire)
    }

    /// Returns false if the key has an answer already.
    pub async fn keep(
        self: &Arc<Self>,
        tx: &mut Transaction,
        answer: Answer,
        now: Timestamp,
    ) -> Result<bool, Error> {
        let kept = Kept { target: self.target.clone(), body_digest: self.body_digest.get().cloned(), answer };
        let is_first = table::insert(tx, &self.id, &self.seal(&kept).map_err(Error::internal)?, now).await?;
        let request = self.clone();
        tx.after_commit(async move { request.is_kept.store(is_first, Ordering::Release) });
        Ok(is_first)
    }

    pub async fn find(&self, database: &Database, now: Timestamp) -> Result<Option<Kept>, Error> {
        let sealed = table::find(database, &self.id, now).await?;
        sealed.map(|sealed| self.open(&sealed).map_err(Error::internal)).transpose()
    }

    /// Refuses the answer of another request.
    pub fn answer_from(&self, kept: Kept) -> Result<Answer, Error> {
        let bodies = kept.body_digest.as_ref().zip(self.body_digest.get());
        if kept.target == self.target && bodies.is_none_or(|(first, own)| first == own) {
            Ok(kept.answer)
        } else {
            Err(ErrorCode::RequestIdReused
                .because("this Idempotency-Key was already used for another request"))
        }
    }

    fn seal(&self, kept: &Kept) -> anyhow::Result<String> {
        Cipher::new(self.cipher_key.as_ref())?.seal_json(kept)
    }

    fn open(&self, sealed: &str) -> anyhow::Result<Kept> {
        Cipher::new(self.cipher_key.as_ref())?.open_json(sealed)
    }
}

/// Reads a body to its end without holding it.
pub async fn drain(body: Body) -> Result<(), Error> {
    let mut chunks = Chunks::new(body, MAX_BODY_BYTES, BODY_TIME_LIMIT);
    while chunks.next().await?.is_some() {}
    Ok(())
}
