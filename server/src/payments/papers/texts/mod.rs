//! The words and formats of the papers, in each language. They are model-written.

mod shape;

use std::sync::LazyLock;

use chrono::DateTime;
use chrono_tz::Tz;
use encan_rules::{LegalMode, Timestamp};

use self::shape::Mentions;
pub use self::shape::Texts;
use crate::platform::language::Language;
use crate::platform::translations::{Translations, translations};

pub static MENTIONS: LazyLock<Mentions> =
    LazyLock::new(|| serde_json::from_str(include_str!("mentions.json")).expect("a test reads the mentions"));

pub fn of(language: Language) -> &'static Texts {
    static ALL: Translations<Texts> = translations!(".");
    ALL.of(language)
}

/// In one pass, so that braces in somebody's name stay as they are.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        text.extend(values.iter().filter(|value| value.0 == name).map(|value| value.1));
        text.push_str(rest);
    }
    text
}

fn local(time: Timestamp, zone: Tz) -> DateTime<Tz> {
    time.to_utc().with_timezone(&zone)
}

impl Texts {
    pub fn day(&self, time: Timestamp, zone: Tz) -> String {
        local(time, zone).format(&self.formats.day).to_string()
    }

    pub fn hour(&self, time: Timestamp, zone: Tz) -> String {
        local(time, zone).format("%H:%M").to_string()
    }

    /// With the offset from UTC, which tells apart the two halves of the hour that autumn repeats.
    pub fn instant(&self, time: Timestamp, zone: Tz) -> String {
        format!("{} {}", self.day(time, zone), local(time, zone).format("%H:%M:%S%.3f UTC%:z"))
    }

    pub fn pair(&self, label: &str, value: &str) -> String {
        fill(&self.formats.pair, &[("label", label), ("value", value)])
    }

    pub fn legal_mode(&self, mode: LegalMode) -> &str {
        match mode {
            LegalMode::Brokerage => &self.brokerage,
            LegalMode::PublicAuction => &self.public_auction,
        }
    }
}
