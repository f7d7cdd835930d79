//! What a search offers to narrow it: the values of each facet with their names, and the filters that suit its goods.

use serde::Serialize;
use utoipa::ToSchema;

use super::facets::{Counts, Facet};
use super::fields::{BRAND, FIELDS, Field, FieldKind, MODEL};
use super::{Search, SearchParameters};
use crate::accounts::sellers;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography;
use crate::catalogue::goods::Kind;
use crate::platform::language::Language;

const MAX_SELLERS: usize = 100;

/// Each count ignores that facet's own filter. Departments come once a region or a department is
/// chosen, communes once a department or a commune is, and kinds once there is a keyword, a category or a kind.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Facets {
    /// In the tree's order, each with those under it.
    categories: Vec<Choice>,
    /// Each with its narrower sorts.
    kinds: Vec<Choice>,
    reserve_for: Vec<Choice>,
    seller_types: Vec<Choice>,
    sellers: Vec<Choice>,
    regions: Vec<Choice>,
    departments: Vec<Choice>,
    communes: Vec<Choice>,
}

#[derive(Serialize, ToSchema)]
pub struct Choice {
    value: String,
    /// The value again where it has no name, or only one that the site translates.
    label: String,
    count: usize,
}

#[derive(Serialize, ToSchema)]
pub struct FieldChoices {
    id: i64,
    key: &'static str,
    kind: FieldKind,
    /// For a string filter.
    values: Vec<Choice>,
}

pub fn choices(counts: &Counts, facet: Facet, label: impl Fn(&str) -> Option<String>) -> Vec<Choice> {
    let choice = |(value, count): &(String, usize)| {
        Some(Choice { value: value.clone(), label: label(value)?, count: *count })
    };
    counts.of(facet).iter().filter_map(choice).collect()
}

pub fn unnamed(value: &str) -> Option<String> {
    Some(value.to_owned())
}

/// The string filters never depend on `counts`, as their own values are counted with those.
pub fn fields_of(search: &SearchParameters, counts: &Counts) -> Vec<&'static Field> {
    let categories = search.categories();
    let in_use = |id| {
        let (numbers, dates) =
            (search.number_filters.iter().map(|own| own.id), search.date_filters.iter().map(|own| own.id));
        search.string_filters.iter().map(|own| own.id).chain(numbers).chain(dates).any(|own| own == id)
    };
    let is_offered = |field: &&Field| match &categories[..] {
        _ if *field == MODEL => !search.values_of(BRAND).is_empty(),
        [] => *field == BRAND,
        categories => categories.iter().all(|category| field.applies_to(*category)),
    };
    let fits_most = |field: &Field| {
        let is_open = categories.iter().all(|category| *category == CategoryId::EQUIPMENT);
        let fitting: usize = field.categories.iter().map(|category| counts.in_category(*category)).sum();
        is_open && field.kind != FieldKind::String && fitting > 0 && fitting * 2 >= counts.total
    };
    FIELDS.iter().filter(|field| in_use(field.id) || is_offered(field) || fits_most(field)).collect()
}

impl FieldChoices {
    pub fn of(field: &'static Field, counts: &Counts) -> Self {
        Self {
            id: field.id,
            key: field.key,
            kind: field.kind,
            values: choices(counts, Facet::Field(field), unnamed),
        }
    }
}

impl Search {
    pub(super) async fn facets(&self, counts: &Counts, language: Language) -> sqlx::Result<Facets> {
        let seller_ids: Vec<_> =
            counts.of(Facet::Seller).iter().take(MAX_SELLERS).filter_map(|(id, _)| id.parse().ok()).collect();
        let seller_names = sellers::names(&self.database, &seller_ids).await?;
        let category = |id: CategoryId| Choice {
            value: id.get().to_string(),
            label: id.label(language).to_owned(),
            count: counts.in_category(id),
        };
        let kind = |(kind, count): (Kind, usize)| Choice {
            value: kind.id().to_owned(),
            label: kind.label(language).to_owned(),
            count,
        };
        let reserve = |(is_pro, count): &(String, usize)| {
            let value = if is_pro == "1" { "1" } else { "2" };
            Choice { value: value.to_owned(), label: value.to_owned(), count: *count }
        };
        Ok(Facets {
            categories: CategoryId::all().map(category).filter(|choice| choice.count > 0).collect(),
            kinds: counts.kinds().into_iter().map(kind).collect(),
            reserve_for: counts.of(Facet::Pro).iter().map(reserve).collect(),
            seller_types: choices(counts, Facet::SellerKind, unnamed),
            sellers: choices(counts, Facet::Seller, |id| seller_names.get(&id.parse().ok()?).cloned()),
            regions: choices(counts, Facet::Region, |code| Some(geography::region(code)?.name.to_owned())),
            departments: choices(counts, Facet::Department, |code| {
                Some(geography::department(code)?.label())
            }),
            communes: choices(counts, Facet::Commune, |code| Some(geography::commune(code)?.label())),
        })
    }
}
