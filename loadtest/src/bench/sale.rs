//! The one sale that a peer written in Rust serves, as `peers/sale.js` is for the others.

use serde_json::{Value, json};

pub struct Sale(Value);

impl Sale {
    pub fn new() -> serde_json::Result<Self> {
        serde_json::from_str(include_str!("../../peers/state.json")).map(Self)
    }

    /// Raises the version, and gives the reply to the bidder.
    pub fn take_bid(&mut self) -> String {
        self.0["version"] = self.0["version"].as_u64().map(|version| version + 1).into();
        json!({ "success": true, "value": { "bidderAlias": 1, "state": self.0 } }).to_string()
    }

    pub fn message(&self) -> String {
        json!({ "type": "sale", "state": self.0 }).to_string()
    }
}
