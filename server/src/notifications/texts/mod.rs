//! The words and formats of the mails, in each language. They are model-written.

use std::collections::HashMap;

use anyhow::Context;
use chrono_tz::Tz;
use encan_engine::SaleState;
use encan_rules::{Outcome, Timestamp};
use encan_store::name_of;
use serde::Deserialize;

use crate::accounts::Topic;
use crate::platform::language::Language;
use crate::platform::translations::{Translations, translations};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Texts {
    /// As `strftime` takes it.
    date_format: String,
    pub greeting: String,
    pub greeting_by_name: String,
    pub price: String,
    pub final_price: String,
    pub start_price: String,
    pub ends: String,
    pub fingerprint: String,
    pub verify: String,
    pub preferences: String,
    pub unsubscribe: String,
    /// The titles of a calendar's entries.
    pub visit: String,
    pub collection: String,

    pub validation: Wording,
    pub address_taken: Wording,
    pub password_reset: Wording,
    pub password_changed: Wording,
    pub new_address: Wording,
    pub address_changed: Wording,

    pub outbid: Wording,
    pub ending_soon: Wording,
    pub won: Wording,
    /// At a public auction.
    pub knocked_down: Wording,
    /// When the seller has yet to accept it.
    pub top_bid: Wording,
    pub lost: Wording,
    pub reserve_not_met: Wording,
    pub extended: Wording,
    pub withdrawn: Wording,
    pub bids_cancelled: Wording,
    pub standing_changed: Wording,

    pub alert: Wording,
    pub newsletter: Wording,
    pub test_push: Wording,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub subject: String,
    pub body: String,
    /// The button's label.
    pub action: Option<String>,
}

pub fn of(language: Language) -> &'static Texts {
    static ALL: Translations<Texts> = translations!(".");
    ALL.of(language)
}

pub fn of_topic(language: Language, topic: Topic) -> anyhow::Result<&'static Wording> {
    static ALL: Translations<HashMap<String, Wording>> = translations!("requested");
    let name = name_of(topic)?;
    ALL.of(language).get(&name).with_context(|| format!("{} has no words for {name}", language.culture()))
}

impl Texts {
    pub fn date(&self, time: Timestamp, zone: Tz) -> String {
        time.to_utc().with_timezone(&zone).format(&self.date_format).to_string()
    }

    /// A sale's price, and its end.
    pub fn facts(&self, state: &SaleState, language: Language, zone: Tz) -> [String; 2] {
        let price = match state.outcome {
            None => &self.price,
            Some(Outcome::NoBids) => &self.start_price,
            Some(_) => &self.final_price,
        };
        [
            price.replace("{price}", &language.short_euros(state.current_price.0)),
            self.ends.replace("{date}", &self.date(state.end_date.0, zone)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use encan_rules::Timestamp;
    use strum::VariantArray;

    use super::{Language, Topic, of, of_topic};
    use crate::accounts::MailKind;
    use crate::accounts::News;

    #[test]
    fn every_language_words_every_topic_with_the_same_blanks_as_french() {
        let news = News::VARIANTS.iter().copied().map(Topic::from);
        for topic in news.chain(MailKind::VARIANTS.iter().copied().map(Topic::from)) {
            let blanks = |language| {
                let wording = of_topic(language, topic).expect("a wording");
                let text = format!("{} {}", wording.subject, wording.body);
                (
                    ["{topic}", "{amount}", "{date}"].map(|blank| text.contains(blank)),
                    wording.action.is_some(),
                )
            };
            for language in Language::VARIANTS {
                assert_eq!(
                    blanks(*language),
                    blanks(Language::Fr),
                    "{language:?} {}",
                    serde_json::json!(topic)
                );
            }
        }
    }

    #[test]
    fn every_language_is_complete_and_has_its_own_dates() {
        let show =
            |language: &Language| of(*language).date(Timestamp(1_793_034_000_000), chrono_tz::Europe::Paris);
        let shown: Vec<_> = Language::VARIANTS.iter().map(show).collect();
        let expected = [
            "26/10/2026 à 18:00 CET",
            "26 Oct 2026 at 18:00 CET",
            "26.10.2026 um 18:00 CET",
            "26.10.2026, 18:00 CET",
            "26/10/2026, 18:00 CET",
            "26/10/2026 às 18:00 CET",
            "26/10/2026 alle 18:00 CET",
        ];
        assert_eq!(shown, expected);
    }
}
