//! The `sellers` table: the organisations that sell.

use std::collections::HashMap;

use encan_rules::Timestamp;
use encan_rules::wire::Percent;
use encan_store::{Database, Page, Paging, ROWS_PER_STATEMENT, SqlBuilder, Transaction, from_json, to_json};
use serde::{Deserialize, Serialize, Serializer};
use sqlx::any::AnyRow;
use sqlx::{Any, Executor, FromRow, Row};
use utoipa::ToSchema;

use super::Business;
use super::bank_account::BankChange;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::slug::slug;

/// The first segments of the site's own addresses, which a seller's extranet cannot take.
const RESERVED_SLUGS: &[&str] = &[
    "administration",
    "api",
    "assets",
    "demo",
    "espace-vendeur",
    "frontend",
    "identity",
    "images",
    "informations",
    "invitation",
    "maps",
    "mon-compte",
    "newsletter",
    "pictures",
    "portail",
    "reset-password",
    "vendre",
    "vente-occasion",
    "ventes-immobilieres",
    "ventes-occasions",
    "visite",
    "welcome",
];

/// Adds a seller's `seller_name`, `seller_slug`, `seller_kind` and `requires_verified_company` to another feature's
/// rows, by their `seller_id`.
pub const JOIN_NAMES: &str = " JOIN (SELECT id AS seller_id, name AS seller_name, slug AS seller_slug, \
    kind AS seller_kind, requires_verified_company FROM sellers) AS names USING (seller_id)";

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct SellerId(pub i64);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::FromRepr)]
#[serde(rename_all = "lowercase")]
#[repr(i64)]
pub enum SellerKind {
    Authority = 1,
    Company = 2,
    Bailiff = 4,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Seller {
    pub id: SellerId,
    pub name: String,
    /// Its name in addresses. It never changes.
    pub slug: String,
    pub kind: SellerKind,
    /// Its own terms of sale, as plain text.
    pub terms: String,
    #[schema(required)]
    pub logo_url: Option<String>,
    pub business: Business,
    /// Whether an administrator must approve its lots.
    pub is_moderated: bool,
    /// The bank account that waits for a second person.
    #[schema(required)]
    pub bank_change: Option<BankChange>,
    /// For its lots that are created from now on. Null for the marketplace's own rate.
    #[serde(rename = "buyerFeePercent", serialize_with = "as_percent")]
    #[schema(required, value_type = Option<f64>)]
    pub buyer_fee_basis_points: Option<i64>,
    /// False has its buyers pay and leave deposits by transfer alone.
    pub takes_cards: bool,
    /// Whether its lots for professionals admit only verified companies.
    pub requires_verified_company: bool,
    pub revision: i64,
}

fn as_percent<S: Serializer>(basis_points: &Option<i64>, serializer: S) -> Result<S::Ok, S::Error> {
    basis_points.map(Percent::from_basis_points).serialize(serializer)
}

impl Seller {
    pub fn without_bank_account(self) -> Self {
        Self { business: Business { iban: None, bic: None, ..self.business }, bank_change: None, ..self }
    }
}

impl FromRow<'_, AnyRow> for Seller {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            slug: row.try_get("slug")?,
            kind: SellerKind::from_repr(row.try_get("kind")?)
                .ok_or(sqlx::Error::Decode("unknown kind".into()))?,
            terms: row.try_get("terms")?,
            logo_url: row.try_get("logo_url")?,
            business: from_json(&row.try_get::<String, _>("business")?)?,
            is_moderated: row.try_get::<i64, _>("is_moderated")? != 0,
            bank_change: row
                .try_get::<Option<String>, _>("bank_change")?
                .as_deref()
                .map(from_json)
                .transpose()?,
            buyer_fee_basis_points: row.try_get("buyer_fee_basis_points")?,
            takes_cards: row.try_get::<i64, _>("takes_cards")? != 0,
            requires_verified_company: row.try_get::<i64, _>("requires_verified_company")? != 0,
            revision: row.try_get("revision")?,
        })
    }
}

pub struct NewSeller<'a> {
    pub name: &'a str,
    pub kind: SellerKind,
    pub business: Business,
    pub is_moderated: bool,
}

impl<'a> NewSeller<'a> {
    pub fn fictional(name: &'a str, kind: SellerKind) -> Self {
        Self { name, kind, business: Business::fictional(), is_moderated: false }
    }
}

pub(super) async fn created_at(tx: &mut Transaction, id: SellerId) -> sqlx::Result<Timestamp> {
    sqlx::query_scalar("SELECT created_at FROM sellers WHERE id = $1").bind(id).fetch_one(&mut **tx).await
}

