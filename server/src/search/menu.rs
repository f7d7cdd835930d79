//! The category tree with the number of lots on sale in each branch.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::facets::{Counts, Facet};
use super::{Search, SearchParameters};
use crate::accounts::Viewer;
use crate::catalogue::categories::CategoryId;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Query, Reply};
use crate::platform::language::Language;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CategoryItem {
    id: CategoryId,
    label: &'static str,
    link: String,
    items_count: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HeaderData {
    language: Language,
    culture: &'static str,
    connected: bool,
    /// Null for a visitor.
    #[schema(required)]
    user_name: Option<String>,
    email_validated: bool,
    is_vip: bool,
    /// Whether this marketplace has a VIP programme.
    vip_status_activated: bool,
    mega_menu: MegaMenu,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MegaMenu {
    /// Equipment, then property.
    top_menu_items: Vec<MenuNode>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MenuNode {
    id: CategoryId,
    label: &'static str,
    href: String,
    items_count: usize,
    categories: Vec<MenuBranch>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MenuBranch {
    id: CategoryId,
    title: &'static str,
    link: String,
    items_count: usize,
    options: Vec<CategoryItem>,
}

pub struct CategoryCounts(Arc<Counts>, Language);

impl CategoryCounts {
    pub fn item(&self, id: CategoryId) -> CategoryItem {
        CategoryItem {
            id,
            label: id.label(self.1),
            link: id.page_path(),
            items_count: self.0.in_category(id),
        }
    }

    /// Those that have lots, the fullest first.
    pub fn fullest(&self, among: impl Iterator<Item = CategoryId>, count: usize) -> Vec<CategoryItem> {
        let mut items: Vec<_> = among.map(|id| self.item(id)).filter(|item| item.items_count > 0).collect();
        items.sort_by_key(|item| std::cmp::Reverse(item.items_count));
        items.truncate(count);
        items
    }
}

impl Search {
    pub(super) async fn category_counts(&self, language: Language) -> Result<CategoryCounts, Error> {
        Ok(CategoryCounts(
            self.count_cached(&SearchParameters::default(), &[Facet::Category]).await?,
            language,
        ))
    }
}

/// What the header shows: who is calling, and the menus.
#[utoipa::path(get, path = "/api/header", tag = "search", params(CultureQuery),
    responses((status = OK, body = Reply<HeaderData>)))]
pub async fn header(
    State(search): State<Arc<Search>>,
    viewer: Viewer,
    Culture(language): Culture,
) -> ApiResult<HeaderData> {
    let counts = search.category_counts(language).await?;
    let branch = |id: CategoryId| {
        let CategoryItem { label: title, link, items_count, .. } = counts.item(id);
        MenuBranch {
            id,
            title,
            link,
            items_count,
            options: id.children().map(|child| counts.item(child)).collect(),
        }
    };
    let node = |id: CategoryId| {
        let CategoryItem { label, link: href, items_count, .. } = counts.item(id);
        MenuNode { id, label, href, items_count, categories: id.children().map(branch).collect() }
    };
    let mega_menu =
        MegaMenu { top_menu_items: [CategoryId::EQUIPMENT, CategoryId::REAL_ESTATE].map(node).into() };
    let account = viewer.account();
    let header = HeaderData {
        language,
        culture: language.culture(),
        connected: account.is_some(),
        user_name: account.map(|account| account.name.clone()),
        email_validated: account.is_some_and(|account| account.email_validated),
        is_vip: account.is_some_and(|account| account.is_vip),
        vip_status_activated: search.has_vip_programme,
        mega_menu,
    };
    Ok(header.into())
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Branch {
    #[param(value_type = i64)]
    parent_category_id: CategoryId,
    /// How many to give; all by default.
    count: Option<usize>,
}

/// A category's subcategories that have lots on sale, the fullest first.
#[utoipa::path(get, path = "/api/products/search-similar-subcategories", tag = "search", params(Branch, CultureQuery),
    responses((status = OK, body = Reply<Vec<CategoryItem>>)))]
pub async fn subcategories(
    State(search): State<Arc<Search>>,
    Culture(language): Culture,
    Query(branch): Query<Branch>,
) -> ApiResult<Vec<CategoryItem>> {
    let counts = search.category_counts(language).await?;
    Ok(counts.fullest(branch.parent_category_id.children(), branch.count.unwrap_or(usize::MAX)).into())
}
