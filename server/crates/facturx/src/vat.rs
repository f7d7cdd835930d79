//! Sorting lines into the standard's VAT categories.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use crate::identity::Identity;
use crate::values::decimal;
use crate::{Invoice, Line, Tax};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Standard { basis_points: i64 },
    ZeroRated,
    Exempt,
    IntraEu,
    Export,
    ReverseCharge,
    OutsideVat,
}

impl Category {
    /// One for each line. `OutsideVat` cannot share an invoice (BR-O-11), and three others need the parties'
    /// numbers (BR-IC-02, BR-G-02, BR-AE-02). A line that cannot have its own is `Exempt`, with the same ground.
    pub fn of_lines(invoice: &Invoice) -> Vec<Self> {
        let (seller, buyer) = (Identity::of(&invoice.seller), Identity::of(&invoice.buyer));
        let (is_seller_registered, is_buyer_registered) =
            (seller.vat_number.is_some(), buyer.vat_number.is_some());
        let is_outside_vat = invoice.is_outside_vat();
        let category = |line: &Line| match line.tax {
            Tax::Standard { basis_points: 0 } => Self::ZeroRated,
            Tax::Standard { basis_points } => Self::Standard { basis_points },
            Tax::NotApplicable if is_outside_vat => Self::OutsideVat,
            Tax::IntraEu if is_seller_registered && is_buyer_registered => Self::IntraEu,
            Tax::Export if is_seller_registered => Self::Export,
            Tax::ReverseCharge if is_buyer_registered || buyer.legal_number().is_some() => {
                Self::ReverseCharge
            }
            Tax::Margin | Tax::NotApplicable | Tax::IntraEu | Tax::Export | Tax::ReverseCharge => {
                Self::Exempt
            }
        };
        invoice.lines.iter().map(category).collect()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Standard { .. } => "S",
            Self::ZeroRated => "Z",
            Self::Exempt => "E",
            Self::IntraEu => "K",
            Self::Export => "G",
            Self::ReverseCharge => "AE",
            Self::OutsideVat => "O",
        }
    }

    pub fn rate(self) -> Markup {
        let basis_points = if let Self::Standard { basis_points } = self { basis_points } else { 0 };
        html! { @if self != Self::OutsideVat { ram:RateApplicablePercent { (decimal(basis_points)) } } }
    }

    fn exemption_code(self, lines: &[&Line]) -> Option<&'static str> {
        match self {
            Self::Standard { .. } | Self::ZeroRated => None,
            Self::Exempt => lines.iter().all(|line| line.tax == Tax::Margin).then_some("VATEX-EU-F"),
            Self::IntraEu => Some("VATEX-EU-IC"),
            Self::Export => Some("VATEX-EU-G"),
            Self::ReverseCharge => Some("VATEX-EU-AE"),
            Self::OutsideVat => Some("VATEX-EU-O"),
        }
    }
}

/// Why the line bears no VAT.
pub fn ground(line: &Line) -> Option<&'static str> {
    match line.tax {
        Tax::Standard { .. } => None,
        Tax::NotApplicable => Some("TVA non applicable"),
        Tax::Margin => Some("Régime particulier - Biens d'occasion"),
        Tax::IntraEu => Some("Exonération de TVA, article 262 ter I du CGI"),
        Tax::Export if line.is_service => Some("Exonération de TVA, article 263 du CGI"),
        Tax::Export => Some("Exonération de TVA, article 262 I du CGI"),
        Tax::ReverseCharge => Some("Autoliquidation"),
    }
}

/// The rules allow one entry for each category and rate, so an entry may give several grounds.
pub fn breakdown(lines: &[Line], categories: &[Category]) -> Markup {
    let mut groups: BTreeMap<Category, Vec<&Line>> = BTreeMap::new();
    for (line, category) in lines.iter().zip(categories) {
        groups.entry(*category).or_default().push(line);
    }
    html! {
        @for (category, lines) in groups {
            @let grounds: BTreeSet<_> = lines.iter().copied().filter_map(ground).collect();
            ram:ApplicableTradeTax {
                ram:CalculatedAmount { (decimal(lines.iter().map(|line| line.vat.0).sum())) }
                ram:TypeCode { "VAT" }
                @if !grounds.is_empty() { ram:ExemptionReason { (Vec::from_iter(grounds).join(" ; ")) } }
                ram:BasisAmount { (decimal(lines.iter().map(|line| line.net.0).sum())) }
                ram:CategoryCode { (category.code()) }
                @if let Some(code) = category.exemption_code(&lines) { ram:ExemptionReasonCode { (code) } }
                (category.rate())
            }
        }
    }
}
