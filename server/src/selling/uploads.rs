//! A lot's pictures and attachments, and the pictures that belong to no lot.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use bytes::Bytes;
use encan_rules::{Millis, ProductId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Selling;
use crate::accounts::{Caller, SellerStaff};
use crate::catalogue::PageUrl;
use crate::catalogue::corrections::ListingPart;
use crate::catalogue::media::{self, DiscardLotFile, NewAttachment, NewPicture};
use crate::engine::SaleState;
use crate::platform::files::Files;
use crate::platform::http::{ApiError, ApiResult, ErrorCode, Json, Path, Query, Reply};
use crate::platform::jobs::{self, Job};
use crate::platform::pictures::{self, Size};
use crate::platform::uploads::FileName;

const MAX_BYTES: usize = 25 << 20;
const MAX_PICTURES: usize = 60;
const MAX_ATTACHMENTS: usize = 30;
const ORPHAN_LIFETIME: Millis = Millis::seconds(3600);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PictureOrder {
    /// All of the lot's, the main one first.
    image_ids: Vec<i64>,
}

fn check_room(present: usize, limit: usize, what: &str) -> Result<(), ApiError> {
    (present < limit)
        .then_some(())
        .ok_or_else(|| ErrorCode::LimitReached.because(format!("a lot has {limit} {what} at most")))
}

impl Selling {
    async fn resize(&self, body: Body) -> Result<Vec<(Size, Vec<u8>)>, ApiError> {
        let upload = self.uploads.receive(body, MAX_BYTES).await?;
        let sizes = self.workers.run(move || pictures::resize(&upload.content)).await?;
        sizes.map_err(|cause| ErrorCode::UnusableFile.because(cause.to_string()))
    }

    /// They are deleted again unless a lot comes to refer to `key`.
    async fn store_files(&self, key: &str, files: Vec<(String, Bytes)>) -> Result<(), ApiError> {
        let now = self.clock.now();
        jobs::enqueue_alone(
            &self.database,
            DiscardLotFile(key.to_owned()).due_at(now + ORPHAN_LIFETIME),
            now,
        )
        .await?;
        for (key, content) in files {
            self.catalogue.files.put(&key, content).await?;
        }
        Ok(())
    }
}

/// Adds the body, a JPEG, PNG or WebP of 25 MiB at most, after the lot's other pictures.
#[utoipa::path(post, path = "/api/seller/products/{productId}/images", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<SaleState>)))]
pub async fn add_picture(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    body: Body,
) -> ApiResult<SaleState> {
    check_room(
        selling.unfinished_lot(&staff, product).await?.listing.images.len(),
        MAX_PICTURES,
        "pictures",
    )?;
    let (key, sizes) = (media::new_picture_key(), selling.resize(body).await?);
    selling
        .store_files(&key, sizes.into_iter().map(|(size, jpeg)| (size.of(&key), jpeg.into())).collect())
        .await?;
    let mut amendment = selling.amend(&staff, product).await?;
    media::add_picture(&mut amendment.act.tx, product, &NewPicture::Stored(key)).await?;
    amendment.commit(&[ListingPart::Pictures], None).await
}

/// Puts the lot's pictures in a new order.
#[utoipa::path(put, path = "/api/seller/products/{productId}/images", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = PictureOrder, responses((status = OK, body = Reply<SaleState>)))]
pub async fn reorder_pictures(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Json(PictureOrder { image_ids }): Json<PictureOrder>,
) -> ApiResult<SaleState> {
    let listing = selling.unfinished_lot(&staff, product).await?.listing;
    if image_ids.len() != listing.images.len()
        || listing.images.iter().any(|picture| !image_ids.contains(&picture.id))
    {
        return Err(ApiError::invalid("imageIds", "must name each of the lot's pictures once"));
    }
    let mut amendment = selling.amend(&staff, product).await?;
    media::reorder_pictures(&mut amendment.act.tx, product, &image_ids).await?;
    amendment.commit(&[], None).await
}

/// Removes a picture.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/images/{imageId}", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path), ("imageId" = i64, Path)), responses((status = OK, body = Reply<SaleState>)))]
pub async fn remove_picture(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<SaleState> {
    let mut amendment = selling.amend(&staff, product).await?;
    let removed = media::remove_picture(&mut amendment.act.tx, product, id).await?;
    if let Some(key) = removed.ok_or_else(|| ErrorCode::NotFound.because("there is no such picture"))? {
        amendment.act.then(&DiscardLotFile(key));
    }
    amendment.commit(&[ListingPart::Pictures], None).await
}

/// Attaches the body, a PDF, JPEG or PNG of 25 MiB at most.
#[utoipa::path(post, path = "/api/seller/products/{productId}/attachments", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path), FileName), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<SaleState>)))]
pub async fn add_attachment(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Query(name): Query<FileName>,
    body: Body,
) -> ApiResult<SaleState> {
    check_room(
        selling.unfinished_lot(&staff, product).await?.listing.attachments.len(),
        MAX_ATTACHMENTS,
        "attachments",
    )?;
    let upload = selling.uploads.receive(body, MAX_BYTES).await?;
    let (format, name) = upload.as_document(&name)?;
    let file =
        NewAttachment { file_key: Files::new_key("attachments"), name, format, size: upload.content.len() };
    selling.store_files(&file.file_key, vec![(file.file_key.clone(), upload.content.clone())]).await?;
    let mut amendment = selling.amend(&staff, product).await?;
    media::add_attachment(&mut amendment.act.tx, product, &file).await?;
    amendment.commit(&[ListingPart::Attachments], None).await
}

/// Removes an attachment.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/attachments/{attachmentId}", tag = "selling",
    security(("bearer" = [])), params(("productId" = i64, Path), ("attachmentId" = i64, Path)),
    responses((status = OK, body = Reply<SaleState>)))]
pub async fn remove_attachment(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<SaleState> {
    let mut amendment = selling.amend(&staff, product).await?;
    let key = media::remove_attachment(&mut amendment.act.tx, product, id).await?;
    amendment.act.then(&DiscardLotFile(
        key.ok_or_else(|| ErrorCode::NotFound.because("there is no such attachment"))?,
    ));
    amendment.commit(&[ListingPart::Attachments], None).await
}

/// Stores the body as a public picture of 800 pixels at most, for a logo, a portrait or the operator's content.
#[utoipa::path(post, path = "/api/images", tag = "selling", security(("bearer" = [])),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = Reply<PageUrl>)))]
pub async fn add_illustration(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    body: Body,
) -> ApiResult<PageUrl> {
    if !account.is_admin && account.seller.is_none() {
        return Err(ErrorCode::Forbidden.because("for administrators and sellers' staff only"));
    }
    selling.catalogue.accounts.count_write(&account)?;
    let key = Files::new_key("images");
    for (_, jpeg) in selling.resize(body).await?.into_iter().filter(|(size, _)| matches!(size, Size::Medium))
    {
        selling.catalogue.files.put(&key, jpeg.into()).await?;
    }
    Ok(PageUrl { url: format!("/{key}") }.into())
}
