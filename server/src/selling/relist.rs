//! Putting an unsold lot on sale again.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{ClientId, Millis, ProductId, Terms, Timestamp};

use super::batch::{Case, Hindrance, Place};
use super::create::CreatedProduct;
use super::lot_form::{LotForm, Publication};
use super::{Selling, after_sale, publish};
use crate::accounts::duty::EditLots;
use crate::accounts::{Action, SellerStaff, UnitOfWork, sellers};
use crate::catalogue::{Listing, inventory, lot_news, media, product_not_found, products};
use crate::payments::IdentityCheck;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Path, Reply};
use crate::platform::settings::SaleSettings;

const DURATION: Millis = Millis::days(7);
const HOUR: i64 = 3_600_000;

/// A draft of the same lot that ends in a week.
pub fn copy_of(case: &Case, now: Timestamp) -> Result<LotForm, Hindrance> {
    case.check_unsold()?;
    let end = now + DURATION + Millis(HOUR - now.0 % HOUR);
    Ok(LotForm {
        description: case.listing.description.clone(),
        terms: Terms { start: now, end, ..case.sale.terms().clone() },
        is_private: case.listing.is_private,
        publish: false,
    })
}

/// For a locked lot, and terms that have been checked. A refusal comes before any write.
pub async fn store(
    work: &mut UnitOfWork,
    by: ClientId,
    former: &Listing,
    (copy, place): (LotForm, Option<Place>),
    settings: &SaleSettings,
) -> Result<CreatedProduct, Error> {
    inventory::claim_reference(&mut work.tx, former.seller, copy.description.reference.as_deref()).await?;
    let (seller, now) = (sellers::get(&mut *work.tx, former.seller).await?, work.now);
    let (publication, mut description) =
        (Publication::asked_by(&seller, copy.publish), copy.description.clone());
    if copy.publish {
        copy.check_identities(&IdentityCheck::of(&mut work.tx, &seller).await?, &seller, settings)?;
    }
    if publication == Publication::Submitted {
        publish::alert_moderators(&mut work.tx, &seller, now).await?;
    }
    let product_id = copy.store(&mut work.tx, &seller, publication, settings, now).await?;
    let mut shown = former.clone();
    shown.images.retain(|file| file.is_shown);
    shown.attachments.retain(|file| file.is_shown);
    let pictures = media::copy_all(&mut work.tx, &shown, product_id).await?;
    let defects = &mut description.particulars.vehicle_details.defects;
    if defects.iter().any(|defect| defect.picture_id.is_some()) {
        defects.iter_mut().for_each(|defect| {
            defect.picture_id = defect.picture_id.and_then(|id| pictures.get(&id).copied())
        });
        products::correct(&mut work.tx, product_id, &description).await?;
    }
    if place.is_some() {
        products::set_sale_day(&mut work.tx, product_id, place).await?;
    }
    inventory::set_successor(&mut work.tx, former.id, product_id).await?;
    if publication == Publication::Published {
        lot_news::add(&mut work.tx, seller.id, former.id, lot_news::LotNews::Relisted, now).await?;
    }
    after_sale::close(work, former.id).await?;
    work.log(by, Action::LotRelisted).lot(former.id).detail(product_id.to_string());
    Ok(CreatedProduct { product_id, publication })
}

/// Copies a finished lot that nobody is buying into a draft that ends in a week. Bids, deposits and
/// authorisations stay with the first sale.
#[utoipa::path(post, path = "/api/seller/products/{productId}/relist", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<CreatedProduct>)))]
pub async fn relist_product(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
) -> ApiResult<CreatedProduct> {
    selling.catalogue.own_lot(&staff, product).await?;
    let (mut work, lot) = selling.catalogue.begin_change(product).await?;
    let case = Case::of_locked(&mut work, vec![lot]).await?.pop().ok_or_else(product_not_found)?;
    let copy = copy_of(&case, work.now)?;
    let created = store(&mut work, staff.account.id, &case.listing, (copy, None), &selling.settings).await?;
    work.reply(created).await
}
