//! The vocabulary of goods, which search, suggestions, alerts and the importer share. It is model-written.
//!
//! A *kind*, such as a scooter, is narrower than a category, and may be a sort of a wider kind. Lots and saved searches
//! hold kinds' ids, so never remove or rename one.

pub mod capitals;
mod guess;
pub mod makes;
pub mod routes;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub use self::guess::guess;
use super::categories::CategoryId;
use crate::platform::language::Language;
use crate::platform::words::{Names, PhraseBook, listed};

pub const FILES: [&str; 14] = [
    include_str!("kinds/vehicles.toml"),
    include_str!("kinds/parts.toml"),
    include_str!("kinds/construction.toml"),
    include_str!("kinds/farming.toml"),
    include_str!("kinds/municipal.toml"),
    include_str!("kinds/handling.toml"),
    include_str!("kinds/kitchen.toml"),
    include_str!("kinds/rail.toml"),
    include_str!("kinds/it.toml"),
    include_str!("kinds/materials.toml"),
    include_str!("kinds/furniture.toml"),
    include_str!("kinds/leisure.toml"),
    include_str!("kinds/other.toml"),
    include_str!("kinds/property.toml"),
];

#[derive(Deserialize)]
struct Entry {
    parent: Option<String>,
    /// The slug of the category under which sellers list it.
    category: String,
    #[serde(flatten)]
    names: Names,
    /// Words, makes and models that show this kind in the name of a lot of its category, but are no names of it.
    #[serde(default)]
    hints: String,
    /// The categories whose lots are of this kind, whatever else their names say that they are.
    #[serde(default)]
    default_for: String,
    /// Whether those categories also hold other goods, so that it is their kind only when a name shows none.
    #[serde(default)]
    shares_its_category: bool,
    /// Whether it is often a part or an option of some other lot, as a tow bar is.
    #[serde(default)]
    feature: bool,
}

struct Node {
    id: String,
    parent: Option<Kind>,
    category: CategoryId,
    has_children: bool,
    entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind(usize);

/// By id.
static NODES: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let entries: BTreeMap<String, Entry> =
        toml::from_str(&FILES.concat()).expect("a test reads the vocabulary");
    let ids: Vec<_> = entries.keys().cloned().collect();
    let parents: Vec<_> = entries.values().filter_map(|entry| entry.parent.clone()).collect();
    let node = |(id, entry): (String, Entry)| Node {
        parent: entry.parent.as_ref().map(|id| Kind(ids.binary_search(id).expect("a parent is a kind"))),
        category: CategoryId::of_slug(&entry.category).expect("a kind's category exists"),
        has_children: parents.contains(&id),
        id,
        entry,
    };
    entries.into_iter().map(node).collect()
});

pub static BY_NAME: LazyLock<PhraseBook<Kind>> = LazyLock::new(|| {
    let mut book = PhraseBook::default();
    for kind in Kind::all() {
        kind.names().all().for_each(|(language, name)| book.insert(language, name, kind));
    }
    book
});

pub fn load() {
    LazyLock::force(&BY_NAME);
    LazyLock::force(&guess::BY_HINT);
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NODES.len()).map(Self)
    }

    pub fn of_id(id: &str) -> Option<Self> {
        NODES.binary_search_by_key(&id, |node| &node.id).ok().map(Self)
    }

    /// That of the category's lots whose names show none.
    pub fn default_for(category: CategoryId) -> Option<Self> {
        static BY_SLUG: LazyLock<BTreeMap<&str, Kind>> = LazyLock::new(|| {
            let slugs = |kind: Kind| listed(&kind.node().entry.default_for).map(move |slug| (slug, kind));
            Kind::all().flat_map(slugs).collect()
        });
        BY_SLUG.get(category.slug()).copied()
    }

    /// The kind that every lot of the category is of, if there is one.
    pub fn covering(category: CategoryId) -> Option<Self> {
        Self::default_for(category).filter(|kind| !kind.node().entry.shares_its_category)
    }

    fn node(self) -> &'static Node {
        &NODES[self.0]
    }

    pub fn id(self) -> &'static str {
        &self.node().id
    }

    pub fn names(self) -> &'static Names {
        &self.node().entry.names
    }

    pub fn label(self, language: Language) -> &'static str {
        self.names().label(language)
    }

    /// Its other names in this language, and those in French.
    pub fn synonyms(self, language: Language) -> Vec<&'static str> {
        let french = self.names().of(Language::Fr).filter(|_| language != Language::Fr);
        self.names().of(language).skip(1).chain(french).collect()
    }

    pub fn category(self) -> CategoryId {
        self.node().category
    }

    pub fn parent(self) -> Option<Self> {
        self.node().parent
    }

    /// Whether there are narrower sorts of it.
    pub fn is_wide(self) -> bool {
        self.node().has_children
    }

    pub fn is_feature(self) -> bool {
        self.node().entry.feature
    }

    /// Itself, its parent, and so on.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |kind| kind.parent())
    }

    pub fn is_within(self, ancestor: Self) -> bool {
        self.lineage().any(|kind| kind == ancestor)
    }
}
