//! Reading the operator's content.

use std::sync::Arc;

use axum::extract::State;

use super::{SiteContent, load};
use crate::catalogue::Catalogue;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Reply};

/// The operator's content.
#[utoipa::path(get, path = "/api/content", tag = "site", params(CultureQuery),
    responses((status = OK, body = Reply<SiteContent>)))]
pub async fn site_content(
    State(catalogue): State<Arc<Catalogue>>,
    Culture(language): Culture,
) -> ApiResult<SiteContent> {
    Ok(load(&catalogue.database, language).await?.into())
}
