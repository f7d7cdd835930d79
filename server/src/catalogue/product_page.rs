//! Everything that a lot's page shows.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, Intervention, SaleState};
use encan_rules::wire::{Euros, Percent};
use encan_rules::{AwardMode, Ladder, LegalMode, ProductId, VatRegime};
use serde::Serialize;
use utoipa::ToSchema;

use super::categories::CategoryId;
use super::corrections::Correction;
use super::media::Image;
use super::particulars::Supervisor;
use super::sale_days::DayName;
use super::sections::{Section, sections};
use super::vehicle_details::VehicleDetails;
use super::{Catalogue, Detail};
use crate::accounts::Viewer;
use crate::accounts::sellers::{self, SellerId};
use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Path, Reply};
use crate::platform::vehicle::Vehicle;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ProductPage {
    product_id: ProductId,
    name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    /// Its plate and its VIN are partly replaced by `•`, except for its seller and its winner, or if the seller shows them.
    #[schema(required)]
    vehicle_details: Option<VehicleDetails>,
    description: String,
    #[schema(required)]
    reference: Option<String>,
    category_id: CategoryId,
    seller_id: SellerId,
    seller_name: String,
    seller_slug: String,
    #[schema(required)]
    supervisor: Option<Supervisor>,
    #[schema(required)]
    sale_rdv_id: Option<i64>,
    #[schema(required)]
    sale_day: Option<DayName>,
    /// In that day's catalogue.
    #[schema(required)]
    day_number: Option<i64>,
    /// The other lots that a late bid on this one extends, and the reverse.
    linked_product_ids: Vec<ProductId>,
    #[schema(required)]
    city: Option<String>,
    /// Whether it is reserved for professionals.
    is_pro: bool,
    /// Whether they must also have been verified.
    requires_verified_company: bool,
    /// Whether a consumer who buys it may withdraw.
    has_right_of_withdrawal: bool,
    /// Whether only its seller's extranet shows it.
    is_private: bool,
    /// False in the preview that its seller and the administrators get.
    is_published: bool,
    vat_regime: VatRegime,
    award_mode: AwardMode,
    legal_mode: LegalMode,
    #[schema(required)]
    viewing_details: Option<String>,
    #[schema(required)]
    pick_up_details: Option<String>,
    /// What changed after the first bid, newest first.
    corrections: Vec<Correction>,
    details: Vec<Detail>,
    sections: Vec<Section>,
    images: Vec<Image>,
    urls_model: ProductUrls,
    fees: FeeRates,
    bid_steps: Vec<BidStep>,
    /// 0 is a hard close.
    sliding_seconds: i64,
    #[schema(required)]
    withdrawal_reason: Option<String>,
    /// Extensions, cancellations and holds, newest first.
    interventions: Vec<Intervention>,
    /// Changes whenever this page does, apart from its state.
    page_version: u32,
    sale_state: SaleState,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProductUrls {
    product_page_path: String,
    category_path: String,
    seller_terms_path: String,
}

/// What the buyer pays on top of his bid.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FeeRates {
    buyer_fee_percent: Percent,
    fee_vat_percent: Percent,
    /// What a bid includes under the standard regime.
    lot_vat_percent: Percent,
}

#[derive(Serialize, ToSchema)]
pub struct BidStep {
    from: Euros,
    step: Euros,
}

impl BidStep {
    pub fn all(ladder: &Ladder) -> Vec<Self> {
        ladder.rungs().iter().map(|rung| Self { from: Euros(rung.from), step: Euros(rung.step) }).collect()
    }
}

