//! Whether one lot's price says something of another's.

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
        None => significant(&lot.name).take(2).chain(make).collect(),
    }
}

fn is_of_family(lot: &Description, family: &[String]) -> bool {
    let names = [Some(&lot.name), lot.particulars.brand.as_ref(), lot.particulars.model.as_ref()];
    let known: Vec<_> = names.into_iter().flatten().flat_map(|name| words(name)).collect();
    family.iter().all(|word| known.contains(word))
}

/// From 0 for the same facts. `None` if `sold` is no guide, which it also is not when it lacks a fact that `lot` has.
pub fn distance(lot: &Description, sold: &Description) -> Option<f64> {
    let (facts, theirs) = (&lot.particulars.attributes, &sold.particulars.attributes);
    let department = |lot: &Description| lot.particulars.commune().map(|commune| commune.department);
    let is_alike = match is_property(lot) {
        true => department(lot) == department(sold) && facts.surface.or(facts.land_surface).is_some(),
        false => is_of_family(sold, &family(lot)) && is_of_family(lot, &family(sold)),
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
