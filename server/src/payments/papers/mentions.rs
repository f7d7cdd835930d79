//! What an invoice says in French alone, the same in its PDF and in its XML.

use encan_facturx::Notes;
use encan_rules::Cents;

use super::texts::{self, MENTIONS, fill};
use crate::payments::invoicing::invoice::Invoice;
use crate::payments::invoicing::{Line, Tax, VehicleIdentity};
use crate::platform::language::Language::Fr;

pub fn line_name(line: &Line) -> String {
    let french = texts::of(Fr);
    if line.is_fee() { french.pair(&french.invoice.fee, &line.name) } else { line.name.clone() }
}

/// Labels and values, for what is known.
pub fn vehicle_facts(vehicle: &VehicleIdentity) -> Vec<(String, String)> {
    let VehicleIdentity { brand, model, version, plate, vin, first_registration, mileage } = vehicle.clone();
    let labels = &MENTIONS.vehicle;
    let facts = [
        (&labels.brand, brand),
        (&labels.model, model),
        (&labels.version, version),
        (&labels.plate, plate),
        (&labels.vin, vin),
        (
            &labels.first_registration,
            first_registration.map(|day| day.format(&texts::of(Fr).formats.day).to_string()),
        ),
        (&labels.mileage, mileage.map(kilometres)),
    ];
    facts.into_iter().filter_map(|(label, value)| Some((label.clone(), value?))).collect()
}

pub(super) fn kilometres(mileage: u32) -> String {
    format!("{}\u{a0}km", Fr.number(mileage.into()))
}

/// Why lines show no VAT. A seller's ground for charging none stands in its own legal mentions.
pub(super) fn on_vat(invoice: &Invoice) -> Vec<String> {
    let (french, is_for_fees) = (texts::of(Fr), invoice.marketplace_issuer.is_some());
    let mention = |tax| match tax {
        Tax::Rate(_) => None,
        Tax::NotApplicable if is_for_fees => Some(&MENTIONS.no_vat_on_fees),
        Tax::NotApplicable if invoice.lines.iter().filter(|line| !line.is_fee()).count() > 1 => {
            Some(&MENTIONS.no_vat_on_lots)
        }
        Tax::NotApplicable => Some(&MENTIONS.no_vat),
        Tax::Margin => Some(&MENTIONS.margin),
        Tax::IntraEu => Some(&MENTIONS.intra_eu),
        Tax::Export if is_for_fees => Some(&MENTIONS.export_of_services),
        Tax::Export => Some(&MENTIONS.export),
        Tax::ReverseCharge => Some(&MENTIONS.reverse_charge),
    };
    let proofs = invoice
        .distinct(|line| line.proof.as_deref())
        .into_iter()
        .map(|proof| french.pair(&MENTIONS.proof, proof));
    invoice.taxes().into_iter().filter_map(|sum| mention(sum.tax).cloned()).chain(proofs).collect()
}

/// Who draws it up for whom, and under which terms the lots were sold.
pub(super) fn on_sale(invoice: &Invoice) -> Vec<String> {
    let french = texts::of(Fr);
    let cancelled =
        invoice.cancels.as_ref().map(|cancelled| (cancelled.number.as_str(), cancelled.is_partial));
    let values = [
        ("marketplace", &*invoice.marketplace),
        ("seller", &*invoice.seller_name),
        ("invoice", cancelled.unwrap_or_default().0),
    ];
    let mandate = match (&invoice.marketplace_issuer, cancelled) {
        (None, None) => &MENTIONS.invoice_mandate,
        (None, Some(_)) => &MENTIONS.credit_mandate,
        (Some(_), None) => &MENTIONS.fees_collected,
        (Some(_), Some(_)) => &MENTIONS.fees_credited,
    };
    let extent = cancelled
        .map(|(_, is_partial)| if is_partial { &MENTIONS.cancels_part } else { &MENTIONS.cancels_all });
    let mandate =
        Vec::from_iter([mandate].into_iter().chain(extent).map(|text| fill(text, &values))).join(" ");
    let modes =
        invoice.distinct(|line| Some(french.legal_mode(line.legal_mode))).into_iter().map(str::to_owned);
    let decisions = invoice
        .distinct(|line| line.decision.as_deref())
        .into_iter()
        .map(|text| french.pair(&MENTIONS.decision, text));
    [mandate].into_iter().chain(modes).chain(decisions).collect()
}

fn penalties(invoice: &Invoice) -> &'static String {
    if invoice.buyer.is_professional {
        &MENTIONS.professional_penalties
    } else {
        &MENTIONS.consumer_penalties
    }
}

pub(super) fn on_payment(invoice: &Invoice) -> Vec<String> {
    let is_paid = invoice.already_paid > Cents::ZERO && invoice.due() == Cents::ZERO;
    if invoice.cancels.is_some() || is_paid {
        return Vec::new();
    }
    let payable = fill(&MENTIONS.payable, &[("date", &texts::of(Fr).day(invoice.due_at, invoice.time_zone))]);
    vec![format!("{payable} {}", MENTIONS.no_discount), penalties(invoice).clone()]
}

pub fn notes(invoice: &Invoice) -> Notes {
    let recovery =
        if invoice.buyer.is_professional { &MENTIONS.recovery_costs } else { &MENTIONS.no_recovery_costs };
    let reason = invoice.cancels.iter().map(|cancelled| cancelled.reason.clone());
    let warning = invoice.is_fictional.then(|| texts::of(Fr).fictional.clone());
    Notes {
        penalties: penalties(invoice).clone(),
        recovery_costs: recovery.clone(),
        discount: MENTIONS.no_discount.clone(),
        others: warning.into_iter().chain(reason).chain(on_vat(invoice)).chain(on_sale(invoice)).collect(),
    }
}
