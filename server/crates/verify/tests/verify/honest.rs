//! Whatever the rules allow passes the check, and tells no secret.

use encan_rules::*;
use encan_verify::Remark;
use rand::prelude::*;
use serde_json::Value;

use crate::played::*;
use crate::witness::cents;

/// The rows of the public history that a record's `bid` lines stand for.
fn rows_of(text: &str) -> Vec<(u64, i64)> {
    let (mut rows, mut leader) = (Vec::new(), 0);
    for line in text.lines().skip(2).map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        if line["type"] == "cancellation" {
            leader = line["leader"].as_u64().unwrap_or(0);
        } else if line["type"] == "bid" {
            let own = (line["bidder"].as_u64().unwrap(), cents(&line["amount"]).0);
            match line.get("reply").map(|reply| (leader, cents(reply).0)) {
                Some(reply) if reply.1 >= own.1 => rows.extend([own, reply]),
                reply => rows.extend(reply.into_iter().chain([own])),
            }
            leader = rows.last().unwrap().0;
        }
    }
    rows
}

#[test]
fn every_sale_verifies_with_any_of_its_bidders_receipts() {
    let mut random = StdRng::seed_from_u64(20);
    for _ in 0..1500 {
        let played = Played::at_random(&mut random);
        let (record, sale) = (played.record(), &played.sale);
        let passes =
            |files: &[String]| check(&record, files).unwrap_or_else(|fault| panic!("{fault}\n{record}"));

        let verdict = passes(&[]);
        let leader = sale.leader_alias().filter(|_| sale.outcome() != Some(Outcome::Withdrawn));
        assert_eq!(verdict.close.leader, leader.map(|alias| alias.0));
        assert_eq!(verdict.close.price.map(|price| price.0), leader.map(|_| sale.price().0));
        assert_eq!(Some(verdict.fingerprint), played.transcript().fingerprint());
        let shown = played.history.rows().iter().filter(|row| !row.is_recalculated());
        assert_eq!(
            rows_of(&played.text()),
            Vec::from_iter(shown.map(|row| (row.bidder.0 as u64, row.amount.0)))
        );

        passes(&played.receipts_of(random.random_range(0..BIDDERS.len())));
        let receipts = played.all_receipts();
        let verdict = passes(
            &[receipts.clone(), Vec::from_iter(played.reserve_note()), vec![played.checkpoint()]].concat(),
        );
        assert_eq!((verdict.receipts, verdict.checkpoints), (receipts.len(), 1));
        assert!(verdict.remarks.iter().all(|remark| matches!(remark, Remark::Cancelled { .. })), "{record}");
    }
}

#[test]
fn a_winners_maximum_his_changes_to_it_and_who_he_is_change_no_byte_that_others_get() {
    let others_get = |bids: &str, winner: i64| {
        let mut played = Played::new(terms()).play("B fixed 1000");
        for amount in bids.split(' ') {
            let bid =
                Bid { bidder: ClientId(winner), ..played.bid_of(0, BidKind::Auto, amount.parse().unwrap()) };
            assert!(played.run(Command::Bid(bid)));
        }
        played.run(Command::JoinPlan { bidder: ClientId(winner), plan: PlanId(winner) });
        played.now = START + Millis(9000);
        assert!(played.run(Command::Bid(bid(BIDDERS[1], BidKind::Fixed, Cents::euros(1500), 0))));
        (played.checkpoint(), played.receipts_of(1), played.close().record())
    };
    assert_eq!(others_get("2000", 5), others_get("7777 3000 9999", 6));
}

#[test]
fn a_hidden_reserve_shows_only_in_a_commitment_that_needs_its_salt() {
    let text = |reserve, salt: u8| {
        let played = Played::new(Terms { reserve: Some(Cents::euros(reserve)), ..terms() })
            .play("A auto 1500")
            .close();
        let mut transcript = encan_record::Transcript::new(SALE, &[salt; 32]);
        played.ledger.iter().for_each(|entry| transcript.follow(entry, &[]).unwrap());
        let text = transcript.record(NAME, START).unwrap();
        let (before, rest) = text.split_once("commitment\":\"").unwrap();
        (rest[..64].to_owned(), before.to_owned() + &rest[64..])
    };
    let (one, moved, salted) = (text(5000, 1), text(6000, 1), text(5000, 2));
    assert!(one.0 != moved.0 && one.0 != salted.0);
    assert!(one.1 == moved.1 && one.1 == salted.1);
}
