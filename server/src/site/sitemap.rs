//! `robots.txt` and `sitemap.xml`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use bytes::Bytes;
use encan_store::ROWS_PER_STATEMENT;
use maud::html;

use super::Site;
use super::pages::{PUBLIC_PAGES, is_in_open_universe};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::{content, products, sale_days};
use crate::platform::error::Error;
use crate::platform::language::Language;

/// The format allows 50,000 addresses.
const MAX_LOTS: usize = 49_000;
const CACHE_MILLIS: i64 = 60_000;

/// What crawlers may fetch.
#[utoipa::path(get, path = "/robots.txt", tag = "site", responses((status = OK, body = String)))]
pub async fn robots(State(site): State<Arc<Site>>) -> String {
    let closed =
        ["/mon-compte", "/connexion", "/inscription", "/reset-password/", "/unsubscribe/", "/newsletter/"];
    let rules: String = closed.iter().map(|path| format!("Disallow: {path}\n")).collect();
    format!("User-agent: *\n{rules}\nSitemap: {}\n", site.absolute("/sitemap.xml"))
}

/// The public pages, the categories, and the lots on sale, as they were a minute ago at most.
#[utoipa::path(get, path = "/sitemap.xml", tag = "site",
    responses((status = OK, body = String, content_type = "application/xml")))]
pub async fn sitemap(State(site): State<Arc<Site>>) -> Result<impl IntoResponse, Error> {
    let xml =
        site.sitemaps.get_or_insert_async(&(site.clock.now().0 / CACHE_MILLIS), site.write_sitemap()).await?;
    Ok(([(header::CONTENT_TYPE, "application/xml; charset=utf-8")], xml))
}

impl Site {
    async fn write_sitemap(&self) -> sqlx::Result<Bytes> {
        let mut paths: Vec<_> = PUBLIC_PAGES.iter().map(|path| (*path).to_owned()).collect();
        let pages = content::load(&self.database, Language::default()).await?.pages;
        paths.extend(
            pages
                .iter()
                .map(|page| format!("/informations/{}", page.slug))
                .filter(|path| !PUBLIC_PAGES.contains(&path.as_str())),
        );
        paths.extend(CategoryId::all().map(CategoryId::page_path));
        let universes = self.branding.read().await?.universes;
        paths.retain(|path| is_in_open_universe(path, universes));
        paths.extend(
            sale_days::upcoming(&self.database).await?.iter().map(|day| sale_days::page_path(day.id)),
        );
        let running = self.engine.running_sales().await?;
        for chunk in running[..running.len().min(MAX_LOTS)].chunks(ROWS_PER_STATEMENT) {
            paths.extend(products::page_paths(&self.database, chunk).await?);
        }
        let urls = html! {
            urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
                @for path in &paths { url { loc { (self.absolute(path)) } } }
            }
        };
        Ok(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", urls.0).into())
    }
}
