//! The operator's content, and the newsletter's subscribers.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Administration;
use crate::accounts::{Action, Admin};
use crate::accounts::{newsletter, siret};
use crate::catalogue::content::{self, SiteContent};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Download, Json, Path, Reply};
use crate::platform::language::Language;
use crate::platform::slug::slug;
use crate::platform::spreadsheet::{self, Cell, Words};
use crate::platform::{markdown, revision, text};

const MAX_FOOTER_LINKS: usize = 20;

#[derive(Deserialize, ToSchema)]
pub struct Markdown {
    body: String,
}

#[derive(Serialize, ToSchema)]
pub struct Rendered {
    html: String,
}

#[derive(Serialize, ToSchema)]
pub struct SavedContent {
    revision: i64,
}

/// Replaces the content of one language. A language with none shows the French.
#[utoipa::path(put, path = "/api/admin/content/{language}", tag = "administration", security(("bearer" = [])),
    params(("language" = Language, Path)), request_body = SiteContent, responses((status = OK, body = Reply<SavedContent>)))]
pub async fn replace_content(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(language): Path<Language>,
    Json(mut content): Json<SiteContent>,
) -> ApiResult<SavedContent> {
    if content.pages.iter().any(|page| page.slug.is_empty() || page.slug != slug(&page.slug)) {
        return Err(Error::invalid("pages", "a slug has only lower-case letters, digits and dashes"));
    }
    content.headline = text::optional_line("headline", content.headline.as_deref(), 120)?;
    content.pitch = text::optional_line("pitch", content.pitch.as_deref(), 400)?;
    if content.footer_links.len() > MAX_FOOTER_LINKS {
        return Err(Error::invalid("footerLinks", format_args!("has over {MAX_FOOTER_LINKS} links")));
    }
    for link in &mut content.footer_links {
        link.label = text::line("footerLinks", &link.label, 60)?;
    }
    let typed = content.legal_notice.siret.take().filter(|typed| !typed.trim().is_empty());
    let siret = typed.map(|typed| siret::parse(&typed)).transpose();
    content.legal_notice.siret = siret.map_err(|cause| Error::invalid("legalNotice.siret", cause))?;

    let mut work = administration.accounts.begin_work().await?;
    let made_from = content.revision.take();
    let revision = content::save(&mut work.tx, language, &content).await?;
    revision::check(made_from, revision - 1)?;
    work.log(admin.id, Action::ContentChanged).detail(language.culture());
    work.reply(SavedContent { revision }).await
}

/// A page's Markdown as the site would show it. It changes nothing.
#[utoipa::path(post, path = "/api/admin/content-preview", tag = "administration", security(("bearer" = [])),
    request_body = Markdown, responses((status = OK, body = Reply<Rendered>)))]
pub async fn preview_content(
    _: State<Arc<Administration>>,
    _: Admin,
    Json(page): Json<Markdown>,
) -> ApiResult<Rendered> {
    Ok(Rendered { html: markdown::to_html(&page.body) }.into())
}

/// The confirmed subscribers as CSV, each with the link that every letter to him must carry.
#[utoipa::path(get, path = "/api/admin/newsletter.csv", tag = "administration", security(("bearer" = [])),
    params(CultureQuery), responses((status = OK, content_type = "text/csv")))]
pub async fn download_newsletter(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Culture(language): Culture,
) -> Result<Download, Error> {
    let (settings, subscribers) =
        (&administration.settings, newsletter::subscribers(&administration.database).await?);
    let mut work = administration.accounts.begin_work().await?;
    work.log(admin.id, Action::NewsletterExported).detail(subscribers.len().to_string());
    work.commit().await?;
    let rows = subscribers.into_iter().map(|subscriber| {
        let unsubscribe = format!("{}{}", settings.server.public_url, subscriber.unsubscribe_path());
        vec![
            subscriber.email.into(),
            subscriber.language.code().into(),
            subscriber.confirmed_at.map(Cell::Date).into(),
            unsubscribe.into(),
        ]
    });
    let headings = Words(language).row(&["email", "language", "date", "unsubscribe"]);
    spreadsheet::download("newsletter.csv", settings.sales.time_zone, [headings].into_iter().chain(rows))
}
