//! From a search to its address and back, and the trail that leads to it.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::fields::{BRAND, Field, MODEL};
use super::parameters::StringFilter;
use super::results::SearchRequest;
use super::{Search, SearchParameters};
use crate::accounts::sellers;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::Kind;
use crate::catalogue::{PageUrl, geography, sale_days};
use crate::platform::http::{ApiResult, Culture, CultureQuery, Json, Query, Reply};
use crate::platform::language::Language;

/// A search's address on the site.
#[utoipa::path(post, path = "/api/search/_get-url", tag = "search", request_body = SearchRequest,
    responses((status = OK, body = Reply<PageUrl>)))]
pub async fn search_url(culture: Culture, Json(request): Json<SearchRequest>) -> ApiResult<PageUrl> {
    Ok(PageUrl { url: request.canonical(culture)?.url() }.into())
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct SearchUrl {
    search_url: String,
}

#[derive(Serialize, ToSchema)]
pub struct UrlInfos {
    /// The canonical address.
    url: String,
    parameters: SearchParameters,
    texts: SearchTexts,
}

/// The names of what a search's ids and codes stand for, in the order of its parameters.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SearchTexts {
    categories: Vec<&'static str>,
    kinds: Vec<&'static str>,
    regions: Vec<&'static str>,
    departments: Vec<String>,
    communes: Vec<String>,
    #[schema(required)]
    near: Option<String>,
    sellers: Vec<String>,
    #[schema(required)]
    sale_day: Option<String>,
}

impl Search {
    async fn texts(&self, search: &SearchParameters, language: Language) -> sqlx::Result<SearchTexts> {
        let mut sellers = sellers::names(&self.database, &search.site_ids).await?;
        let sale_day = match search.sale_rdv_id {
            Some(id) => sale_days::find(&self.database, id).await?,
            None => None,
        };
        Ok(SearchTexts {
            categories: search.categories().iter().map(|category| category.label(language)).collect(),
            kinds: search.kinds.iter().filter_map(|id| Some(Kind::of_id(id)?.label(language))).collect(),
            regions: search
                .super_region_codes
                .iter()
                .filter_map(|code| Some(geography::region(&code.0)?.name))
                .collect(),
            departments: search
                .department_ids
                .iter()
                .filter_map(|code| Some(geography::department(&code.0)?.label()))
                .collect(),
            communes: search
                .cities_code_insees
                .iter()
                .filter_map(|code| Some(geography::commune(&code.0)?.label()))
                .collect(),
            near: search.near.as_ref().and_then(|code| Some(geography::commune(&code.0)?.label())),
            sellers: search
                .site_ids
                .iter()
                .map(|id| sellers.remove(id).unwrap_or_else(|| id.to_string()))
                .collect(),
            sale_day: sale_day.map(|day| day.title),
        })
    }
}

/// The search at an address of the site, or 404 if none is there.
#[utoipa::path(get, path = "/api/search/url-infos/", tag = "search", params(SearchUrl, CultureQuery),
    responses((status = OK, body = Reply<UrlInfos>)))]
pub async fn url_infos(
    State(search): State<Arc<Search>>,
    Culture(language): Culture,
    Query(query): Query<SearchUrl>,
) -> ApiResult<UrlInfos> {
    let parameters = SearchParameters::from_url(&query.search_url)?;
    Ok(UrlInfos { url: parameters.url(), texts: search.texts(&parameters, language).await?, parameters }
        .into())
}

/// Each step is there when the search names exactly one of its kind.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Breadcrumb {
    univers_url: String,
    libelle_univers: Option<&'static str>,
    seller_url: Option<String>,
    libelle_seller: Option<String>,
    sale_rdv_url: Option<String>,
    libelle_sale_rdv: Option<String>,
    /// The listing of the whole universe.
    sale_page_url: String,
    libelle_sale_page: Option<&'static str>,
    parent_category_url: Option<String>,
    libelle_parent_category: Option<&'static str>,
    category_url: Option<String>,
    libelle_category: Option<&'static str>,
    brand_url: Option<String>,
    libelle_brand: Option<String>,
    model_url: Option<String>,
    libelle_model: Option<String>,
}

/// The trail from the home page to a search.
#[utoipa::path(post, path = "/api/search/breadcrumb", tag = "search", request_body = SearchRequest,
    responses((status = OK, body = Reply<Breadcrumb>)))]
pub async fn breadcrumb(
    State(search): State<Arc<Search>>,
    culture: Culture,
    Json(request): Json<SearchRequest>,
) -> ApiResult<Breadcrumb> {
    let parameters = request.canonical(culture)?;
    let language = parameters.language;
    let mut texts = search.texts(&parameters, language).await?;
    let universe = parameters.category_id.map(CategoryId::universe);
    let category = parameters.category_id.filter(|category| Some(*category) != universe);
    let parent = category.and_then(CategoryId::parent).filter(|parent| Some(*parent) != universe);
    let seller = texts.sellers.pop().filter(|_| parameters.site_ids.len() == 1);

    let mut narrowed = SearchParameters::in_category(parameters.category_id);
    let mut narrow = |field: &Field| {
        let [value] = parameters.values_of(field) else { return (None, None) };
        narrowed.string_filters.push(StringFilter { id: field.id, values: vec![value.clone()] });
        (Some(narrowed.url()), Some(value.clone()))
    };
    let ((brand_url, libelle_brand), (model_url, libelle_model)) = (narrow(BRAND), narrow(MODEL));
    let home = match universe {
        Some(CategoryId::REAL_ESTATE) => "/ventes-immobilieres",
        Some(_) => "/equipement-pro",
        None => "/",
    };
    let trail = Breadcrumb {
        univers_url: home.to_owned(),
        libelle_univers: universe.map(|universe| universe.label(language)),
        seller_url: seller
            .as_ref()
            .map(|_| SearchParameters { site_ids: parameters.site_ids.clone(), ..Default::default() }.url()),
        libelle_seller: seller,
        sale_rdv_url: texts
            .sale_day
            .as_ref()
            .map(|_| SearchParameters { sale_rdv_id: parameters.sale_rdv_id, ..Default::default() }.url()),
        libelle_sale_rdv: texts.sale_day,
        sale_page_url: SearchParameters::in_category(universe).url(),
        libelle_sale_page: universe.map(|universe| universe.label(language)),
        parent_category_url: parent.map(CategoryId::page_path),
        libelle_parent_category: parent.map(|parent| parent.label(language)),
        category_url: category.map(CategoryId::page_path),
        libelle_category: category.map(|category| category.label(language)),
        brand_url,
        libelle_brand,
        model_url,
        libelle_model,
    };
    Ok(trail.into())
}
