//! One line of the invoice.

use maud::{Markup, html};

use crate::Line;
use crate::values::{decimal, label, prose, required};
use crate::vat::{Category, ground};

/// "One", in the UN's list of units.
const UNIT: &str = "C62";

pub fn item(rank: usize, line: &Line, category: Category) -> Markup {
    let attributes = line.attributes.iter().filter_map(|(name, value)| label(name).zip(label(value)));
    html! {
        ram:IncludedSupplyChainTradeLineItem {
            ram:AssociatedDocumentLineDocument {
                ram:LineID { (rank) }
                @if let Some(ground) = ground(line) { ram:IncludedNote { ram:Content { (ground) } } }
            }
            ram:SpecifiedTradeProduct {
                @if let Some(id) = label(&line.item_id) { ram:SellerAssignedID { (id) } }
                ram:Name { (required(label(&line.name))) }
                @if let Some(text) = line.description.as_deref().and_then(prose) { ram:Description { (text) } }
                @for (name, value) in attributes {
                    ram:ApplicableProductCharacteristic { ram:Description { (name) } ram:Value { (value) } }
                }
            }
            ram:SpecifiedLineTradeAgreement {
                ram:NetPriceProductTradePrice { ram:ChargeAmount { (decimal(line.net.0)) } }
            }
            ram:SpecifiedLineTradeDelivery { ram:BilledQuantity unitCode=(UNIT) { "1" } }
            ram:SpecifiedLineTradeSettlement {
                ram:ApplicableTradeTax {
                    ram:TypeCode { "VAT" }
                    ram:CategoryCode { (category.code()) }
                    (category.rate())
                }
                ram:SpecifiedTradeSettlementLineMonetarySummation {
                    ram:LineTotalAmount { (decimal(line.net.0)) }
                }
            }
        }
    }
}
