//! Amounts and dates.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, Timestamp};

use super::dice::{DATES, Dice, NUMBERS};

#[test]
fn an_amount_is_read_exactly_or_refused() {
    let mut dice = Dice::new();
    for _ in 0..20_000 {
        let cents = dice.below(Cents::MAX.0 as usize + 1) as i64 / 10_i64.pow(dice.below(11) as u32);
        let plain = format!("{}.{:02}", cents / 100, cents % 100);
        for text in [plain.clone(), format!("{cents}e-2"), format!("{plain}000")] {
            assert_eq!(Cents::parse_euros(&text), Ok(Cents(cents)), "{text}");
        }
        assert!(Cents::parse_euros(&format!("{plain}0000000000000000001")).is_err());

        let start = if dice.one_in(2) { &plain } else { *dice.pick(NUMBERS) };
        let text = dice.damage(start);
        if let Ok(read) = Cents::parse_euros(&text) {
            assert!((Cents::ZERO..=Cents::MAX).contains(&read), "{text}");
            assert_eq!(text.parse::<f64>().unwrap(), read.0 as f64 / 100.0, "{text}");
            let written = serde_json::to_string(&Euros(read)).unwrap();
            assert_eq!(serde_json::from_str::<Euros>(&written).unwrap(), Euros(read), "{text}");
        }
    }
}

#[test]
fn a_date_that_is_read_is_written_back_as_the_same_instant() {
    let mut dice = Dice::new();
    // An offset can carry a date out of the years that RFC 3339 can write in UTC.
    let writable = Timestamp(-62_167_219_200_000)..Timestamp(253_402_300_800_000);
    for _ in 0..20_000 {
        let start = if dice.one_in(2) { "2027-01-04T09:00:00.000+01:00" } else { *dice.pick(DATES) };
        let text = dice.damage(start);
        let Ok(date) = serde_json::from_value::<Date>(text.as_str().into()) else { continue };
        let written = serde_json::to_value(date).unwrap();
        if writable.contains(&date.0) {
            assert_eq!(serde_json::from_value::<Date>(written).unwrap(), date, "{text}");
        }
    }
}
