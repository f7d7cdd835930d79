//! The seller, the buyer and the payee.

use maud::{Markup, html};

use crate::identity::Identity;
use crate::values::{label, prose, required};
use crate::{Invoice, Party};

const SIREN_SCHEME: &str = "0002";
const SIRET_SCHEME: &str = "0009";
/// The French directory of those who receive electronic invoices.
const DIRECTORY_SCHEME: &str = "0225";
/// BR-FR-25.
const MAX_ADDRESS_CHARS: usize = 125;
/// BR-FR-12 wants an address even for a party that has none. Mail to this domain goes nowhere.
const NO_ADDRESS: &str = "sans-adresse@inconnu.invalid";

pub fn seller(invoice: &Invoice) -> Markup {
    let (party, identity) = (&invoice.seller, Identity::of(&invoice.seller));
    let vat_number = vat_number(invoice, &identity);
    html! {
        // BR-CO-26 wants some identifier.
        @if identity.legal_number().is_none() { ram:ID { (required(label(&party.name))) } }
        (naming(&party.name, party.legal_mentions.as_deref(), &identity))
        (whereabouts(party, identity.siren.as_deref()))
        @if let Some(number) = vat_number {
            (tax_registration("VA", number))
        } @else if let Some(number) = identity.vat_number.as_deref().or(identity.legal_number()) {
            (tax_registration("FC", number))
        }
    }
}

pub fn buyer(invoice: &Invoice) -> Markup {
    let (party, identity) = (&invoice.buyer, Identity::of(&invoice.buyer));
    html! {
        (naming(&party.name, None, &identity))
        (whereabouts(party, identity.siren.as_deref().filter(|_| invoice.is_buyer_professional)))
        @if let Some(number) = vat_number(invoice, &identity) { (tax_registration("VA", number)) }
    }
}

/// None when it is the seller itself (BR-17).
pub fn payee(invoice: &Invoice) -> Option<Markup> {
    let payee = invoice.payee.as_ref()?;
    let identity = Identity::of_payee(payee);
    let is_seller = match (&identity.siren, &Identity::of(&invoice.seller).siren) {
        (Some(payee), Some(seller)) => payee == seller,
        _ => payee.name == invoice.seller.name,
    };
    (!is_seller).then(|| naming(&payee.name, None, &identity))
}

pub fn recipient(party: &Party) -> Markup {
    html! {
        ram:Name { (required(label(&party.name))) }
        (postal_address(party))
    }
}

/// BR-O-02 forbids any on an invoice outside VAT.
fn vat_number<'a>(invoice: &Invoice, identity: &'a Identity) -> Option<&'a str> {
    identity.vat_number.as_deref().filter(|_| !invoice.is_outside_vat())
}

fn tax_registration(scheme: &str, number: &str) -> Markup {
    html! { ram:SpecifiedTaxRegistration { ram:ID schemeID=(scheme) { (number) } } }
}

fn naming(name: &str, legal_mentions: Option<&str>, identity: &Identity) -> Markup {
    html! {
        @if let Some(siret) = &identity.siret { ram:GlobalID schemeID=(SIRET_SCHEME) { (siret) } }
        ram:Name { (required(label(name))) }
        @if let Some(mentions) = legal_mentions.and_then(prose) { ram:Description { (mentions) } }
        @if let Some(number) = identity.legal_number() {
            ram:SpecifiedLegalOrganization {
                ram:ID schemeID=[identity.siren.is_some().then_some(SIREN_SCHEME)] { (number) }
            }
        }
    }
}

fn whereabouts(party: &Party, in_directory: Option<&str>) -> Markup {
    let email =
        party.email.as_deref().and_then(label).filter(|email| email.chars().count() <= MAX_ADDRESS_CHARS);
    let (scheme, address) = match in_directory {
        Some(siren) => (DIRECTORY_SCHEME, siren),
        None => ("EM", email.as_deref().unwrap_or(NO_ADDRESS)),
    };
    html! {
        @if let Some(email) = &email {
            ram:DefinedTradeContact { ram:EmailURIUniversalCommunication { ram:URIID { (email) } } }
        }
        (postal_address(party))
        ram:URIUniversalCommunication { ram:URIID schemeID=(scheme) { (address) } }
    }
}

fn postal_address(party: &Party) -> Markup {
    let mut street = party.street.iter().filter_map(|line| label(line));
    let (first, second) = (street.next(), street.next());
    let rest = label(&street.collect::<Vec<_>>().join(", "));
    html! {
        ram:PostalTradeAddress {
            @if let Some(code) = party.postal_code.as_deref().and_then(label) { ram:PostcodeCode { (code) } }
            @if let Some(line) = first { ram:LineOne { (line) } }
            @if let Some(line) = second { ram:LineTwo { (line) } }
            @if let Some(line) = rest { ram:LineThree { (line) } }
            @if let Some(city) = party.city.as_deref().and_then(label) { ram:CityName { (city) } }
            ram:CountryID { (required(label(&party.country.to_ascii_uppercase()))) }
        }
    }
}
