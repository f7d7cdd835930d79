//! Tells a lot's kind from its name, within its category.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{BY_NAME, Kind};
use crate::catalogue::categories::CategoryId;
use crate::platform::language::Language;
use crate::platform::words::{self, Word, is_little, joined, listed, singular};

const MAX_WORDS: usize = 16;
const MAX_PHRASE_WORDS: usize = 6;
/// They may come before the word that says what a lot is.
const OPENINGS: &str = "lot ensemble palette paire ancien ancienne petit petite grand grande vieu vieil vieille beau \
    belle deu troi quatre cinq six sept huit neuf dix douze vend vente";
/// What follows them is not the lot itself.
const ENDINGS: [&str; 3] = ["avec", "sans", "pour"];

#[derive(Clone, Copy)]
struct Sign {
    kind: Kind,
    is_hint: bool,
}

fn hint_key(words: &[Word]) -> String {
    singular(&joined(words)).to_owned()
}

pub(super) static BY_HINT: LazyLock<HashMap<String, Vec<Kind>>> = LazyLock::new(|| {
    let mut by_hint: HashMap<_, Vec<_>> = HashMap::new();
    for kind in Kind::all() {
        for hint in listed(&kind.node().entry.hints) {
            by_hint.entry(hint_key(&words::split(hint))).or_default().push(kind);
        }
    }
    by_hint
});

/// The first sign in the name decides, and later ones only make it more precise. So do the make and the model.
pub fn guess(category: CategoryId, name: &str, brand: Option<&str>, model: Option<&str>) -> Option<Kind> {
    let mut guess: Option<Sign> = None;
    let make_and_model = format!("{} {}", brand.unwrap_or_default(), model.unwrap_or_default());
    for (text, is_name) in [(name, true), (&make_and_model, false)] {
        for sign in signs(text, category, is_name) {
            // In "Mégane break", the word says more than the model does.
            let is_body_type = |former: Sign| {
                is_name
                    && former.is_hint
                    && former.kind.parent() == sign.kind.parent()
                    && !sign.kind.is_feature()
            };
            if guess.is_none_or(|former| sign.kind.is_within(former.kind) || is_body_type(former)) {
                guess = Some(sign);
            }
        }
    }
    guess.map(|sign| sign.kind).or_else(|| Kind::default_for(category))
}

fn signs(text: &str, category: CategoryId, is_name: bool) -> Vec<Sign> {
    let mut words = words::split(text);
    let end = words.iter().position(|word| ENDINGS.contains(&word.text.as_str())).unwrap_or(words.len());
    words.truncate(end.min(MAX_WORDS));
    let is_opening = |word: &Word| {
        word.is_number()
            || is_little(&word.text, Language::Fr)
            || OPENINGS.split(' ').any(|opening| opening == singular(&word.text))
    };
    let head = words.iter().position(|word| !is_opening(word)).unwrap_or(0);

    let (mut signs, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let mut phrases = (1..=MAX_PHRASE_WORDS).rev().filter_map(|length| words.get(start..start + length));
        let found = phrases.find_map(|phrase| {
            // In "Lot de 6 palettes de pavés", the palettes are not what is sold.
            let is_packing = start + phrase.len() <= head && phrase.iter().all(|word| !word.is_number());
            Some((sign_in(phrase, category, is_name && start <= head).filter(|_| !is_packing)?, phrase.len()))
        });
        signs.extend(found.map(|(sign, _)| sign));
        start += found.map_or(1, |(_, length)| length);
    }
    signs
}

/// A French name that opens the lot's own counts even under an unusual category.
fn sign_in(phrase: &[Word], category: CategoryId, is_head: bool) -> Option<Sign> {
    let is_catch_all = Kind::default_for(category).is_none();
    let hints = BY_HINT.get(&hint_key(phrase)).into_iter().flatten();
    let hinted = hints.filter(|kind| !is_catch_all && kind.category().is_within(category));
    if let Some(kind) = hinted.min_by_key(|kind| kind.category() != category) {
        return Some(Sign { kind: *kind, is_hint: true });
    }
    let is_near = |kind: Kind| kind.category().is_within(category) || category.is_within(kind.category());
    let fits = |(language, kind): &(Language, Kind)| match language {
        _ if kind.category().universe() != category.universe() => false,
        Language::Fr => is_head || is_catch_all || is_near(*kind),
        _ => is_head && (is_catch_all || is_near(*kind)),
    };
    let named = BY_NAME.spelled(phrase).into_iter().filter(fits);
    let distance = |(language, kind): &(Language, Kind)| {
        (kind.category() != category, !is_near(*kind), *language != Language::Fr)
    };
    named.min_by_key(distance).map(|(_, kind)| Sign { kind, is_hint: false })
}

#[cfg(test)]
#[test]
fn a_name_shows_its_kind() {
    for (category, name, kind) in [
        ("vehicules-legers-2-roues", "Peugeot 308 1.6 BlueHDi", "saloon"),
        ("vehicules-legers-2-roues", "RENAULT MEGANE IV BREAK", "estate-car"),
        ("vehicules-legers-2-roues", "Peugeot Kisbee 50", "scooter"),
        ("vehicules-legers-2-roues", "VW Polo 1.2, jantes alu, avec remorque", "city-car"),
        ("vehicules-legers-2-roues", "Marque inconnue 1.2", "car"),
        ("vehicules-legers-2-roues", "Lot de 4 pneus Clio", "tyre"),
        ("wagons-voitures", "Voiture B11", "railway-carriage"),
        ("poids-lourds", "Tracteur Volvo FH", "road-tractor"),
        ("travaux-publics", "Minibagger Kubota", "mini-excavator"),
        ("materiaux", "Six palettes de pavés en granit", "paving"),
        ("mobilier", "Lot de 8 bureaux avec fauteuils", "desk"),
        ("bureaux", "Plateau de bureaux", "office"),
        ("divers", "Ancienne tondeuse", "mower"),
    ] {
        let guessed = guess(CategoryId::of_slug(category).unwrap(), name, None, None);
        assert_eq!(guessed.map(Kind::id), Some(kind), "{name}");
    }
}
