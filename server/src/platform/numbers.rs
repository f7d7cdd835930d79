//! Amounts and rates as each language writes them, in mails, papers and pages that the server draws.

use encan_rules::Cents;

use crate::platform::language::Language;

impl Language {
    /// Always with cents, so that columns line up.
    pub fn euros(self, amount: Cents) -> String {
        self.write_euros(amount, &format!("{}{:02}", self.decimal_mark(), amount.0.unsigned_abs() % 100))
    }

    /// With decimals only when there are cents.
    pub fn short_euros(self, amount: Cents) -> String {
        if amount.0 % 100 == 0 { self.write_euros(amount, "") } else { self.euros(amount) }
    }

    pub fn percent(self, basis_points: i64) -> String {
        match format!("{:02}", basis_points % 100).trim_end_matches('0') {
            "" => format!("{}\u{a0}%", basis_points / 100),
            decimals => format!("{}{}{decimals}\u{a0}%", basis_points / 100, self.decimal_mark()),
        }
    }

    pub fn number(self, number: u64) -> String {
        let digits = number.to_string().into_bytes();
        let groups: Vec<_> = digits.rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(match self {
            Self::En => ",",
            Self::De | Self::Es | Self::It => ".",
            Self::Fr | Self::Pl | Self::Pt => "\u{a0}",
        })
    }

    fn write_euros(self, amount: Cents, decimals: &str) -> String {
        let (sign, euros) = (if amount.0 < 0 { "−" } else { "" }, self.number(amount.0.unsigned_abs() / 100));
        match self {
            Self::En => format!("{sign}€{euros}{decimals}"),
            _ => format!("{sign}{euros}{decimals}\u{a0}€"),
        }
    }

    fn decimal_mark(self) -> char {
        if self == Self::En { '.' } else { ',' }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::{Cents, Language};

    #[test]
    fn each_language_has_its_own_marks() {
        let show = |language: &Language| language.euros(Cents(123_456_705)).replace('\u{a0}', "_");
        let (spaced, dotted) = ("1_234_567,05_€", "1.234.567,05_€");
        let shown: Vec<_> = Language::VARIANTS.iter().map(show).collect();
        assert_eq!(shown, [spaced, "€1,234,567.05", dotted, spaced, dotted, spaced, dotted]);
        assert_eq!(Language::Fr.euros(Cents(-123_405)), "−1\u{a0}234,05\u{a0}€");
        assert_eq!([550, 205].map(|rate| Language::Fr.percent(rate)), ["5,5\u{a0}%", "2,05\u{a0}%"]);
        assert_eq!(Language::En.percent(2000), "20\u{a0}%");
    }

    #[test]
    fn only_the_short_form_drops_cents_that_are_zero() {
        assert_eq!(Language::En.euros(Cents(95_000)), "€950.00");
        assert_eq!(Language::En.short_euros(Cents(95_000)), "€950");
        assert_eq!(Language::En.short_euros(Cents(95_010)), "€950.10");
    }
}
