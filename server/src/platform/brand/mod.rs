//! The marketplace's own name, pictures and colour, which pages, mail and papers show, and the `brand` table.

mod colour;

use bytes::Bytes;
use encan_store::{Database, Transaction, from_json, to_json};
use serde::{Deserialize, Serialize};
use sqlx::{Any, Executor};
use utoipa::ToSchema;

pub use self::colour::Colour;
use super::files::Files;
use super::secret::LinkToken;
use super::settings::Settings;

const FOLDER: &str = "brand";
const ADDRESS: &str = "/images/brand/";

/// Stored as JSON, so it can only be added to.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Brand {
    /// 60 characters at most. Empty, it is the setting `site.name`.
    pub name: String,
    /// This and the icon are as `/api/admin/brand/pictures` gives them.
    #[schema(required, value_type = Option<String>)]
    pub logo_url: Option<BrandPicture>,
    #[schema(required, value_type = Option<String>)]
    pub icon_url: Option<BrandPicture>,
    /// As in `#1f4fff`. Its contrast with the site's ground must be 4.5 or more.
    #[schema(required, value_type = Option<String>)]
    pub colour: Option<Colour>,
    pub universes: Universes,
    /// In a change, the one that it was made from.
    #[schema(required)]
    pub revision: Option<i64>,
}

/// The two halves of the catalogue. One that is off has no pages, and takes no new lots.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Universes {
    pub equipment: bool,
    pub real_estate: bool,
}

impl Default for Universes {
    fn default() -> Self {
        Self { equipment: true, real_estate: true }
    }
}

/// The address of a PNG among the uploads. It is never deleted, since invoices and mail that have left still name it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct BrandPicture(String);

impl BrandPicture {
    pub fn named(name: &LinkToken) -> Self {
        Self(format!("{ADDRESS}{}", name.as_str()))
    }

    pub fn path(&self) -> &str {
        &self.0
    }

    pub fn file_key(&self) -> String {
        format!("{FOLDER}/{}", &self.0[ADDRESS.len()..])
    }

    /// `None` if there is no such file.
    pub async fn read(&self, files: &Files) -> object_store::Result<Option<Bytes>> {
        match files.get(&self.file_key()).await {
            Err(object_store::Error::NotFound { .. }) => Ok(None),
            content => content.map(Some),
        }
    }
}

impl TryFrom<String> for BrandPicture {
    type Error = &'static str;

    fn try_from(path: String) -> Result<Self, Self::Error> {
        let is_name = |name: &str| {
            (1..=64).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        match path.strip_prefix(ADDRESS).is_some_and(is_name) {
            true => Ok(Self(path)),
            false => Err("must be an address that /api/admin/brand/pictures gave"),
        }
    }
}

/// Reads the brand as it now is, which any node may have changed.
#[derive(Clone)]
pub struct Branding {
    database: Database,
    default_name: String,
}

impl Branding {
    pub fn new(database: &Database, settings: &Settings) -> Self {
        Self { database: database.clone(), default_name: settings.site.name.clone() }
    }

    pub async fn read(&self) -> sqlx::Result<Brand> {
        self.read_in(self.database.reader()).await
    }

    pub async fn read_in(&self, database: impl Executor<'_, Database = Any>) -> sqlx::Result<Brand> {
        let brand = stored(database).await?;
        Ok(if brand.name.is_empty() { Brand { name: self.default_name.clone(), ..brand } } else { brand })
    }

    /// For when the database is away.
    pub fn plain(&self) -> Brand {
        Brand { name: self.default_name.clone(), ..Brand::default() }
    }
}

/// As an administrator left it.
pub async fn stored(database: impl Executor<'_, Database = Any>) -> sqlx::Result<Brand> {
    let (content, revision): (String, i64) =
        sqlx::query_as("SELECT content, revision FROM brand").fetch_one(database).await?;
    Ok(Brand { revision: Some(revision), ..from_json(&content)? })
}

/// Gives the new revision, which is one more than that of what it replaces.
pub async fn save(tx: &mut Transaction, brand: &Brand) -> sqlx::Result<i64> {
    let update =
        sqlx::query_scalar("UPDATE brand SET content = $1, revision = revision + 1 RETURNING revision");
    update.bind(to_json(brand)?).fetch_one(&mut **tx).await
}
