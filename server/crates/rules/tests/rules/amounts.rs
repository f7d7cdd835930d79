use encan_rules::{Cents, InvalidAmount, InvalidLadder, Ladder, Rung};

#[test]
fn json_numbers_are_read_exactly() {
    for (number, cents) in [
        ("0", 0),
        ("0.01", 1),
        ("1.1", 110),
        ("1000.50", 100_050),
        ("19.990000", 1999),
        ("1e3", 100_000),
        ("12345E-2", 12_345),
        ("1.0E+9", 100_000_000_000),
    ] {
        assert_eq!(Cents::parse_euros(number), Ok(Cents(cents)), "{number}");
    }
}

#[test]
fn other_amounts_are_refused_and_never_rounded() {
    use InvalidAmount::*;
    for (number, cause) in [
        ("1.005", FractionOfCent),
        ("10.0000000000000001", FractionOfCent),
        ("1e-400", FractionOfCent),
        ("-5", NotPositive),
        ("1000000000.01", TooLarge),
        ("1e400", TooLarge),
        ("99999999999999999999999999", TooLarge),
        ("\"100\"", NotANumber),
        ("null", NotANumber),
        ("", NotANumber),
    ] {
        assert_eq!(Cents::parse_euros(number), Err(cause), "{number}");
    }
}

#[test]
fn a_ladder_has_distinct_rungs_that_rise() {
    let ladder = |rungs: &[(i64, i64)]| {
        let rung = |&(from, step)| Rung { from: Cents(from), step: Cents(step) };
        Ladder::try_from(rungs.iter().map(rung).collect::<Vec<_>>())
    };
    assert_eq!(ladder(&[]), Err(InvalidLadder::Size));
    assert_eq!(ladder(&[(0, 0)]), Err(InvalidLadder::Step));
    assert_eq!(ladder(&[(7, 1), (0, 1), (7, 2)]), Err(InvalidLadder::SameStart(Cents(7))));
    let ladder = ladder(&[(100, 5), (500, 25)]).unwrap();
    assert_eq!([1, 499, 500].map(|price| ladder.step(Cents(price)).0), [5, 5, 25]);
}
