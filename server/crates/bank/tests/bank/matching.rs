use chrono::NaiveDate;
use encan_bank::Ground::{Amount, InvoiceNumber, Name, Reference};
use encan_bank::{Credit, Debt, Debts, Ground, Proposal};
use encan_rules::Cents;

fn debt(basket: i64, client: i64, name: &str, lots: &[i64], euros: i64) -> Debt {
    let (names, invoice_numbers) = (vec![name.to_owned()], vec![format!("F12-{basket:06}")]);
    Debt { basket, client, names, day: None, lots: lots.to_vec(), invoice_numbers, due: Cents::euros(euros) }
}

pub fn debts() -> Debts {
    let garage = "SARL Garage Lefèvre";
    let invoice_numbers = vec!["F12-270101093000-000001".to_owned(), "FM-000007".to_owned()];
    Debts::new(vec![
        debt(1, 345, garage, &[12], 100),
        debt(2, 345, garage, &[14], 200),
        debt(3, 345, garage, &[15], 300),
        Debt { day: Some(7), ..debt(4, 345, garage, &[20, 21], 1_000) },
        debt(5, 345, garage, &[9], 0),
        Debt { day: Some(7), invoice_numbers, ..debt(6, 88, "Zoé Martin", &[22], 120) },
        debt(7, 34, "Jean Dupont", &[30], 100),
    ])
}

fn credit(label: &str, euros: i64) -> Credit {
    let date = NaiveDate::from_ymd_opt(2027, 1, 14).expect("a date");
    Credit {
        date,
        amount: Cents::euros(euros),
        payer: None,
        label: label.to_owned(),
        fingerprint: String::new(),
    }
}

fn proposals(label: &str, euros: i64) -> Vec<Proposal> {
    debts().propose(&[credit(label, euros)]).remove(0)
}

#[track_caller]
fn assert_best(label: &str, euros: i64, baskets: &[i64], grounds: &[Ground], is_sure: bool) {
    let all = proposals(label, euros);
    let best = all.first().map(|best| (&best.baskets[..], &best.grounds[..], best.is_sure));
    assert_eq!(best, Some((baskets, grounds, is_sure)), "{label}");
    assert!(all[1..].iter().all(|other| !other.is_sure), "{label}");
}

#[test]
fn a_mangled_reference_with_the_exact_amount_is_sure() {
    for label in [
        "LOT 12 CLIENT 345",
        "virsepalot12client345merci",
        "Lot n°12 / Client N° 345",
        "LOT-012-CLT-0345",
        "client no 345, lot 12 05/01/2027",
        "VENTE 05/01/2027 LOT 12 CLIENT 345 100,00 EUR",
        "CHARLOT 14 LOT 12 CLIENT 345 REF CLIENT 998877",
    ] {
        assert_best(label, 100, &[1], &[Reference, Amount], true);
    }
    for label in [
        "LOT 12 14 15 CLIENT 345",
        "LOT121415CLIENT345",
        "lots 12, 14 et 15 client 345",
        "LOT 12 LOT 14 LOT 15 CLIENT 345",
    ] {
        assert_best(label, 600, &[1, 2, 3], &[Reference, Amount], true);
    }
    assert_best("VENTE 7 CLIENT 345", 1_000, &[4], &[Reference, Amount], true);
    assert_best("LOT 9 14 CLIENT 345", 200, &[2], &[Reference, Amount], true);
}

#[test]
fn a_line_may_break_anywhere() {
    for (label, euros, baskets) in [
        ("LOT 12 14 CLIENT 345", 300, &[1, 2][..]),
        ("VENTE 7 CLIENT 345", 1_000, &[4]),
        ("F12-000002", 200, &[2]),
    ] {
        for at in 0..label.len() {
            let broken = format!("{} {}", &label[..at], &label[at..]);
            let best = proposals(&broken, euros).remove(0);
            assert_eq!((&best.baskets[..], best.is_sure), (baskets, true), "{broken}");
        }
    }
}

#[test]
fn an_invoice_number_names_its_basket() {
    for label in ["facture F12-270101093000-000001", "FM000007", "F12 270101093000 000001 ET FM-000007"] {
        assert_best(label, 120, &[6], &[InvoiceNumber, Amount], true);
    }
    assert_best("F12-000001 F12-000002", 300, &[1, 2], &[InvoiceNumber, Amount], true);
    assert_eq!(proposals("F12-0000011", 1), []);
}

