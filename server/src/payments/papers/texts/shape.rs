//! What each file of words must hold.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Texts {
    pub fictional: String,
    pub numbering: String,
    pub drawn_up: String,
    pub seller: String,
    pub buyer: String,
    pub vat_number: String,
    pub lot: String,
    pub lot_reference: String,
    pub brokerage: String,
    pub public_auction: String,
    pub formats: Formats,
    pub invoice: InvoiceTexts,
    pub minutes: MinutesTexts,
    pub release: ReleaseTexts,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Formats {
    pub day: String,
    pub pair: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InvoiceTexts {
    pub title: String,
    pub credit_note: String,
    pub issued: String,
    pub sold: String,
    pub due: String,
    pub cancelled: String,
    pub reason: String,
    pub nature: String,
    pub designation: String,
    pub quantity: String,
    pub unit_price: String,
    pub net_unit_price: String,
    pub amount: String,
    pub net_amount: String,
    pub vat: String,
    pub fee: String,
    pub net_fee: String,
    pub margin_lot: String,
    pub net_total: String,
    pub total: String,
    pub deposit: String,
    pub already_paid: String,
    pub amount_due: String,
    pub credited: String,
    pub transfer: String,
    pub transfer_reference: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MinutesTexts {
    pub title: String,
    pub result: String,
    pub closed: String,
    pub outcome: String,
    pub won: String,
    pub knocked_down: String,
    pub subject_to_seller: String,
    pub no_bids: String,
    pub reserve_not_met: String,
    pub withdrawn: String,
    pub reason: String,
    pub highest_bid: String,
    pub highest_bidder: String,
    pub bidders: String,
    pub follow_up: String,
    pub terms: String,
    pub start: String,
    pub end: String,
    pub extension: String,
    pub opening_price: String,
    pub reserve: String,
    pub unpublished: String,
    pub step: String,
    pub step_from: String,
    pub deposit: String,
    pub no_vat: String,
    pub standard_vat: String,
    pub margin_vat: String,
    pub admission: String,
    pub professionals_only: String,
    pub by_authorization: String,
    pub history: String,
    pub time: String,
    pub bidder: String,
    pub automatic: String,
    pub cancelled: String,
    pub recalculated: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReleaseTexts {
    pub title: String,
    pub code: String,
    pub paid: String,
    pub place: String,
    pub details: String,
    pub handover: String,
    pub signature: String,
}

/// What an invoice says in French only.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Mentions {
    pub number: String,
    pub dated: String,
    pub goods: String,
    pub goods_and_services: String,
    pub gross_price: String,
    pub share_of: String,
    pub vat_on: String,
    pub invoice_mandate: String,
    pub credit_mandate: String,
    pub no_vat: String,
    pub margin: String,
    pub settled: String,
    pub paid: String,
    pub payable: String,
    pub professional_penalties: String,
    pub consumer_penalties: String,
}
