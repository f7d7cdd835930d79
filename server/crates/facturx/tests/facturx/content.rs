//! What the rules cannot know: that the XML says the right thing.

use encan_facturx::{Invoice, Party, Payee, Tax, xml};
use encan_rules::Cents;

use crate::samples::*;

/// The text of every element with this name.
fn values(invoice: &Invoice, name: &str) -> Vec<String> {
    let xml = xml(invoice);
    let tags = xml.split('<').filter_map(|piece| piece.split_once('>'));
    tags.filter(|(tag, _)| tag.split(' ').next() == Some(name)).map(|(_, text)| text.to_owned()).collect()
}

#[test]
fn totals_are_the_sums_of_the_lines() {
    let invoice = Invoice { prepaid: Cents(7), ..invoice(person(), drifting(10)) };
    assert_eq!(values(&invoice, "ram:TaxBasisTotalAmount"), ["100.50"]);
    assert_eq!(values(&invoice, "ram:TaxTotalAmount"), ["10.10"]);
    assert_eq!(values(&invoice, "ram:GrandTotalAmount"), ["110.60"]);
    assert_eq!(values(&invoice, "ram:DuePayableAmount"), ["110.53"]);
}

#[test]
fn each_regime_has_its_category_and_code() {
    for (tax, category, code) in [
        (TWENTY, "S", None),
        (Tax::NotApplicable, "O", Some("VATEX-EU-O")),
        (Tax::Margin, "E", Some("VATEX-EU-F")),
        (Tax::IntraEu, "K", Some("VATEX-EU-IC")),
        (Tax::Export, "G", Some("VATEX-EU-G")),
        (Tax::ReverseCharge, "AE", Some("VATEX-EU-AE")),
    ] {
        let invoice = invoice(foreign_company(), vec![goods(100, tax)]);
        assert_eq!(values(&invoice, "ram:CategoryCode"), [category; 2]);
        assert_eq!(values(&invoice, "ram:ExemptionReasonCode"), Vec::from_iter(code));
    }
}

#[test]
fn a_mixed_invoice_gives_every_ground() {
    assert_eq!(values(&mixed(), "ram:BasisAmount"), ["9.99", "1123.46", "5.00", "500.00"]);
    assert_eq!(
        values(&mixed(), "ram:ExemptionReason"),
        ["Régime particulier - Biens d'occasion ; TVA non applicable"]
    );
    assert!(values(&mixed(), "ram:ExemptionReasonCode").is_empty());
}

#[test]
fn the_billing_mode_follows_the_lines_and_the_payment() {
    let mode = |invoice| values(&invoice, "ram:ID").remove(0);
    assert_eq!(mode(simple()), "B1");
    assert_eq!(mode(invoice(person(), drifting(1))), "S1");
    assert_eq!(mode(mixed()), "M1");
    assert_eq!(mode(Invoice { prepaid: Cents(119_999), ..simple() }), "B1");
    assert_eq!(mode(Invoice { prepaid: Cents(120_000), ..simple() }), "B2");
}

#[test]
fn the_treatment_and_the_address_follow_the_buyer() {
    for (buyer, tax, treatment, address) in [
        (company(), TWENTY, "B2B", "987654324"),
        (Party { siret: None, ..company() }, TWENTY, "B2B", "987654324"),
        (person(), TWENTY, "B2C", "anne@morel.example"),
        (foreign_company(), TWENTY, "B2BINT", "einkauf@mueller.example"),
        (foreign_person(), TWENTY, "B2CINT", "anne@morel.example"),
        (company(), Tax::NotApplicable, "OUTOFSCOPE", "987654324"),
    ] {
        let invoice = invoice(buyer, vec![goods(100, tax)]);
        assert_eq!(values(&invoice, "ram:Content")[3], treatment);
        assert_eq!(values(&invoice, "ram:URIID").last().unwrap(), address);
    }
}

#[test]
fn a_credit_note_cites_its_invoice() {
    let note = credit_note(simple());
    assert_eq!(values(&simple(), "ram:TypeCode")[0], "380");
    assert_eq!(values(&note, "ram:TypeCode")[0], "381");
    assert_eq!(values(&note, "ram:IssuerAssignedID"), ["F-2027-000001"]);
    assert_eq!(values(&note, "qdt:DateTimeString"), ["20270302"]);
    assert_eq!(values(&note, "ram:GrandTotalAmount"), ["1200.00"]);
}

#[test]
fn a_payee_is_named_unless_it_is_the_seller() {
    let names = |payee| values(&Invoice { payee, ..simple() }, "ram:Name");
    assert_eq!(names(payee()).last().unwrap(), "Ville de Valbrune");
    assert_eq!(names(Some(Payee { name: "Matériel".to_owned(), siret: seller().siret })), names(None));
}

#[test]
fn typed_text_stays_text() {
    assert_eq!(values(&filled_with("<b>A\0\n& B\u{ffff}"), "ram:Name"), ["&lt;b&gt;A &amp; B"; 4]);
    assert_eq!(values(&filled_with(&"é".repeat(300)), "ram:Name")[0], "é".repeat(255));
}
