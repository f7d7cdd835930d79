//! The accounts that `encan fixture` writes.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Fixture {
    pub seller: Account,
    pub bidders: Vec<Account>,
}

#[derive(Deserialize)]
pub struct Account {
    pub token: String,
}

impl Fixture {
    pub fn read(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read the fixture {}", path.display()))?;
        serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| format!("{} is not a file written by `encan fixture`", path.display()))
    }
}
