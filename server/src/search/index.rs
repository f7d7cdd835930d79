//! Keeps the read model up with the catalogue's changes.

use std::time::Duration;

use encan_store::{Database, PeriodicTask, SqlBuilder, name_of};
use strum::VariantArray;

use super::fields::canonical_name;
use super::full_text::{self, Text};
use super::words;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::{Listing, products};
use crate::platform::language::Language;

/// On SQLite, bids wait for each transaction.
const LOTS_PER_COMMIT: i64 = 100;

pub struct Indexer(pub Database);

impl PeriodicTask for Indexer {
    const NAME: &str = "search indexing";
    const PERIOD: Duration = Duration::from_millis(200);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let (database, dialect) = (&self.0, self.0.dialect());
        while products::any_changed(database).await? {
            let mut tx = database.begin().await?;
            let listings = products::take_changed(&mut tx, LOTS_PER_COMMIT).await?;
            if !listings.is_empty() {
                let delete = SqlBuilder::new(dialect, "DELETE FROM search_lots WHERE product_id IN ");
                delete.list(listings.iter().map(|listing| listing.id.0)).execute(&mut *tx).await?;
                SqlBuilder::new(dialect, INSERT).values(&listings, bind_lot).execute(&mut *tx).await?;
                full_text::replace(&mut tx, &listings.iter().map(text).collect::<Vec<_>>()).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }
}

const INSERT: &str = "INSERT INTO search_lots (product_id, category_id, seller_id, seller_kind, is_pro, is_private, \
    is_flagship, sale_day_id, region, department, commune, brand, model, year, first_registration, mileage, hours, energy, gearbox, \
    surface, land_surface, rooms, energy_label)";

fn bind_lot(row: SqlBuilder, listing: &Listing) -> SqlBuilder {
    let particulars = &listing.description.particulars;
    let (commune, attributes) = (particulars.commune(), &particulars.attributes);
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
}

fn text(listing: &Listing) -> Text {
    let (description, particulars) = (&listing.description, &listing.description.particulars);
    let title = [
        Some(&description.name),
        particulars.brand.as_ref(),
        particulars.model.as_ref(),
        description.city.as_ref(),
    ];
    // Not "Vehicles and equipment", or "vehicle" would find the furniture.
    let categories = description.category.lineage().filter(|category| *category != CategoryId::EQUIPMENT);
    let labels = categories
        .flat_map(|category| Language::VARIANTS.iter().map(move |language| category.label(*language)));
    let id = listing.id.to_string();
    let body = [&description.text, &listing.seller_name, &id]
        .into_iter()
        .chain(&description.reference)
        .chain(&particulars.key_points)
        .chain(description.details.iter().map(|detail| &detail.value));
    Text {
        product: listing.id.0,
        title: words::to_index(title.into_iter().flatten().map(String::as_str)),
        body: words::to_index(body.map(String::as_str).chain(labels.map(|label| -> &str { label }))),
    }
}
