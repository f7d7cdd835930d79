//! Whether one lot's price says something of another's.

use std::collections::HashSet;

use crate::catalogue::Description;
use crate::catalogue::categories::CategoryId;
use crate::platform::language::Language;
use crate::platform::slug::words;
use crate::platform::words::is_little;

pub const YEARS_APART: u16 = 3;
/// Mileages, hours or surfaces may differ by this much of the larger.
const SHARE_APART: f64 = 0.35;
/// Mileages and hours may always differ by these.
const KILOMETRES_APART: u32 = 30_000;
const HOURS_APART: u32 = 1000;
/// A model whose name starts with one of these is known by its second word.
const RANGE_WORDS: [&str; 7] = ["classe", "serie", "model", "grand", "nouveau", "nouvelle", "new"];

/// Each makes another vehicle of its family, as a C3 Aircross is no C3.
const OTHER_MODELS: [&str; 16] = [
    "aircross",
    "alltrack",
    "benne",
    "cactus",
    "cross",
    "crossback",
    "evoque",
    "frigo",
    "max",
    "nacelle",
    "picasso",
    "plateau",
    "spacetourer",
    "sport",
    "stepway",
    "verso",
];
/// The second words of makes, which a name gives before the model.
const ENDS_OF_MAKES: [&str; 8] =
    ["benz", "romeo", "rover", "martin", "royce", "deere", "holland", "ferguson"];

pub fn is_property(lot: &Description) -> bool {
    lot.category.is_within(CategoryId::REAL_ESTATE)
}

/// The words that name its family, such as "renault master": its make and the start of its model, or else the start of
/// its name.
pub fn family(lot: &Description) -> Vec<String> {
    let significant = |text: &str| words(text).into_iter().filter(|word| !is_little(word, Language::Fr));
    let make: Vec<_> = significant(lot.particulars.brand.as_deref().unwrap_or_default()).collect();
    let model = words(lot.particulars.model.as_deref().unwrap_or_default());
    let model: Vec<_> = model.into_iter().filter(|word| !make.contains(word)).collect();
    match model.first() {
        Some(first) => {
            let length = if RANGE_WORDS.contains(&first.as_str()) { 2 } else { 1 };
            make.into_iter().chain(model.into_iter().take(length)).collect()
        }
        None => {
            // With its little words, as "A" is the whole name of a Classe A.
            let name = words(&lot.name);
            let counts =
                |word: &&String| !ENDS_OF_MAKES.contains(&word.as_str()) && !is_little(word, Language::Fr);
            let mut start: Vec<_> = name.iter().filter(counts).take(2).cloned().collect();
            let after_range = name
                .windows(2)
                .find(|pair| start.contains(&pair[0]) && RANGE_WORDS.contains(&pair[0].as_str()));
            start.extend(after_range.map(|pair| pair[1].clone()));
            start.into_iter().chain(make).collect()
        }
    }
}

fn is_same_model(one: &Description, other: &Description) -> bool {
    let [ones, others] = [one, other].map(|lot| {
        let names = [Some(&lot.name), lot.particulars.brand.as_ref(), lot.particulars.model.as_ref()];
        names.into_iter().flatten().flat_map(|name| words(name)).collect::<HashSet<_>>()
    });
    family(one).iter().all(|word| others.contains(word))
        && family(other).iter().all(|word| ones.contains(word))
        && OTHER_MODELS.iter().all(|word| ones.contains(*word) == others.contains(*word))
}

/// From 0 for the same facts. `None` if `sold` is no guide, which it also is not when it lacks a fact that `lot` has.
pub fn distance(lot: &Description, sold: &Description) -> Option<f64> {
    let (facts, theirs) = (&lot.particulars.attributes, &sold.particulars.attributes);
    let department = |lot: &Description| lot.particulars.commune().map(|commune| commune.department);
    let is_alike = match is_property(lot) {
        true => department(lot) == department(sold) && facts.surface.or(facts.land_surface).is_some(),
        false => is_same_model(lot, sold),
    };
    let is_same_kind = lot.kind() == sold.kind() && (lot.kind().is_some() || lot.category == sold.category);
    let is_same_energy = facts.energy.zip(theirs.energy).is_none_or(|(own, other)| own == other);

    let gap = |own: Option<u32>, other: Option<u32>, least: u32, share: f64| {
        let Some(own) = own else { return Some(0.0) };
        let allowed = f64::from(least).max(f64::from(own.max(other?)) * share);
        Some(f64::from(own.abs_diff(other?)) / allowed).filter(|gap| *gap <= 1.0)
    };
    let gaps = [
        gap(facts.year.map(u32::from), theirs.year.map(u32::from), YEARS_APART.into(), 0.0),
        gap(facts.mileage, theirs.mileage, KILOMETRES_APART, SHARE_APART),
        gap(facts.hours, theirs.hours, HOURS_APART, SHARE_APART),
        gap(facts.surface, theirs.surface, 1, SHARE_APART),
        gap(facts.land_surface.filter(|_| facts.surface.is_none()), theirs.land_surface, 1, SHARE_APART),
    ];
    gaps.into_iter().sum::<Option<f64>>().filter(|_| is_alike && is_same_kind && is_same_energy)
}

#[cfg(test)]
#[test]
fn models_are_told_apart_by_their_names() {
    let lot = |text: &str| {
        let (name, model) =
            text.split_once('/').map_or((text, None), |(name, model)| (name, Some(model.to_owned())));
        let particulars = crate::catalogue::particulars::Particulars { model, ..Default::default() };
        let (category, text, details) = (CategoryId::VEHICLES, String::new(), Vec::new());
        Description {
            name: name.to_owned(),
            category,
            reference: None,
            text,
            city: None,
            details,
            particulars,
        }
    };
    for (one, other, is_same) in [
        ("CITROEN C3/C3 PURETECH 82 FEEL", "Citroën C3 1.2", true),
        ("CITROEN C3/C3 PURETECH 82 FEEL", "CITROEN C3/C3 AIRCROSS", false),
        ("MERCEDES BENZ CLASSE A", "Mercedes Classe A 180", true),
        ("MERCEDES BENZ CLASSE A", "MERCEDES BENZ CLASSE GL", false),
        ("Land Rover Defender", "Land Rover Freelander", false),
        ("Renault Master fourgon", "Renault Master benne", false),
        ("Lot de 12 chaises", "Lot de 40 chaises", false),
    ] {
        assert_eq!(is_same_model(&lot(one), &lot(other)), is_same, "{one} and {other}");
    }
}
