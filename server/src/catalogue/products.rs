//! The `products` table.

use std::sync::Arc;

use encan_engine::create_sale;
use encan_rules::{Command, ProductId, Refusal, Terms, Timestamp};
use encan_store::{Database, Dialect, ROWS_PER_STATEMENT, SqlBuilder, Transaction, from_json, to_json};
use sqlx::{AnyConnection, FromRow};

use super::categories::CategoryId;
use super::listing::page_path;
use super::{Description, Detail, Fees, Listing, changes, corrections, media, sale_days};
use crate::accounts::sellers::{self, SellerId};

pub struct NewLot {
    pub seller: SellerId,
    pub description: Description,
    pub is_private: bool,
    pub is_flagship: bool,
    pub fees: Fees,
    pub terms: Terms,
    /// What happens to its sale at once, such as being published.
    pub commands: Vec<(Timestamp, Command)>,
}

/// Creates a product with its sale. After a refusal, the transaction must not be committed.
pub async fn create(
    tx: &mut Transaction,
    lot: NewLot,
    now: Timestamp,
) -> sqlx::Result<Result<ProductId, Refusal>> {
    let description = &lot.description;
    let id = sqlx::query_scalar(
        "INSERT INTO products (seller_id, category_id, reference, name, description, city, details, particulars, \
         professionals_only, is_flagship, buyer_fee_basis_points, fee_vat_basis_points, \
         lot_vat_basis_points, is_private, created_at) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) RETURNING id",
    )
    .bind(lot.seller)
    .bind(description.category.get())
    .bind(&description.reference)
    .bind(&description.name)
    .bind(&description.text)
    .bind(&description.city)
    .bind(to_json(&description.details)?)
    .bind(to_json(&description.particulars)?)
    .bind(i64::from(lot.terms.conditions.professionals_only))
    .bind(i64::from(lot.is_flagship))
    .bind(lot.fees.buyer_fee_basis_points)
    .bind(lot.fees.fee_vat_basis_points)
    .bind(lot.fees.lot_vat_basis_points)
    .bind(i64::from(lot.is_private))
    .bind(now)
    .fetch_one(&mut **tx)
    .await?;
    changes::note(tx, id).await?;
    Ok(create_sale(tx, id, lot.terms, &lot.commands, now).await?.map(|()| id))
}

/// Servers go on showing the former text until the sale's ledger notes the correction.
pub async fn correct(
    tx: &mut Transaction,
    product: ProductId,
    description: &Description,
) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE products SET category_id = $2, reference = $3, name = $4, description = $5, city = $6, details = $7, \
         particulars = $8 WHERE id = $1",
    )
    .bind(product)
    .bind(description.category.get())
    .bind(&description.reference)
    .bind(&description.name)
    .bind(&description.text)
    .bind(&description.city)
    .bind(to_json(&description.details)?)
    .bind(to_json(&description.particulars)?)
    .execute(&mut **tx)
    .await?;
    changes::note(tx, product).await
}

/// A listing's settings, as opposed to its description.
pub enum Setting {
    ProfessionalsOnly(bool),
    Private(bool),
    Flagship(bool),
}

/// Like a correction, it shows once the ledger notes it.
pub async fn set(tx: &mut Transaction, product: ProductId, setting: Setting) -> sqlx::Result<()> {
    let (sql, value): (_, i64) = match setting {
        Setting::ProfessionalsOnly(is) => {
            ("UPDATE products SET professionals_only = $2 WHERE id = $1", is.into())
        }
        Setting::Private(is) => ("UPDATE products SET is_private = $2 WHERE id = $1", is.into()),
        Setting::Flagship(is) => ("UPDATE products SET is_flagship = $2 WHERE id = $1", is.into()),
    };
    sqlx::query(sql).bind(product).bind(value).execute(&mut **tx).await?;
    changes::note(tx, product).await
}

/// Gives it a day and its number in that day, or neither. It shows once the ledger notes it.
pub async fn set_sale_day(
    tx: &mut Transaction,
    product: ProductId,
    place: Option<(i64, i64)>,
) -> sqlx::Result<()> {
    let (day, number) = place.unzip();
    let update = sqlx::query("UPDATE products SET sale_day_id = $2, day_number = $3 WHERE id = $1");
    update.bind(product).bind(day).bind(number).execute(&mut **tx).await?;
    changes::note(tx, product).await
}

/// It becomes private too, which takes it out of search and of the site map.
pub(super) async fn remove(tx: &mut Transaction, product: ProductId, now: Timestamp) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE products SET removed_at = $2, is_private = 1 WHERE id = $1");
    update.bind(product).bind(now).execute(&mut **tx).await?;
    changes::note(tx, product).await
}