pub async fn insert(tx: &mut Transaction, seller: &NewSeller<'_>, now: Timestamp) -> sqlx::Result<Seller> {
    let wanted =
        Some(slug(seller.name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| "vendeur".to_owned());
    let mut namesakes = 1 + usize::from(RESERVED_SLUGS.contains(&wanted.as_str()));
    loop {
        let inserted = sqlx::query_as(
            "INSERT INTO sellers (name, slug, kind, terms, business, is_moderated, created_at) \
             VALUES ($1, $2, $3, '', $4, $5, $6) ON CONFLICT (slug) DO NOTHING RETURNING *",
        )
        .bind(seller.name)
        .bind(if namesakes == 1 { wanted.clone() } else { format!("{wanted}-{namesakes}") })
        .bind(seller.kind as i64)
        .bind(to_json(&seller.business)?)
        .bind(i64::from(seller.is_moderated))
        .bind(now);
        match inserted.fetch_optional(&mut **tx).await? {
            Some(seller) => return Ok(seller),
            None => namesakes += 1,
        }
    }
}

/// For a seller that the transaction has locked. Gives it back with its new revision.
pub async fn save(tx: &mut Transaction, seller: &Seller) -> sqlx::Result<Seller> {
    sqlx::query_as(
        "UPDATE sellers SET name = $2, kind = $3, terms = $4, logo_url = $5, business = $6, is_moderated = $7, \
         bank_change = $8, buyer_fee_basis_points = $9, takes_cards = $10, requires_verified_company = $11, \
         revision = $12 + 1 WHERE id = $1 RETURNING *",
    )
    .bind(seller.id)
    .bind(&seller.name)
    .bind(seller.kind as i64)
    .bind(&seller.terms)
    .bind(&seller.logo_url)
    .bind(to_json(&seller.business)?)
    .bind(i64::from(seller.is_moderated))
    .bind(seller.bank_change.as_ref().map(to_json).transpose()?)
    .bind(seller.buyer_fee_basis_points)
    .bind(i64::from(seller.takes_cards))
    .bind(i64::from(seller.requires_verified_company))
    .bind(seller.revision)
    .fetch_one(&mut **tx)
    .await
}

pub fn no_such_seller() -> Error {
    ErrorCode::NotFound.because("there is no such seller")
}

pub async fn get(database: impl Executor<'_, Database = Any>, id: SellerId) -> Result<Seller, Error> {
    let query = sqlx::query_as("SELECT * FROM sellers WHERE id = $1");
    query.bind(id).fetch_optional(database).await?.ok_or_else(no_such_seller)
}

/// Keeps others who lock it waiting until the transaction ends.
pub async fn lock(tx: &mut Transaction, id: SellerId) -> Result<Seller, Error> {
    let query = sqlx::query_as("UPDATE sellers SET created_at = created_at WHERE id = $1 RETURNING *");
    query.bind(id).fetch_optional(&mut **tx).await?.ok_or_else(no_such_seller)
}

pub async fn find_by_slug(database: &Database, typed: &str) -> sqlx::Result<Option<Seller>> {
    sqlx::query_as("SELECT * FROM sellers WHERE slug = $1")
        .bind(slug(typed))
        .fetch_optional(database.reader())
        .await
}

/// Those whose new bank account waits for a second person; 100 at most.
pub async fn with_bank_change(database: &Database) -> sqlx::Result<Vec<Seller>> {
    let query = sqlx::query_as("SELECT * FROM sellers WHERE bank_change IS NOT NULL ORDER BY slug LIMIT 100");
    query.fetch_all(database.reader()).await
}

/// By name.
pub async fn page(
    database: &Database,
    containing: Option<&str>,
    paging: Paging,
) -> sqlx::Result<Page<Seller>> {
    let from = |select: SqlBuilder| {
        select.sql(" FROM sellers WHERE TRUE").and_containing(&["name", "slug"], containing)
    };
    database.page("*", from, "slug", paging).await
}

/// Of those that exist, by id.
pub async fn names(database: &Database, ids: &[i64]) -> sqlx::Result<HashMap<i64, String>> {
    texts_by_id(database, "SELECT id, name FROM sellers WHERE id IN ", ids).await
}

/// Of those that have one, by id.
pub async fn logo_urls(database: &Database, ids: &[i64]) -> sqlx::Result<HashMap<i64, String>> {
    texts_by_id(database, "SELECT id, logo_url FROM sellers WHERE logo_url IS NOT NULL AND id IN ", ids).await
}

async fn texts_by_id(
    database: &Database,
    select: &'static str,
    ids: &[i64],
) -> sqlx::Result<HashMap<i64, String>> {
    let mut texts = HashMap::new();
    for chunk in ids.chunks(ROWS_PER_STATEMENT) {
        let select = SqlBuilder::new(database.dialect(), select).list(chunk);
        texts.extend(select.fetch_all::<(i64, String)>(database.reader()).await?);
    }
    Ok(texts)
}
