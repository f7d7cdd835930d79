//! A line of an invoice: one lot, or the fee on it. Stored as JSON, so it can only be added to.

use chrono::NaiveDate;
use encan_rules::{Cents, LegalMode, ProductId, VatRegime};
use encan_settlement::{Award, Cost, ExemptionGround};
use serde::{Deserialize, Serialize};

use crate::catalogue::{Listing, Lot};
use crate::platform::language::Language;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    pub product: ProductId,
    pub name: String,
    pub reference: Option<String>,
    pub legal_mode: LegalMode,
    pub charge: Charge,
    pub net: Cents,
    pub vat: Cents,
    pub tax: Tax,
    pub vehicle: Option<VehicleIdentity>,
    /// The reference of the decision to sell it.
    pub decision: Option<String>,
    /// What shows that an exempt lot leaves France.
    pub proof: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Charge {
    Lot,
    Fee { basis_points: i64, bid: Cents },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tax {
    /// In hundredths of a percent.
    Rate(i64),
    NotApplicable,
    Margin,
    IntraEu,
    Export,
    /// The buyer accounts for the fee's VAT in his own country.
    ReverseCharge,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct VehicleIdentity {
    pub brand: Option<String>,
    pub model: Option<String>,
    pub version: Option<String>,
    pub plate: Option<String>,
    pub vin: Option<String>,
    pub first_registration: Option<NaiveDate>,
    pub mileage: Option<u32>,
}

impl VehicleIdentity {
    /// A machine with a serial number has one too.
    pub fn of(listing: &Listing) -> Option<Self> {
        let particulars = listing.description.particulars.clone();
        (listing.is_vehicle() || particulars.vehicle_details.vin.is_some()).then_some(Self {
            brand: particulars.brand,
            model: particulars.model,
            version: particulars.version,
            plate: particulars.vehicle_details.plate,
            vin: particulars.vehicle_details.vin,
            first_registration: particulars.attributes.first_registration,
            mileage: particulars.attributes.mileage,
        })
    }
}

impl Line {
    pub fn gross(&self) -> Cents {
        self.net + self.vat
    }

    pub fn is_fee(&self) -> bool {
        self.charge != Charge::Lot
    }

    /// A lot's line, of which nothing is known but its name and its cost.
    pub(super) fn plain(
        product: ProductId,
        name: String,
        reference: Option<String>,
        legal_mode: LegalMode,
        cost: Cost,
    ) -> Self {
        let tax = match cost.vat_regime {
            VatRegime::Standard => Tax::Rate(cost.lot_vat_basis_points),
            VatRegime::None => Tax::NotApplicable,
            VatRegime::Margin => Tax::Margin,
        };
        let (charge, net, vat) = (Charge::Lot, cost.price - cost.lot_vat, cost.lot_vat);
        Self {
            product,
            name,
            reference,
            legal_mode,
            charge,
            net,
            vat,
            tax,
            vehicle: None,
            decision: None,
            proof: None,
        }
    }

    /// The line of the fee on this one, unless there is none.
    pub(super) fn fee(&self, bid: Cents, cost: Cost) -> Option<Self> {
        (cost.fee > Cents::ZERO).then(|| Self {
            charge: Charge::Fee { basis_points: cost.fee_basis_points, bid },
            net: cost.fee,
            vat: cost.fee_vat,
            tax: Tax::Rate(cost.fee_vat_basis_points),
            vehicle: None,
            decision: None,
            ..self.clone()
        })
    }

    /// The lot's line, and its fee's.
    pub fn of_award(lot: &Lot, award: &Award) -> (Self, Option<Self>) {
        let (listing, cost) = (&lot.listing, award.cost(&lot.money_terms()));
        let (name, reference) =
            (listing.description.full_name(Language::Fr), listing.description.reference.clone());
        let line = Self {
            vehicle: VehicleIdentity::of(listing),
            decision: listing.decision(),
            proof: award.exemption.as_ref().map(|exemption| exemption.proof.clone()),
            ..Self::plain(listing.id, name, reference, lot.sale.conditions.legal_mode, cost)
        };
        let taxed = |line: Self| {
            let tax = match (award.exemption.as_ref().map(|exemption| exemption.ground), line.tax) {
                (Some(ExemptionGround::Export), _) => Tax::Export,
                (Some(ExemptionGround::IntraEu), _) if line.is_fee() => Tax::ReverseCharge,
                (Some(ExemptionGround::IntraEu), _) => Tax::IntraEu,
                (None, Tax::Rate(0)) => Tax::NotApplicable,
                (None, tax) => tax,
            };
            Self { tax, ..line }
        };
        let fee = line.fee(award.price, cost);
        (taxed(line), fee.map(taxed))
    }
}
