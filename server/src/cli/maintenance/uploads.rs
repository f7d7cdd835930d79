//! Copies uploads from one place to another.

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::progress;
use crate::platform::files::Files;

/// Enough to hide a bucket's latency, and few enough to leave the disk to the bids.
const AT_ONCE: usize = 8;

/// Gives the keys of those copied. The others are gone, as a running server may delete any of them.
pub async fn copy(from: &Files, to: &Files, keys: Vec<String>) -> anyhow::Result<Vec<String>> {
    let bar = progress::bar("Copying the uploads", keys.len() as u64);
    let copy_one = async |key: String| {
        let content = match from.get(&key).await {
            Err(object_store::Error::NotFound { .. }) => return Ok(None),
            content => content.with_context(|| format!("cannot read the upload {key}"))?,
        };
        to.put(&key, content).await.with_context(|| format!("cannot write the upload {key}"))?;
        anyhow::Ok(Some(key))
    };
    let copies = stream::iter(keys).map(copy_one).buffer_unordered(AT_ONCE).inspect(|_| bar.inc(1));
    Ok(copies.try_collect::<Vec<_>>().await?.into_iter().flatten().collect())
}

/// Copies those that `to` lacks. A key's content never changes, so the others need no look.
pub async fn copy_new(from: &Files, to: &Files) -> anyhow::Result<Vec<String>> {
    let context = "cannot list the uploads";
    let present: std::collections::HashSet<_> = to.keys().await.context(context)?.into_iter().collect();
    let mut keys = from.keys().await.context(context)?;
    keys.retain(|key| !present.contains(key));
    copy(from, to, keys).await
}
