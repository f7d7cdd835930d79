//! The `product_corrections` table: what changed in a listing after its first bid, and when.

use encan_rules::{Millis, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Description;
use crate::platform::database::{Database, Transaction, from_name, name_of};
use crate::platform::wire::Date;

/// Twenty photos added in a row are one correction.
const SAME_SITTING: Millis = Millis::seconds(600);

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

pub fn parts_that_differ(former: &Description, new: &Description) -> Vec<ListingPart> {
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
            (former.category, &former.details, &a.brand, &a.model, &a.attributes)
                == (new.category, &new.details, &b.brand, &b.model, &b.attributes),
        ),
        (
            ListingPart::Location,
            (&former.city, &a.insee_code, &a.address) == (&new.city, &b.insee_code, &b.address),
        ),
        (
            ListingPart::Practical,
            (&former.reference, &a.supervisor, &a.viewing_details, &a.pick_up_details)
                == (&new.reference, &b.supervisor, &b.viewing_details, &b.pick_up_details),
        ),
    ]
    .into_iter()
    .filter_map(|(part, is_same)| (!is_same).then_some(part))
    .collect()
}

/// Returns whether it is a new one, and not the last one carried on.
pub async fn record(
    tx: &mut Transaction,
    product: ProductId,
    part: ListingPart,
    note: Option<&str>,
    now: Timestamp,
) -> sqlx::Result<bool> {
    if note.is_none() && matches!(part, ListingPart::Pictures | ListingPart::Attachments) {
        let carry_on = sqlx::query(
            "UPDATE product_corrections SET created_at = $3 WHERE product_id = $1 AND part = $2 AND created_at > $4",
        );
        let carry_on = carry_on.bind(product.0).bind(name_of(part)?).bind(now.0).bind((now - SAME_SITTING).0);
        if carry_on.execute(&mut **tx).await?.rows_affected() > 0 {
            return Ok(false);
        }
    }
    let insert = sqlx::query(
        "INSERT INTO product_corrections (product_id, part, note, created_at) VALUES ($1, $2, $3, $4)",
    );
    insert.bind(product.0).bind(name_of(part)?).bind(note).bind(now.0).execute(&mut **tx).await.map(|_| true)
}

/// The latest hundred, newest first.
pub(super) async fn load(database: &Database, product: ProductId) -> sqlx::Result<Vec<Correction>> {
    let query = sqlx::query_as(
        "SELECT created_at, part, note FROM product_corrections WHERE product_id = $1 ORDER BY created_at DESC, id LIMIT 100",
    );
    let correction =
        |(time, part, note)| Ok(Correction { date: Date(Timestamp(time)), part: from_name(part)?, note });
    query.bind(product.0).fetch_all(database.reader()).await?.into_iter().map(correction).collect()
}
