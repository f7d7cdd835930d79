//! The `product_corrections` table: what changed in a listing after its first bid, and when.

use std::collections::HashMap;

use encan_rules::wire::Date;
use encan_rules::{ProductId, Timestamp};
use encan_store::{Database, Dialect, SqlBuilder, Transaction, from_name, name_of};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::revisions::Content;

#[derive(Clone, Serialize, ToSchema)]
pub struct Correction {
    date: Date,
    part: ListingPart,
    /// The seller's own words.
    #[schema(required)]
    note: Option<String>,
}

/// The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ListingPart {
    Name,
    Description,
    Details,
    Location,
    /// Its reference, its supervisor, and how to view or collect it.
    Practical,
    Pictures,
    Attachments,
}

/// A new order of the same pictures is no correction.
pub fn parts_that_differ(former: &Content, new: &Content) -> Vec<ListingPart> {
    let same_files = |a: &[i64], b: &[i64]| a.len() == b.len() && a.iter().all(|id| b.contains(id));
    let same_pictures = same_files(&former.pictures, &new.pictures);
    let same_attachments = same_files(&former.attachments, &new.attachments);
    let (former, new) = (&former.description, &new.description);
    let (a, b) = (&former.particulars, &new.particulars);
    [
        (ListingPart::Name, former.name == new.name),
        (
            ListingPart::Description,
            (&former.text, &a.key_points, &a.zoning, &a.virtual_tour_url)
                == (&new.text, &b.key_points, &b.zoning, &b.virtual_tour_url),
        ),
        (
            ListingPart::Details,
            (
                former.category,
                &former.details,
                &a.brand,
                &a.model,
                &a.version,
                &a.attributes,
                &a.vehicle_details,
            ) == (
                new.category,
                &new.details,
                &b.brand,
                &b.model,
                &b.version,
                &b.attributes,
                &b.vehicle_details,
            ),
        ),
        (
            ListingPart::Location,
            (&former.city, &a.insee_code, &a.address) == (&new.city, &b.insee_code, &b.address),
        ),
        (
            ListingPart::Practical,
            (&former.reference, &a.supervisor, &a.viewing_details, &a.pick_up_details, &a.decision)
                == (&new.reference, &b.supervisor, &b.viewing_details, &b.pick_up_details, &b.decision),
        ),
        (ListingPart::Pictures, same_pictures),
        (ListingPart::Attachments, same_attachments),
    ]
    .into_iter()
    .filter_map(|(part, is_same)| (!is_same).then_some(part))
    .collect()
}

/// Gives the correction's id.
pub async fn record(
    tx: &mut Transaction,
    product: ProductId,
    part: ListingPart,
    note: Option<&str>,
    now: Timestamp,
) -> sqlx::Result<i64> {
    let insert = sqlx::query_scalar(
        "INSERT INTO product_corrections (product_id, part, note, created_at) VALUES ($1, $2, $3, $4) RETURNING id",
    );
    insert.bind(product).bind(name_of(part)?).bind(note).bind(now).fetch_one(&mut **tx).await
}

pub async fn is_latest(database: &Database, product: ProductId, id: i64) -> sqlx::Result<bool> {
    let later = sqlx::query("SELECT id FROM product_corrections WHERE product_id = $1 AND id > $2 LIMIT 1");
    Ok(later.bind(product).bind(id).fetch_optional(database.reader()).await?.is_none())
}

/// The latest hundred of each part, so that many new photos cannot bury a change to the text. Newest first.
pub(super) async fn load(
    connection: &mut AnyConnection,
    dialect: Dialect,
    products: &[ProductId],
) -> sqlx::Result<HashMap<ProductId, Vec<Correction>>> {
    let select = SqlBuilder::new(
        dialect,
        "SELECT product_id, created_at, part, note FROM (SELECT *, \
         ROW_NUMBER() OVER (PARTITION BY product_id, part ORDER BY id DESC) AS age \
         FROM product_corrections WHERE product_id IN ",
    );
    let select = select.list(products).sql(") AS c WHERE age <= 100 ORDER BY created_at DESC, id");
    let mut corrections = HashMap::<_, Vec<_>>::new();
    for (product, date, part, note) in select.fetch_all(connection).await? {
        corrections.entry(product).or_default().push(Correction { date, part: from_name(part)?, note });
    }
    Ok(corrections)
}

/// Every one, oldest first.
pub async fn for_record(
    database: &Database,
    product: ProductId,
) -> sqlx::Result<Vec<encan_record::Correction>> {
    let query = sqlx::query_as(
        "SELECT created_at, part, note FROM product_corrections WHERE product_id = $1 ORDER BY id",
    );
    let rows = query.bind(product).fetch_all(database.reader()).await?;
    Ok(rows.into_iter().map(|(time, part, note)| encan_record::Correction { time, part, note }).collect())
}
