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
    pub report: ReportTexts,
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
    pub marketplace: String,
    pub other_lots: String,
    pub one_payment: String,
    pub scan: String,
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
    pub fingerprint: String,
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
    pub invoices: String,
    pub slot: String,
    pub deadline: String,
    pub carrier: String,
    pub lot: String,
    pub plate: String,
    pub handed_over: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReportTexts {
    pub title: String,
    pub day: String,
    pub provisional: String,
    pub total: String,
    pub share_sold: String,
    pub gain: String,
    pub bidders: String,
    pub result: String,
    pub lots: String,
    pub sold: String,
    pub opening_total: String,
    pub undecided: String,
    pub unsold: String,
    pub bids: String,
    pub buyers: String,
    pub unpaid: String,
    pub uncollected: String,
    pub by_category: String,
    pub by_gain: String,
    pub no_gain: String,
    pub gain_between: String,
    pub gain_over: String,
    pub best_lots: String,
}

/// What invoices and transfer declarations say in French only.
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
    pub cancels_all: String,
    pub cancels_part: String,
    pub services: String,
    pub fees_collected: String,
    pub fees_credited: String,
    pub no_vat_on_lots: String,
    pub no_vat_on_fees: String,
    pub margin_line: String,
    pub intra_eu: String,
    pub export: String,
    pub export_of_services: String,
    pub reverse_charge: String,
    pub proof: String,
    pub decision: String,
    pub registration_number: String,
    pub paid_with: String,
    pub no_discount: String,
    pub recovery_costs: String,
    pub no_recovery_costs: String,
    pub vehicle: VehicleLabels,
    pub declaration: DeclarationTexts,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct VehicleLabels {
    pub brand: String,
    pub model: String,
    pub version: String,
    pub plate: String,
    pub vin: String,
    pub first_registration: String,
    pub mileage: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DeclarationTexts {
    pub title: String,
    pub former_owner: String,
    pub new_owner: String,
    pub type_and_variant: String,
    pub national_kind: String,
    pub form_number: String,
    pub date: String,
    pub birth: String,
    pub papers: String,
    pub registration_certificate: String,
    pub situation_certificate: String,
    pub inspection_report: String,
    pub copy: String,
    pub duty: String,
    pub deadline: String,
    pub not_the_form: String,
}
