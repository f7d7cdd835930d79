//! An operator alters a record, and signs it again with the true key.

use std::collections::BTreeMap;

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, Millis};
use rand::prelude::*;
use serde_json::{Value, json};

use crate::played::*;
use crate::witness::{self, cents, time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    RowAdded,
    RowRemoved,
    RowsReordered,
    RowChanged,
    EndMoved,
    ReserveMoved,
    AnotherWinner,
}
use Way::*;

fn shift_amount(amount: &mut Value, random: &mut StdRng) {
    *amount = json!(Euros(Cents((cents(amount).0 + random.random_range(-6..=6)).max(1))));
}

fn shift_time(date: &mut Value, span: i64) {
    *date = json!(Date(time(date) + Millis(span)));
}

fn alter(way: Way, lines: &mut Vec<Value>, random: &mut StdRng) -> Option<()> {
    let places = |kinds: &[&str]| {
        Vec::from_iter(
            (0..lines.len()).filter(|place| kinds.iter().any(|kind| lines[*place]["type"] == *kind)),
        )
    };
    let (terms, close, rows) =
        (*places(&["terms"]).last()?, places(&["close"])[0], places(&["bid", "cancellation"]));
    let (row, bidder, span) =
        (*rows.choose(random)?, json!(random.random_range(1..=4)), random.random_range(-30..30));
    match way {
        RowAdded => {
            let (place, mut added) = (random.random_range(row..=close), lines[row].clone());
            shift_amount(added.get_mut("amount")?, random);
            (added["bidder"], added["time"]) = (bidder, lines[place - 1]["time"].clone());
            lines.insert(place, added);
        }
        RowRemoved => _ = lines.remove(row),
        RowsReordered => {
            let other = *rows.choose(random)?;
            let (one, two) = (lines[row]["time"].clone(), lines[other]["time"].clone());
            lines.swap(row, other);
            (lines[row]["time"], lines[other]["time"]) = (one, two);
        }
        RowChanged => match *["amount", "reply", "price", "bidder", "leader", "time"].choose(random)? {
            "time" => shift_time(&mut lines[row]["time"], span),
            field @ ("bidder" | "leader") => *lines[row].get_mut(field)? = bidder,
            field => shift_amount(lines[row].get_mut(field)?, random),
        },
        EndMoved => {
            shift_time(&mut lines[terms]["terms"]["end"], span);
            ["end", "time"]
                .into_iter()
                .filter(|_| random.random_bool(0.8))
                .for_each(|field| shift_time(&mut lines[close][field], span));
        }
        ReserveMoved => {
            let amount = json!({ "amount": Euros(Cents(random.random_range(10..120))) });
            let choices = [Value::Null, amount, json!({ "commitment": "ab".repeat(32) })];
            lines[terms]["terms"]["reserve"] = choices.choose(random)?.clone();
        }
        AnotherWinner => lines[close]["leader"] = bidder,
    }
    Some(())
}

#[test]
fn an_altered_record_fails_wherever_the_rules_or_a_receipt_can_show_it() {
    let (mut random, mut tally) = (StdRng::seed_from_u64(21), BTreeMap::<Way, [usize; 2]>::new());
    for _ in 0..700 {
        let played = Played::at_random(&mut random);
        let (text, record, receipts) = (played.text(), played.record(), played.all_receipts());
        let written = Vec::from_iter(text.lines());
        let lines: Vec<Value> = written[2..].iter().map(|line| serde_json::from_str(line).unwrap()).collect();
        for way in [RowAdded, RowRemoved, RowsReordered, RowChanged, EndMoved, ReserveMoved, AnotherWinner] {
            let mut altered = lines.clone();
            if alter(way, &mut altered, &mut random).is_none() || altered == lines {
                continue;
            }
            // A line that he leaves alone keeps its bytes.
            let write = |line: &Value| match lines.iter().position(|known| known == line) {
                Some(place) => format!("{}\n", written[place + 2]),
                None => format!("{line}\n"),
            };
            let forged =
                format!("{}\n{}\n{}", written[0], written[1], String::from_iter(altered.iter().map(write)));
            assert!(check(&record.replace(&text, &forged), &[]).is_err(), "{way:?}, not signed again");

            let forged = signer().sign(forged);
            let alone = check(&forged, &[]);
            assert_eq!(alone.is_ok(), witness::exists(&altered), "{way:?}: {alone:?}\n{forged}");
            tally.entry(way).or_default()[usize::from(alone.is_ok())] += 1;
            let Ok(verdict) = alone else { continue };

            assert_ne!(Some(verdict.fingerprint), played.transcript().fingerprint());
            assert!(check(&forged, &[played.checkpoint()]).is_err());
            let untouched = lines.iter().zip(&altered).take_while(|(line, altered)| line == altered).count();
            for receipt in &receipts {
                let body: Value = serde_json::from_str(receipt.lines().nth(1).unwrap()).unwrap();
                let covers_it = body["lines"].as_u64().unwrap() > untouched as u64;
                assert!(
                    !covers_it || check(&forged, std::slice::from_ref(receipt)).is_err(),
                    "{way:?}\n{forged}"
                );
            }
        }
    }
    println!("Caught by the rules, and only by a receipt: {tally:?}");
    assert!(tally.len() == 7 && tally.values().all(|[by_the_rules, _]| *by_the_rules > 50));
    assert!(tally.values().map(|[_, only_by_receipts]| only_by_receipts).sum::<usize>() > 200);
}