pub(super) async fn removed_since(database: &Database, since: Timestamp) -> sqlx::Result<Vec<ProductId>> {
    sqlx::query_scalar("SELECT id FROM products WHERE removed_at >= $1")
        .bind(since)
        .fetch_all(database.reader())
        .await
}

/// For the lists of what has changed. The lots are locked; give 128 at most, and at least one.
pub async fn note_changed(tx: &mut Transaction, products: &[ProductId], now: Timestamp) -> sqlx::Result<()> {
    let update = SqlBuilder::new(tx.dialect(), "UPDATE products SET changed_at = ").bind(now);
    update.sql(" WHERE id IN ").list(products).execute(&mut **tx).await.map(drop)
}

/// Its name and its seller's reference.
pub async fn label(
    connection: &mut AnyConnection,
    product: ProductId,
) -> sqlx::Result<(String, Option<String>)> {
    sqlx::query_as("SELECT name, reference FROM products WHERE id = $1")
        .bind(product)
        .fetch_one(connection)
        .await
}

/// Keeps others who lock it waiting until the transaction ends.
pub async fn lock(tx: &mut Transaction, product: ProductId) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE products SET created_at = created_at WHERE id = $1");
    query.bind(product).execute(&mut **tx).await.map(drop)
}

/// The same for many. Give them in order, as every transaction does.
pub async fn lock_all(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<()> {
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let select = SqlBuilder::new(tx.dialect(), "SELECT id FROM products WHERE id IN ").list(chunk);
        select.sql(" ORDER BY id").sql(tx.dialect().for_update()).fetch_rows(&mut **tx).await?;
    }
    Ok(())
}

/// The name and the town of each lot on sale.
pub fn select_titles_on_sale(dialect: Dialect) -> SqlBuilder {
    SqlBuilder::new(
        dialect,
        "SELECT DISTINCT p.name || ' ' || COALESCE(p.city, '') FROM sales s CROSS JOIN products p \
         WHERE s.due_at > 0 AND p.id = s.product_id",
    )
}

/// The listings as the public sees them, in no order. Five queries serve up to `ROWS_PER_STATEMENT` of them.
pub(super) async fn load(database: &Database, ids: &[ProductId]) -> sqlx::Result<Vec<Listing>> {
    let (mut connection, dialect) = (database.reader().acquire().await?, database.dialect());
    let mut listings = read_with(&mut connection, dialect, ids).await?;
    let mut corrections = corrections::load(&mut connection, dialect, ids).await?;
    for listing in &mut listings {
        listing.description.make_readable();
        listing.images.retain(|file| file.is_shown);
        listing.attachments.retain(|file| file.is_shown);
        listing.corrections = corrections.remove(&listing.id).unwrap_or_default();
    }
    Ok(listings)
}

/// In no order.
pub async fn descriptions(database: &Database, ids: &[ProductId]) -> sqlx::Result<Vec<Description>> {
    let mut descriptions = Vec::new();
    for chunk in ids.chunks(ROWS_PER_STATEMENT) {
        for row in select(database.dialect(), chunk).fetch_all::<Row>(database.reader()).await? {
            descriptions.push(row.into_listing()?.description);
        }
    }
    Ok(descriptions)
}

/// The listing without its corrections, and with the files that only a review holds.
pub async fn read(tx: &mut Transaction, id: ProductId) -> sqlx::Result<Listing> {
    read_all(tx, &[id]).await?.pop().ok_or(sqlx::Error::RowNotFound)
}

/// The same for 1 to 128 lots, in no order.
pub async fn read_all(tx: &mut Transaction, ids: &[ProductId]) -> sqlx::Result<Vec<Listing>> {
    let dialect = tx.dialect();
    read_with(tx, dialect, ids).await
}

/// The different sets of free details that these lots have. Give 1 to 128.
pub async fn details(database: &Database, ids: &[ProductId]) -> sqlx::Result<Vec<Vec<Detail>>> {
    let select = SqlBuilder::new(database.dialect(), "SELECT DISTINCT details FROM products WHERE id IN ");
    let rows: Vec<(String,)> = select.list(ids).fetch_all(database.reader()).await?;
    rows.iter().map(|(details,)| from_json(details)).collect()
}

