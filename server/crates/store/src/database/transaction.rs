//! A transaction that knows its dialect, and what must happen in memory once it has committed.

use std::ops::{Deref, DerefMut};

use futures_util::future::BoxFuture;
use sqlx::{Any, AnyConnection};

use super::Dialect;

/// Dropping it rolls it back.
pub struct Transaction {
    inner: sqlx::Transaction<'static, Any>,
    dialect: Dialect,
    after_commit: Vec<BoxFuture<'static, ()>>,
}

impl Transaction {
    pub(super) fn new(inner: sqlx::Transaction<'static, Any>, dialect: Dialect) -> Self {
        Self { inner, dialect, after_commit: Vec::new() }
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
        let Self { inner, after_commit, .. } = self;
        if after_commit.is_empty() {
            return inner.commit().await;
        }
        let finish = tokio::spawn(async move {
            inner.commit().await?;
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
