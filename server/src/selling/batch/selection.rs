//! The lots that a request names, with the revisions at which its sender read them.

use std::collections::{HashMap, HashSet};

use encan_rules::ProductId;
use encan_store::Database;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::Account;
use crate::catalogue::revisions;
use crate::platform::error::Error;
use crate::platform::revision;
use crate::selling::edit::Patch;

const MAX_LOTS: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    /// 1,000 at most.
    product_ids: Vec<ProductId>,
    /// By product id. A lot that has changed since fails with `stale_revision`.
    revisions: Option<HashMap<String, i64>>,
    /// The same for a request that names one lot, which is then refused as a whole.
    revision: Option<i64>,
}

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
pub struct Chosen {
    pub product: ProductId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<i64>,
    /// How many of its day's lots close before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<Patch>,
}

impl Chosen {
    pub fn new(product: ProductId, revision: Option<i64>) -> Self {
        Self { product, revision, place: None, patch: None }
    }
}

impl Selection {
    /// In the order given, each once.
    pub async fn checked(self, database: &Database, caller: &Account) -> Result<Vec<Chosen>, Error> {
        if !(1..=MAX_LOTS).contains(&self.product_ids.len()) {
            return Err(Error::invalid("productIds", format_args!("must have 1 to {MAX_LOTS} ids")));
        }
        if self.revision.is_some() {
            let [product] = self.product_ids[..] else {
                return Err(Error::invalid("revision", "is for one lot; give `revisions` for several"));
            };
            let lot = revisions::find(&mut database.begin_snapshot().await?, product).await?;
            if let Some(lot) = lot.filter(|lot| caller.oversees(lot.seller)) {
                revision::check(self.revision, lot.revision)?;
            }
        }
        let (revisions, mut seen) = (self.revisions.unwrap_or_default(), HashSet::new());
        let choose = |product: ProductId| {
            Chosen::new(product, self.revision.or_else(|| revisions.get(&product.to_string()).copied()))
        };
        Ok(self.product_ids.iter().copied().filter(|product| seen.insert(*product)).map(choose).collect())
    }
}
