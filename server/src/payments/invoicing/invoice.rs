//! An invoice or a credit note, with all that it says. It is stored as JSON, so this can only be added to. It
//! never changes, until retention erases its buyer.

use chrono_tz::Tz;
use encan_rules::{Cents, LegalMode, ProductId, Timestamp};
use encan_settlement::Cost;
use encan_store::from_json;
use serde::{Deserialize, Serialize};

use super::{Identity, Line, Tax};
use crate::accounts::{Business, Contact};
use crate::platform::brand::{BrandPicture, Colour};
use crate::platform::language::Language;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Invoice {
    /// As in `F12-000034`: `F` or, for a credit note, `A`; the seller, or `M` for the marketplace; the issuer's sequence,
    /// which its invoices and credit notes share.
    pub number: String,
    /// Set in a credit note, which repeats the lines that it cancels.
    pub cancels: Option<Cancellation>,
    pub issued_at: Timestamp,
    pub due_at: Timestamp,
    /// When the last of its sales closed.
    pub sold_at: Timestamp,
    pub time_zone: Tz,
    /// The marketplace's brand at the time.
    pub marketplace: String,
    #[serde(default)]
    pub logo: Option<BrandPicture>,
    #[serde(default)]
    pub colour: Option<Colour>,
    /// True in a test or demo store.
    pub is_fictional: bool,
    /// The lots' seller, who takes the transfer. It is the issuer, unless the marketplace is.
    pub seller_name: String,
    pub seller: Business,
    #[serde(default)]
    pub marketplace_issuer: Option<Identity>,
    pub buyer: Buyer,
    #[serde(default)]
    pub sale_day: Option<String>,
    #[serde(default)]
    pub lines: Vec<Line>,
    /// What his deposit has paid of the total.
    pub deposit_credit: Cents,
    /// What else he had paid, when it replaces another.
    #[serde(default)]
    pub already_paid: Cents,
    /// The other invoices that the same payment settles, each with what is due on it.
    #[serde(default)]
    pub paid_with: Vec<(String, Cents)>,
    /// To quote with a transfer.
    pub transfer_reference: String,
    /// False for those of format 1, which stay the plain PDFs that they were issued as.
    #[serde(default)]
    pub is_factur_x: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cancellation {
    pub number: String,
    pub issued_at: Timestamp,
    pub reason: String,
    /// Whether that invoice has other lines too.
    #[serde(default)]
    pub is_partial: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Buyer {
    /// The organisation's, or else the person's.
    pub name: String,
    /// The lines that he has: street, postcode and town, country.
    pub address: Vec<String>,
    pub siret: Option<String>,
    pub is_professional: bool,
    pub language: Language,
    #[serde(default)]
    pub vat_number: Option<String>,
    #[serde(default)]
    pub details: BuyerDetails,
}

/// What only programs read.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BuyerDetails {
    pub street: Option<String>,
    pub postal_code: Option<String>,
    pub city: Option<String>,
    pub country: Option<String>,
    pub email: Option<String>,
}

/// Format 1 has one lot and its fee on an invoice of the seller's.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FirstFormat {
    product: ProductId,
    lot_name: String,
    lot_reference: Option<String>,
    legal_mode: LegalMode,
    cost: Cost,
    #[serde(default)]
    is_paid: bool,
}

/// The lines at one rate.
#[derive(Debug, PartialEq, Eq)]
pub struct TaxSum {
    pub tax: Tax,
    pub net: Cents,
    pub vat: Cents,
}

impl Invoice {
    pub fn read(json: &str) -> sqlx::Result<Self> {
        let mut invoice: Self = from_json(json)?;
        if invoice.lines.is_empty() {
            let FirstFormat { product, lot_name, lot_reference, legal_mode, cost, is_paid } =
                from_json(json)?;
            let lot = Line::plain(product, lot_name, lot_reference, legal_mode, cost);
            let fee = lot.fee(cost.price, cost);
            invoice.lines = [lot].into_iter().chain(fee).collect();
            invoice.already_paid = if is_paid { cost.total - invoice.deposit_credit } else { Cents::ZERO };
        }
        Ok(invoice)
    }

    pub fn issuer(&self) -> (&str, &Business) {
        match &self.marketplace_issuer {
            Some(Identity { name, business }) => (name, business),
            None => (&self.seller_name, &self.seller),
        }
    }

    pub fn total(&self) -> Cents {
        self.lines.iter().map(Line::gross).sum()
    }

    pub fn vat(&self) -> Cents {
        self.lines.iter().map(|line| line.vat).sum()
    }

    /// As it was issued.
    pub fn due(&self) -> Cents {
        self.total() - self.deposit_credit - self.already_paid
    }

    /// The same, with the invoices that are paid together with it.
    pub fn due_in_all(&self) -> Cents {
        self.due() + self.paid_with.iter().map(|(_, due)| *due).sum()
    }

    /// In the order of the lines.
    pub fn taxes(&self) -> Vec<TaxSum> {
        let mut sums: Vec<TaxSum> = Vec::new();
        for Line { tax, net, vat, .. } in &self.lines {
            match sums.iter_mut().find(|sum| sum.tax == *tax) {
                Some(sum) => (sum.net, sum.vat) = (sum.net + *net, sum.vat + *vat),
                None => sums.push(TaxSum { tax: *tax, net: *net, vat: *vat }),
            }
        }
        sums
    }

    /// What its lines say of something, each different text once.
    pub fn distinct<'a>(&'a self, text: impl Fn(&'a Line) -> Option<&'a str>) -> Vec<&'a str> {
        let mut texts = Vec::new();
        for text in self.lines.iter().filter_map(text) {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }
}

impl From<Contact> for Buyer {
    fn from(contact: Contact) -> Self {
        let (name, profile) = (contact.printed_name(), contact.profile);
        let details = BuyerDetails {
            street: profile.street.clone(),
            postal_code: profile.postal_code.clone(),
            city: profile.city.clone(),
            country: profile.country.clone(),
            email: Some(contact.email).filter(|email| !email.is_empty()),
        };
        let town = [profile.postal_code, profile.city].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let abroad = profile.country.filter(|country| country != "FR");
        let mut address: Vec<_> =
            profile.street.into_iter().chain([town]).filter(|line| !line.is_empty()).collect();
        if let Some(latin) = profile.latin_address.filter(|_| !encan_pdf::can_print(&address.concat())) {
            address = vec![latin];
        }
        Self {
            name,
            address: address.into_iter().chain(abroad).collect(),
            siret: profile.siret,
            is_professional: contact.account_type.is_organisation(),
            language: contact.language,
            vat_number: profile.vat_number,
            details,
        }
    }
}
