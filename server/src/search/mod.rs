//! Search, and all else that finds lots: homes, menus, suggestions and alerts.
//!
//! Its read model is `search_lots` and `search_text`, which the indexer keeps, joined to the
//! engine's `sales`. Queries give ids only: what is shown comes from the catalogue, which checks who may see it.

pub mod alerts;
mod autocomplete;
mod choices;
mod comparables;
mod facets;
mod fields;
mod full_text;
mod homes;
mod index;
mod matches;
mod menu;
mod navigation;
mod parameters;
mod results;
mod similar;
mod sort;
mod spelling;
mod url;
mod words;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use encan_engine::Attendance;
use encan_rules::ProductId;
use encan_store::{Clock, Database, Tasks};
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::facets::Counts;
pub use self::parameters::SearchParameters;
use self::spelling::TitleWords;
use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::platform::error::Error;
use crate::platform::http::{ClientAddress, JsonBody};
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::Settings;
use crate::platform::turns::Turns;
use crate::services::Services;

/// Fewer than the database's readers, so that the longest searches leave some to everything else.
const QUERIES_AT_ONCE: usize = 2;
/// How old the lists and counts of homes and menus may be. Search results are never kept.
const CACHE_MILLIS: i64 = 5000;
const CACHED_ANSWERS: usize = 2000;

/// A question, and the slice of time in which its answer is good.
type CacheKey = (String, i64);

pub struct Search {
    accounts: Arc<Accounts>,
    catalogue: Arc<Catalogue>,
    attendance: Arc<Attendance>,
    database: Database,
    clock: Clock,
    turns: Arc<Semaphore>,
    lines: Turns<ClientAddress>,
    searches: RateLimit<ClientAddress>,
    cached_lists: Cache<CacheKey, Vec<ProductId>>,
    cached_counts: Cache<CacheKey, Arc<Counts>>,
    cached_title_words: Cache<CacheKey, Arc<TitleWords>>,
    alert_period_seconds: u32,
    has_vip_programme: bool,
}

impl Search {
    pub fn new(services: &Services, settings: &Settings) -> Self {
        Self {
            accounts: services.accounts.clone(),
            catalogue: services.catalogue.clone(),
            attendance: services.engine.attendance.clone(),
            database: services.database.clone(),
            clock: services.clock.clone(),
            turns: Arc::new(Semaphore::new(QUERIES_AT_ONCE)),
            lines: Turns::new(Semaphore::MAX_PERMITS, 1),
            searches: RateLimit::per_minute(
                &settings.limits,
                settings.limits.searches_per_address_per_minute,
            ),
            cached_lists: Cache::new(CACHED_ANSWERS),
            cached_counts: Cache::new(CACHED_ANSWERS),
            cached_title_words: Cache::new(4),
            alert_period_seconds: settings.mail.alert_period_seconds.get(),
            has_vip_programme: settings.flags.vip,
        }
    }

    pub async fn start(self: &Arc<Self>, tasks: &Tasks) -> sqlx::Result<()> {
        index::renew_if_outdated(&self.database).await?;
        tasks.repeat(index::Indexer(self.database.clone(), self.attendance.clone()));
        tasks.repeat(alerts::Schedule(self.clone()));
        Ok(())
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        let uncached = OpenApiRouter::new()
            .routes(routes!(results::search))
            .routes(routes!(results::list_brands))
            .routes(routes!(results::list_products))
            .routes(routes!(autocomplete::list_suggestions))
            .routes(routes!(comparables::comparables_of_lot))
            .routes(routes!(comparables::comparables_for_seller))
            .routes(routes!(similar::similar_products));
        uncached
            .route_layer(from_fn_with_state(self.clone(), one_search_per_address))
            .routes(routes!(navigation::search_url))
            .routes(routes!(navigation::url_infos))
            .routes(routes!(navigation::breadcrumb))
            .routes(routes!(autocomplete::suggestion_url))
            .routes(routes!(menu::header))
            .routes(routes!(menu::subcategories))
            .routes(routes!(homes::main_home))
            .routes(routes!(homes::real_estate_home))
            .routes(routes!(homes::equipment_home))
            .merge(alerts::routes())
            .with_state(self.clone())
    }

    fn cache_key(&self, question: String) -> CacheKey {
        (question, self.clock.now().0 / CACHE_MILLIS)
    }
}

/// An address's searches wait for each other, so that a pile of them takes one turn at the database and not all.
async fn one_search_per_address(
    State(search): State<Arc<Search>>,
    address: ClientAddress,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    // First, so that a body which is slow to come does not hold the turn.
    let (head, body) = request.into_parts();
    let JsonBody(body) = JsonBody::receive(&head, body).await?;
    let _turn = search.lines.take(address).await?;
    Ok(next.run(Request::from_parts(head, body.into())).await)
}

impl AsRef<Accounts> for Search {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}
