//! The built site. A release binary holds it; a debug binary reads it from `web/dist`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use bytes::Bytes;
use encan_store::within;
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::{Embed, EmbeddedFile};

use super::Site;
use super::pages::Page;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{CULTURE_COOKIE, read_cookie};
use crate::platform::language::Language;

#[derive(Embed)]
#[folder = "../web/dist"]
#[allow_missing = true]
struct Dist;

const BRAND_TIME_LIMIT: Duration = Duration::from_secs(1);
const INDEX: &str = "index.html";
/// Stands in for the site in a server that was built without it.
const BARE_INDEX: &str =
    "<!doctype html><meta charset=\"utf-8\"><title></title><p>This server was built without its site.";
/// Paths that belong to programs, which are better served by an error than by a page.
const NOT_PAGES: [&str; 7] = ["api", "identity", "assets", "frontend", "demo", "pictures", "maps"];

/// Answers every request that no route took.
pub async fn serve(
    State(site): State<Arc<Site>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Error> {
    let path = uri.path().trim_start_matches('/');
    let is_read = method == Method::GET || method == Method::HEAD;
    match Dist::get(path).filter(|_| path != INDEX) {
        Some(file) if is_read => site.serve_file(path, file, &headers).await,
        None if is_read && !is_for_programs(&uri) => site.serve_page(&uri, &headers).await,
        _ => Err(ErrorCode::NotFound.because("there is nothing at this address")),
    }
}

/// The links of mails are pages for a GET, and routes for a POST.
pub async fn serve_other_method(
    site: State<Arc<Site>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Error> {
    if (method == Method::GET || method == Method::HEAD) && !is_for_programs(&uri) {
        serve(site, method, uri, headers).await
    } else {
        Err(ErrorCode::MethodNotAllowed.because("this address takes another method"))
    }
}

fn is_for_programs(uri: &Uri) -> bool {
    uri.path().split('/').nth(1).is_some_and(|root| NOT_PAGES.contains(&root))
}

impl Site {
    fn headers<'a>(&'a self, content_type: &'a str, caching: &'a str) -> [(HeaderName, &'a str); 5] {
        [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, caching),
            (header::CONTENT_SECURITY_POLICY, &self.policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
        ]
    }

    async fn serve_page(&self, uri: &Uri, headers: &HeaderMap) -> Result<Response, Error> {
        let language =
            read_cookie(headers, CULTURE_COOKIE).and_then(|culture| Language::of_culture(&culture));
        // The site shows its own errors, and retries, so it is served even when the database is away.
        let brand =
            within(BRAND_TIME_LIMIT, self.branding.read()).await.unwrap_or_else(|_| self.branding.plain());
        let page = self.page(uri, language.unwrap_or_default(), brand.universes).await;
        let (status, page) = match page {
            // Not to be kept, as a lot's address follows its name and may go back.
            Ok(Page::MovedTo(path)) => {
                let headers = [(header::LOCATION, path.as_str()), (header::CACHE_CONTROL, "no-cache")];
                return Ok((StatusCode::MOVED_PERMANENTLY, headers).into_response());
            }
            Ok(Page::NotFound) => (StatusCode::NOT_FOUND, Page::NotFound),
            Ok(page) => (StatusCode::OK, page),
            Err(_) => (StatusCode::SERVICE_UNAVAILABLE, Page::Unlisted),
        };
        let index = Dist::get(INDEX);
        let index =
            index.as_ref().map_or(Cow::Borrowed(BARE_INDEX), |file| String::from_utf8_lossy(&file.data));
        Ok((status, self.headers("text/html; charset=utf-8", "no-cache"), self.dress(&index, &page, &brand))
            .into_response())
    }

    async fn serve_file(
        &self,
        path: &str,
        file: EmbeddedFile,
        headers: &HeaderMap,
    ) -> Result<Response, Error> {
        let hash = file.metadata.sha256_hash();
        let etag = format!("W/\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(&hash[..15]));
        let has = |name, value: &str| {
            headers.get(name).and_then(|list| list.to_str().ok()).is_some_and(|list| list.contains(value))
        };
        let content_type = match file.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        };
        // The names under assets/ carry a hash of their content.
        let caching =
            if path.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
        let (usual, own) = (
            self.headers(&content_type, caching),
            [(header::ETAG, etag.as_str()), (header::VARY, "accept-encoding")],
        );
        let is_text = ["text/", "json", "javascript", "svg"].iter().any(|kind| content_type.contains(kind));
        Ok(if has(header::IF_NONE_MATCH, &etag) {
            (StatusCode::NOT_MODIFIED, usual, own).into_response()
        } else if is_text && has(header::ACCEPT_ENCODING, "gzip") {
            let body = self.gzipped.get_or_insert_async(&hash, gzip(file)).await.map_err(Error::internal)?;
            (usual, own, [(header::CONTENT_ENCODING, "gzip")], body).into_response()
        } else {
            (usual, own, file.data).into_response()
        })
    }
}

async fn gzip(file: EmbeddedFile) -> io::Result<Bytes> {
    let compress = move || {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&file.data)?;
        encoder.finish().map(Bytes::from)
    };
    tokio::task::spawn_blocking(compress).await?
}
