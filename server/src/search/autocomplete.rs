//! What the search box suggests: the categories, kinds, places and sellers that have lots on sale.
//! The site fetches the list once, and filters it as the user types.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::{IntoParams, ToSchema};

use super::facets::Facet;
use super::parameters::Code;
use super::{Search, SearchParameters};
use crate::accounts::sellers;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::{PageUrl, geography};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Query, Reply};
use crate::platform::language::Language;

const GEOGRAPHY: u8 = 0;
const CATEGORY: u8 = 1;
const SELLER: u8 = 2;
const DEPARTMENT: u8 = 3;
const KIND: u8 = 4;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Scope {
    /// 1 fr, 2 en, 3 de, 4 pl, 5 es, 6 pt, 7 it. Any other is French.
    langue: Option<usize>,
    /// 1000000 for equipment, 118 for property. Both by default, or with 0.
    univers: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Chosen {
    section: u8,
    value: String,
    univers: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    /// 0 region or commune, 1 category, 2 seller, 3 department, 4 kind of goods.
    section: u8,
    /// Unique in the list.
    id: String,
    label: String,
    /// A kind's other names, in that language and in French.
    synonyms: Vec<&'static str>,
    /// What it belongs to: a category, or a region.
    #[schema(required)]
    category: Option<&'static str>,
    value: String,
    count: usize,
}

fn in_universe(univers: Option<i64>) -> Result<SearchParameters, Error> {
    let category = univers.filter(|id| *id != 0).map(CategoryId::try_from).transpose();
    category.map(SearchParameters::in_category).map_err(|cause| Error::invalid("univers", cause))
}

/// Categories, then kinds, then regions, departments and communes, then sellers. In each, those with the most lots come first.
#[utoipa::path(get, path = "/api/autocomplete", tag = "search", params(Scope),
    responses((status = OK, body = Reply<Vec<Suggestion>>)))]
pub async fn list_suggestions(
    State(search): State<Arc<Search>>,
    Query(scope): Query<Scope>,
) -> ApiResult<Vec<Suggestion>> {
    let language =
        scope.langue.and_then(|id| Language::VARIANTS.get(id.checked_sub(1)?)).copied().unwrap_or_default();
    let facets =
        [Facet::Category, Facet::Kind, Facet::Region, Facet::Department, Facet::Commune, Facet::Seller];
    let counts = search.count_cached(&in_universe(scope.univers)?, &facets).await?;
    let seller_ids: Vec<_> = counts.of(Facet::Seller).iter().filter_map(|(id, _)| id.parse().ok()).collect();
    let sellers = sellers::names(&search.database, &seller_ids).await?;

    let suggest = |section, value: String, count, (label, category)| Suggestion {
        section,
        id: format!("{section}-{value}"),
        label,
        synonyms: Vec::new(),
        category,
        value,
        count,
    };
    let category = |id: CategoryId| {
        let names = (id.label(language).to_owned(), id.parent().map(|parent| parent.label(language)));
        suggest(CATEGORY, id.get().to_string(), counts.in_category(id), names)
    };
    let mut suggestions: Vec<_> =
        CategoryId::all().map(category).filter(|suggestion| suggestion.count > 0).collect();
    suggestions.sort_by_key(|suggestion| std::cmp::Reverse(suggestion.count));
    suggestions.extend(counts.kinds().into_iter().map(|(kind, count)| {
        let names = (kind.label(language).to_owned(), Some(kind.category().label(language)));
        Suggestion { synonyms: kind.synonyms(language), ..suggest(KIND, kind.id().to_owned(), count, names) }
    }));

    let region_name = |code: &str| geography::region(code).map(|region| region.name);
    for (facet, section) in facets[2..].iter().zip([GEOGRAPHY, DEPARTMENT, GEOGRAPHY, SELLER]) {
        let names = |value: &str| match facet {
            Facet::Region => Some((region_name(value)?.to_owned(), None)),
            Facet::Department => {
                geography::department(value).map(|found| (found.label(), region_name(found.region)))
            }
            Facet::Commune => {
                geography::commune(value).map(|found| (found.label(), found.region().and_then(region_name)))
            }
            _ => Some((sellers.get(&value.parse().ok()?)?.clone(), None)),
        };
        let values = counts.of(*facet).iter();
        suggestions.extend(
            values.filter_map(|(value, count)| Some(suggest(section, value.clone(), *count, names(value)?))),
        );
    }
    Ok(suggestions.into())
}

/// The search that a suggestion leads to.
#[utoipa::path(get, path = "/api/autocomplete/search-url", tag = "search", params(Chosen),
    responses((status = OK, body = Reply<PageUrl>)))]
pub async fn suggestion_url(Query(Chosen { section, value, univers }): Query<Chosen>) -> ApiResult<PageUrl> {
    let mut search = in_universe(univers)?;
    let number = value.parse::<i64>().map_err(|_| Error::invalid("value", "must be an id"));
    match section {
        CATEGORY => {
            search.category_id = Some(number?.try_into().map_err(|cause| Error::invalid("value", cause))?)
        }
        KIND => search.kinds.push(value),
        SELLER => search.site_ids.push(number?),
        DEPARTMENT => search.department_ids.push(Code(value)),
        GEOGRAPHY if value.len() <= 2 => search.super_region_codes.push(Code(value)),
        GEOGRAPHY => search.cities_code_insees.push(Code(value)),
        _ => return Err(Error::invalid("section", "must be from 0 to 4")),
    }
    Ok(PageUrl { url: search.canonical()?.url() }.into())
}
