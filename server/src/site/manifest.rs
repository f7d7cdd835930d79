//! The manifest that lets a browser install the site, under the marketplace's own name and icon.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde_json::json;

use super::Site;
use crate::platform::error::Error;

/// The site's header and its ground.
const THEME_COLOUR: &str = "#0f1f3d";
const BACKGROUND_COLOUR: &str = "#f8f6f1";

/// The site's web app manifest.
#[utoipa::path(get, path = "/manifest.webmanifest", tag = "site",
    responses((status = OK, body = String, content_type = "application/manifest+json")))]
pub async fn manifest(State(site): State<Arc<Site>>) -> Result<impl IntoResponse, Error> {
    let brand = site.branding.read().await?;
    let icon = |path: &str, sizes, purpose| json!({ "src": path, "sizes": sizes, "type": "image/png", "purpose": purpose });
    let icons = match brand.icon_url.as_ref().or(brand.logo_url.as_ref()) {
        Some(own) => vec![icon(own.path(), "512x512", "any")],
        None => vec![
            icon("/icons/icon-192.png", "192x192", "any"),
            icon("/icons/icon-512.png", "512x512", "any"),
            icon("/icons/maskable-512.png", "512x512", "maskable"),
        ],
    };
    let manifest = json!({
        "id": "/", "start_url": "/", "scope": "/", "display": "standalone", "name": brand.name, "short_name": brand.name,
        "theme_color": THEME_COLOUR, "background_color": BACKGROUND_COLOUR, "icons": icons,
    });
    let headers = [(header::CONTENT_TYPE, "application/manifest+json"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, manifest.to_string()))
}
