//! The report as a first declaration in the French tax office's schema, `DPIXML_v1.1-fr1`.

use chrono::NaiveDateTime;
use encan_rules::wire::Euros;
use maud::{Markup, PreEscaped, html};

use super::{TaxOperator, TaxQuarter, TaxStatus, TaxedSeller, siren};

/// The schema's limit on a name or an address.
const MAX_CHARS: usize = 200;

pub struct Declaration<'a> {
    pub year: i32,
    pub operator: &'a TaxOperator,
    pub marketplace: &'a str,
    pub sellers: &'a [TaxedSeller],
    /// Test data is marked as such.
    pub is_fictional: bool,
    /// In the marketplace's zone.
    pub made_at: NaiveDateTime,
}

/// On one line, and within the limit.
fn text(text: &str) -> String {
    let words: Vec<_> =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(MAX_CHARS).collect()
}

/// One element for each quarter, as in `ConsQ1`. The schema takes whole euros.
fn by_quarter(name: &str, quarters: &[TaxQuarter], amount: impl Fn(&TaxQuarter) -> Euros) -> Markup {
    let element = |(quarter, rank)| {
        format!(
            r#"<dpi:{name}Q{rank} currCode="EUR">{}</dpi:{name}Q{rank}>"#,
            (amount(quarter).0.0 + 50) / 100
        )
    };
    PreEscaped(quarters.iter().zip(1..).map(element).collect())
}

impl Declaration<'_> {
    /// The tax office reads the year, the operator and the time from it.
    pub fn file_name(&self) -> String {
        format!(
            "DPIDAC7_{}_{}_001_{}.xml",
            self.year,
            self.operator.siren,
            self.made_at.format("%Y%m%d%H%M%S")
        )
    }

    pub fn xml(&self) -> String {
        let reported: Vec<_> =
            self.sellers.iter().filter(|seller| seller.status == TaxStatus::Reported).collect();
        let document = html! {
            dpi:DPI_OECD xmlns:dpi="urn:oecd:ties:dpi" xmlns:stf="urn:oecd:ties:dpistf" version="1.0" {
                dpi:MessageSpec {
                    dpi:TransmittingCountry { "FR" }
                    dpi:ReceivingCountry { "FR" }
                    dpi:MessageType { "DPI" }
                    dpi:MessageRefId { (self.reference("message")) }
                    // New data, or nothing to report.
                    dpi:MessageTypeIndic { (if reported.is_empty() { "DPI403" } else { "DPI401" }) }
                    dpi:ReportingPeriod { (self.year) "-12-31" }
                    dpi:Timestamp { (self.made_at.format("%Y-%m-%dT%H:%M:%S%.3f").to_string()) }
                }
                dpi:DPIBody {
                    (self.operator())
                    @for seller in reported { (self.seller(seller)) }
                }
            }
        };
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", document.0)
    }

    fn reference(&self, part: &str) -> String {
        format!("OP_{}_{}_{}_{part}", self.year, self.operator.siren, self.made_at.format("%Y%m%d%H%M%S"))
    }

    fn doc_spec(&self, part: &str) -> Markup {
        html! {
            dpi:DocSpec {
                stf:DocTypeIndic { (if self.is_fictional { "OECD11" } else { "OECD1" }) }
                stf:DocRefId { (self.reference(part)) }
            }
        }
    }

    fn operator(&self) -> Markup {
        html! {
            dpi:PlatformOperator {
                dpi:ResCountryCode { "FR" }
                dpi:TIN issuedBy="FR" { (self.operator.siren) }
                dpi:Name { (text(&self.operator.name)) }
                dpi:PlatformBusinessName { (text(self.marketplace)) }
                dpi:Address { dpi:CountryCode { "FR" } dpi:AddressFree { (text(&self.operator.address)) } }
                // It reports in France because it is resident there.
                dpi:Nexus { "RPONEX1" }
                dpi:AssumedReporting { "false" }
                (self.doc_spec("operator"))
            }
        }
    }

    fn seller(&self, TaxedSeller { seller_id, name, quarters, business, .. }: &TaxedSeller) -> Markup {
        let [first, second, third, fourth] = quarters.map(|quarter| quarter.sales);
        html! {
            dpi:ReportableSeller {
                dpi:Identity { dpi:EntitySeller { dpi:Standard {
                    dpi:EntSellerID {
                        dpi:ResCountryCode { "FR" }
                        dpi:TIN issuedBy="FR" { (siren(business.siret.as_deref()).unwrap_or_default()) }
                        dpi:IN issuedBy="FR" INType="BRN" { (business.siret.as_deref().unwrap_or_default()) }
                        @if let Some(number) = &business.vat_number { dpi:VAT { (number) } }
                        dpi:Name { (text(name)) }
                        dpi:Address {
                            dpi:CountryCode { "FR" }
                            dpi:AddressFix {
                                dpi:Street { (text(&business.street)) }
                                dpi:PostCode { (text(&business.postal_code)) }
                                dpi:City { (text(&business.city)) }
                            }
                        }
                    }
                    @if let Some(iban) = &business.iban {
                        dpi:FinancialIdentifier { dpi:Identifier AccountNumberType="IBAN" { (iban) } }
                    }
                } } }
                dpi:RelevantActivities { dpi:SaleOfGoods {
                    dpi:Consideration { (by_quarter("Cons", quarters, |quarter| quarter.amount)) }
                    dpi:NumberOfActivities {
                        dpi:NumbQ1 { (first) } dpi:NumbQ2 { (second) } dpi:NumbQ3 { (third) } dpi:NumbQ4 { (fourth) }
                    }
                    dpi:Fees { (by_quarter("Fees", quarters, |quarter| quarter.fees)) }
                    // The marketplace withholds no tax.
                    dpi:Taxes { (by_quarter("Taxes", quarters, |_| Euros(Default::default()))) }
                } }
                (self.doc_spec(&format!("seller{}", seller_id.0)))
            }
        }
    }
}
