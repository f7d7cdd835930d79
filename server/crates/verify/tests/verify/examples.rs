//! Particular frauds with the words that name them, files as people save them, and the bytes that must never change.

use std::path::Path;

use encan_record::{Correction, Signer};
use encan_rules::*;
use encan_verify::{Keys, Remark};

use crate::played::*;

#[track_caller]
fn assert_fails(record: &str, files: &[String], words: &str) {
    let fault = check(record, files).expect_err(words).to_string();
    assert!(fault.contains(words), "{fault}");
}

/// An engine that has been made to give another result.
fn rigged(
    mut played: Played,
    (bidder, kind, amount): (usize, BidKind, i64),
    outcome: BidOutcome,
    price: i64,
) -> Played {
    played.force(Event::BidPlaced {
        bid: played.bid_of(bidder, kind, amount),
        outcome,
        price: Cents::euros(price),
    });
    played
}

#[test]
fn a_bidder_shows_that_he_was_beaten_for_less_than_his_maximum() {
    let before = Played::new(terms()).play("A auto 5000");
    let lowered = before.clone().play("A auto 2000; B fixed 2500").close();
    assert!(check(&lowered.record(), &lowered.receipts_of(0)).is_ok());
    let words = "bidder 1 lost the lead at 2000.00 EUR, but his receipt is for 5000.00 EUR";
    assert_fails(&lowered.record(), &before.receipts_of(0), words);
}

#[test]
fn a_winner_shows_that_he_pays_more_than_the_rules_ask() {
    let start = Played::new(terms()).play("A fixed 1500");
    let overcharged = rigged(start.clone(), (1, BidKind::Auto, 5000), BidOutcome::Leading, 4000).close();
    assert!(check(&overcharged.record(), &[]).is_ok());
    assert_fails(&overcharged.record(), &overcharged.receipts_of(1), "the price rose to 4000.00 EUR");

    let leading = start.play("B auto 5000");
    let pushed = rigged(leading.clone(), (0, BidKind::Fixed, 2000), BidOutcome::Outbid, 4900).close();
    assert_fails(&pushed.record(), &[], "more than one step above");
    let raised_for_him = leading.clone().play("B auto 9000; A fixed 6000").close();
    let remarks = check(&raised_for_him.record(), &leading.receipts_of(1)).unwrap().remarks;
    assert_eq!(
        Vec::from_iter(remarks),
        [Remark::OfferedMore { bidder: 2, than: encan_verify::Amount(500_000) }]
    );
}

#[test]
fn a_bidder_is_told_of_what_was_done_in_his_name() {
    let placed = Played::new(terms()).play("A auto 2000; B fixed 3000");
    let forged = placed.clone().play("A auto 5000; A auto 4000").close();
    let remarks = check(&forged.record(), &placed.receipts_of(0)).unwrap().remarks;
    assert_eq!(Vec::from_iter(remarks), [Remark::WithoutReceipt { bidder: 1, bids: 1 }]);
    let last = check(&forged.record(), &forged.receipts_of(0)).unwrap().last_receipts;
    assert_eq!(Vec::from_iter(last), [(1, encan_verify::Amount(400_000))]);
}

#[test]
fn a_bid_that_was_dropped_or_lost_in_a_restore_is_missed() {
    let mut backup = Played::new(terms()).play("A auto 2000");
    let receipts = backup.clone().play("B fixed 1200; C fixed 1500; B fixed 2500").receipts_of(1);
    assert_fails(&backup.clone().close().record(), &receipts[1..], "is not in the record");
    backup.force(Event::Restored { version: 9 });
    let restored = backup.close().record();
    assert_eq!(check(&restored, &[]).unwrap().caveats[0].kind, "restored");
    assert_fails(&restored, &receipts, "the store went back");
}

#[test]
fn a_seller_shows_that_his_hidden_reserve_was_met() {
    let mut played = Played::new(Terms { reserve: Some(Cents::euros(1800)), ..terms() }).play("A fixed 1900");
    played.now = played.sale.end();
    played.force(Event::Closed { outcome: Outcome::ReserveNotMet });
    assert!(check(&played.record(), &[]).is_ok());
    assert_fails(&played.record(), &Vec::from_iter(played.reserve_note()), "the reserve of 1800.00 EUR");
    let other = Played::new(Terms { reserve: Some(Cents::euros(2000)), ..terms() });
    assert_fails(
        &played.record(),
        &Vec::from_iter(other.reserve_note()),
        "not the one that the record commits to",
    );
}

