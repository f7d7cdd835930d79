//! What two accounts may have in common, reduced so that the way it was typed does not matter.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::{Business, Profile};
use crate::platform::slug::words;

/// A number's length in France, without its prefix.
const PHONE_DIGITS: usize = 9;
const LINKS: [&str; 8] = ["de", "du", "d", "des", "la", "le", "les", "l"];
const ABBREVIATIONS: [(&str, &str); 12] = [
    ("r", "rue"),
    ("av", "avenue"),
    ("ave", "avenue"),
    ("bd", "boulevard"),
    ("bld", "boulevard"),
    ("pl", "place"),
    ("rte", "route"),
    ("ch", "chemin"),
    ("imp", "impasse"),
    ("all", "allee"),
    ("st", "saint"),
    ("ste", "sainte"),
];

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SharedTrait)]
pub enum Shared {
    Address,
    Phone,
    Siret,
}

pub type Trait = (Shared, String);

fn address(street: &str, place: &str) -> Option<String> {
    let in_full = |word: &String| {
        ABBREVIATIONS
            .iter()
            .find(|(short, _)| short == word)
            .map_or(word.clone(), |(_, full)| (*full).to_owned())
    };
    let street =
        String::from_iter(words(street).iter().filter(|word| !LINKS.contains(&word.as_str())).map(in_full));
    (!street.is_empty()).then(|| format!("{street} {}", words(place).concat()))
}

fn phone(number: &str) -> Option<String> {
    let digits = String::from_iter(number.chars().rev().filter(char::is_ascii_digit).take(PHONE_DIGITS));
    (!digits.is_empty()).then_some(digits)
}

fn traits(address: Option<String>, number: Option<&str>, siret: Option<&str>) -> Vec<Trait> {
    let siret = siret.map(|siret| words(siret).concat()).filter(|siret| !siret.is_empty());
    let all = [(Shared::Address, address), (Shared::Phone, number.and_then(phone)), (Shared::Siret, siret)];
    all.into_iter().filter_map(|(kind, value)| Some((kind, value?))).collect()
}

pub fn of_profile(profile: &Profile) -> Vec<Trait> {
    let place = profile.postal_code.as_deref().or(profile.city.as_deref()).unwrap_or_default();
    let address = profile.street.as_deref().and_then(|street| address(street, place));
    traits(address, profile.phone.as_deref(), profile.siret.as_deref())
}

pub fn of_business(business: &Business) -> Vec<Trait> {
    traits(
        address(&business.street, &business.postal_code),
        business.phone.as_deref(),
        business.siret.as_deref(),
    )
}
