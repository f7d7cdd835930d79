//! The category tree. It is the same in every store, as outside programs rely on its ids.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::brand::Universes;
use crate::platform::http::{Culture, CultureQuery, Reply};
use crate::platform::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "i64")]
pub struct CategoryId(i64);

#[derive(Deserialize)]
struct Node {
    id: i64,
    parent: Option<i64>,
    slug: String,
    /// In the order of `Language`. They are model-written.
    labels: [String; 7],
}

/// Each after its parent.
static TREE: LazyLock<Vec<Node>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("categories.json")).expect("the tests read every category")
});

impl CategoryId {
    pub const EQUIPMENT: Self = Self(1_000_000);
    pub const VEHICLES: Self = Self(10);
    pub const MACHINERY: Self = Self(40);
    pub const RAIL: Self = Self(220);
    pub const REAL_ESTATE: Self = Self(118);

    pub fn all() -> impl Iterator<Item = Self> {
        TREE.iter().map(|node| Self(node.id))
    }

    pub fn of_slug(slug: &str) -> Option<Self> {
        Self::all().find(|category| category.slug() == slug)
    }

    fn node(self) -> &'static Node {
        TREE.iter().find(|node| node.id == self.0).expect("an id is checked when it is made")
    }

    pub fn get(self) -> i64 {
        self.0
    }

    pub fn slug(self) -> &'static str {
        &self.node().slug
    }

    pub fn label(self, language: Language) -> &'static str {
        &self.node().labels[language as usize]
    }

    /// Where its lots are listed.
    pub fn page_path(self) -> String {
        let section =
            if self.is_within(Self::REAL_ESTATE) { "ventes-immobilieres" } else { "ventes-occasions" };
        format!("/{section}/{}", self.slug())
    }

    pub fn parent(self) -> Option<Self> {
        self.node().parent.map(Self)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        TREE.iter().filter(move |node| node.parent == Some(self.0)).map(|node| Self(node.id))
    }

    pub fn is_among(self, universes: Universes) -> bool {
        if self.is_within(Self::REAL_ESTATE) { universes.real_estate } else { universes.equipment }
    }

    /// Itself, its parent, and so on up to its universe.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| id.parent())
    }

    pub fn universe(self) -> Self {
        self.lineage().last().unwrap_or(self)
    }

    /// Whether this is `ancestor` or lies under it.
    pub fn is_within(self, ancestor: Self) -> bool {
        self.lineage().any(|id| id == ancestor)
    }
}

/// The categories within any of `ancestors`.
pub fn within(ancestors: &[CategoryId]) -> Vec<CategoryId> {
    CategoryId::all().filter(|id| ancestors.iter().any(|ancestor| id.is_within(*ancestor))).collect()
}

impl TryFrom<i64> for CategoryId {
    type Error = String;

    fn try_from(id: i64) -> Result<Self, String> {
        let known = Self::all().find(|category| category.0 == id);
        known.ok_or_else(|| format!("there is no category {id}; /api/categories lists them"))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Category {
    id: CategoryId,
    #[schema(required)]
    parent_id: Option<CategoryId>,
    slug: &'static str,
    label: &'static str,
}

/// Every category, each after its parent.
#[utoipa::path(get, path = "/api/categories", tag = "catalogue", params(CultureQuery),
    responses((status = OK, body = Reply<Vec<Category>>)))]
pub async fn list_categories(Culture(language): Culture) -> Reply<Vec<Category>> {
    let describe =
        |id: CategoryId| Category { id, parent_id: id.parent(), slug: id.slug(), label: id.label(language) };
    CategoryId::all().map(describe).collect::<Vec<_>>().into()
}
