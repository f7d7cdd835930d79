//! Collecting paid lots: where, when and by whom, and the handover itself.

pub mod booking;
pub mod handover;
pub mod slots;
pub mod table;

use std::collections::BTreeMap;

use encan_rules::wire::Date;
use encan_rules::{Millis, ProductId, Timestamp};
use encan_settlement::{Award, AwardStatus};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use self::booking::Carrier;
use self::handover::{Handover, papers_due};
use self::slots::Slot;
use super::Payments;
use super::baskets::Contents;
use super::tables::awards::AwardRow;
use crate::accounts::{Business, sellers};
use crate::catalogue::vehicle_details::VehiclePaper;
use crate::catalogue::{Listing, Lot};
use crate::platform::error::Error;
use crate::platform::slug::slug;

/// A basket's paid lots in one town, which are collected together.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    /// Empty for lots that name none, which are at their seller's.
    pub town: String,
    pub sites: Vec<Site>,
    /// Null once all have been collected.
    #[schema(required)]
    pub deadline: Option<Date>,
    #[schema(required)]
    pub slot: Option<Slot>,
    #[schema(required)]
    pub carrier: Option<Carrier>,
    /// Those that he may book: up to the deadline or, if none has room by then, the later ones. 500 at most.
    pub open_slots: Vec<Slot>,
}

/// Lots at one address.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub address: String,
    /// When and how, in the seller's words.
    #[schema(required)]
    pub details: Option<String>,
    pub product_ids: Vec<ProductId>,
}

/// The same, for one lot.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotCollection {
    town: String,
    address: String,
    deadline: Date,
    #[schema(required)]
    slot: Option<Slot>,
    #[schema(required)]
    carrier: Option<Carrier>,
    /// Whether it has a transfer declaration, at `/api/v2/payment/products/{productId}/transfer-declaration`.
    is_vehicle: bool,
    /// What the law has a vehicle's seller hand over.
    papers_due: Vec<VehiclePaper>,
    /// Null until it is collected.
    #[schema(required)]
    handover: Option<Handover>,
}

fn town_of(listing: &Listing) -> String {
    listing.description.city.clone().unwrap_or_default()
}

/// A lot with no address of its own is at its seller's, unless it is in another town.
fn address_of(listing: &Listing, seller: &Business) -> String {
    let (particulars, town) = (&listing.description.particulars, town_of(listing));
    let is_at_sellers = town.is_empty() || slug(&town) == slug(&seller.city);
    if particulars.address.is_none() && is_at_sellers {
        return format!("{}, {} {}", seller.street, seller.postal_code, seller.city);
    }
    let town = match particulars.commune() {
        Some(commune) => match commune.only_postcode() {
            Some(postcode) => format!("{postcode} {town}"),
            None => format!("{town} ({})", commune.department),
        },
        None => town,
    };
    Vec::from_iter(particulars.address.iter().cloned().chain([town]).filter(|part| !part.is_empty()))
        .join(", ")
}

impl Payments {
    fn collection_deadline(&self, award: &Award) -> Option<Timestamp> {
        award.paid_at.map(|paid_at| paid_at + Millis::days(self.settings.collection_days.get()))
    }

    pub(super) async fn lot_collection(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        row: &AwardRow,
    ) -> Result<Option<LotCollection>, Error> {
        let Some(deadline) = self.collection_deadline(&row.award).filter(|_| row.award.status.is_paid_for())
        else {
            return Ok(None);
        };
        let (listing, town) = (&lot.listing, town_of(&lot.listing));
        let (slot, carrier) = table::booking(connection, row.basket, &town).await?;
        let handover = table::handover(connection, row.id).await?;
        Ok(Some(LotCollection {
            town,
            address: address_of(listing, &sellers::get(connection, listing.seller).await?.business),
            deadline: Date(deadline),
            slot,
            carrier,
            is_vehicle: listing.is_vehicle(),
            papers_due: papers_due(listing, lot.sale.state.end_date.0),
            handover,
        }))
    }

    pub(super) async fn stops(
        &self,
        connection: &mut AnyConnection,
        Contents { basket, lots }: &Contents,
    ) -> Result<Vec<Stop>, Error> {
        let mut by_town = BTreeMap::<_, Vec<_>>::new();
        for (row, lot) in lots.iter().filter(|(row, _)| row.award.status.is_paid_for()) {
            by_town.entry(town_of(&lot.listing)).or_default().push((row, &lot.listing));
        }
        let (seller, mut stops) =
            (sellers::get(&mut *connection, basket.seller_id).await?.business, Vec::new());
        for (town, lots) in by_town {
            let mut sites: Vec<Site> = Vec::new();
            for (row, listing) in &lots {
                let (address, details) = (address_of(listing, &seller), listing.pick_up_details());
                match sites.iter_mut().find(|site| (&site.address, &site.details) == (&address, &details)) {
                    Some(site) => site.product_ids.push(row.product),
                    None => sites.push(Site { address, details, product_ids: vec![row.product] }),
                }
            }
            let waiting = lots.iter().filter(|(row, _)| row.award.status == AwardStatus::Paid);
            let deadline = waiting.filter_map(|(row, _)| self.collection_deadline(&row.award)).min();
            let (slot, carrier) = table::booking(connection, basket.id, &town).await?;
            let mut open_slots = Vec::new();
            if let Some(deadline) = deadline {
                let place = (basket.seller_id, lots[0].1.sale_day, town.as_str());
                open_slots = table::open_slots(connection, place, basket.client_id, self.clock.now()).await?;
                if open_slots.first().is_some_and(|slot| slot.start.0 <= deadline) {
                    open_slots.retain(|slot| slot.start.0 <= deadline);
                }
            }
            stops.push(Stop { town, sites, deadline: deadline.map(Date), slot, carrier, open_slots });
        }
        Ok(stops)
    }
}
