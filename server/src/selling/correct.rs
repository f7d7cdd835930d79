//! Changing a lot's listing or its terms.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ProductId, Terms};
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::openapi::{AllOfBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::Selling;
use super::description_form::DescriptionForm;
use super::edit::{EditedLot, LotEdit};
use super::particulars_form::ParticularsForm;
use super::terms_form::TermsForm;
use crate::accounts::duty::EditLots;
use crate::accounts::{SellerStaff, Staff};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, JsonBody, Path, Reply};
use crate::platform::text;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Options {
    /// For a draft only.
    is_private: Option<bool>,
    /// What changed, for those who have bid; 500 characters at most.
    correction_note: Option<String>,
    /// Replaces the terms in the same commit, as the route for them does.
    #[schema(value_type = Option<TermsForm>)]
    terms: Option<Box<RawValue>>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TermsOptions {
    /// The one that the change was made from.
    revision: Option<i64>,
}

/// The body's schema: the terms and their options in one object.
struct TermsChange;

impl PartialSchema for TermsChange {
    fn schema() -> RefOr<Schema> {
        AllOfBuilder::new().item(TermsForm::schema()).item(TermsOptions::schema()).into()
    }
}

impl ToSchema for TermsChange {}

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
        schemas.push((TermsForm::name().into(), TermsForm::schema()));
        TermsForm::schemas(schemas);
    }
}

/// What a lot says about itself and no route sets. These may have moved since the lot was read.
const READ_ONLY: [&str; 4] = ["productPageUrl", "progress", "areTermsFrozen", "saleState"];

impl Selling {
    /// A field that `T` does not take is refused by name, or the request would succeed without changing it. It is let
    /// through only with the value that the lot has, so that what was read can be sent back.
    async fn refuse_ignored_changes<T: PartialSchema>(
        &self,
        staff: &Staff,
        product: ProductId,
        body: &JsonBody,
    ) -> Result<(), Error> {
        self.catalogue.own_lot(staff, product).await?;
        let outside = body.fields_outside::<T>()?;
        if outside.is_empty() {
            return Ok(());
        }
        let versions =
            serde_json::to_value(self.versions(product, staff.account.id).await?).map_err(Error::internal)?;
        let lot = &versions["lot"];
        for (field, sent) in outside {
            let current =
                [lot, &lot["terms"], &lot["particulars"]].into_iter().find_map(|part| part.get(&field));
            if current != Some(&sent) && !READ_ONLY.contains(&field.as_str()) {
                return Err(Error::invalid(&field, "cannot be changed by this route"));
            }
        }
        Ok(())
    }

    fn read_terms(&self, body: &JsonBody, edit: &LotEdit) -> Result<Terms, Error> {
        body.read::<TermsForm>()?.into_terms(edit.content.description.category, &self.settings, edit.work.now)
    }
}

/// Changes the fields that it is sent, until the sale is over. Watchers get `saleChanged` once the change shows.
#[utoipa::path(patch, path = "/api/seller/products/{productId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = CorrectionForm, responses((status = OK, body = Reply<EditedLot>)))]
pub async fn correct_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    body: JsonBody,
) -> ApiResult<EditedLot> {
    selling.refuse_ignored_changes::<CorrectionForm>(&staff, product, &body).await?;
    let (options, form, particulars) =
        (body.read::<Options>()?, body.read::<DescriptionForm>()?, body.read()?);
    let note = text::optional_line("correctionNote", options.correction_note.as_deref(), 500)?;

    let terms = options.terms.map(|terms| JsonBody(terms.get().to_owned().into()));
    if let Some(terms) = &terms {
        selling.refuse_ignored_changes::<TermsChange>(&staff, product, terms).await?;
    }

    let mut edit = selling.edit(&staff, product, options.revision).await?;
    edit.content.description = form.into_description(particulars, Some(&edit.content.description))?;
    edit.is_private = options.is_private.unwrap_or(edit.is_private);
    if let Some(terms) = terms.map(|terms| selling.read_terms(&terms, &edit)).transpose()? {
        // Terms that come back unchanged are no change, even after the first bid.
        if terms != *edit.work.sale(product)?.terms() || !edit.work.sale(product)?.has_bidders() {
            edit.set_terms(terms)?;
        }
    }
    edit.commit(note.as_deref()).await
}

/// Replaces the terms, until the first bid. What is left out takes its default.
#[utoipa::path(put, path = "/api/seller/products/{productId}/terms", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = TermsChange, responses((status = OK, body = Reply<EditedLot>)))]
pub async fn change_terms(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    body: JsonBody,
) -> ApiResult<EditedLot> {
    selling.refuse_ignored_changes::<TermsChange>(&staff, product, &body).await?;
    let mut edit = selling.edit(&staff, product, body.read::<TermsOptions>()?.revision).await?;
    edit.set_terms(selling.read_terms(&body, &edit)?)?;
    edit.commit(None).await
}
