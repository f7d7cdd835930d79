//! The makes of vehicles and machines.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::catalogue::categories::CategoryId;
use crate::platform::words::{self, joined, listed};

/// Each line has a make, then its other names.
pub const FILE: &str = include_str!("makes.txt");
const MAX_WORDS: usize = 3;
/// These are common words too, so they count among cars only.
const CARS_ONLY: [&str; 5] = ["Mini", "Smart", "SEAT", "Alpine", "Lotus"];
const SMALL_THINGS: [&str; 6] = ["moto", "quad", "bus", "van", "voiture", "scooter"];

#[derive(Clone, Copy, PartialEq)]
pub struct Make(&'static str);

impl Make {
    pub fn all() -> impl Iterator<Item = Self> {
        FILE.lines().map(Self)
    }

    pub fn named(words: &[impl AsRef<str>]) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Make>> = LazyLock::new(|| {
            let names = |make: Make| make.names().map(move |name| (joined(&words::split(name)), make));
            Make::all().flat_map(names).collect()
        });
        BY_NAME.get(&joined(words)).copied()
    }

    /// Its own first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        listed(self.0)
    }
}

/// The make that a lot's name starts with.
pub fn at_start_of(name: &str, category: CategoryId) -> Option<&'static str> {
    if !category.is_within(CategoryId::VEHICLES) && !category.is_within(CategoryId::MACHINERY) {
        return None;
    }
    let words = words::split(name);
    let make = (1..=MAX_WORDS).rev().find_map(|count| Make::named(words.get(..count)?))?.names().next()?;
    let is_car = category.slug() == "vehicules-legers-2-roues" || category == CategoryId::VEHICLES;
    let is_adjective = words.get(1).is_some_and(|word| SMALL_THINGS.contains(&word.text.as_str()));
    (!CARS_ONLY.contains(&make) || (is_car && !is_adjective)).then_some(make)
}

#[cfg(test)]
#[test]
fn a_name_starts_with_its_make() {
    for (name, category, make) in [
        ("CITROEN C3", 186, Some("Citroën")),
        ("Seat Ibiza", 186, Some("SEAT")),
        ("Land Rover Defender", 187, Some("Land Rover")),
        ("MINI Cooper", 186, Some("Mini")),
        ("Mini pelle", 107, None),
        ("Smart TV", 63, None),
    ] {
        assert_eq!(at_start_of(name, CategoryId::try_from(category).unwrap()), make, "{name}");
    }
}
