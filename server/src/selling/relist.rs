//! Putting an unsold lot on sale again.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Millis, ProductId, Terms};

use super::Selling;
use super::create::CreatedProduct;
use super::lot_form::{LotForm, Publication};
use crate::accounts::duty::EditLots;
use crate::accounts::{Action, SellerStaff, sellers};
use crate::catalogue::{inventory, media};
use crate::platform::error::conflict;
use crate::platform::http::{ApiResult, Path, Reply};

const DURATION: Millis = Millis::days(7);
const HOUR: i64 = 3_600_000;

/// Copies a finished lot that nobody is buying into a draft that ends in a week. Bids, deposits and
/// authorisations stay with the first sale.
#[utoipa::path(post, path = "/api/seller/products/{productId}/relist", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<CreatedProduct>)))]
pub async fn relist_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
) -> ApiResult<CreatedProduct> {
    let lot = selling.catalogue.own_lot(&staff, product).await?;
    if lot.listing.is_removed {
        return Err(conflict("a moderator has taken this lot off the site"));
    }
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    let terms = selling.catalogue.read(&lot, |book| book.sale().terms().clone()).await?;
    let mut transaction = selling.payments.begin_after_close(product).await?;
    if !transaction.money.is_unsold() {
        return Err(conflict("this lot has a buyer, or an offer to refuse first"));
    }
    let work = &mut transaction.work;
    if inventory::successor(&mut work.tx, product).await?.is_some() {
        return Err(conflict("this lot has been relisted already"));
    }
    let (now, publication) = (work.now, Publication::Draft);
    let copy = LotForm {
        description: lot.listing.description.clone(),
        terms: Terms { start: now, end: now + DURATION + Millis(HOUR - now.0 % HOUR), ..terms },
        is_private: lot.listing.is_private,
        publish: false,
    };
    let product_id = copy.store(&mut work.tx, &seller, publication, &selling.settings, now).await?;
    media::copy_all(&mut work.tx, &lot.listing, product_id).await?;
    inventory::set_successor(&mut work.tx, product, product_id).await?;
    work.log(staff.account.id, Action::LotRelisted).lot(product).detail(product_id.to_string());
    transaction.work.reply(CreatedProduct { product_id, publication }).await
}
