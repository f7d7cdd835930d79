//! The official schema and rules, on sound invoices and on broken ones.

use encan_facturx::{Invoice, Party, Tax, lines_that_fit, xml};
use encan_rules::Cents;

use crate::checker::{check, paper, pdf};
use crate::samples::*;

fn assert_pass(folder: &str, files: &[(String, Vec<u8>)]) {
    let verdict = check(folder, files);
    assert_eq!(verdict.failures, "");
    assert_eq!(verdict.summary, format!("{} checked, 0 failed\n", files.len()));
    assert_eq!(verdict.exit_code, Some(0));
}

fn file(name: &str, invoice: &Invoice) -> (String, Vec<u8>) {
    (format!("{name}.xml"), xml(invoice).into_bytes())
}

fn regimes() -> Vec<(String, Vec<u8>)> {
    let taxes = [
        ("standard", TWENTY),
        ("not-applicable", Tax::NotApplicable),
        ("margin", Tax::Margin),
        ("intra-eu", Tax::IntraEu),
        ("export", Tax::Export),
        ("reverse-charge", Tax::ReverseCharge),
    ];
    let buyers = [
        ("person", person()),
        ("company", company()),
        ("foreign-company", foreign_company()),
        ("foreign-person", foreign_person()),
    ];
    let mut files = Vec::new();
    for (regime, tax) in taxes {
        let lines = vec![goods(123_456, tax), service(14_815, tax)];
        for (kind, buyer) in &buyers {
            let invoice = invoice(buyer.clone(), lines.clone());
            files.push(file(&format!("{regime}-{kind}"), &invoice));
            files.push(file(&format!("{regime}-{kind}-credit"), &credit_note(invoice)));
        }
        files.push(file(
            &format!("{regime}-town"),
            &Invoice { seller: town(), ..invoice(foreign_company(), lines) },
        ));
    }
    files
}

fn special_cases() -> Vec<(String, Vec<u8>)> {
    let to = |buyer| Invoice { buyer, ..simple() };
    let rates = [2000, 1300, 1000, 850, 550, 210, 175, 105, 90];
    let rates = rates.map(|basis_points| goods(9_999, Tax::Standard { basis_points }));
    vec![
        file("mixed", &mixed()),
        file("mixed-town", &credit_note(Invoice { seller: town(), ..mixed() })),
        file("rates", &invoice(person(), rates.to_vec())),
        file("paid", &Invoice { prepaid: Cents(120_000), due_on: day(9), ..simple() }),
        file("partly-paid", &Invoice { prepaid: Cents(5), ..simple() }),
        file("free", &invoice(person(), vec![service(0, TWENTY)])),
        file("overdue", &credit_note(Invoice { due_on: day(3), ..simple() })),
        file("payee", &Invoice { payee: payee(), ..invoice(person(), vec![service(1_200, TWENTY)]) }),
        file("no-iban", &Invoice { iban: None, ..simple() }),
        file("no-bic", &Invoice { bic: None, ..simple() }),
        file("no-email", &invoice(Party { email: None, ..person() }, simple().lines)),
        file("authority", &to(Party { vat_number: None, ..company() })),
        file("overseas", &to(Party { country: "RE".to_owned(), ..company() })),
        file("unregistered-business", &to(person())),
        file("mistyped-siret", &to(Party { siret: some("1234"), vat_number: None, ..company() })),
        file(
            "no-seller-siret",
            &credit_note(Invoice { seller: Party { siret: None, ..seller() }, ..simple() }),
        ),
        file("markup", &filled_with("</ram:Name>&amp; \"]]> \0\u{1b}\u{ffff} 漢 🚜")),
        file("blank", &filled_with(" \n\u{1}")),
        file("long", &filled_with(&"é".repeat(5_000))),
        ("mixed.pdf".to_owned(), pdf(xml(&mixed()))),
        ("credit.pdf".to_owned(), pdf(xml(&credit_note(simple())))),
    ]
}

#[test]
fn every_regime_buyer_and_special_case_passes() {
    assert_pass("sound-invoices", &[regimes(), special_cases()].concat());
}

#[test]
fn five_hundred_lines_pass_once_split() {
    let parts = split(&drifting(500)).into_iter().enumerate();
    let files: Vec<_> =
        parts.map(|(index, lines)| file(&format!("part-{index}"), &invoice(company(), lines))).collect();
    assert_eq!(files.len(), 3);
    assert_pass("long-invoices", &files);
}

/// With the same length, so that the PDF stays readable.
fn patched(mut pdf: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
    let start =
        pdf.windows(old.len()).position(|window| window == old.as_bytes()).expect("the text is there");
    pdf[start..start + old.len()].copy_from_slice(new.as_bytes());
    pdf
}

#[test]
fn each_check_refuses_what_is_broken() {
    let sound = xml(&simple());
    let wrong_total = sound.replace("GrandTotalAmount>1200.00", "GrandTotalAmount>1200.01");
    let one_too_many = invoice(company(), drifting(lines_that_fit(&drifting(500)) + 1));
    let nameless = credit_note(Invoice { seller: Party { siret: None, ..town() }, ..simple() });
    let broken = |old, new| patched(pdf(sound.clone()), old, new);
    let cases = [
        ("cut.xml", sound[..500].into(), "file: unreadable"),
        ("element.xml", sound.replace("ram:CityName", "ram:Town").into(), "xsd: "),
        ("total.xml", wrong_total.clone().into(), "en16931: BR-CO-15"),
        ("drift.xml", xml(&one_too_many).into(), "en16931: BR-S-09"),
        ("country.xml", sound.replace("CountryID>FR", "CountryID>ZZ").into(), "en16931: "),
        ("note.xml", sound.replace(">PMT<", ">AAI<").into(), "french: BR-FR-05"),
        ("number.xml", sound.replace("F-2027", "F 2027").into(), "french: BR-FR-02"),
        ("no-siren.xml", xml(&nameless).into(), "french: BR-FR-10"),
        ("total.pdf", pdf(wrong_total), "en16931: BR-CO-15"),
        ("plain.pdf", paper().finish().unwrap(), "pdf: attachment"),
        ("name.pdf", broken("/F(factur-x.xml)", "/F(facturex.xml)"), "pdf: attachment"),
        ("relationship.pdf", broken("/Alternative", "/Unspecified"), "pdf: relationship"),
        ("profile.pdf", broken(">EN 16931<", ">EXTENDED<"), "pdf: xmp"),
        ("schema.pdf", broken("name>DocumentType<", "name>DocumentKind<"), "pdf: xmp"),
    ];
    let files: Vec<_> =
        cases.iter().map(|(name, content, _)| ((*name).to_owned(), content.clone())).collect();
    let verdict = check("broken-invoices", &files);
    for (name, _, failure) in cases {
        let expected = format!("{name}: {failure}");
        let is_told = verdict.failures.lines().any(|line| line.starts_with(&expected));
        assert!(is_told, "no {expected} in:\n{}{}", verdict.failures, verdict.summary);
    }
    assert_eq!(verdict.exit_code, Some(1));
}
