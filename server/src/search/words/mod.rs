//! What is indexed of a lot, and what a search's words look for in it. Both databases get the same plain tokens, so
//! they find the same lots, and nothing that a user types can be an operator.
//!
//! Besides its words, a lot has *tags*: tokens that stand for its kinds, categories, place, fuel, gearbox and rooms.

mod facts;
mod lot;
mod meanings;
mod query;
mod rooms;

use sha2::{Digest, Sha256};

pub use self::lot::{Text, text_of};
pub use self::meanings::{is_known, known_names};
pub use self::query::{Condition, Query, Scope};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::{self, Kind};
use crate::platform::words::french_stem;

/// Raise it when the code or the tables of places change what is indexed of a lot.
const INDEX_VERSION: u32 = 2;

/// It changes whenever the lots must be indexed again.
pub fn fingerprint() -> String {
    let files = goods::FILES.into_iter().chain([facts::FILE]);
    let digest = files.fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("{INDEX_VERSION}-{}", hex::encode(&digest[..8]))
}

#[derive(Clone, Copy)]
pub enum Tag<'a> {
    /// The lot's kind, and each wider one.
    Within(Kind),
    /// Its own kind, or that it has none.
    Exactly(Option<Kind>),
    Category(CategoryId),
    Region(&'a str),
    Department(&'a str),
    Fact(&'a str),
    Rooms(u32),
    /// Two words of its name that somebody may type as one.
    Neighbours(&'a str),
    /// What one of its words has in common with its other forms.
    Stem(&'a str),
}

impl Tag<'_> {
    /// It starts with a digit, so that the start of no word fits it.
    pub fn token(self) -> String {
        let token = match self {
            Self::Within(kind) => format!("0kind{}", kind.id()),
            Self::Exactly(kind) => format!("0only{}", kind.map_or("", Kind::id)),
            Self::Category(category) => format!("0category{}", category.get()),
            Self::Region(code) => format!("0region{code}"),
            Self::Department(code) => format!("0department{code}"),
            Self::Stem(word) => format!("0stem{}", french_stem(word)),
            Self::Neighbours(joined) => format!("0pair{joined}"),
            Self::Rooms(count) => format!("0rooms{count}"),
            Self::Fact(value) => format!("0fact{value}"),
        };
        token.replace('-', "").to_lowercase()
    }
}
