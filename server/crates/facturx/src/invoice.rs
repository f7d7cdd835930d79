//! What an invoice says. All amounts are in euros.

use chrono::NaiveDate;
use encan_rules::Cents;

#[derive(Clone, Debug)]
pub struct Invoice {
    /// At most 35 letters, digits and `-+_/`.
    pub number: String,
    pub issued_on: NaiveDate,
    pub due_on: NaiveDate,
    pub sold_on: NaiveDate,
    /// The number and date of an invoice. It makes this a credit note, whose amounts are positive too.
    pub cancels: Option<(String, NaiveDate)>,
    pub seller: Party,
    pub buyer: Party,
    pub is_buyer_professional: bool,
    /// When someone other than the issuer is paid.
    pub payee: Option<Payee>,
    pub iban: Option<String>,
    pub bic: Option<String>,
    pub payment_reference: String,
    pub notes: Notes,
    /// At least one, and no more than [`lines_that_fit`](crate::lines_that_fit).
    pub lines: Vec<Line>,
    pub prepaid: Cents,
}

#[derive(Clone, Debug, Default)]
pub struct Party {
    pub name: String,
    pub street: Vec<String>,
    pub postal_code: Option<String>,
    pub city: Option<String>,
    /// Two letters, from ISO 3166.
    pub country: String,
    /// Any registration number, for a foreign party.
    pub siret: Option<String>,
    pub vat_number: Option<String>,
    pub email: Option<String>,
    /// Such as the legal form and the capital. The format holds them for the seller only.
    pub legal_mentions: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Payee {
    pub name: String,
    pub siret: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// For late payment.
    pub penalties: String,
    pub recovery_costs: String,
    /// For early payment.
    pub discount: String,
    pub others: Vec<String>,
}

/// One unit of something.
#[derive(Clone, Debug)]
pub struct Line {
    pub name: String,
    pub description: Option<String>,
    pub item_id: String,
    /// Names and values, such as a vehicle's plate.
    pub attributes: Vec<(String, String)>,
    pub is_service: bool,
    pub net: Cents,
    /// Rounded by the caller. The invoice's VAT is the sum of these.
    pub vat: Cents,
    pub tax: Tax,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Tax {
    Standard {
        basis_points: i64,
    },
    /// The seller is outside VAT, or its territory has none.
    NotApplicable,
    /// Second-hand goods.
    Margin,
    /// An exempt supply to a business in another member state.
    IntraEu,
    Export,
    /// A service to a business in another member state.
    ReverseCharge,
}

impl Invoice {
    pub(crate) fn net(&self) -> Cents {
        Cents(self.lines.iter().map(|line| line.net.0).sum())
    }

    pub(crate) fn vat(&self) -> Cents {
        Cents(self.lines.iter().map(|line| line.vat.0).sum())
    }

    pub(crate) fn total(&self) -> Cents {
        Cents(self.net().0 + self.vat().0)
    }

    pub(crate) fn is_paid(&self) -> bool {
        self.prepaid == self.total()
    }

    pub(crate) fn is_outside_vat(&self) -> bool {
        self.lines.iter().all(|line| line.tax == Tax::NotApplicable)
    }
}
