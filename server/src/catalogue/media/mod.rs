//! A lot's pictures and attachments.

pub mod routes;
mod table;

use encan_rules::{ClientId, ProductId};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

pub use self::table::{
    add_attachment, add_picture, copy_all, remove_attachment, remove_picture, reorder_pictures,
};
pub(super) use self::table::{attachments, pictures};
use super::{Catalogue, Lot};
use crate::platform::file_format::FileFormat;
use crate::platform::files::Files;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::platform::pictures::Size;

pub struct Picture {
    pub id: i64,
    /// [`Size::of`] completes it.
    pub url: String,
    file_key: Option<String>,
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
    id: i64,
    name: String,
    format: FileFormat,
    /// In bytes.
    size: i64,
    url: String,
    #[serde(skip)]
    file_key: String,
}

pub enum NewPicture {
    /// By the key of its files.
    Stored(String),
    /// By the address at which it is drawn on request.
    Drawn(String),
}

pub struct NewAttachment {
    pub file_key: String,
    pub name: String,
    pub format: FileFormat,
    pub size: usize,
}

/// Where to store the sizes of a new picture.
pub fn new_picture_key() -> String {
    format!("{}-{{size}}.jpg", Files::new_key("pictures"))
}

fn picture_url(product: ProductId, file_key: &str) -> String {
    format!("/pictures/{product}/{}", file_key.trim_start_matches("pictures/"))
}

/// The addresses of a lot's files, for one viewer. They are signed unless the lot is public.
pub struct Links<'a> {
    lot: &'a Lot,
    query: String,
}

impl Catalogue {
    pub fn links<'a>(&self, lot: &'a Lot, viewer: Option<ClientId>) -> Links<'a> {
        let holder = viewer.filter(|_| !lot.is_visible_to(None));
        let query = holder.map(|client| format!("?pass={}", self.accounts.pass_for(client, lot.listing.id)));
        Links { lot, query: query.unwrap_or_default() }
    }
}

impl Links<'_> {
    pub fn main_image(&self, size: Size) -> Option<String> {
        self.lot.listing.main_image(size).map(|url| url + &self.query)
    }

    pub fn images(&self) -> Vec<Image> {
        let image = |picture: &Picture| {
            let url = |size: Size| size.of(&picture.url) + &self.query;
            Image {
                id: picture.id,
                url_small_size: url(Size::Small),
                url_medium_size: url(Size::Medium),
                url_large_size: url(Size::Large),
            }
        };
        self.lot.listing.images.iter().map(image).collect()
    }

    pub fn attachments(&self) -> Vec<Attachment> {
        let sign = |file: &Attachment| Attachment { url: file.url.clone() + &self.query, ..file.clone() };
        self.lot.listing.attachments.iter().map(sign).collect()
    }
}

/// Deletes a stored file in all its sizes, unless a lot refers to it.
#[derive(Serialize, Deserialize)]
pub struct DiscardLotFile(pub String);

impl Job for DiscardLotFile {
    const KIND: &str = "discard_lot_file";
}

impl Handler<DiscardLotFile> for Catalogue {
    async fn handle(&self, DiscardLotFile(key): DiscardLotFile, _: Ticket) -> JobResult {
        if !table::uses_file(&self.database, &key).await? {
            for size in Size::VARIANTS {
                self.files.delete(&size.of(&key)).await?;
            }
        }
        Ok(Vec::new())
    }
}
