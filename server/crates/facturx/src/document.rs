//! The whole document, in the order that the schema wants.

use maud::{Markup, PreEscaped, html};

use crate::identity::Identity;
use crate::settlement::settlement;
use crate::values::{date, label, prose, required};
use crate::vat::Category;
use crate::{Invoice, line, party};

const PROFILE: &str = "urn:cen.eu:en16931:2017";
const INVOICE: &str = "380";
const CREDIT_NOTE: &str = "381";
/// Where French VAT applies.
const DOMESTIC: [&str; 4] = ["FR", "GP", "MQ", "RE"];

/// The invoice in the Cross Industry Invoice syntax.
pub fn xml(invoice: &Invoice) -> String {
    let categories = Category::of_lines(invoice);
    let document = html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        rsm:CrossIndustryInvoice
            xmlns:rsm="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100"
            xmlns:ram="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100"
            xmlns:qdt="urn:un:unece:uncefact:data:standard:QualifiedDataType:100"
            xmlns:udt="urn:un:unece:uncefact:data:standard:UnqualifiedDataType:100"
        {
            rsm:ExchangedDocumentContext {
                ram:BusinessProcessSpecifiedDocumentContextParameter { ram:ID { (billing_mode(invoice)) } }
                ram:GuidelineSpecifiedDocumentContextParameter { ram:ID { (PROFILE) } }
            }
            (heading(invoice))
            rsm:SupplyChainTradeTransaction {
                @for (index, (line, category)) in invoice.lines.iter().zip(&categories).enumerate() {
                    (line::item(index + 1, line, *category))
                }
                ram:ApplicableHeaderTradeAgreement {
                    ram:SellerTradeParty { (party::seller(invoice)) }
                    ram:BuyerTradeParty { (party::buyer(invoice)) }
                }
                ram:ApplicableHeaderTradeDelivery {
                    @if categories.contains(&Category::IntraEu) {
                        ram:ShipToTradeParty { (party::recipient(&invoice.buyer)) }
                    }
                    ram:ActualDeliverySupplyChainEvent { ram:OccurrenceDateTime { (date(invoice.sold_on)) } }
                }
                (settlement(invoice, &categories))
            }
        }
    };
    document.into_string()
}

fn heading(invoice: &Invoice) -> Markup {
    let notes = &invoice.notes;
    let coded = [
        ("PMD", notes.penalties.as_str()),
        ("PMT", &notes.recovery_costs),
        ("AAB", &notes.discount),
        ("BAR", treatment(invoice)),
    ];
    html! {
        rsm:ExchangedDocument {
            ram:ID { (required(label(&invoice.number))) }
            ram:TypeCode { (if invoice.cancels.is_some() { CREDIT_NOTE } else { INVOICE }) }
            ram:IssueDateTime { (date(invoice.issued_on)) }
            @for (subject, text) in coded {
                ram:IncludedNote { ram:Content { (required(prose(text))) } ram:SubjectCode { (subject) } }
            }
            @for text in notes.others.iter().filter_map(|text| prose(text)) {
                ram:IncludedNote { ram:Content { (text) } }
            }
        }
    }
}

/// BT-23: goods, services or both, and then whether it is already paid.
fn billing_mode(invoice: &Invoice) -> String {
    let nature = match invoice.lines.iter().filter(|line| line.is_service).count() {
        0 => 'B',
        services if services == invoice.lines.len() => 'S',
        _ => 'M',
    };
    format!("{nature}{}", if invoice.is_paid() { 2 } else { 1 })
}

/// Tells an approved platform whether to deliver the invoice, or only to report it. It cannot deliver to a
/// business whose SIREN is unknown.
fn treatment(invoice: &Invoice) -> &'static str {
    let is_domestic = DOMESTIC.iter().any(|country| country.eq_ignore_ascii_case(&invoice.buyer.country));
    match (is_domestic, invoice.is_buyer_professional) {
        _ if invoice.is_outside_vat() => "OUTOFSCOPE",
        (true, true) if Identity::of(&invoice.buyer).siren.is_some() => "B2B",
        (true, _) => "B2C",
        (false, true) => "B2BINT",
        (false, false) => "B2CINT",
    }
}
