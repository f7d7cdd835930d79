//! A town written with its postcode or its department: `35000 Rennes`, `Saint-Denis (93)`.

use crate::catalogue::geography::{self, Commune};
use crate::platform::slug::words;

/// Only when the bare name would not do.
pub fn commune_in(text: &str) -> Option<&'static Commune> {
    let mut words = words(text);
    words.truncate(words.iter().position(|word| word == "cedex").unwrap_or(words.len()));
    let (codes, name): (Vec<_>, Vec<_>) =
        words.into_iter().partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let name = name.join(" ");
    match &codes[..] {
        [] if text.to_lowercase().contains("cedex") => geography::commune_named(&name, None),
        [postcode] if postcode.len() == 5 => geography::commune_named(&name, Some(postcode)),
        [department] => in_department(&name, &department.to_uppercase()),
        _ => None,
    }
}

fn in_department(name: &str, department: &str) -> Option<&'static Commune> {
    let department = geography::department(department)?.code;
    if let Some(only) = geography::commune_named(name, None) {
        return (only.department == department).then_some(only);
    }
    // A commune's code is its department's, then a number that fills five characters.
    let (width, name) = (5 - department.len(), words(name));
    let codes = (1..10_usize.pow(width as u32)).map(|number| format!("{department}{number:0width$}"));
    codes.filter_map(|code| geography::commune(&code)).find(|commune| words(commune.name) == name)
}
