//! Changing the marketplace's brand. `/api/config` gives it to everyone.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;

use super::Administration;
use crate::accounts::{Action, Admin};
use crate::catalogue::PageUrl;
use crate::platform::brand::{self, Brand, BrandPicture};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Reply};
use crate::platform::secret::random_token;
use crate::platform::{pictures, revision, text};

const MAX_PICTURE_BYTES: usize = 10 << 20;

/// Replaces the brand. Invoices already issued keep the one that they were issued under.
#[utoipa::path(put, path = "/api/admin/brand", tag = "administration", security(("bearer" = [])),
    request_body = Brand, responses((status = OK, body = Reply<Brand>)))]
pub async fn replace_brand(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(mut brand): Json<Brand>,
) -> ApiResult<Brand> {
    brand.name = text::optional_line("name", Some(&brand.name), 60)?.unwrap_or_default();
    brand
        .colour
        .iter()
        .try_for_each(|colour| colour.check_contrast())
        .map_err(|cause| Error::invalid("colour", cause))?;
    if !brand.universes.equipment && !brand.universes.real_estate {
        return Err(Error::invalid("universes", "cannot both be off"));
    }
    for (field, picture) in [("logoUrl", &brand.logo_url), ("iconUrl", &brand.icon_url)] {
        if let Some(picture) = picture
            && picture.read(&administration.files).await?.is_none()
        {
            return Err(Error::invalid(field, "names no picture; send it again"));
        }
    }
    let (mut work, made_from) = (administration.accounts.begin_work().await?, brand.revision.take());
    let revision = brand::save(&mut work.tx, &brand).await?;
    revision::check(made_from, revision - 1)?;
    work.log(admin.id, Action::BrandChanged).detail(&brand.name);
    work.reply(Brand { revision: Some(revision), ..brand }).await
}

/// Stores the body, a PNG, JPEG or WebP of 10 MiB at most, as a logo or an icon of 512 pixels at most.
#[utoipa::path(post, path = "/api/admin/brand/pictures", tag = "administration", security(("bearer" = [])),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = Reply<PageUrl>)))]
pub async fn add_brand_picture(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    body: Body,
) -> ApiResult<PageUrl> {
    administration.accounts.count_write(&admin)?;
    let upload = administration.accounts.uploads.receive(admin.id, body, MAX_PICTURE_BYTES).await?;
    // The whole upload moves, so that its turn in memory lasts as long as its content.
    let convert = move || pictures::emblem(&{ upload }.content);
    let png = tokio::task::spawn_blocking(convert).await.map_err(Error::internal)?;
    let png = png.map_err(|cause| ErrorCode::UnusableFile.because(cause.to_string()))?;
    let picture = BrandPicture::named(&random_token().into());
    administration.files.put(&picture.file_key(), png.into()).await?;
    Ok(PageUrl { url: picture.path().to_owned() }.into())
}
