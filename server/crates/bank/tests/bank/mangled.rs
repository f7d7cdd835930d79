use std::collections::HashSet;

use encan_bank::read;
use encan_rules::Cents;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::matching::debts;
use crate::support::{CAMT_02, CAMT_08, SIGNED, SPLIT};

const PIECES: [&str; 16] = [
    ";",
    ",",
    ".",
    "\"",
    "\n",
    "<",
    ">",
    "&",
    "é",
    "€",
    "-",
    ":",
    "0",
    "99999999999999999999",
    "</Ntry>",
    " LOT ",
];

fn mangle(content: &mut Vec<u8>, random: &mut StdRng) {
    let start = random.random_range(0..content.len());
    let end = content.len().min(start + random.random_range(0..30));
    match random.random_range(0..4) {
        0 => content[start] = random.random(),
        1 => drop(content.drain(start..end)),
        2 => drop(content.splice(start..start, content[start..end].to_vec())),
        _ => drop(content.splice(start..start, PIECES[random.random_range(0..PIECES.len())].bytes())),
    }
}

#[test]
fn a_mangled_file_is_read_within_the_limits_or_refused() {
    let (mut random, debts, mut refused) = (StdRng::seed_from_u64(53), debts(), 0);
    for _ in 0..1_000 {
        let mut content = [CAMT_02, CAMT_08, SIGNED, SPLIT].choose(&mut random).unwrap().as_bytes().to_vec();
        (0..random.random_range(1..4)).for_each(|_| mangle(&mut content, &mut random));
        let Ok(statement) = read(&content) else {
            refused += 1;
            continue;
        };
        let mut fingerprints = HashSet::new();
        for (credit, proposals) in statement.credits.iter().zip(debts.propose(&statement.credits)) {
            assert!(credit.amount > Cents::ZERO && credit.amount <= Cents::MAX);
            assert!(!credit.label.contains(char::is_control));
            assert!(fingerprints.insert(&credit.fingerprint));
            assert!(
                proposals
                    .iter()
                    .all(|one| !one.baskets.is_empty() && (!one.is_sure || one.due == credit.amount))
            );
        }
    }
    assert!((100..900).contains(&refused), "{refused}");
}