#[test]
fn a_client_number_alone_needs_one_set_of_baskets() {
    assert_best("CLIENT 345", 1_600, &[1, 2, 3, 4], &[Reference, Amount], true);
    assert_best("CLIENT 345", 1_200, &[2, 4], &[Reference, Amount], true);
    assert_best("CLIENT 345", 50, &[1, 2, 3, 4], &[Reference], false);
    let either: Vec<_> =
        proposals("CLIENT 345", 300).into_iter().map(|one| (one.baskets, one.is_sure)).collect();
    assert_eq!(either, [(vec![3], false), (vec![1, 2], false)]);
}

#[test]
fn a_dealer_with_many_baskets_is_sure_only_of_what_can_be_proved() {
    let debts = Debts::new((1..=200).map(|basket| debt(basket, 1, "", &[], 2 * basket)).collect());
    let is_sure = |euros| debts.propose(&[credit("CLIENT 1", euros)])[0][0].is_sure;
    assert_eq!([40_200, 2, 20_000, 20_001].map(is_sure), [true, true, false, false]);
}

#[test]
fn short_over_and_repeated_payments_are_doubtful() {
    assert_best("LOT 12 CLIENT 345", 99, &[1], &[Reference], false);
    assert_best("LOT 12 CLIENT 345", 200, &[1], &[Reference], false);
    assert_eq!(proposals("LOT 12 CLIENT 345", 200)[1].baskets, [2]);
    assert_best("LOT 9 CLIENT 345", 100, &[5], &[Reference], false);
    assert_eq!(proposals("LOT 9 CLIENT 345", 100)[0].due, Cents::ZERO);
}

#[test]
fn a_partial_or_contradictory_reference_is_doubtful() {
    assert_best("LOT 12", 100, &[1], &[Reference, Amount], false);
    for label in [
        "LOT 30 CLIENT 345",
        "LOT 12 30 CLIENT 345",
        "VENTE 8 CLIENT 345",
        "LOT 12 CLIENT 345 FM-000007",
        "CLIENT 345 CLIENT 88",
        "CLIENT 34 5",
    ] {
        let all = proposals(label, 100);
        assert!(all.iter().any(|one| one.client == 345) && all.iter().all(|one| !one.is_sure), "{label}");
    }
}

#[test]
fn names_and_amounts_are_doubtful() {
    assert_best("VIR LEFEVRE GARAGE S.A.R.L.", 1_200, &[2, 4], &[Name, Amount], false);
    assert_best("VIR M DUPONT J", 100, &[7], &[Name, Amount], false);
    assert_best("VIR MME MARTIN ZOE", 100, &[6], &[Name], false);
    assert_best("VIR SARL JEAN ROUX", 120, &[6], &[Amount], false);
    assert_eq!(proposals("VIR SARL JEAN ROUX", 77), []);
    let signed = Credit { payer: Some("Monsieur Dupont".to_owned()), ..credit("", 100) };
    let best = debts().propose(&[signed]).remove(0).remove(0);
    assert_eq!((best.client, best.grounds), (34, vec![Name, Amount]));
}

#[test]
fn only_the_earliest_credit_for_a_basket_is_sure() {
    let later = Credit { date: NaiveDate::MAX, ..credit("LOT 12 14 CLIENT 345", 300) };
    let credits =
        [later, credit("F12-000001", 100), credit("LOT 12 CLIENT 345", 100), credit("F12-000002", 200)];
    let sure: Vec<_> = debts().propose(&credits).iter().map(|proposals| proposals[0].is_sure).collect();
    assert_eq!(sure, [false, true, false, true]);
}

#[test]
fn a_large_statement_is_matched_with_five_proposals_at_most() {
    let name = |client: i64| format!("Garage Martin {}", client % 3_000);
    let debts =
        Debts::new((1..=20_000).map(|id| debt(id, id / 2, &name(id / 2), &[id], 100 + id % 50)).collect());
    let credit = |id: i64| match id % 2 {
        0 => credit(&format!("VIR SEPA {} LOT {id} CLIENT {}", name(id / 2), id / 2), 100 + id % 50),
        _ => credit("VIR SEPA GARAGE ROUX", 100),
    };
    let proposals = debts.propose(&(1..=10_000).map(credit).collect::<Vec<_>>());
    assert_eq!(proposals.iter().filter(|proposals| proposals[0].is_sure).count(), 5_000);
    assert_eq!(proposals.iter().map(Vec::len).max(), Some(5));
}
