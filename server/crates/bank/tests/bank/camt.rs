use encan_bank::{Cause, MAX_CREDITS, MAX_FILE_BYTES};

use crate::support::{CAMT_02, CAMT_08, IBAN, camt, credits, entry, latin1, refusal, statement};

#[test]
fn booked_credits_in_euros_are_read_from_every_statement() {
    let expected = [
        "2027-01-04 1234.56 LOT 12 CLIENT 345",
        "2027-01-14 120 Merci VENTE 7 CLIENT 88",
        "2027-01-14 25400 F12-000034",
    ];
    assert_eq!(credits(CAMT_02), expected);
    let read = statement(CAMT_02);
    let payers: Vec<_> = read.credits.iter().filter_map(|credit| credit.payer.as_deref()).collect();
    assert_eq!(payers, ["Garage Lefèvre & Fils", "Zoé Martin", "TP Durand"]);
    assert_eq!((read.account.as_deref(), read.left_out), (Some(IBAN), 4));
}

#[test]
fn version_prefix_and_encoding_change_nothing() {
    let prefixed = CAMT_08.replace('<', "<c:").replace("<c:/", "</c:").replace("<c:?", "<?");
    let utf16 = format!("\u{feff}{}", CAMT_08.replace("UTF-8", "UTF-16"));
    for content in [
        CAMT_08.into(),
        prefixed.replace("xmlns", "xmlns:c").into_bytes(),
        CAMT_08.replace('é', "&#233;").replace("Merci", "<![CDATA[Merci]]>").into_bytes(),
        CAMT_08.replace('é', "e\u{301}").into_bytes(),
        CAMT_08.replace("UTF-8", "ISO-8859-1").into_bytes(),
        latin1(&CAMT_08.replace("UTF-8", "ISO-8859-1")),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(statement(content), statement(CAMT_02));
    }
}

#[test]
fn a_declared_encoding_is_obeyed() {
    let document = format!("<?xml version='1.0' encoding='ISO-8859-15'?>{}", camt(&[&entry("", "120 ¤")]));
    assert_eq!(credits(latin1(&document)), ["2027-01-14 120 120 €"]);
}

#[test]
fn a_batch_that_does_not_add_up_stays_whole() {
    let read = credits(CAMT_08.replace("25520.00", "25500.00"));
    assert_eq!(read[1..], ["2027-01-14 25500 Merci VENTE 7 CLIENT 88 F12-000034"]);
}

#[test]
fn a_credit_that_is_taken_back_is_left_out() {
    let reversal =
        entry("BK0000003", "LOT 1").replace("CRDT</CdtDbtInd>", "DBIT</CdtDbtInd><RvslInd>true</RvslInd>");
    let document = camt(&[&(entry("BK0000001", "LOT 1") + &entry("BK0000002", "LOT 2")), &reversal]);
    assert_eq!(credits(&document), ["2027-01-14 120 LOT 2"]);
    assert_eq!(statement(&document).left_out, 2);
}

#[test]
fn statements_that_overlap_in_one_file_give_a_credit_once() {
    let repeated = entry("BK0000001", "LOT 1");
    assert_eq!(credits(camt(&[&repeated, &repeated])), ["2027-01-14 120 LOT 1"]);
}

#[test]
fn a_file_of_two_accounts_names_none() {
    assert_eq!(statement(CAMT_08.replacen(IBAN, "DE36000000000000000000", 1)).account, None);
}

#[test]
fn long_texts_are_cut() {
    let long = "é".repeat(600);
    let credit = statement(CAMT_08.replace("Zoé Martin", &long).replace("Merci", &long)).credits.remove(1);
    assert_eq!((credit.payer.unwrap().chars().count(), credit.label.chars().count()), (140, 500));
}

#[test]
fn faults_are_named_with_the_line_of_their_entry() {
    assert_eq!(refusal(CAMT_02.replace("1234.56", "1234,56")), (Cause::BadAmount, Some(12)));
    assert_eq!(refusal(CAMT_02.replace("2027-01-04", "04/01/2027")), (Cause::BadDate, Some(12)));
    assert_eq!(refusal(CAMT_02.replace("CRDT", "C")), (Cause::BadDirection, Some(12)));
    assert_eq!(refusal(CAMT_02.replace("</Acct>", "</Account>")), (Cause::Damaged, Some(7)));
    assert_eq!(refusal(&CAMT_02[..CAMT_02.rfind("<Ntry>").unwrap()]).0, Cause::Damaged);
}

#[test]
fn other_files_are_refused() {
    for content in [&CAMT_02.replace("BkToCstmrStmt", "BkToCstmrAcctRpt"), "<html><br></html>", "%PDF-1.7"] {
        assert_eq!(refusal(content), (Cause::UnsupportedFormat, None));
    }
}

#[test]
fn limits_are_kept() {
    assert_eq!(refusal(vec![b' '; MAX_FILE_BYTES + 1]).0, Cause::TooLarge);
    assert_eq!(refusal(camt(&[&"<a>".repeat(100)])).0, Cause::TooLarge);
    let rows = |count| format!("Date;Montant\n{}", "2027-01-14;1\n".repeat(count));
    assert_eq!(statement(rows(MAX_CREDITS)).credits.len(), MAX_CREDITS);
    assert_eq!(refusal(rows(MAX_CREDITS + 1)).0, Cause::TooManyCredits);
}
