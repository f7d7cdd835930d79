//! The sections of a lot's page: those for which the seller gave something, in the page's order.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use serde::Serialize;
use utoipa::ToSchema;

use super::location::Geolocation;
use super::particulars::{Attributes, Grade};
use super::{Attachment, Catalogue, Detail, Listing};
use crate::accounts::Viewer;
use crate::platform::http::{ApiResult, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(tag = "section")]
pub enum Section {
    KeyPoints {
        points: Vec<String>,
    },
    Description {
        text: String,
    },
    /// A property's description.
    AboutTheProperty {
        text: String,
    },
    TechnicalDetails {
        brand: Option<String>,
        model: Option<String>,
        version: Option<String>,
        attributes: Attributes,
        details: Vec<Detail>,
    },
    #[serde(rename_all = "camelCase")]
    EnergyDiagnostics {
        energy_label: Option<Grade>,
        emission_label: Option<Grade>,
    },
    VirtualTour {
        url: String,
    },
    LocationPlan {
        geolocation: Geolocation,
    },
    ZoningPlan {
        text: String,
    },
    Default {
        attachments: Vec<Attachment>,
    },
}

pub fn sections(listing: &Listing, attachments: Vec<Attachment>) -> Vec<Section> {
    let description = &listing.description;
    let (text, details, particulars) =
        (description.text.clone(), description.details.clone(), description.particulars.clone());
    let (brand, model, attributes, points) =
        (particulars.brand, particulars.model, particulars.attributes, particulars.key_points);
    let version = particulars.version;
    let (energy_label, emission_label) = (attributes.energy_label, attributes.emission_label);
    let has_details = brand.is_some()
        || model.is_some()
        || version.is_some()
        || attributes != Attributes::default()
        || !details.is_empty();
    let is_property = listing.is_property();
    [
        (!points.is_empty()).then_some(Section::KeyPoints { points }),
        match (text.is_empty(), is_property) {
            (true, _) => None,
            (false, true) => Some(Section::AboutTheProperty { text }),
            (false, false) => Some(Section::Description { text }),
        },
        has_details.then_some(Section::TechnicalDetails { brand, model, version, attributes, details }),
        energy_label.or(emission_label).map(|_| Section::EnergyDiagnostics { energy_label, emission_label }),
        particulars.virtual_tour_url.map(|url| Section::VirtualTour { url }),
        Geolocation::of(description).map(|geolocation| Section::LocationPlan { geolocation }),
        particulars.zoning.map(|text| Section::ZoningPlan { text }),
        (!attachments.is_empty()).then_some(Section::Default { attachments }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The sections of a lot's page.
#[utoipa::path(get, path = "/api/products/{productId}/model", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<Vec<Section>>)))]
pub async fn product_sections(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Vec<Section>> {
    let lot = catalogue.lot(product, viewer.account()).await?;
    Ok(sections(&lot.listing, catalogue.links(&lot, viewer.id()).attachments()).into())
}
