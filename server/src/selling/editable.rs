//! A lot as its seller edits it, under the names that it was sent with.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{AwardMode, LegalMode, ProductId, Terms, VatRegime};
use serde::Serialize;
use utoipa::ToSchema;

use super::Selling;
use crate::accounts::SellerStaff;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::{self, Progress};
use crate::catalogue::media::Image;
use crate::catalogue::particulars::Particulars;
use crate::catalogue::{Attachment, BidStep, Detail, product_not_found};
use crate::engine::{Book, SaleState};
use crate::platform::http::{ApiResult, Path, Reply};
use crate::platform::wire::{Date, Euros};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EditableLot {
    product_id: ProductId,
    product_page_url: String,
    progress: Progress,
    name: String,
    category_id: CategoryId,
    #[schema(required)]
    reference: Option<String>,
    description: String,
    #[schema(required)]
    city: Option<String>,
    details: Vec<Detail>,
    particulars: Particulars,
    is_private: bool,
    terms: EditableTerms,
    /// Whether anyone has bid, even with bids that were cancelled since.
    are_terms_frozen: bool,
    images: Vec<Image>,
    attachments: Vec<Attachment>,
    sale_state: SaleState,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EditableTerms {
    start_price: Euros,
    start_date: Date,
    end_date: Date,
    bid_steps: Vec<BidStep>,
    /// Whether those are the marketplace's own.
    has_default_steps: bool,
    #[schema(required)]
    reserve_price: Option<Euros>,
    show_reserve: bool,
    sliding_seconds: i64,
    professionals_only: bool,
    #[schema(required)]
    bank_guarantee_amount: Option<Euros>,
    require_product_authorization: bool,
    required_documents: Vec<i64>,
    vat_regime: VatRegime,
    award_mode: AwardMode,
    legal_mode: LegalMode,
}

impl Selling {
    fn editable(&self, terms: &Terms) -> EditableTerms {
        let conditions = terms.conditions;
        EditableTerms {
            start_price: Euros(terms.opening_price),
            start_date: Date(terms.start),
            end_date: Date(terms.end),
            bid_steps: BidStep::all(&terms.ladder),
            has_default_steps: terms.ladder == self.settings.ladder,
            reserve_price: terms.reserve.map(Euros),
            show_reserve: terms.show_reserve,
            sliding_seconds: terms.sliding_window.whole_seconds(),
            professionals_only: conditions.professionals_only,
            bank_guarantee_amount: conditions.deposit.map(Euros),
            require_product_authorization: conditions.authorization.is_some(),
            required_documents: conditions.authorization.unwrap_or_default().ids().collect(),
            vat_regime: conditions.vat,
            award_mode: conditions.award,
            legal_mode: conditions.legal_mode,
        }
    }
}

/// One of the seller's lots, with its secret reserve.
#[utoipa::path(get, path = "/api/seller/products/{productId}", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<EditableLot>)))]
pub async fn read_own_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
) -> ApiResult<EditableLot> {
    let lot = selling.catalogue.own_lot(&staff, product).await?;
    let read = |book: &Book| (selling.editable(book.sale().terms()), book.bidders().next().is_some());
    let (terms, are_terms_frozen) = selling.catalogue.read(&lot, read).await?;
    let (description, links) =
        (lot.listing.description.clone(), selling.catalogue.links(&lot, Some(staff.account.id)));
    let editable = EditableLot {
        product_id: product,
        product_page_url: lot.listing.page_path.clone(),
        progress: inventory::progress(&selling.database, product).await?.ok_or_else(product_not_found)?,
        name: description.name,
        category_id: description.category,
        reference: description.reference,
        description: description.text,
        city: description.city,
        details: description.details,
        particulars: description.particulars,
        is_private: lot.listing.is_private,
        terms,
        are_terms_frozen,
        images: links.images(),
        attachments: links.attachments(),
        sale_state: lot.sale.state,
    };
    Ok(editable.into())
}
