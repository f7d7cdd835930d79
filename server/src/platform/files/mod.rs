//! Where uploads are kept.

mod s3;

use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{self, Poll};

use anyhow::Context;
use axum::body::{Body, HttpBody};
use bytes::Bytes;
use encan_store::StorageSettings;
use futures_util::TryStreamExt;
use hyper::body::{Frame, SizeHint};
use object_store::local::LocalFileSystem;
use object_store::{ObjectStore, ObjectStoreExt};

use crate::platform::secret::random_token;

const SMALL_FILE_BYTES: u64 = 64 * 1024;

/// A file is written once, under a key of its own, and never changes.
#[derive(Clone)]
pub struct Files(Arc<dyn ObjectStore>);

impl Files {
    /// Their folder within the data folder.
    pub const FOLDER: &str = "files";

    pub fn open(storage: &StorageSettings) -> anyhow::Result<Self> {
        if storage.files_url.is_empty() {
            Self::in_folder(&storage.create_dir()?.join(Self::FOLDER))
        } else {
            s3::open(storage).map(Self)
        }
    }

    pub fn in_folder(dir: &Path) -> anyhow::Result<Self> {
        let context = || format!("cannot open {}", dir.display());
        std::fs::create_dir_all(dir).with_context(context)?;
        Ok(Self(Arc::new(LocalFileSystem::new_with_prefix(dir).with_context(context)?.with_fsync(true))))
    }

    /// Of every file, in no order.
    pub async fn keys(&self) -> object_store::Result<Vec<String>> {
        self.0.list(None).map_ok(|file| file.location.into()).try_collect().await
    }

    /// A key that no other file has, and that owes nothing to a name which a user chose.
    pub fn new_key(folder: &str) -> String {
        format!("{folder}/{}", random_token())
    }

    pub async fn put(&self, key: &str, content: Bytes) -> object_store::Result<()> {
        self.0.put(&key.into(), content.into()).await.map(drop)
    }

    pub async fn get(&self, key: &str) -> object_store::Result<Bytes> {
        self.0.get(&key.into()).await?.bytes().await
    }

    /// Read as it is sent, so that a slow client holds little of it in memory.
    pub async fn body(&self, key: &str) -> object_store::Result<Body> {
        let file = self.0.get(&key.into()).await?;
        Ok(match file.meta.size {
            ..=SMALL_FILE_BYTES => file.bytes().await?.into(),
            size => Body::new(SizedStream { size, chunks: Body::from_stream(file.into_stream()) }),
        })
    }

    /// A file that is already gone is no error.
    pub async fn delete(&self, key: &str) -> object_store::Result<()> {
        match self.0.delete(&key.into()).await {
            Err(object_store::Error::NotFound { .. }) => Ok(()),
            result => result,
        }
    }
}

/// A stream that tells its length, so that a browser can show how far its download has got.
struct SizedStream {
    size: u64,
    chunks: Body,
}

impl HttpBody for SizedStream {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut task::Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        Pin::new(&mut self.chunks).poll_frame(context)
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.size)
    }
}
