//! Where a lot is.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use serde::Serialize;
use utoipa::ToSchema;

use super::geography::map;
use super::{Catalogue, Description};
use crate::accounts::Viewer;
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Geolocation {
    /// The street, when the seller gives it.
    #[schema(required)]
    address: Option<String>,
    formatted_address: String,
    insee_code: &'static str,
    department_code: &'static str,
    /// Of the commune, not of the street.
    latitude: f64,
    longitude: f64,
    /// Whether the position is only estimated from the neighbouring communes.
    is_approximate: bool,
    /// To OpenStreetMap. The site only links to it.
    map_link: String,
    /// Drawn by this server. Null overseas.
    #[schema(required)]
    large_map_image_url: Option<String>,
    #[schema(required)]
    mini_map_image_url: Option<String>,
}

impl Geolocation {
    pub fn of(description: &Description) -> Option<Self> {
        let (commune, address) =
            (description.particulars.commune()?, description.particulars.address.clone());
        let formatted_address =
            address.iter().cloned().chain([commune.label()]).collect::<Vec<_>>().join(", ");
        let place =
            format!("{} {} {}", address.as_deref().unwrap_or_default(), commune.name, commune.department);
        let query = url::form_urlencoded::byte_serialize(place.trim().as_bytes()).collect::<String>();
        Some(Self {
            address,
            formatted_address,
            insee_code: commune.code,
            department_code: commune.department,
            latitude: commune.position.latitude,
            longitude: commune.position.longitude,
            is_approximate: commune.is_approximate,
            map_link: format!("https://www.openstreetmap.org/search?query={query}"),
            large_map_image_url: map::url(commune, map::LARGE),
            mini_map_image_url: map::url(commune, map::MINI),
        })
    }
}

/// Where the lot is, or 404 if its commune is not known.
#[utoipa::path(get, path = "/api/v2/product/{productId}/geolocation", tag = "catalogue",
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Geolocation>)))]
pub async fn product_geolocation(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Geolocation> {
    let location = Geolocation::of(&catalogue.lot(product, viewer.account()).await?.listing.description);
    Ok(location.ok_or_else(|| ErrorCode::NotFound.because("this lot's commune is not known"))?.into())
}

/// The same, at its older address.
#[utoipa::path(get, path = "/api/product/{productId}/geolocation", tag = "catalogue",
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Geolocation>)))]
pub async fn older_geolocation(
    catalogue: State<Arc<Catalogue>>,
    viewer: Viewer,
    product: Path<ProductId>,
) -> ApiResult<Geolocation> {
    product_geolocation(catalogue, viewer, product).await
}
