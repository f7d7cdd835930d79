//! Knows a row that has no reference when it comes again.
//!
//! Its *import key* is a digest of what it says of its lot, then its rank among the rows that say the same. So three
//! like chairs are three lots, and a file that now has four adds one. Terms are no part of it, since a second try often
//! comes with another end date.

use std::collections::{HashMap, HashSet};

use encan_rules::ProductId;
use sha2::{Digest, Sha256};

use crate::catalogue::Description;

/// What a seller's lots are known by.
#[derive(Default)]
pub struct InUse {
    /// With the lots that have each: the one that a row stands for by default comes last.
    pub references: HashMap<String, Vec<ProductId>>,
    pub without_reference: HashSet<ProductId>,
    pub names: HashSet<String>,
    pub import_keys: HashSet<String>,
}

/// Gives out keys.
#[derive(Default)]
pub struct ImportKeys {
    ranks: HashMap<String, usize>,
}

impl ImportKeys {
    /// Keys are stored, so what goes into them must not change.
    pub fn next_for(&mut self, lot: &Description) -> String {
        let (particulars, facts) = (&lot.particulars, &lot.particulars.attributes);
        let details: Vec<_> = lot.details.iter().map(|detail| &detail.value).collect();
        let identity = serde_json::json!([
            [&lot.name, &lot.text],
            [&lot.city, &particulars.address, &particulars.model],
            [facts.mileage, facts.hours, facts.surface, facts.land_surface],
            [facts.year, facts.rooms],
            facts.first_registration,
            details,
        ]);
        let digest = hex::encode(&Sha256::digest(identity.to_string())[..12]);
        let rank = self.ranks.entry(digest.clone()).or_default();
        *rank += 1;
        format!("{digest}-{rank}")
    }
}

impl InUse {
    /// Adds the lots that have neither a reference nor a key, as they are described now.
    pub fn add_unkeyed(&mut self, lots: &[Description]) {
        let mut keys = ImportKeys::default();
        for lot in lots {
            while !self.import_keys.insert(keys.next_for(lot)) {}
        }
    }
}
