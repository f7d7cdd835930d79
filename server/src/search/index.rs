//! Keeps the read model up with the catalogue's changes.

use std::sync::Arc;
use std::time::Duration;

use encan_engine::{Attendance, Stint};
use encan_store::{Database, PeriodicTask, SqlBuilder, name_of};

use super::fields::canonical_name;
use super::{full_text, words};
use crate::catalogue::goods::{self, Kind};
use crate::catalogue::{Listing, changes};

/// On SQLite, bids wait for each transaction.
const LOTS_PER_COMMIT: usize = 100;
/// So that indexing a whole store takes many rounds, each well within its time limit.
const COMMITS_PER_ROUND: usize = 200;

pub struct Indexer(pub Database, pub Arc<Attendance>);

/// Has every lot indexed again if the store's index was made with another vocabulary.
pub async fn renew_if_outdated(database: &Database) -> sqlx::Result<()> {
    let mut tx = database.begin().await?;
    let update = sqlx::query("UPDATE search_index SET fingerprint = $1 WHERE fingerprint <> $1");
    if update.bind(words::fingerprint()).execute(&mut *tx).await?.rows_affected() > 0 {
        changes::note_all(&mut tx).await?;
    }
    tx.commit().await
}

impl PeriodicTask for Indexer {
    const NAME: &str = "search indexing";
    const PERIOD: Duration = Duration::from_millis(200);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let (database, dialect) = (&self.0, self.0.dialect());
        for _ in 0..COMMITS_PER_ROUND {
            if !changes::any(database).await? {
                break;
            }
            // The first use reads the vocabulary, which no bid should wait for.
            tokio::task::spawn_blocking(goods::load).await.map_err(|_| sqlx::Error::WorkerCrashed)?;
            let mut tx = database.begin().await?;
            let stint = Stint::begin(&self.1);
            let listings = changes::take(&mut tx, stint.size(LOTS_PER_COMMIT) as i64).await?;
            if !listings.is_empty() {
                let delete = SqlBuilder::new(dialect, "DELETE FROM search_lots WHERE product_id IN ");
                delete.list(listings.iter().map(|listing| listing.id.0)).execute(&mut *tx).await?;
                let lots: Vec<_> =
                    listings.iter().map(|listing| (listing, listing.description.kind())).collect();
                SqlBuilder::new(dialect, INSERT).values(&lots, bind_lot).execute(&mut *tx).await?;
                let texts: Vec<_> =
                    lots.iter().map(|(listing, kind)| words::text_of(listing, *kind)).collect();
                full_text::replace(&mut tx, &texts).await?;
            }
            tx.commit().await?;
            stint.rest().await;
        }
        Ok(())
    }
}

const INSERT: &str = "INSERT INTO search_lots (product_id, category_id, seller_id, seller_kind, is_pro, is_private, \
    is_flagship, sale_day_id, region, department, commune, brand, model, year, first_registration, mileage, hours, energy, gearbox, \
    surface, land_surface, rooms, energy_label, kind, x, y, z)";

fn bind_lot(row: SqlBuilder, (listing, kind): &(&Listing, Option<Kind>)) -> SqlBuilder {
    let particulars = &listing.description.particulars;
    let (commune, attributes) = (particulars.commune(), &particulars.attributes);
    let point = commune.map(|commune| commune.position.point());
    row.bind(listing.id)
        .bind(listing.description.category.get())
        .bind(listing.seller)
        .bind(listing.seller_kind)
        .bind(i64::from(listing.professionals_only))
        .bind(i64::from(listing.is_private))
        .bind(i64::from(listing.is_flagship))
        .bind(listing.sale_day)
        .bind(commune.and_then(|commune| commune.region()))
        .bind(commune.map(|commune| commune.department))
        .bind(commune.map(|commune| commune.code))
        .bind(particulars.brand.as_deref().map(canonical_name))
        .bind(particulars.model.as_deref().map(canonical_name))
        .bind(attributes.year.map(i64::from))
        .bind(attributes.first_registration.map(|date| date.to_string()))
        .bind(attributes.mileage.map(i64::from))
        .bind(attributes.hours.map(i64::from))
        .bind(name_of(attributes.energy).ok())
        .bind(name_of(attributes.gearbox).ok())
        .bind(attributes.surface.map(i64::from))
        .bind(attributes.land_surface.map(i64::from))
        .bind(attributes.rooms.map(i64::from))
        .bind(name_of(attributes.energy_label).ok())
        .bind(kind.map(Kind::id))
        .bind(point.map(|[x, _, _]| x))
        .bind(point.map(|[_, y, _]| y))
        .bind(point.map(|[_, _, z]| z))
}
