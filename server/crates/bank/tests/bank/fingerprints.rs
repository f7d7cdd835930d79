use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::support::{SIGNED, camt, entry, statement};

fn fingerprints(content: &str) -> BTreeSet<String> {
    statement(content).credits.into_iter().map(|credit| credit.fingerprint).collect()
}

#[test]
fn identical_transfers_stay_two_in_any_order_or_period() {
    let whole = fingerprints(SIGNED);
    assert_eq!(whole.len(), 4);
    let mut lines: Vec<_> = SIGNED.lines().collect();
    lines[1..].reverse();
    assert_eq!(fingerprints(&lines.join("\n")), whole);
    let later = fingerprints(&lines[..4].join("\n"));
    assert_eq!(later.intersection(&whole).count(), 3);
}

#[test]
fn a_spreadsheet_and_a_column_of_notes_change_none() {
    let exported =
        "Date;Libellé;Détail;Référence;Montant\n04/01/2027;VIR  Zoé;LOT 12;001234567890123456789;+120,00";
    let saved = "Montant,Détail,Libellé,Référence,Date,Vu par\n120,LOT 12,VIR ZOE,1.23457E+18,2027-01-04,Léa";
    assert_eq!(fingerprints(saved), fingerprints(exported));
}

#[test]
fn the_date_the_amount_and_the_text_each_count() {
    let rows = ["04/01/2027;LOT 1;5", "05/01/2027;LOT 1;5", "04/01/2027;LOT 2;5", "04/01/2027;LOT 1;6"];
    let all: BTreeSet<_> =
        rows.iter().flat_map(|row| fingerprints(&format!("Date;Libellé;Montant\n{row}"))).collect();
    assert_eq!(all.len(), 4);
}

#[test]
fn only_a_real_reference_replaces_the_text() {
    let of = |reference, label| fingerprints(&camt(&[&entry(reference, label)]));
    assert_eq!(of("BK2701400001", "LOT 1"), of("BK2701400001", "reworded"));
    assert_ne!(of("BK2701400001", "LOT 1"), of("BK2701400002", "LOT 1"));
    for placeholder in ["NOTPROVIDED", "NONREF", "3", "0000000012"] {
        assert_eq!(of(placeholder, "LOT 1"), of("", "LOT 1"));
        assert_ne!(of(placeholder, "LOT 1"), of(placeholder, "LOT 2"));
    }
}

#[test]
fn stored_fingerprints_stay_valid() {
    for (reference, hashed) in [
        ("BK-2701400001", "2027-01-14|12000|reference|bk2701400001|1"),
        ("", "2027-01-14|12000|text|zoelot1|1"),
    ] {
        let read = statement(camt(&[&entry(reference, "Zoé, LOT 1")]));
        assert_eq!(read.credits[0].fingerprint, hex::encode(Sha256::digest(hashed)));
    }
}
