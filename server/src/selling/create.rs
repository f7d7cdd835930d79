//! Creating a lot with its sale.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::ProductId;
use serde::Serialize;
use utoipa::ToSchema;

use super::lot_form::{LotForm, Publication, check_universe};
use super::{Selling, publish};
use crate::accounts::duty::EditLots;
use crate::accounts::{Action, SellerStaff, sellers};
use crate::catalogue::inventory;
use crate::payments::IdentityCheck;
use crate::platform::brand;
use crate::platform::http::{ApiResult, JsonBody, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CreatedProduct {
    pub product_id: ProductId,
    pub publication: Publication,
}

/// Creates a lot and its sale. The lots of a moderated seller are published once an administrator approves them.
#[utoipa::path(post, path = "/api/seller/products", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = LotForm, responses((status = OK, body = Reply<CreatedProduct>)))]
pub async fn create_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    body: JsonBody,
) -> ApiResult<CreatedProduct> {
    let now = selling.clock.now();
    let form = LotForm::read(&body, &selling.settings, now)?;
    check_universe(form.description.category, brand::stored(selling.database.reader()).await?.universes)?;
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    let publication = Publication::asked_by(&seller, form.publish);

    let mut work = selling.accounts.begin_work().await?;
    if form.publish {
        form.check_identities(&IdentityCheck::of(&mut work.tx, &seller).await?, &seller, &selling.settings)?;
    }
    inventory::claim_reference(&mut work.tx, seller.id, form.description.reference.as_deref()).await?;
    if publication == Publication::Submitted {
        publish::alert_moderators(&mut work.tx, &seller, now).await?;
    }
    let product_id = form.store(&mut work.tx, &seller, publication, &selling.settings, now).await?;
    match publication {
        Publication::Draft => {}
        Publication::Submitted => _ = work.log(staff.account.id, Action::LotSubmitted).lot(product_id),
        Publication::Published => _ = work.log(staff.account.id, Action::LotPublished).lot(product_id),
    }
    let engine = selling.engine.clone();
    work.tx.after_commit(async move { engine.reschedule() });
    work.reply(CreatedProduct { product_id, publication }).await
}
