//! The headings and fixed values of exported files. They are model-written.

use std::collections::HashMap;
use std::sync::LazyLock;

use encan_store::name_of;
use serde::Serialize;

use super::Cell;
use crate::platform::language::Language;

/// Each in the order of `Language`.
static WORDS: LazyLock<HashMap<String, [String; 7]>> =
    LazyLock::new(|| serde_json::from_str(include_str!("words.json")).expect("the tests export files"));

#[derive(Clone, Copy)]
pub struct Words(pub Language);

impl Words {
    fn get(self, key: &str) -> String {
        WORDS.get(key).map_or(key, |words| &words[self.0 as usize]).to_owned()
    }

    pub fn row(self, keys: &[&str]) -> Vec<Cell> {
        keys.iter().map(|key| self.get(key).into()).collect()
    }

    /// For an enum's variant, by its name in JSON.
    pub fn name(self, variant: impl Serialize) -> Cell {
        name_of(variant).map_or(Cell::Empty, |name| self.get(&name).into())
    }

    /// The same, as plain text.
    pub fn text(self, variant: impl Serialize) -> String {
        name_of(variant).map(|name| self.get(&name)).unwrap_or_default()
    }
}
