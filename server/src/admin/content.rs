//! The operator's content, and the newsletter's subscribers.

use std::sync::Arc;

use axum::extract::State;

use super::Administration;
use crate::accounts::{Action, Admin};
use crate::catalogue::content::{self, SiteContent};
use crate::customer::newsletter;
use crate::platform::http::{ApiError, ApiResult, Culture, CultureQuery, Done, Download, Json, Path, Reply};
use crate::platform::language::Language;
use crate::platform::slug::slug;
use crate::platform::spreadsheet::{self, Cell, Words};

/// Replaces the content of one language. A language with none shows the French.
#[utoipa::path(put, path = "/api/admin/content/{language}", tag = "administration", security(("bearer" = [])),
    params(("language" = Language, Path)), request_body = SiteContent, responses((status = OK, body = Reply<Done>)))]
pub async fn replace_content(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(language): Path<Language>,
    Json(content): Json<SiteContent>,
) -> ApiResult<Done> {
    if content.pages.iter().any(|page| page.slug.is_empty() || page.slug != slug(&page.slug)) {
        return Err(ApiError::invalid("pages", "a slug has only lower-case letters, digits and dashes"));
    }
    let mut act = administration.catalogue.accounts.act().await?;
    content::save(&mut *act.tx, language, &content).await?;
    act.log(&admin, Action::ContentChanged, None, language.culture());
    act.commit().await?;
    Ok(Done {}.into())
}

/// The confirmed subscribers as CSV, each with the link that every letter to him must carry.
#[utoipa::path(get, path = "/api/admin/newsletter.csv", tag = "administration", security(("bearer" = [])),
    params(CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn download_newsletter(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Culture(language): Culture,
) -> Result<Download, ApiError> {
    let (settings, subscribers) =
        (&administration.settings, newsletter::subscribers(&administration.database).await?);
    administration
        .catalogue
        .accounts
        .log(&admin, Action::NewsletterExported, None, subscribers.len().to_string())
        .await?;
    let rows = subscribers.into_iter().map(|subscriber| {
        let way_out = format!("{}{}", settings.server.public_url, subscriber.unsubscribe_path());
        vec![
            subscriber.email.into(),
            subscriber.language.code().into(),
            subscriber.confirmed_at.map(Cell::Date).into(),
            way_out.into(),
        ]
    });
    let headings = Words(language).row(&["email", "language", "date", "unsubscribe"]);
    spreadsheet::download("newsletter.csv", settings.sales.time_zone, [headings].into_iter().chain(rows))
}
