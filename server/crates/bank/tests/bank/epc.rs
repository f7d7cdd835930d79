use encan_bank::epc_code;
use encan_rules::Cents;

use crate::support::IBAN;

#[test]
fn the_code_has_each_field_on_its_line() {
    let spaced = "fr76 0000 0000 0000 0000 0000 097";
    let code = epc_code("Régie du Val", spaced, Some("testfrpp"), Cents(123_405), "LOT 12 CLIENT 345");
    let expected =
        format!("BCD\n002\n1\nSCT\nTESTFRPP\nRégie du Val\n{IBAN}\nEUR1234.05\n\n\nLOT 12 CLIENT 345");
    assert_eq!(code, Some(expected));
}

#[test]
fn no_text_adds_a_line() {
    let code = epc_code("Régie\r\ndu\u{2028}Val", IBAN, None, Cents(1), "LOT\n12\u{85}");
    assert_eq!(code, Some(format!("BCD\n002\n1\nSCT\n\nRégie du Val\n{IBAN}\nEUR0.01\n\n\nLOT 12")));
}

#[test]
fn there_is_no_code_outside_the_limits() {
    assert!(epc_code(&"a".repeat(70), IBAN, None, Cents(99_999_999_999), &"a".repeat(140)).is_some());
    for code in [
        epc_code(" ", IBAN, None, Cents(1), ""),
        epc_code(&"a".repeat(71), IBAN, None, Cents(1), ""),
        epc_code("a", &IBAN.replace("97", "98"), None, Cents(1), ""),
        epc_code("a", IBAN, Some("TEST"), Cents(1), ""),
        epc_code("a", IBAN, None, Cents::ZERO, ""),
        epc_code("a", IBAN, None, Cents::MAX, ""),
        epc_code("a", IBAN, None, Cents(1), &"a".repeat(141)),
        epc_code(&"é".repeat(70), IBAN, None, Cents(1), &"é".repeat(140)),
    ] {
        assert_eq!(code, None);
    }
}
