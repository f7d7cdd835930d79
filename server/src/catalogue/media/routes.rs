//! Serving a lot's files, and the pictures that belong to no lot.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use encan_rules::ProductId;
use serde::Deserialize;
use strum::VariantArray;
use utoipa::IntoParams;

use crate::accounts::Viewer;
use crate::catalogue::{Catalogue, Lot, products};
use crate::platform::brand::BrandPicture;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{Download, Path, Query};
use crate::platform::pictures::Size;
use crate::platform::secret::LinkToken;

const FOR_EVER: &str = "public, max-age=31536000, immutable";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Signature {
    /// The API adds it to the addresses of a lot that is not public. It lasts an hour at least.
    pass: Option<String>,
}

fn no_such_picture() -> Error {
    ErrorCode::NotFound.because("there is no such picture")
}

impl Catalogue {
    async fn lasting_picture(
        &self,
        key: &str,
        media_type: &'static str,
    ) -> Result<impl IntoResponse + use<>, Error> {
        // A name with no letter or digit leaves the key of a folder.
        if key.ends_with('/') {
            return Err(no_such_picture());
        }
        match self.files.body(key).await {
            Err(object_store::Error::NotFound { .. }) => Err(no_such_picture()),
            content => {
                Ok(([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, FOR_EVER)], content?))
            }
        }
    }

    /// Its seller and the administrators get the lot with the files that wait for review.
    async fn lot_for_files(
        &self,
        product: ProductId,
        viewer: Viewer,
        signature: Signature,
    ) -> Result<Lot, Error> {
        let holder = match signature.pass {
            Some(pass) => self.accounts.pass_holder(&pass, product).await?,
            None => None,
        };
        let viewer = holder.or(viewer.0);
        let lot = self.lot(product, viewer.as_deref()).await?;
        if !viewer.is_some_and(|viewer| viewer.oversees(lot.listing.seller)) {
            return Ok(lot);
        }
        let listing = products::read(&mut self.database.begin_snapshot().await?, product).await?;
        Ok(Lot { listing: Arc::new(listing), ..lot })
    }
}

/// One size of a picture, for whoever may see its lot.
#[utoipa::path(get, path = "/pictures/{productId}/{file}", tag = "catalogue",
    params(("productId" = i64, Path), ("file" = String, Path), Signature), responses((status = OK, content_type = "image/jpeg")))]
pub async fn picture(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path((product, file)): Path<(ProductId, String)>,
    Query(signature): Query<Signature>,
) -> Result<impl IntoResponse, Error> {
    let lot = catalogue.lot_for_files(product, viewer, signature).await?;
    let key = format!("pictures/{file}");
    let is_stored_as = |stored: &String| Size::VARIANTS.iter().any(|size| size.of(stored) == key);
    let picture =
        lot.listing.images.iter().find(|picture| picture.file_key.as_ref().is_some_and(is_stored_as));
    let is_shown = picture.ok_or_else(no_such_picture)?.is_shown;
    let caching = if is_shown && lot.is_visible_to(None) { FOR_EVER } else { "private, max-age=600" };
    Ok((
        [(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, caching)],
        catalogue.files.body(&key).await?,
    ))
}

/// An attachment, for whoever may see its lot.
#[utoipa::path(get, path = "/api/products/{productId}/attachments/{attachmentId}", tag = "catalogue",
    params(("productId" = i64, Path), ("attachmentId" = i64, Path), Signature),
    responses((status = OK, content_type = "application/octet-stream")))]
pub async fn download_attachment(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path((product, id)): Path<(ProductId, i64)>,
    Query(signature): Query<Signature>,
) -> Result<Download, Error> {
    let lot = catalogue.lot_for_files(product, viewer, signature).await?;
    let file = lot.listing.attachments.iter().find(|file| file.id == id);
    let file = file.ok_or_else(|| ErrorCode::NotFound.because("there is no such attachment"))?;
    let content = catalogue.files.body(&file.file_key).await?;
    Ok(Download { name: file.name.clone(), media_type: file.format.media_type(), content })
}

/// A logo, a portrait or an illustration.
#[utoipa::path(get, path = "/images/{name}", tag = "catalogue", params(("name" = String, Path)),
    responses((status = OK, content_type = "image/jpeg")))]
pub async fn illustration(
    State(catalogue): State<Arc<Catalogue>>,
    Path(name): Path<LinkToken>,
) -> Result<impl IntoResponse, Error> {
    catalogue.lasting_picture(&format!("images/{}", name.as_str()), "image/jpeg").await
}

/// The marketplace's logo or icon.
#[utoipa::path(get, path = "/images/brand/{name}", tag = "catalogue", params(("name" = String, Path)),
    responses((status = OK, content_type = "image/png")))]
pub async fn brand_picture(
    State(catalogue): State<Arc<Catalogue>>,
    Path(name): Path<LinkToken>,
) -> Result<impl IntoResponse, Error> {
    catalogue.lasting_picture(&BrandPicture::named(&name).file_key(), "image/png").await
}
