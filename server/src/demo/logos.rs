//! The sellers' logos: an emblem for each kind of seller, in a colour for each seller.

use axum::Router;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;

use super::cast::CAST;
use crate::accounts::sellers::SellerKind;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::Path;

pub fn url(seller: usize) -> String {
    format!("/demo/logos/{seller}")
}

pub fn routes() -> Router {
    Router::new().route("/demo/logos/{seller}", get(logo))
}

async fn logo(Path(seller): Path<usize>) -> Result<impl IntoResponse, Error> {
    let kind =
        CAST.sellers.get(seller).ok_or_else(|| ErrorCode::NotFound.because("there is no such logo"))?.kind;
    let emblem = match kind {
        SellerKind::Authority => "M17 27l15-10 15 10zM22 32v10M32 32v10M42 32v10M17 47h30",
        SellerKind::Company => "M32 15l15 8v18l-15 8-15-8V23zM17 23l15 8 15-8M32 31v18",
        SellerKind::Bailiff => "M32 16v31M24 47h16M19 22h26M19 22l-6 14h12zM45 22l-6 14h12z",
    };
    let hue = (215 + seller * 67) % 360;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="32" fill="hsl({hue},45%,34%)"/>
<path d="{emblem}" fill="none" stroke="white" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>"#
    );
    Ok(([(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "public, max-age=86400")], svg))
}