#[test]
fn each_move_of_the_end_needs_its_ground() {
    let (end, later) = (terms().end, terms().end + Millis(60_000));
    let extended = |end, cause| Event::Extended { end, cause };
    let by_hand = Extension::Administrator { by: ADMIN, reason: Reason::public("Motif fictif") };
    for (events, words) in [
        (vec![extended(end - Millis(1), by_hand)], "does not come after the end"),
        (vec![extended(later, Extension::Link { sale: ProductId(413) })], "was not linked"),
        (vec![extended(later, Extension::Outage { from: end + Millis(1), to: later })], "began after"),
        (vec![Event::Linked { link: Some(LinkId(1)) }], "link changed after its first bid"),
        (vec![Event::TermsSet(Terms { end: later, ..terms() })], "terms changed after the first bid"),
        (vec![Event::HoldLifted { by: ADMIN, reason: String::new() }], "never began"),
        (vec![Event::Closed { outcome: Outcome::Won }], "closed before its end"),
        (vec![Event::TopBidAccepted { by: ADMIN }], "no top bid was waiting"),
        (
            vec![
                Event::Held { cause: HoldCause::Outages },
                extended(later, Extension::Outage { from: end, to: end }),
            ],
            "only an administrator",
        ),
    ] {
        let mut played = Played::new(terms()).play("A fixed 1000");
        events.into_iter().for_each(|event| played.force(event));
        assert_fails(&played.close().record(), &[], words);
    }
}

#[test]
fn a_file_is_read_as_people_save_it_or_its_fault_is_named() {
    let played = Played::new(terms()).play("A auto 2000; A auto 3000; B fixed 1500").close();
    let (record, bundle) = (played.record(), played.receipts_of(0).join("\n"));
    let pasted = |file: &str| format!("\u{feff}{}", file.trim_end().replace('\n', " \r\n\t"));
    assert_eq!(check(&pasted(&record), &[pasted(&bundle), bundle.clone()]).unwrap().receipts, 2);

    let stranger = Signer::new("encheres.example.org", &[8; 32]).unwrap();
    let of_another_sale = signer().sign(played.transcript().checkpoint(NAME).unwrap().replace(":412", ":7"));
    assert_eq!(check(&record, &[of_another_sale.clone() + &bundle]).unwrap().checkpoints, 0);
    assert_fails(&record, &[of_another_sale], "no receipt for sale 412");
    assert_fails(&record, std::slice::from_ref(&record), "it is not a receipt");
    assert_fails(&bundle, &[], "not a sale's record");
    assert_fails(&record[..300], &[], "cut short");
    assert_fails(&record.replace("1600", "1500"), &[], "changed after it was signed");
    assert_fails(&stranger.sign(played.text()), &[], "which is not in the key file");
    assert_fails(&signer().sign(played.text().replace("\"bid\"", "\"gift\"")), &[], "unknown variant");
    assert!(Keys::read(&record).is_err() && Keys::read("").is_err());
}

/// Bidders hold hashes of lines like these, so a later release must write the same bytes.
#[test]
fn the_samples_are_written_as_they_always_were() {
    let (by, reason) = (ADMIN, Reason::public("Motif fictif"));
    let terms = Terms { reserve: Some(Cents(180_050)), sliding_window: Millis::seconds(120), ..terms() };
    let mut played = Played::draft(terms.clone());
    assert!(played.run(Command::Link(Some(LinkId(1)))) && played.run(Command::Publish));
    let mut played =
        played.play("A auto 1500; B fixed 1200; A auto 1700; A auto 2500; C auto 2600; B auto 4000");
    let (from, to) = (terms.end, terms.end + Millis(3000));
    let outage =
        Outage { from, to, margin: Millis::days(1), extension: Millis::seconds(300), max_extensions: 1 };
    for command in [
        Command::CancelBids { alias: Alias(3), by, reason: reason.clone() },
        Command::FollowLink { sale: ProductId(413), end: terms.end + Millis(500) },
        Command::MakeUpFor(outage),
        Command::MakeUpFor(Outage { to: to + Millis(9000), ..outage }),
        Command::LiftHold { by, reason: reason.text.clone() },
        Command::Extend { span: Millis::seconds(600), by, reason },
    ] {
        played.now = played.now + Millis(1000);
        assert!(played.run(command));
    }
    played.force(Event::Restored { version: 1 });
    played.now = played.sale.end() - Millis(5000);
    let played = played.play("A fixed 3000").close();
    let correction = Correction {
        time: START + Millis(2500),
        part: "description".into(),
        note: Some("Note fictive".into()),
    };
    let record =
        signer().sign(played.transcript_with(&[correction]).record(NAME, START + Millis(1)).unwrap());
    let files =
        [played.receipts_of(0).join("\n"), played.receipts_of(1).join("\n"), played.reserve_note().unwrap()];
    assert_eq!(check(&record, &files).unwrap().close.leader, Some(2));

    let names = ["key", "record", "receipts-1", "receipts-2", "reserve"];
    for (name, content) in
        names.into_iter().zip([signer().public_key() + "\n", record].into_iter().chain(files))
    {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/{name}.txt"));
        assert_eq!(std::fs::read_to_string(path).unwrap(), content);
    }
}