async fn read_with(
    connection: &mut AnyConnection,
    dialect: Dialect,
    ids: &[ProductId],
) -> sqlx::Result<Vec<Listing>> {
    let rows: Vec<Row> = select(dialect, ids).fetch_all(&mut *connection).await?;
    let mut pictures = media::pictures(connection, dialect, ids).await?;
    let mut attachments = media::attachments(connection, dialect, ids).await?;
    let days =
        sale_days::planned(connection, dialect, rows.iter().filter_map(|row| row.sale_day_id).collect())
            .await?;
    let days: Vec<_> = days.into_iter().map(Arc::new).collect();
    let listing = |row: Row| {
        Ok(Listing {
            day: days.iter().find(|day| Some(day.id) == row.sale_day_id).cloned(),
            images: pictures.remove(&row.id).unwrap_or_default(),
            attachments: attachments.remove(&row.id).unwrap_or_default(),
            ..row.into_listing()?
        })
    };
    rows.into_iter().map(listing).collect()
}

/// The seller and the name of each of these lots.
pub async fn names(tx: &mut Transaction, products: &[ProductId]) -> sqlx::Result<Vec<(SellerId, String)>> {
    let mut names = Vec::new();
    for chunk in products.chunks(ROWS_PER_STATEMENT) {
        let select =
            SqlBuilder::new(tx.dialect(), "SELECT seller_id, name FROM products WHERE id IN ").list(chunk);
        names.extend(select.sql(" ORDER BY id").fetch_all::<(SellerId, String)>(&mut **tx).await?);
    }
    Ok(names)
}

/// Keeps the rows of another feature's query whose lot, named by `column`, is in one of the categories.
pub fn and_in_categories(query: SqlBuilder, column: &'static str, categories: &[CategoryId]) -> SqlBuilder {
    let category = query.sql(" AND (SELECT category_id FROM products WHERE id = ").sql(column);
    category.sql(") IN ").list(categories.iter().map(|category| category.get()))
}

/// The same, for the lots of one seller.
pub fn and_sold_by(query: SqlBuilder, column: &'static str, seller: SellerId) -> SqlBuilder {
    query.sql(" AND (SELECT seller_id FROM products WHERE id = ").sql(column).sql(") = ").bind(seller)
}

/// The pages of those of these published lots that are not private, in no order.
pub async fn page_paths(database: &Database, products: &[ProductId]) -> sqlx::Result<Vec<String>> {
    let select =
        SqlBuilder::new(database.dialect(), "SELECT id, name FROM products WHERE is_private = 0 AND id IN ");
    let rows: Vec<(ProductId, String)> = select.list(products).fetch_all(database.reader()).await?;
    Ok(rows.iter().map(|(id, name)| page_path(*id, name)).collect())
}

pub(super) fn select(dialect: Dialect, ids: &[ProductId]) -> SqlBuilder {
    SqlBuilder::new(dialect, "SELECT * FROM products").sql(sellers::JOIN_NAMES).sql(" WHERE id IN ").list(ids)
}

#[derive(FromRow)]
pub(super) struct Row {
    id: ProductId,
    seller_id: SellerId,
    seller_name: String,
    seller_slug: String,
    seller_kind: i64,
    requires_verified_company: i64,
    removed_at: Option<Timestamp>,
    category_id: i64,
    reference: Option<String>,
    name: String,
    description: String,
    city: Option<String>,
    details: String,
    particulars: String,
    professionals_only: i64,
    is_private: i64,
    is_flagship: i64,
    sale_day_id: Option<i64>,
    day_number: Option<i64>,
    buyer_fee_basis_points: i64,
    fee_vat_basis_points: i64,
    lot_vat_basis_points: i64,
}

impl Row {
    pub fn into_listing(self) -> sqlx::Result<Listing> {
        Ok(Listing {
            id: self.id,
            seller: self.seller_id,
            seller_name: self.seller_name,
            seller_slug: self.seller_slug,
            seller_kind: self.seller_kind,
            requires_verified_company: self.requires_verified_company != 0,
            is_removed: self.removed_at.is_some(),
            page_path: page_path(self.id, &self.name),
            description: Description {
                name: self.name,
                category: self
                    .category_id
                    .try_into()
                    .map_err(|cause: String| sqlx::Error::Decode(cause.into()))?,
                reference: self.reference,
                text: self.description,
                city: self.city,
                details: from_json(&self.details)?,
                particulars: from_json(&self.particulars)?,
            },
            professionals_only: self.professionals_only != 0,
            is_private: self.is_private != 0,
            is_flagship: self.is_flagship != 0,
            sale_day: self.sale_day_id,
            day: None,
            day_number: self.day_number,
            fees: Fees {
                buyer_fee_basis_points: self.buyer_fee_basis_points,
                fee_vat_basis_points: self.fee_vat_basis_points,
                lot_vat_basis_points: self.lot_vat_basis_points,
            },
            images: Vec::new(),
            attachments: Vec::new(),
            corrections: Vec::new(),
        })
    }
}
