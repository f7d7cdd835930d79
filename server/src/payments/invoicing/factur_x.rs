//! An invoice as Factur-X says it.

use encan_facturx::{Party, Payee};
use encan_rules::Timestamp;

use super::invoice::{Buyer, Invoice};
use super::{Line, Tax};
use crate::payments::papers::mentions;

const FRANCE: &str = "FR";

fn line(line: &Line) -> encan_facturx::Line {
    use encan_facturx::Tax as Their;
    encan_facturx::Line {
        name: mentions::line_name(line),
        description: line.reference.clone(),
        item_id: line.product.to_string(),
        attributes: line.vehicle.iter().flat_map(mentions::vehicle_facts).collect(),
        is_service: line.is_fee(),
        net: line.net,
        vat: line.vat,
        tax: match line.tax {
            Tax::NotApplicable | Tax::Rate(0) => Their::NotApplicable,
            Tax::Rate(basis_points) => Their::Standard { basis_points },
            Tax::Margin => Their::Margin,
            Tax::IntraEu => Their::IntraEu,
            Tax::Export => Their::Export,
            Tax::ReverseCharge => Their::ReverseCharge,
        },
    }
}

pub(super) fn lines_that_fit<'a>(lines: impl Iterator<Item = &'a Line>) -> usize {
    encan_facturx::lines_that_fit(&Vec::from_iter(lines.map(line)))
}

/// Format 1 has only the address's lines, the last of which names a foreign country.
fn buyer(Buyer { name, address, siret, vat_number, details, .. }: &Buyer) -> Party {
    let named_country =
        address.last().filter(|line| line.len() == 2 && line.bytes().all(|byte| byte.is_ascii_uppercase()));
    Party {
        name: name.clone(),
        street: if details.country.is_some() {
            Vec::from_iter(details.street.clone())
        } else {
            address.clone()
        },
        postal_code: details.postal_code.clone(),
        city: details.city.clone(),
        country: details.country.as_ref().or(named_country).map_or(FRANCE, String::as_str).to_owned(),
        siret: siret.clone(),
        vat_number: vat_number.clone(),
        email: details.email.clone(),
        legal_mentions: None,
    }
}

impl Invoice {
    /// `None` for one that was issued as a plain PDF.
    pub fn factur_x(&self) -> Option<String> {
        let day = |time: Timestamp| time.to_utc().with_timezone(&self.time_zone).date_naive();
        let (name, issuer) = self.issuer();
        let invoice = encan_facturx::Invoice {
            number: self.number.clone(),
            issued_on: day(self.issued_at),
            due_on: day(self.due_at.max(self.issued_at)),
            sold_on: day(self.sold_at),
            cancels: self
                .cancels
                .as_ref()
                .map(|cancelled| (cancelled.number.clone(), day(cancelled.issued_at))),
            seller: Party {
                name: name.to_owned(),
                street: vec![issuer.street.clone()],
                postal_code: Some(issuer.postal_code.clone()),
                city: Some(issuer.city.clone()),
                country: FRANCE.to_owned(),
                siret: issuer.siret.clone(),
                vat_number: issuer.vat_number.clone(),
                email: issuer.email.clone(),
                legal_mentions: issuer.legal_mentions.clone(),
            },
            buyer: buyer(&self.buyer),
            is_buyer_professional: self.buyer.is_professional,
            payee: (self.marketplace_issuer.is_some())
                .then(|| Payee { name: self.seller_name.clone(), siret: self.seller.siret.clone() }),
            iban: self.seller.iban.clone(),
            bic: self.seller.bic.clone(),
            payment_reference: self.transfer_reference.clone(),
            notes: mentions::notes(self),
            lines: self.lines.iter().map(line).collect(),
            prepaid: self.deposit_credit + self.already_paid,
        };
        self.is_factur_x.then(|| encan_facturx::xml(&invoice))
    }
}
