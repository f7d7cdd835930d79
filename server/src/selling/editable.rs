//! A lot as its seller edits it, under the names that it was sent with.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::SaleState;
use encan_rules::wire::{Date, Euros};
use encan_rules::{AwardMode, ClientId, LegalMode, ProductId, Terms, VatRegime};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Selling, edit};
use crate::accounts::SellerStaff;
use crate::accounts::duty::SeeLots;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::{self, Progress};
use crate::catalogue::media::Image;
use crate::catalogue::particulars::Particulars;
use crate::catalogue::revisions::{self, Content};
use crate::catalogue::sale_days::DayName;
use crate::catalogue::{Attachment, BidStep, Detail, Lot, product_not_found, products};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Path, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EditableLot {
    product_id: ProductId,
    product_page_url: String,
    progress: Progress,
    /// Rises with each change. Send it with the next one.
    revision: i64,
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
    #[schema(required)]
    sale_day: Option<DayName>,
    #[schema(required)]
    day_number: Option<i64>,
    /// Whether a late bid on another lot extends it.
    is_linked: bool,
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

#[derive(Serialize, ToSchema)]
pub struct LotVersions {
    /// With the change that waits, if there is one.
    lot: EditableLot,
    /// Null until the lot is published.
    #[schema(required)]
    approved: Option<EditableLot>,
}

impl LotVersions {
    pub fn progress(&self) -> &Progress {
        &self.lot.progress
    }
}

impl Selling {
    fn editable_terms(&self, terms: &Terms) -> EditableTerms {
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

    /// The lot as its seller sees it, and as it was last approved. For a viewer who is known to have the right.
    pub async fn versions(&self, product: ProductId, viewer: ClientId) -> Result<LotVersions, Error> {
        // The revision comes first: if the lot changes meanwhile, a form made from this is refused as stale.
        let progress = inventory::progress(&self.database, product).await?.ok_or_else(product_not_found)?;
        let mut tx = self.database.begin_snapshot().await?;
        let record = revisions::find(&mut tx, product).await?.ok_or_else(product_not_found)?;
        let listing = products::read(&mut tx, product).await?;
        drop(tx);
        let (sale, snapshot) =
            self.engine.read_current(product, |book| (book.sale().clone(), book.snapshot())).await?;

        let editable = |content: Content| {
            let lot = Lot { listing: Arc::new(listing.with(&content)), sale: snapshot };
            let (description, links) = (content.description, self.catalogue.links(&lot, Some(viewer)));
            EditableLot {
                product_id: product,
                product_page_url: listing.page_path.clone(),
                progress: progress.clone(),
                revision: progress.revision,
                name: description.name,
                category_id: description.category,
                reference: description.reference,
                description: description.text,
                city: description.city,
                details: description.details,
                particulars: description.particulars,
                is_private: listing.is_private,
                terms: self.editable_terms(&content.terms.unwrap_or_else(|| edit::terms_of(&sale))),
                are_terms_frozen: sale.has_bidders(),
                sale_day: listing.day.as_deref().map(DayName::from),
                day_number: listing.day_number,
                is_linked: sale.link().is_some(),
                images: links.images(),
                attachments: links.attachments(),
                sale_state: snapshot.state,
            }
        };
        let shown = || Content::shown_in(&listing);
        Ok(LotVersions {
            lot: editable(record.proposal(&sale).unwrap_or_else(shown)),
            approved: sale.is_published().then(|| editable(record.approved().unwrap_or_else(shown))),
        })
    }
}

/// One of the seller's lots, with its secret reserve and any change that waits for review.
#[utoipa::path(get, path = "/api/seller/products/{productId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<EditableLot>)))]
pub async fn read_own_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeLots>,
    Path(product): Path<ProductId>,
) -> ApiResult<EditableLot> {
    selling.catalogue.own_lot(&staff, product).await?;
    Ok(selling.versions(product, staff.account.id).await?.lot.into())
}
