//! Records and receipts, as files. `docs/record-format.md` gives their format.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use encan_rules::{ClientId, ProductId, RequestId};
use futures_util::{StreamExt, stream};

use super::Records;
use crate::accounts::duty::SeeSales;
use crate::accounts::{Caller, SellerStaff, Viewer};
use crate::catalogue::Lot;
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ClientAddress, Download, Path};

pub(super) fn text_file(name: &str, content: impl Into<Body>) -> Download {
    Download { name: format!("{name}.txt"), media_type: "text/plain; charset=utf-8", content: content.into() }
}

/// A listing that was taken off the site keeps its name from those who may no longer see it.
fn name_for(lot: &Lot) -> &str {
    if lot.listing.is_removed { "" } else { &lot.listing.description.name }
}

fn no_such_bid() -> Error {
    ErrorCode::BidNotFound.because("you have placed no such bid")
}

impl Records {
    async fn signed_file(&self, name: String, text: String) -> Result<Download, Error> {
        Ok(text_file(&name, self.keys.signer().await?.sign(text)))
    }

    /// A bidder keeps the right to them when he may no longer see the lot.
    async fn signed_receipts(&self, product: ProductId, bidder: ClientId) -> Result<String, Error> {
        let lot = self.catalogue.any_lot(product).await?;
        let texts = self.transcript(product).await?.receipts(name_for(&lot), bidder);
        let (signer, mut file) = (self.keys.signer().await?, String::new());
        for text in texts {
            file.extend([&signer.sign(text), "\n"]);
            tokio::task::coop::consume_budget().await;
        }
        Ok(file)
    }

    /// A caller with no bid learns nothing of a lot that he may not see.
    async fn check_bidder(&self, product: ProductId, caller: &Caller) -> Result<(), Error> {
        self.receipts.check(&caller.account.id)?;
        let has_bid = self.engine.read_current(product, |book| book.has_bidder(caller.account.id)).await;
        if !matches!(has_bid, Ok(true)) {
            self.catalogue.lot(product, Some(&caller.account)).await?;
            has_bid?;
            return Err(no_such_bid());
        }
        Ok(())
    }
}

/// The signed record of a sale that is over. It is refused with `conflict` until then.
#[utoipa::path(get, path = "/api/sales/{productId}/record", tag = "records", params(("productId" = i64, Path)),
    responses((status = OK, content_type = "text/plain")))]
pub async fn download_record(
    State(records): State<Arc<Records>>,
    address: ClientAddress,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    records.records.check(&address)?;
    let (lot, since) =
        (records.catalogue.lot(product, viewer.account()).await?, records.keys.signing_since().await?);
    let text = records.transcript(product).await?.record(&lot.listing.description.name, since);
    let text = text.ok_or_else(|| conflict("a sale has a record once it has been published and is over"))?;
    records.signed_file(format!("registre-{product}"), text).await
}

/// A signed statement of a published sale's terms and of its history so far. It commits to a hidden reserve.
#[utoipa::path(get, path = "/api/sales/{productId}/checkpoint", tag = "records", params(("productId" = i64, Path)),
    responses((status = OK, content_type = "text/plain")))]
pub async fn download_checkpoint(
    State(records): State<Arc<Records>>,
    address: ClientAddress,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    records.records.check(&address)?;
    let lot = records.catalogue.lot(product, viewer.account()).await?;
    let text = records.transcript(product).await?.checkpoint(&lot.listing.description.name);
    records
        .signed_file(format!("etat-{product}"), text.ok_or_else(|| conflict("this lot is not published"))?)
        .await
}

/// The signed receipt of one of the caller's bids.
#[utoipa::path(get, path = "/api/sales/{productId}/bids/{requestId}/receipt", tag = "records", security(("bearer" = [])),
    params(("productId" = i64, Path), ("requestId" = String, Path)), responses((status = OK, content_type = "text/plain")))]
pub async fn download_receipt(
    State(records): State<Arc<Records>>,
    caller: Caller,
    Path((product, request)): Path<(ProductId, RequestId)>,
) -> Result<Download, Error> {
    records.check_bidder(product, &caller).await?;
    let lot = records.catalogue.any_lot(product).await?;
    let text =
        records.look_up(product, |sale| sale.receipt(name_for(&lot), caller.account.id, &request)).await?;
    records.signed_file(format!("recu-{product}"), text.ok_or_else(no_such_bid)?).await
}

/// The receipts of all the caller's bids in one sale, those of his plans too, oldest first.
#[utoipa::path(get, path = "/api/sales/{productId}/receipts", tag = "records", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, content_type = "text/plain")))]
pub async fn download_receipts(
    State(records): State<Arc<Records>>,
    caller: Caller,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    records.check_bidder(product, &caller).await?;
    Ok(text_file(&format!("recus-{product}"), records.signed_receipts(product, caller.account.id).await?))
}

/// The receipts of every bid that the caller ever placed. An error cuts the download.
#[utoipa::path(get, path = "/api/receipts", tag = "records", security(("bearer" = [])),
    responses((status = OK, content_type = "text/plain")))]
pub async fn download_all_receipts(
    State(records): State<Arc<Records>>,
    Caller { account, .. }: Caller,
) -> Result<Download, Error> {
    records.archives.check(&account.id)?;
    let (bidder, sales) = (account.id, records.engine.sales_of(account.id).await?);
    let of_sale = move |product| {
        let records = records.clone();
        async move { records.signed_receipts(product, bidder).await }
    };
    Ok(text_file("recus", Body::from_stream(stream::iter(sales).then(of_sale))))
}

/// The hidden reserve and its salt, with which the seller can show that it is the one that the record commits to.
#[utoipa::path(get, path = "/api/seller/products/{productId}/reserve-note", tag = "records",
    security(("bearer" = []), ("key" = ["sales"])), params(("productId" = i64, Path)),
    responses((status = OK, content_type = "text/plain")))]
pub async fn download_reserve_note(
    State(records): State<Arc<Records>>,
    staff: SellerStaff<SeeSales>,
    Path(product): Path<ProductId>,
) -> Result<Download, Error> {
    records.receipts.check(&staff.account.id)?;
    records.catalogue.own_lot(&staff, product).await?;
    let text = records.transcript(product).await?.opened_reserve();
    let text = text.ok_or_else(|| conflict("this lot is not published, or has no hidden reserve"))?;
    records.signed_file(format!("reserve-{product}"), text).await
}