/// A lot's listing, terms and state.
#[utoipa::path(get, path = "/api/v2/product/{productId}", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<ProductPage>)))]
pub async fn product_page(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<ProductPage> {
    let lot = catalogue.lot(product, viewer.account()).await?;
    let from_ledger = |book: &Book| {
        let interventions = book.interventions().iter().rev().cloned().collect();
        (book.sale().terms().clone(), book.withdrawal_reason().map(str::to_owned), interventions)
    };
    let (terms, withdrawal_reason, interventions) = catalogue.read(&lot, from_ledger).await?;
    let (listing, description) = (&lot.listing, lot.listing.description.clone());
    let links = catalogue.links(&lot, viewer.id());
    // As on its quote and its invoice, the rate follows a seller overseas.
    let overseas_vat = match terms.conditions.vat {
        VatRegime::Standard => {
            let seller = sellers::get(catalogue.database.reader(), listing.seller).await?;
            catalogue.sales.overseas_vat_at(&seller.business.postal_code)
        }
        _ => None,
    };
    let linked = match lot.sale.link {
        Some(link) => catalogue.lots(&catalogue.engine.linked_sales(link).await?, viewer.account()).await?,
        None => Vec::new(),
    };
    let is_party = viewer.account().is_some_and(|account| {
        (account.seller == Some(listing.seller) && !account.blacklisted)
            || (lot.sale.state.is_sold && lot.sale.leader == Some(account.id))
    });
    let details = Some(&description.particulars.vehicle_details).filter(|details| !details.is_empty());
    let page = ProductPage {
        vehicle_details: details.map(|details| if is_party { details.clone() } else { details.public() }),
        reference: if is_party {
            description.reference.clone()
        } else {
            description.public_reference().cloned()
        },
        sale_day: listing.day.as_deref().map(DayName::from),
        day_number: listing.day_number,
        linked_product_ids: linked
            .iter()
            .map(|lot| lot.listing.id)
            .filter(|other| *other != product)
            .collect(),
        product_id: product,
        vehicle: description.vehicle(),
        name: description.name,
        description: description.text,
        category_id: description.category,
        seller_id: listing.seller,
        supervisor: description.particulars.supervisor,
        sale_rdv_id: listing.sale_day,
        sections: sections(listing, links.attachments()),
        seller_slug: listing.seller_slug.clone(),
        seller_name: listing.seller_name.clone(),
        city: description.city,
        is_pro: terms.conditions.professionals_only,
        requires_verified_company: lot.requires_verified_company(),
        has_right_of_withdrawal: lot.has_right_of_withdrawal(),
        is_private: listing.is_private,
        is_published: lot.sale.published,
        vat_regime: terms.conditions.vat,
        award_mode: terms.conditions.award,
        legal_mode: terms.conditions.legal_mode,
        viewing_details: listing.viewing_details(),
        pick_up_details: listing.pick_up_details(),
        corrections: listing.corrections.clone(),
        details: description.details,
        images: links.images(),
        urls_model: ProductUrls {
            product_page_path: listing.page_path.clone(),
            category_path: description.category.page_path(),
            seller_terms_path: format!("/{}/conditions-generales-de-vente.aspx", listing.seller_slug),
        },
        fees: FeeRates {
            buyer_fee_percent: Percent::from_basis_points(listing.fees.buyer_fee_basis_points),
            fee_vat_percent: Percent::from_basis_points(listing.fees.fee_vat_basis_points),
            lot_vat_percent: Percent::from_basis_points(
                overseas_vat.unwrap_or(listing.fees.lot_vat_basis_points),
            ),
        },
        bid_steps: BidStep::all(&terms.ladder),
        sliding_seconds: terms.sliding_window.whole_seconds(),
        withdrawal_reason,
        interventions,
        page_version: lot.sale.page_version,
        sale_state: lot.sale.seen_by(viewer.id()),
    };
    Ok(page.into())
}

/// A lot's first picture, or 404 if it has none.
#[utoipa::path(get, path = "/api/v2/product/{productId}/mainimage", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<Image>)))]
pub async fn main_image(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Image> {
    let lot = catalogue.lot(product, viewer.account()).await?;
    let image = catalogue.links(&lot, viewer.id()).images().into_iter().next();
    Ok(image.ok_or_else(|| ErrorCode::NotFound.because("this lot has no picture"))?.into())
}

#[derive(Serialize, ToSchema)]
pub struct PageUrl {
    pub url: String,
}

/// The path of a lot's page.
#[utoipa::path(get, path = "/api/products/{productId}/url", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<PageUrl>)))]
pub async fn product_url(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<PageUrl> {
    Ok(PageUrl { url: catalogue.lot(product, viewer.account()).await?.listing.page_path.clone() }.into())
}

/// Whom to ask about a lot, or 404 if the seller names nobody.
#[utoipa::path(get, path = "/api/v2/product/{productId}/supervisor", tag = "catalogue", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<Supervisor>)))]
pub async fn product_supervisor(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<Supervisor> {
    let supervisor =
        catalogue.lot(product, viewer.account()).await?.listing.description.particulars.supervisor.clone();
    Ok(supervisor.ok_or_else(|| ErrorCode::NotFound.because("this lot has no supervisor"))?.into())
}
