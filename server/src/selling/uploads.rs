//! A lot's pictures and attachments, and the pictures that belong to no lot.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use bytes::Bytes;
use encan_rules::{Millis, ProductId, Refusal};
use encan_store::jobs::{self, Job};
use ring::digest::{SHA256, digest};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Selling;
use super::edit::EditedLot;
use crate::accounts::duty::EditLots;
use crate::accounts::{Admin, SellerStaff, Staff};
use crate::catalogue::PageUrl;
use crate::catalogue::media::{self, DiscardLotFile, NewAttachment, NewPicture};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::files::Files;
use crate::platform::http::{ApiResult, Json, Path, Query, Reply};
use crate::platform::pictures::{self, Size};
use crate::platform::uploads::{FileName, Upload};

const MAX_BYTES: usize = 25 << 20;
const MAX_PICTURES: usize = 60;
const MAX_ATTACHMENTS: usize = 30;
const ORPHAN_LIFETIME: Millis = Millis::seconds(3600);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PictureOrder {
    /// All of the lot's, the main one first.
    image_ids: Vec<i64>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

fn check_room(present: usize, limit: usize, what: &str) -> Result<(), Error> {
    (present < limit)
        .then_some(())
        .ok_or_else(|| ErrorCode::LimitReached.because(format!("a lot has {limit} {what} at most")))
}

fn remove(files: &mut Vec<i64>, id: i64, missing: &'static str) -> Result<(), Error> {
    let index =
        files.iter().position(|file| *file == id).ok_or_else(|| ErrorCode::NotFound.because(missing))?;
    files.remove(index);
    Ok(())
}

impl Selling {
    async fn resize(&self, upload: Upload) -> Result<Vec<(Size, Vec<u8>)>, Error> {
        let resize = move || {
            // All of it, so that its turn is kept for as long as its content is.
            let upload = upload;
            pictures::resize(&upload.content)
        };
        self.workers.run(resize).await?.map_err(|cause| ErrorCode::UnusableFile.because(cause.to_string()))
    }

    /// Takes a file for one of the seller's lots, and gives it with its digest.
    async fn receive(
        &self,
        staff: &Staff,
        product: ProductId,
        body: Body,
    ) -> Result<(Upload, String), Error> {
        if self.catalogue.own_lot(staff, product).await?.sale.state.outcome.is_some() {
            return Err(Refusal::Ended.into());
        }
        let upload = self.accounts.uploads.receive(staff.account.id, body, MAX_BYTES).await?;
        let content = upload.content.clone();
        let digest = self.workers.run(move || hex::encode(digest(&SHA256, &content))).await?;
        Ok((upload, digest))
    }

    /// They are deleted again unless a lot comes to refer to `key`.
    async fn store_files(&self, key: &str, files: Vec<(String, Bytes)>) -> Result<(), Error> {
        let now = self.clock.now();
        jobs::enqueue_alone(
            &self.database,
            DiscardLotFile(key.to_owned()).due_at(now + ORPHAN_LIFETIME),
            now,
        )
        .await?;
        for (key, content) in files {
            self.files.put(&key, content).await?;
        }
        Ok(())
    }
}

/// Adds the body, a JPEG, PNG or WebP of 25 MiB at most, after the lot's other pictures, unless it is one of them.
#[utoipa::path(post, path = "/api/seller/products/{productId}/images", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<EditedLot>)))]
pub async fn add_picture(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    body: Body,
) -> ApiResult<EditedLot> {
    let (upload, digest) = selling.receive(&staff, product, body).await?;
    let (key, sizes) = (media::new_picture_key(), selling.resize(upload).await?);
    selling
        .store_files(&key, sizes.into_iter().map(|(size, jpeg)| (size.of(&key), jpeg.into())).collect())
        .await?;

    let (mut edit, digest) = (selling.edit(&staff, product, None).await?, Some(digest));
    edit.is_duplicate = edit.listing.with(&edit.content).images.iter().any(|file| file.digest == digest);
    if !edit.is_duplicate {
        check_room(edit.content.pictures.len(), MAX_PICTURES, "pictures")?;
        let id = media::add_picture(&mut edit.work.tx, product, &NewPicture::Stored { key, digest }).await?;
        edit.content.pictures.push(id);
    }
    edit.commit(None).await
}

/// Puts the lot's pictures in a new order.
#[utoipa::path(put, path = "/api/seller/products/{productId}/images", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = PictureOrder, responses((status = OK, body = Reply<EditedLot>)))]
pub async fn reorder_pictures(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    Json(PictureOrder { image_ids, revision }): Json<PictureOrder>,
) -> ApiResult<EditedLot> {
    let mut edit = selling.edit(&staff, product, revision).await?;
    let present = &edit.content.pictures;
    if image_ids.len() != present.len() || present.iter().any(|id| !image_ids.contains(id)) {
        return Err(Error::invalid("imageIds", "must name each of the lot's pictures once"));
    }
    edit.content.pictures = image_ids;
    edit.commit(None).await
}

/// Removes a picture.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/images/{imageId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path), ("imageId" = i64, Path)), responses((status = OK, body = Reply<EditedLot>)))]
pub async fn remove_picture(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<EditedLot> {
    let mut edit = selling.edit(&staff, product, None).await?;
    remove(&mut edit.content.pictures, id, "there is no such picture")?;
    edit.commit(None).await
}

/// Attaches the body, a PDF, JPEG or PNG of 25 MiB at most, unless the lot has it already.
#[utoipa::path(post, path = "/api/seller/products/{productId}/attachments", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path), FileName), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<EditedLot>)))]
pub async fn add_attachment(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    Query(name): Query<FileName>,
    body: Body,
) -> ApiResult<EditedLot> {
    let (upload, digest) = selling.receive(&staff, product, body).await?;
    let (upload, format, name) = upload.into_document(&name, &selling.workers).await?;
    let size = upload.content.len();
    let file =
        NewAttachment { file_key: Files::new_key("attachments"), name, format, size, digest: Some(digest) };
    selling.store_files(&file.file_key, vec![(file.file_key.clone(), upload.content.clone())]).await?;

    let mut edit = selling.edit(&staff, product, None).await?;
    edit.is_duplicate =
        edit.listing.with(&edit.content).attachments.iter().any(|other| other.digest == file.digest);
    if !edit.is_duplicate {
        check_room(edit.content.attachments.len(), MAX_ATTACHMENTS, "attachments")?;
        let id = media::add_attachment(&mut edit.work.tx, product, &file).await?;
        edit.content.attachments.push(id);
    }
    edit.commit(None).await
}

/// Removes an attachment.
#[utoipa::path(delete, path = "/api/seller/products/{productId}/attachments/{attachmentId}", tag = "selling",
    security(("bearer" = []), ("key" = ["lots"])), params(("productId" = i64, Path), ("attachmentId" = i64, Path)),
    responses((status = OK, body = Reply<EditedLot>)))]
