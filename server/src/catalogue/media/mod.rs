//! A lot's pictures and attachments.

pub mod routes;
mod table;

use encan_rules::{ClientId, ProductId};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

pub use self::table::{add_attachment, add_picture, arrange, copy_all};
pub(super) use self::table::{attachments, pictures};
use super::{Catalogue, Listing, Lot};
use crate::platform::file_format::FileFormat;
use crate::platform::files::Files;
use crate::platform::pictures::Size;

#[derive(Clone)]
pub struct Picture {
    pub id: i64,
    /// [`Size::of`] completes it.
    pub url: String,
    file_key: Option<String>,
    /// Otherwise only the lot's review holds it.
    pub is_shown: bool,
    /// Of the file as it was sent.
    pub digest: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    id: i64,
    url_small_size: String,
    url_medium_size: String,
    url_large_size: String,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct Attachment {
    pub id: i64,
    name: String,
    format: FileFormat,
    /// In bytes.
    size: i64,
    url: String,
    #[serde(skip)]
    file_key: String,
    #[serde(skip)]
    pub is_shown: bool,
    #[serde(skip)]
    pub digest: Option<String>,
}

pub enum NewPicture {
    Stored {
        key: String,
        digest: Option<String>,
    },
    /// By the address at which it is drawn on request.
    Drawn(String),
}

pub struct NewAttachment {
    pub file_key: String,
    pub name: String,
    pub format: FileFormat,
    pub size: usize,
    pub digest: Option<String>,
}

/// Where to store the sizes of a new picture.
pub fn new_picture_key() -> String {
    format!("{}-{{size}}.jpg", Files::new_key("pictures"))
}

fn picture_url(product: ProductId, file_key: &str) -> String {
    format!("/pictures/{product}/{}", file_key.trim_start_matches("pictures/"))
}

/// The addresses of a lot's files, for one viewer. They are signed unless the file is public.
pub struct Links<'a> {
    listing: &'a Listing,
    is_public: bool,
    pass: Option<String>,
}

impl Catalogue {
    pub fn links<'a>(&self, lot: &'a Lot, viewer: Option<ClientId>) -> Links<'a> {
        let is_public = lot.is_visible_to(None);
        let holder = viewer.filter(|_| !is_public || lot.listing.has_hidden_files());
        let pass = holder.map(|client| self.accounts.pass_for(client, lot.listing.id));
        Links { listing: &lot.listing, is_public, pass }
    }
}

impl Links<'_> {
    fn sign(&self, url: String, is_shown: bool) -> String {
        match &self.pass {
            Some(pass) if !(self.is_public && is_shown) => format!("{url}?pass={pass}"),
            _ => url,
        }
    }

    pub fn main_image(&self, size: Size) -> Option<String> {
        self.listing.main_image(size).map(|url| self.sign(url, true))
    }

    pub fn images(&self) -> Vec<Image> {
        let image = |picture: &Picture| {
            let url = |size: Size| self.sign(size.of(&picture.url), picture.is_shown);
            Image {
                id: picture.id,
                url_small_size: url(Size::Small),
                url_medium_size: url(Size::Medium),
                url_large_size: url(Size::Large),
            }
        };
        self.listing.images.iter().map(image).collect()
    }

    pub fn attachments(&self) -> Vec<Attachment> {
        let sign = |file: &Attachment| Attachment {
            url: self.sign(file.url.clone(), file.is_shown),
            ..file.clone()
        };
        self.listing.attachments.iter().map(sign).collect()
    }
}

/// Deletes a stored file in all its sizes, unless a lot refers to it.
#[derive(Serialize, Deserialize)]
pub struct DiscardLotFile(pub String);

impl Job for DiscardLotFile {
    const KIND: &str = "discard_lot_file";
}

impl Handler<DiscardLotFile> for Catalogue {
    async fn handle(&self, DiscardLotFile(key): DiscardLotFile, _: JobIdentity) -> JobResult {
        if !table::uses_file(&self.database, &key).await? {
            for size in Size::VARIANTS {
                self.files.delete(&size.of(&key)).await?;
            }
        }
        Ok(Vec::new())
    }
}
