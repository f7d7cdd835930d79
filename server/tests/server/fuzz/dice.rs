//! Seeded choices, and the values that parsers tend to trip on.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

pub const NUMBERS: &[&str] = &[
    "0",
    "-0",
    "-1",
    "1",
    "255",
    "256",
    "65536",
    "2147483647",
    "2147483648",
    "4294967295",
    "4294967296",
    "9007199254740993",
    "9223372036854775807",
    "9223372036854775808",
    "-9223372036854775808",
    "18446744073709551615",
    "99999999999999999999999999",
    "0.001",
    "1.5",
    "1e308",
    "1e999",
    "1e-999",
    "1e2147483647",
    "1000000000",
    "1000000000.01",
];

pub const TEXTS: &[&str] = &[
    "",
    " ",
    "\0",
    "a\0b",
    "🚜",
    "👨‍👩‍👧",
    "é",
    "e\u{301}",
    "İß",
    "\u{202e}a",
    "\u{feff}",
    "\u{ffff}",
    "\r\n",
    "\t",
    "'",
    "\"",
    "\\",
    "%",
    "%00",
    "_",
    "*",
    "a:*",
    "&|!()",
    "a OR",
    "NEAR(",
    "{size}",
    "<b>",
    ",",
    ",,1",
    "..",
    "1..",
    "..-1",
    "null",
    "NaN",
    "٣",
    "a\0@example.org",
];

pub const DATES: &[&str] = &[
    "0000-01-01T00:00:00+23:59",
    "9999-12-31T23:59:59.999-23:59",
    "9999-12-31T23:59:59Z",
    "1969-12-31T23:59:59Z",
    "2016-12-31T23:59:60Z",
    "2027-02-29T00:00:00Z",
    "2027-03-28T02:30:00",
    "2027-10-31T02:30",
    "0000-01-01",
    "+262142-12-31",
    "-262143-01-01",
    "+262142-12-31T23:59:59",
    "2027-01-04T09:00:00.1234567891234Z",
];

pub struct Dice(StdRng);

impl Dice {
    pub fn new() -> Self {
        Self(StdRng::seed_from_u64(std::env::var("ENCAN_FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap())))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<'a, T>(&mut self, among: &'a [T]) -> &'a T {
        among.choose(&mut self.0).unwrap()
    }

    pub fn odd_text(&mut self) -> String {
        match self.below(10) {
            0..=1 => format!("a{}b", self.pick(&["\0", "\0", "🚜"])),
            2 => self.pick(TEXTS).repeat(*self.pick(&[40, 300])),
            3 => self.pick(DATES).to_string(),
            4..=5 => self.pick(NUMBERS).to_string(),
            _ => self.pick(TEXTS).to_string(),
        }
    }

    /// With a few characters cut, repeated or added.
    pub fn damage(&mut self, text: &str) -> String {
        let mut characters: Vec<char> = text.chars().collect();
        for _ in 0..=self.below(2) {
            let start = self.below(characters.len() + 1);
            let end = (start + self.below(4)).min(characters.len());
            let patch = match self.below(4) {
                0 => Vec::new(),
                1 => characters[start..end].repeat(3),
                2 => self.pick(NUMBERS).chars().collect(),
                _ => self.pick(TEXTS).chars().collect(),
            };
            characters.splice(start..end, patch);
        }
        characters.into_iter().collect()
    }
}

pub fn escaped(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}
