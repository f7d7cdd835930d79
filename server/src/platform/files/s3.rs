//! A bucket of an S3-compatible store.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use encan_store::StorageSettings;
use object_store::aws::AmazonS3Builder;
use object_store::path::Path;
use object_store::prefix::PrefixStore;
use object_store::{BackoffConfig, ClientOptions, ObjectStore, RetryConfig};
use url::Url;

// Somebody is waiting for the answer, where the library would keep trying for three minutes.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(20);
/// A download goes at the pace of the client who asked for it.
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(900);
const RETRIES: usize = 3;
const LAST_RETRY_AFTER: Duration = Duration::from_secs(10);

/// Checks the settings but calls nobody: a store that is down must not keep a server from taking bids.
pub fn open(storage: &StorageSettings) -> anyhow::Result<Arc<dyn ObjectStore>> {
    let (bucket, prefix) = bucket_and_prefix(&storage.files_url)
        .context("the setting storage.files_url must be empty, s3://bucket or s3://bucket/prefix")?;
    // Without keys, the library would ask the machine's metadata service for some.
    for (key, value) in [
        ("s3_access_key_id", &storage.s3_access_key_id),
        ("s3_secret_access_key", &storage.s3_secret_access_key),
    ] {
        ensure!(!value.is_empty(), "the setting storage.files_url needs storage.{key}");
        ensure!(
            value.chars().all(|c| c.is_ascii_graphic()),
            "the setting storage.{key} holds a space, a line break or another character that no key has"
        );
    }
    ensure!(
        is_name(&storage.s3_region),
        "the setting storage.s3_region must name a region, such as eu-west-3"
    );

    let mut builder = AmazonS3Builder::new()
        .with_bucket_name(bucket)
        .with_region(&storage.s3_region)
        .with_access_key_id(&storage.s3_access_key_id)
        .with_secret_access_key(&storage.s3_secret_access_key)
        // Not every compatible store has it, and files go one at a time.
        .with_disable_bulk_delete(true)
        .with_retry(RetryConfig {
            backoff: BackoffConfig { max_backoff: Duration::from_secs(1), ..BackoffConfig::default() },
            max_retries: RETRIES,
            retry_timeout: LAST_RETRY_AFTER,
        });
    let mut options = ClientOptions::new()
        .with_connect_timeout(CONNECT_TIMEOUT)
        .with_timeout(TRANSFER_TIMEOUT)
        .with_read_timeout(SILENCE_TIMEOUT);
    if !storage.s3_endpoint.is_empty() {
        let endpoint = Url::parse(&storage.s3_endpoint).ok().filter(is_endpoint).context(
            "the setting storage.s3_endpoint must be an http:// or https:// address, with no login or query",
        )?;
        let is_plain = endpoint.scheme() == "http";
        options = options.with_allow_http(is_plain).with_no_system_certificates(is_plain);
        builder = builder.with_endpoint(endpoint.as_str().trim_end_matches('/'));
    }

    // It fails only if one is installed already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but is the one provider built in")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let bucket = builder.with_client_options(options).build().context("cannot use storage.files_url")?;
    Ok(Arc::new(PrefixStore::new(bucket, prefix)))
}

fn bucket_and_prefix(url: &str) -> Option<(&str, Path)> {
    let rest = url.strip_prefix("s3://")?.trim_end_matches('/');
    let (bucket, prefix) = rest.split_once('/').unwrap_or((rest, ""));
    rest.split('/').all(is_name).then_some((bucket, Path::parse(prefix).ok()?))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

fn is_endpoint(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.password().is_none()
        && url.query().is_none()
        && url.fragment().is_none()
}
