//! What an order would change, and what it could not. It takes no lock, so the batch decides each lot again.

use encan_rules::ProductId;
use encan_store::ROWS_PER_STATEMENT;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::decide::Decider;
use super::{Batches, Case, Chosen, Hindrance, Objection, Order};
use crate::accounts::sellers::{self, SellerId};
use crate::catalogue::sale_days::SaleDay;
use crate::catalogue::{Listing, product_not_found};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::vehicle::Vehicle;
use crate::selling::lot_values::FieldChange;

const SHOWN_LOTS: usize = 200;

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    pub change_count: usize,
    /// Those that are already as the order wants them.
    pub unchanged_count: usize,
    pub refused_count: usize,
    /// Of the changes, those that a moderator would have to approve before the public sees them.
    pub review_count: usize,
    /// The first 200 that would change.
    pub changes: Vec<LotForecast>,
    /// The first 200 that cannot.
    pub refusals: Vec<LotForecast>,
    /// All the refusals, counted by their code, field and hindrance.
    pub reasons: Vec<CountedObjection>,
    /// Send it with the order, which is then refused if its lots are no longer those, or have been edited since.
    pub preview_token: String,
}

/// A lot, as a report names it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NamedLot {
    pub product_id: ProductId,
    /// Empty for a lot that the caller may not see.
    pub product_name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    #[schema(required)]
    pub reference: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct LotForecast {
    pub lot: NamedLot,
    /// In the file, for an import.
    #[schema(required)]
    pub row: Option<u32>,
    pub changes: Vec<FieldChange>,
    #[schema(required)]
    pub objection: Option<Objection>,
}

#[derive(Serialize, ToSchema)]
pub struct CountedObjection {
    /// That of the first such lot.
    objection: Objection,
    count: usize,
}

impl NamedLot {
    /// `seller` is the caller's, or `None` for an administrator.
    pub fn of(product_id: ProductId, listing: Option<&Listing>, seller: Option<SellerId>) -> Self {
        let own = listing.filter(|listing| seller.is_none_or(|seller| seller == listing.seller));
        let mut description = own.map(|listing| listing.description.clone());
        description.iter_mut().for_each(|description| description.make_readable());
        Self {
            product_id,
            vehicle: description.as_ref().and_then(|description| description.vehicle()),
            reference: description.as_ref().and_then(|description| description.reference.clone()),
            product_name: description.map(|description| description.name).unwrap_or_default(),
        }
    }
}

pub fn preview_token(lots: &[Chosen]) -> String {
    let mut stamps: Vec<_> = lots.iter().map(|lot| (lot.product, lot.revision)).collect();
    stamps.sort_unstable();
    let digest = stamps.iter().fold(Sha256::new(), |digest, (product, revision)| {
        digest.chain_update(product.0.to_le_bytes()).chain_update(revision.unwrap_or_default().to_le_bytes())
    });
    hex::encode(&digest.finalize()[..12])
}

pub fn check_preview_token(sent: Option<&str>, lots: &[Chosen]) -> Result<(), Error> {
    match sent {
        Some(sent) if sent != preview_token(lots) => {
            Err(ErrorCode::StaleRevision.because("the lots have changed since the preview; look at it again"))
        }
        _ => Ok(()),
    }
}

impl Forecast {
    /// Returns whether the lot would change.
    pub fn add(
        &mut self,
        decider: &mut Decider<'_>,
        chosen: &Chosen,
        case: Option<&Case>,
        row: Option<u32>,
    ) -> bool {
        let seller = decider.seller;
        let shown = |changes, objection| {
            let lot = NamedLot::of(chosen.product, case.map(|case| &case.listing), seller);
            LotForecast { lot, row, changes, objection }
        };
        let decided = case
            .ok_or_else(|| product_not_found().into())
            .and_then(|case| Ok((decider.decide(chosen, case)?, case)));
        match decided {
            Ok((step, case)) => {
                self.change_count += 1;
                self.review_count +=
                    usize::from(decider.is_moderated && step.needs_review(decider.order, case));
                if self.changes.len() < SHOWN_LOTS {
                    self.changes.push(shown(step.changes(decider.order, case, decider.day.as_ref()), None));
                }
                return true;
            }
            Err(Objection { hindrance: Some(Hindrance::NoChange), .. }) => self.unchanged_count += 1,
            Err(objection) => {
                self.refused_count += 1;
                let kind = |of: &Objection| (of.error_code, of.field.clone(), of.hindrance);
                match self.reasons.iter_mut().find(|counted| kind(&counted.objection) == kind(&objection)) {
                    Some(counted) => counted.count += 1,
                    None => self.reasons.push(CountedObjection { objection: objection.clone(), count: 1 }),
                }
                if self.refusals.len() < SHOWN_LOTS {
                    self.refusals.push(shown(Vec::new(), Some(objection)));
                }
            }
        }
        false
    }
}

impl Batches {
    pub async fn decider<'a>(
        &'a self,
        order: &'a Order,
        seller: Option<SellerId>,
        day: Option<SaleDay>,
    ) -> Result<Decider<'a>, Error> {
        let mut tx = self.database.begin_snapshot().await?;
        let mut decider =
            Decider::new(&mut tx, (order, seller), day, &self.settings, self.clock.now()).await?;
        if let Some(seller) = seller {
            decider.is_moderated = sellers::get(&mut *tx, seller).await?.is_moderated;
        }
        Ok(decider)
    }

    /// Those that exist, in the order given. Give 1 to 128.
    pub async fn cases(&self, products: &[ProductId]) -> sqlx::Result<Vec<Case>> {
        Case::read(&self.database, &self.engine, products).await
    }

    /// `day` is the one that the order names, stored or not.
    pub async fn forecast(
        &self,
        order: &Order,
        seller: Option<SellerId>,
        day: Option<SaleDay>,
        lots: &[Chosen],
    ) -> Result<Forecast, Error> {
        let mut decider = self.decider(order, seller, day).await?;
        let mut forecast = Forecast { preview_token: preview_token(lots), ..Forecast::default() };
        for some in lots.chunks(ROWS_PER_STATEMENT) {
            let cases = self.cases(&some.iter().map(|lot| lot.product).collect::<Vec<_>>()).await?;
            for chosen in some {
                forecast.add(
                    &mut decider,
                    chosen,
                    cases.iter().find(|case| case.lot.product == chosen.product),
                    None,
                );
            }
        }
        Ok(forecast)
    }
}
