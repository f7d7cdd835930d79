//! Reading the operator's content.

use std::sync::Arc;

use axum::extract::State;

use super::{SiteContent, load};
use crate::catalogue::Catalogue;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Reply};
use crate::platform::markdown;

/// The operator's content.
#[utoipa::path(get, path = "/api/content", tag = "site", params(CultureQuery),
    responses((status = OK, body = Reply<SiteContent>)))]
pub async fn site_content(
    State(catalogue): State<Arc<Catalogue>>,
    Culture(language): Culture,
) -> ApiResult<SiteContent> {
    let mut content = load(&catalogue.database, language).await?;
    content.pages.iter_mut().for_each(|page| page.html = Some(markdown::to_html(&page.body)));
    Ok(content.into())
}
