//! How much is owed, to whom and by when.

use maud::{Markup, html};

use crate::values::{code, date, decimal, digits, label, required};
use crate::vat::{Category, breakdown};
use crate::{Invoice, party};

const CURRENCY: &str = "EUR";
const CREDIT_TRANSFER: &str = "30";

pub fn settlement(invoice: &Invoice, categories: &[Category]) -> Markup {
    // BR-FR-CO-07 lets only a paid invoice fall due before its date.
    let due_on = if invoice.is_paid() { invoice.due_on } else { invoice.due_on.max(invoice.issued_on) };
    html! {
        ram:ApplicableHeaderTradeSettlement {
            @if let Some(reference) = label(&invoice.payment_reference) { ram:PaymentReference { (reference) } }
            ram:InvoiceCurrencyCode { (CURRENCY) }
            @if let Some(payee) = party::payee(invoice) { ram:PayeeTradeParty { (payee) } }
            @if let Some(iban) = invoice.iban.as_deref().and_then(code) { (transfer(&iban, invoice.bic.as_deref())) }
            (breakdown(&invoice.lines, categories))
            ram:SpecifiedTradePaymentTerms { ram:DueDateDateTime { (date(due_on)) } }
            (totals(invoice))
            @if let Some((number, issued_on)) = &invoice.cancels {
                ram:InvoiceReferencedDocument {
                    ram:IssuerAssignedID { (required(label(number))) }
                    ram:FormattedIssueDateTime { qdt:DateTimeString format="102" { (digits(*issued_on)) } }
                }
            }
        }
    }
}

fn transfer(iban: &str, bic: Option<&str>) -> Markup {
    html! {
        ram:SpecifiedTradeSettlementPaymentMeans {
            ram:TypeCode { (CREDIT_TRANSFER) }
            ram:PayeePartyCreditorFinancialAccount { ram:IBANID { (iban) } }
            @if let Some(bic) = bic.and_then(code) {
                ram:PayeeSpecifiedCreditorFinancialInstitution { ram:BICID { (bic) } }
            }
        }
    }
}

fn totals(invoice: &Invoice) -> Markup {
    html! {
        ram:SpecifiedTradeSettlementHeaderMonetarySummation {
            ram:LineTotalAmount { (decimal(invoice.net().0)) }
            ram:TaxBasisTotalAmount { (decimal(invoice.net().0)) }
            ram:TaxTotalAmount currencyID=(CURRENCY) { (decimal(invoice.vat().0)) }
            ram:GrandTotalAmount { (decimal(invoice.total().0)) }
            ram:TotalPrepaidAmount { (decimal(invoice.prepaid.0)) }
            ram:DuePayableAmount { (decimal(invoice.total().0 - invoice.prepaid.0)) }
        }
    }
}
