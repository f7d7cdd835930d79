//! Handing lots over at the yard, and the declaration that must follow for a vehicle.

use chrono::Months;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, ProductId, Timestamp};
use encan_settlement::{AwardStatus, Event, Refusal};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::table;
use crate::accounts::{Action, MailKind, Staff};
use crate::catalogue::Listing;
use crate::catalogue::vehicle_details::VehiclePaper;
use crate::payments::Payments;
use crate::payments::lot_transaction::LotTransaction;
use crate::payments::tables::awards::{self, AwardRow};
use crate::platform::error::Error;
use crate::platform::text;

/// Code de la route, R322-4.
const DECLARATION_DELAY: Millis = Millis::days(15);
const REMINDER_AFTER: Millis = Millis::days(10);
/// Code de la route, R323-22.
const AGE_OF_FIRST_INSPECTION: Months = Months::new(48);
const MAX_KEYS: u8 = 20;
const MAX_MILEAGE: u32 = 9_999_999;

/// What was handed over with a lot. Stored as JSON, so it can only be added to.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct HandoverRecord {
    /// The name of whoever took it; 100 characters at most.
    pub taken_by: Option<String>,
    pub keys: Option<u8>,
    pub papers: Vec<VehiclePaper>,
    /// In kilometres.
    pub mileage: Option<u32>,
    /// 500 characters at most.
    pub note: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Handover {
    pub record: HandoverRecord,
    pub date: Date,
    /// For a vehicle: by when the seller must declare its transfer, and when it said that it had.
    #[schema(required)]
    pub declare_by: Option<Date>,
    #[schema(required)]
    pub declared_at: Option<Date>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HandedLot {
    pub product_id: ProductId,
    #[serde(default)]
    pub record: HandoverRecord,
}

impl HandoverRecord {
    fn checked(mut self) -> Result<Self, Error> {
        if self.keys.is_some_and(|keys| keys > MAX_KEYS) {
            return Err(Error::invalid("keys", format_args!("is {MAX_KEYS} at most")));
        } else if self.mileage.is_some_and(|mileage| mileage > MAX_MILEAGE) {
            return Err(Error::invalid("mileage", format_args!("is {MAX_MILEAGE} at most")));
        }
        self.papers.sort_unstable();
        self.papers.dedup();
        self.taken_by = text::optional_line("takenBy", self.taken_by.as_deref(), 100)?;
        self.note = text::optional_line("note", self.note.as_deref(), 500)?;
        Ok(self)
    }
}

/// An inspection is due unless the vehicle is known to be under four years old. A motor trader may do without it.
pub fn papers_due(listing: &Listing, sold_at: Timestamp) -> Vec<VehiclePaper> {
    use VehiclePaper::*;
    let first_registration = listing.description.particulars.attributes.first_registration;
    let first_inspection = first_registration.and_then(|day| day.checked_add_months(AGE_OF_FIRST_INSPECTION));
    match first_inspection {
        _ if !listing.is_vehicle() => Vec::new(),
        Some(day) if day > sold_at.to_utc().date_naive() => {
            vec![RegistrationCertificate, SituationCertificate]
        }
        _ => vec![RegistrationCertificate, SituationCertificate, InspectionReport],
    }
}

impl Payments {
    /// `rows` are what the code opens. Without `chosen`, those of its own basket are handed over.
    pub(in crate::payments) async fn hand_over(
        &self,
        staff: &Staff,
        rows: &[AwardRow],
        chosen: Option<Vec<HandedLot>>,
    ) -> Result<LotTransaction<'_>, Error> {
        let own =
            rows.iter().filter(|row| row.basket == rows[0].basket && row.award.status == AwardStatus::Paid);
        let plain = || {
            own.map(|row| HandedLot { product_id: row.product, record: HandoverRecord::default() }).collect()
        };
        let (client, chosen) = (rows[0].award.client, chosen.unwrap_or_else(plain));
        let mut lots = Vec::new();
        for HandedLot { product_id, record } in chosen {
            let row = rows.iter().find(|row| row.product == product_id);
            lots.push((
                row.ok_or_else(|| Error::invalid("lots", "names a lot that this code does not open"))?,
                record.checked()?,
            ));
        }
        if lots.is_empty() {
            return Err(Refusal::NotToCollect.into());
        }
        let (mut transaction, mut vehicles) =
            (self.lock(&Vec::from_iter(rows.iter().map(|row| row.product))).await?, Vec::new());
        let now = transaction.work.now;
        for (row, record) in lots {
            transaction.turn_to(row.product, Some(client)).await?;
            transaction.step(Event::Collected { client }).await?;
            let declare_by = transaction.lot.listing.is_vehicle().then_some(now + DECLARATION_DELAY);
            vehicles.extend(declare_by.map(|_| row.product));
            table::add_handover(&mut transaction.work.tx, row.id, &record, now, declare_by).await?;
            let line = transaction.work.log(staff.account.id, Action::LotCollected);
            line.lot(row.product).client(client);
        }
        if !vehicles.is_empty() {
            transaction.work.then_at(&DeclarationsDue { client, lots: vehicles }, now + REMINDER_AFTER);
        }
        transaction.flush().await?;
        Ok(transaction)
    }
}

/// Reminds the seller of the vehicles whose transfer it has not said it has declared.
#[derive(Serialize, Deserialize)]
pub struct DeclarationsDue {
    client: ClientId,
    lots: Vec<ProductId>,
}

impl Job for DeclarationsDue {
    const KIND: &str = "declarations_due";
    const AT_ONCE: u32 = 2;
}

impl Handler<DeclarationsDue> for Payments {
    async fn handle(&self, DeclarationsDue { client, lots }: DeclarationsDue, _: JobIdentity) -> JobResult {
        let mut transaction = self.lock(&lots).await?;
        for product in lots {
            let row = awards::get(&mut *transaction.work.tx, product, client).await?;
            let handover = table::handover(&mut transaction.work.tx, row.id).await?;
            let undeclared = handover.filter(|handover| {
                handover.declared_at.is_none() && row.award.status == AwardStatus::Collected
            });
            if let Some(Date(deadline)) = undeclared.and_then(|handover| handover.declare_by) {
                transaction.turn_to(product, Some(client)).await?;
                transaction
                    .tell_staff(transaction.mail_to_seller(MailKind::TransferToDeclare).dated(deadline));
            }
        }
        transaction.flush().await?;
        transaction.work.commit().await?;
        Ok(Vec::new())
    }
}
