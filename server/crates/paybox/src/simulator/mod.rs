//! A stand-in for Paybox, for the demo and the tests. It speaks the same protocol with keys of its own,
//! so the adapter has no test mode.

mod checkout;
mod controls;
mod direct;
mod fields;
mod keys;
mod ledger;
mod notifier;
mod page;
mod scenario;

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use encan_rules::Timestamp;
use parking_lot::Mutex;

use self::controls::Script;
pub use self::controls::{Fault, Operation};
use self::keys::Keys;
use self::ledger::LedgerFile;
use self::notifier::Notifier;
use crate::{PayboxSettings, SignatureDigest};

const SITE: &str = "1999000";
const RANK: &str = "01";
const IDENTIFIER: &str = "100000001";

const PAGE_PATH: &str = "/paybox-simulator/pay";
const STYLE_PATH: &str = "/paybox-simulator/page.css";
const DIRECT_PATH: &str = "/paybox-simulator/PPPS.php";
const MAX_REQUEST_BYTES: usize = 16 * 1024;

#[derive(Clone)]
pub struct Simulator {
    keys: Arc<Keys>,
    ledger: LedgerFile,
    notifier: Notifier,
    script: Arc<Mutex<Script>>,
    now: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Simulator {
    /// Keys and transactions are kept in the folder, which several processes may share.
    pub fn open(dir: &Path, now: impl Fn() -> Timestamp + Send + Sync + 'static) -> anyhow::Result<Self> {
        let open = || {
            std::fs::create_dir_all(dir)?;
            let ledger = LedgerFile::new(dir);
            let _lock = ledger.lock()?;
            let keys = Arc::new(Keys::load_or_create(dir)?);
            anyhow::Ok(Self {
                keys,
                ledger,
                notifier: Notifier::new()?,
                script: Arc::default(),
                now: Arc::new(now),
            })
        };
        open().with_context(|| format!("cannot open the payment simulator in {}", dir.display()))
    }

    /// Browsers reach [`Self::routes`] at `public_url`, and the server at `local_url`.
    pub fn settings(&self, public_url: &str, local_url: &str) -> PayboxSettings {
        PayboxSettings {
            payment_url: format!("{}{PAGE_PATH}", public_url.trim_end_matches('/')),
            direct_urls: vec![format!("{}{DIRECT_PATH}", local_url.trim_end_matches('/'))],
            direct_version: "00104".to_owned(),
            site: SITE.to_owned(),
            rank: RANK.to_owned(),
            identifier: IDENTIFIER.to_owned(),
            hmac_key: self.keys.merchant_hex.clone(),
            public_key_files: vec![self.keys.public_file.clone()],
            signature_key_bits: keys::BITS,
            signature_digest: SignatureDigest::Sha1,
            production: false,
            notification_sources: Vec::new(),
            simulator: false,
        }
    }

    pub fn routes(&self) -> Router {
        Router::new()
            .route(PAGE_PATH, post(checkout::serve))
            .route(STYLE_PATH, get(page::style))
            .route(DIRECT_PATH, post(direct::serve))
            .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
            .with_state(self.clone())
    }

    /// Posts notifications under this base, in place of the origin that each form names.
    pub fn notify_at(&self, local_url: &str) {
        self.notifier.aim_at(local_url);
    }
}
