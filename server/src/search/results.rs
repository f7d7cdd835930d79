//! A search's results, with its facets.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::choices::{Choice, Facets, FieldChoices, choices, fields_of, unnamed};
use super::facets::{Counts, Facet};
use super::fields::{BRAND, FieldKind, MODEL};
use super::parameters::FINISHED;
use super::sort::{Order, Sort};
use super::{Search, SearchParameters};
use crate::accounts::Viewer;
use crate::catalogue::SaleCard;
use crate::catalogue::categories::CategoryId;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, ClientAddress, Culture, Json, Paged, Query, Reply};

#[derive(Deserialize, ToSchema)]
pub struct SearchRequest {
    #[serde(default)]
    parameters: SearchParameters,
    culture: Option<String>,
    /// Takes the place of `sortBy`.
    sort: Option<u8>,
}

impl SearchRequest {
    pub fn canonical(&self, culture: Culture) -> Result<SearchParameters, Error> {
        let sent = SearchParameters {
            language: culture.or_named(self.culture.as_deref()),
            ..self.parameters.clone()
        };
        match self.sort {
            Some(sort_by) => SearchParameters { sort_by, sort_by_enum: Sort::Default, ..sent }.canonical(),
            None => sent.canonical(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct SearchInfos {
    url: String,
    output: SearchOutput,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SearchOutput {
    results: Page<SaleCard>,
    /// Whether over 10,000 finished sales match, of which only the latest are counted and sorted.
    is_capped: bool,
    /// When the keywords found nothing as they were typed, those that these results are for.
    #[schema(required)]
    corrected_keywords: Option<String>,
    facets: Facets,
    /// The filters of the chosen category, the figures that most matches can have, and any others that are in use.
    fields: Vec<FieldChoices>,
    /// Wider searches that do find something, when this one does not.
    ways_on: Vec<WayOn>,
}

#[derive(Serialize, ToSchema)]
struct WayOn {
    change: Widening,
    url: String,
    count: usize,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Widening {
    WithoutFilters,
    WithoutKeywords,
    WithFinishedSales,
}

impl Search {
    async fn ways_on(&self, search: &SearchParameters) -> Result<Vec<WayOn>, Error> {
        let mut ways = Vec::new();
        for (change, wider) in [
            (
                Widening::WithoutFilters,
                SearchParameters {
                    keywords: search.keywords.clone(),
                    language: search.language,
                    ..SearchParameters::default()
                },
            ),
            (Widening::WithoutKeywords, SearchParameters { keywords: Vec::new(), ..search.clone() }),
            (
                Widening::WithFinishedSales,
                SearchParameters { sell_type: search.sell_type | FINISHED, ..search.clone() },
            ),
        ] {
            let count = if wider == *search { 0 } else { self.count((&wider).into(), &[]).await?.total };
            ways.extend((count > 0).then(|| WayOn { change, url: wider.url(), count }));
        }
        Ok(ways)
    }
}

/// Searches the lots.
#[utoipa::path(post, path = "/api/search/_search-infos", tag = "search", params(Paging), request_body = SearchRequest,
    responses((status = OK, body = Reply<SearchInfos>)))]
pub async fn search(
    State(search): State<Arc<Search>>,
    address: ClientAddress,
    viewer: Viewer,
    culture: Culture,
    Paged(paging): Paged,
    Json(request): Json<SearchRequest>,
) -> ApiResult<SearchInfos> {
    search.searches.check(&address)?;
    let mut parameters = request.canonical(culture)?;
    if let Some(account) = viewer.account().filter(|_| parameters.include_extranet_sites) {
        parameters.extranets =
            account.extranets.iter().chain(&account.seller).map(|seller| seller.0).collect();
    }
    let url = parameters.url();
    let has_department = !parameters.department_ids.is_empty();
    let mut facets = vec![Facet::Category, Facet::Pro, Facet::SellerKind, Facet::Seller, Facet::Region];
    facets.extend((has_department || !parameters.super_region_codes.is_empty()).then_some(Facet::Department));
    facets.extend((has_department || !parameters.cities_code_insees.is_empty()).then_some(Facet::Commune));
    let is_narrowed = !(parameters.keywords.is_empty()
        && parameters.kinds.is_empty()
        && parameters.categories().is_empty());
    facets.extend(is_narrowed.then_some(Facet::Kind));
    let fields = fields_of(&parameters, &Counts::default()).into_iter();
    facets.extend(fields.filter(|field| field.kind == FieldKind::String).map(Facet::Field));

    let (mut counts, mut corrected_keywords) = (search.count_choices(&parameters, &facets).await?, None);
    if counts.total == 0
        && let Some(corrected) = search.corrected(&parameters).await?
    {
        counts = search.count_choices(&corrected, &facets).await?;
        corrected_keywords = Some(corrected.keywords.join(" "));
        parameters = corrected;
    }
    let parameters = &parameters;
    let (products, ways_on) = match counts.total {
        0 => (Vec::new(), search.ways_on(parameters).await?),
        _ => {
            (search.find(parameters.into(), Order::Sort(parameters.sort_by_enum), paging).await?, Vec::new())
        }
    };
    let mut cards = search.catalogue.cards(&products, viewer.account()).await?;
    if let Some(origin) = parameters.origin() {
        cards.iter_mut().for_each(|card| card.measure_from(origin));
    }
    let output = SearchOutput {
        results: paging.page(cards, counts.total),
        is_capped: counts.is_capped,
        corrected_keywords,
        facets: search.facets(&counts, parameters.language).await?,
        fields: fields_of(parameters, &counts)
            .into_iter()
            .map(|field| FieldChoices::of(field, &counts))
            .collect(),
        ways_on,
    };
    Ok(SearchInfos { url, output }.into())
}

#[derive(Serialize, ToSchema)]
pub struct Brands {
    brands: Vec<Choice>,
    /// Of the chosen brands. Empty until one is.
    models: Vec<Choice>,
}

/// The brands among a search's matches, the most common first.
#[utoipa::path(post, path = "/api/search/brands", tag = "search", request_body = SearchRequest,
    responses((status = OK, body = Reply<Brands>)))]
pub async fn list_brands(
    State(search): State<Arc<Search>>,
    address: ClientAddress,
    culture: Culture,
    Json(request): Json<SearchRequest>,
) -> ApiResult<Brands> {
    search.searches.check(&address)?;
    let parameters = search.as_meant(request.canonical(culture)?).await?;
    let facets = [Facet::Field(BRAND), Facet::Field(MODEL)];
    let counts = search
        .count_choices(&parameters, &facets[..if parameters.values_of(BRAND).is_empty() { 1 } else { 2 }])
        .await?;
    let [brands, models] = facets.map(|facet| choices(&counts, facet, unnamed));
    Ok(Brands { brands, models }.into())
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct CategoryFilter {
    /// Keeps the lots in this category and in those under it.
    #[param(value_type = Option<i64>)]
    category_id: Option<CategoryId>,
}

/// The sales that are running or coming, soonest end first: a search with no facets.
#[utoipa::path(get, path = "/api/products", tag = "search", params(CategoryFilter, Paging),
    responses((status = OK, body = Reply<Page<SaleCard>>)))]
pub async fn list_products(
    State(search): State<Arc<Search>>,
    address: ClientAddress,
    viewer: Viewer,
    Paged(paging): Paged,
    Query(filter): Query<CategoryFilter>,
) -> ApiResult<Page<SaleCard>> {
    search.searches.check(&address)?;
    let parameters = &SearchParameters::in_category(filter.category_id);
    let total = search.count(parameters.into(), &[]).await?.total;
    let products = search.find(parameters.into(), Order::Sort(Sort::FinEnchere), paging).await?;
    Ok(paging.page(search.catalogue.cards(&products, viewer.account()).await?, total).into())
}
