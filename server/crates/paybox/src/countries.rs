//! Each ISO 3166-1 country's number and calling code, from Debian's iso-codes and libphonenumber.

pub(super) struct Country {
    letters: &'static str,
    pub number: &'static str,
    pub calling_code: &'static str,
}

fn all() -> impl Iterator<Item = Country> {
    include_str!("countries.tsv").lines().filter_map(|line| {
        let mut cells = line.split('\t');
        Some(Country { letters: cells.next()?, number: cells.next()?, calling_code: cells.next()? })
    })
}

pub(super) fn find(letters: &str) -> Option<Country> {
    all().find(|country| country.letters.eq_ignore_ascii_case(letters))
}

/// No calling code begins another, so the first match is the only one.
pub(super) fn calling_code_of(international: &str) -> Option<&'static str> {
    all().map(|country| country.calling_code).find(|code| international.starts_with(code))
}
