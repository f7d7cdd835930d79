//! A transaction that knows its dialect, and what must happen in memory once it has committed.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::{Any, AnyConnection};
use tokio::sync::OwnedSemaphorePermit;

use super::Dialect;
use super::lineage::Witness;

/// Dropping it rolls it back.
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    dialect: Dialect,
    /// `None` for a read.
    pub(super) witness: Option<Arc<Witness>>,
    pub(super) turn: Option<OwnedSemaphorePermit>,
    after_commit: Vec<BoxFuture<'static, ()>>,
}

impl Transaction {
    pub(super) fn new(inner: sqlx::Transaction<'static, Any>, dialect: Dialect) -> Self {
        Self { inner, dialect, witness: None, turn: None, after_commit: Vec::new() }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Adds a step that runs only if the transaction commits, such as refreshing a cache or pushing a
    /// notice. A crash loses it, so anything that must not be lost is a job instead.
    pub fn after_commit(&mut self, step: impl Future<Output = ()> + Send + 'static) {
        self.after_commit.push(Box::pin(step));
    }

    /// Returns once the steps that follow the commit have run. They run even if the caller stops waiting.
    pub async fn commit(self) -> sqlx::Result<()> {
        let Self { mut inner, witness, turn, after_commit, .. } = self;
        let commit = async move {
            let _turn = turn;
            let Some(witness) = witness else { return inner.commit().await };
            let mark = witness.mark(&mut inner).await?;
            inner.commit().await.map(|()| witness.confirm(mark))
        };
        if after_commit.is_empty() {
            return commit.await;
        }
        let finish = tokio::spawn(async move {
            commit.await?;
            for step in after_commit {
                step.await;
            }
            Ok(())
        });
        finish.await.unwrap_or(Err(sqlx::Error::WorkerCrashed))
    }

    pub async fn rollback(self) -> sqlx::Result<()> {
        self.inner.rollback().await
    }
}

impl Deref for Transaction {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.inner
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}
