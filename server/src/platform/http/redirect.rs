//! What a server that speaks HTTPS answers in the clear.

use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;

/// Sends every request that `health` does not take to the public address, whichever host it names.
pub fn to_https(health: Router, public_url: String) -> Router {
    health.fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
        Redirect::permanent(&format!("{public_url}{}", path.unwrap_or("/")))
    })
}
