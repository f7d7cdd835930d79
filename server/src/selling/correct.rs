//! Changing a lot's listing or its terms.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, Command, ProductId, Refusal, Status};
use serde::Deserialize;
use utoipa::openapi::{AllOfBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::Selling;
use super::description_form::DescriptionForm;
use super::particulars_form::ParticularsForm;
use super::terms_form::TermsForm;
use crate::accounts::{Act, Action, SellerStaff};
use crate::catalogue::Lot;
use crate::catalogue::corrections::{self, ListingPart, parts_that_differ};
use crate::catalogue::products::{self, Setting};
use crate::engine::{Book, SaleState};
use crate::platform::database::name_of;
use crate::platform::http::{ApiError, ApiResult, Json, JsonBody, Path, Reply, text};
use crate::push::News;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Options {
    /// For a draft only.
    is_private: Option<bool>,
    /// What changed, for those who have bid; 500 characters at most.
    correction_note: Option<String>,
}

/// The body's schema: the three forms in one object.
struct CorrectionForm;

impl PartialSchema for CorrectionForm {
    fn schema() -> RefOr<Schema> {
        AllOfBuilder::new()
            .item(DescriptionForm::schema())
            .item(ParticularsForm::schema())
            .item(Options::schema())
            .into()
    }
}

impl ToSchema for CorrectionForm {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        DescriptionForm::schemas(schemas);
        ParticularsForm::schemas(schemas);
    }
}

/// A change to a listing, to be written in `act` and then committed.
pub struct Amendment<'a> {
    pub act: Act<'a>,
    selling: &'a Arc<Selling>,
    staff: &'a SellerStaff,
    product: ProductId,
    bidders: Vec<ClientId>,
}

impl Selling {
    pub(super) async fn unfinished_lot(
        &self,
        staff: &SellerStaff,
        product: ProductId,
    ) -> Result<Lot, ApiError> {
        let lot = self.catalogue.own_lot(staff, product).await?;
        if lot.sale.state.status == Status::Finished { Err(Refusal::Ended.into()) } else { Ok(lot) }
    }

    pub(super) async fn amend<'a>(
        self: &'a Arc<Self>,
        staff: &'a SellerStaff,
        product: ProductId,
    ) -> Result<Amendment<'a>, ApiError> {
        let lot = self.unfinished_lot(staff, product).await?;
        let bidders = self.catalogue.read(&lot, |book: &Book| book.bidders().collect()).await?;
        Ok(Amendment { act: self.act().await?, selling: self, staff, product, bidders })
    }
}

impl Amendment<'_> {
    /// After the first bid it is dated and shown on the lot's page, and the bidders are told.
    pub async fn commit(mut self, parts: &[ListingPart], note: Option<&str>) -> ApiResult<SaleState> {
        let (product, now, mut is_news) = (self.product, self.act.now, false);
        for (index, part) in parts.iter().enumerate().filter(|_| !self.bidders.is_empty()) {
            if corrections::record(&mut self.act.tx, product, *part, note.filter(|_| index == 0), now).await?
            {
                self.act.log(&self.staff.account, Action::LotCorrected, Some(product), name_of(part)?);
                is_news = true;
            }
        }
        for bidder in self.bidders.iter().filter(|_| is_news) {
            self.act.tell_with(*bidder, product, News::ListingCorrected, |mail| mail.noting(note));
        }
        self.selling.catalogue.commit_changes(self.act, vec![product]).await?;
        Ok(self.selling.catalogue.any_lot(product).await?.sale.state.into())
    }
}

/// Corrects the listing until the sale is over. Watchers get `saleChanged`.
#[utoipa::path(patch, path = "/api/seller/products/{productId}", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = CorrectionForm, responses((status = OK, body = Reply<SaleState>)))]
pub async fn correct_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    body: JsonBody,
) -> ApiResult<SaleState> {
    let lot = selling.unfinished_lot(&staff, product).await?;
    let (former, options) = (&lot.listing.description, body.read::<Options>()?);
    let description = body.read::<DescriptionForm>()?.into_description(body.read()?, Some(former))?;
    let note = text::optional_line("correctionNote", options.correction_note.as_deref(), 500)?;
    let privacy = options.is_private.filter(|is_private| *is_private != lot.listing.is_private);
    if privacy.is_some() && lot.sale.published {
        return Err(ApiError::invalid("isPrivate", "cannot change once the lot is published"));
    }
    // A property is not paid online, so its bidders would be committed to something else.
    if description.category.universe() != former.category.universe() && lot.sale.leader.is_some() {
        return Err(ApiError::invalid(
            "categoryId",
            "cannot move between property and equipment after the first bid",
        ));
    }

    let mut amendment = selling.amend(&staff, product).await?;
    products::correct(&mut amendment.act.tx, product, &description).await?;
    if let Some(is_private) = privacy {
        products::set(&mut amendment.act.tx, product, Setting::Private(is_private)).await?;
    }
    amendment.commit(&parts_that_differ(former, &description), note.as_deref()).await
}

/// Replaces the terms, until the first bid. What is left out takes its default.
#[utoipa::path(put, path = "/api/seller/products/{productId}/terms", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = TermsForm, responses((status = OK, body = Reply<SaleState>)))]
pub async fn change_terms(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Json(form): Json<TermsForm>,
) -> ApiResult<SaleState> {
    let lot = selling.catalogue.own_lot(&staff, product).await?;
    let terms = form.into_terms(lot.listing.description.category, &selling.settings, selling.clock.now())?;
    let sale = selling.catalogue.engine.command(product, Command::ChangeTerms(terms)).await?;

    let mut act = selling.act().await?;
    products::set(&mut act.tx, product, Setting::ProfessionalsOnly(sale.conditions.professionals_only))
        .await?;
    if sale.published {
        act.log(&staff.account, Action::TermsChanged, Some(product), "");
    }
    act.commit().await?;
    Ok(sale.state.into())
}