pub async fn remove_attachment(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path((product, id)): Path<(ProductId, i64)>,
) -> ApiResult<EditedLot> {
    let mut edit = selling.edit(&staff, product, None).await?;
    remove(&mut edit.content.attachments, id, "there is no such attachment")?;
    edit.commit(None).await
}

/// Stores the body as a public picture of 800 pixels at most, for a logo, a portrait or the operator's content.
#[utoipa::path(post, path = "/api/images", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = Reply<PageUrl>)))]
pub async fn add_illustration(
    State(selling): State<Arc<Selling>>,
    admin: Result<Admin, Error>,
    staff: Result<SellerStaff<EditLots>, Error>,
    body: Body,
) -> ApiResult<PageUrl> {
    let account = admin.map(|admin| admin.0).or_else(|_| staff.map(|staff| staff.account.clone()))?;
    selling.accounts.count_write(&account)?;
    let key = Files::new_key("images");
    let upload = selling.accounts.uploads.receive(account.id, body, MAX_BYTES).await?;
    for (_, jpeg) in
        selling.resize(upload).await?.into_iter().filter(|(size, _)| matches!(size, Size::Medium))
    {
        selling.files.put(&key, jpeg.into()).await?;
    }
    Ok(PageUrl { url: format!("/{key}") }.into())
}
