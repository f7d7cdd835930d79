//! The tokens of a lot.

use std::collections::BTreeSet;

use encan_store::name_of;

use super::facts::{FACTS, Fact};
use super::{Tag, rooms};
use crate::catalogue::Listing;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::Kind;
use crate::platform::language::Language;
use crate::platform::words::{self, Gap, Word, in_full, is_little, joined, singular};

/// A code of more parts is found whole, and by each part, but not by some of them joined.
const MAX_CODE_PARTS: usize = 5;

pub struct Text {
    pub product: i64,
    /// Its name, make, model and town, and its tags.
    pub title: BTreeSet<String>,
    pub body: BTreeSet<String>,
}

pub fn text_of(listing: &Listing, kind: Option<Kind>) -> Text {
    let (description, particulars) = (&listing.description, &listing.description.particulars);
    let mut text = Text { product: listing.id.0, title: BTreeSet::new(), body: BTreeSet::new() };
    let title = [
        Some(&description.name),
        particulars.brand.as_ref(),
        particulars.model.as_ref(),
        description.city.as_ref(),
    ];
    let title: Vec<_> = title.into_iter().flatten().flat_map(|text| words::split(text)).collect();
    add_words(&mut text.title, &title, &[]);
    let neighbours = title.windows(2).filter(|pair| are_neighbours(pair)).flat_map(compounds);
    text.title.extend(neighbours.map(|joined| Tag::Neighbours(&joined).token()));

    let facts = facts_of(listing, &title);
    // Or the "vitres électriques" of a diesel would make it electric.
    let is_denied =
        |other: &&Fact| facts.iter().any(|fact| fact.attribute == other.attribute && fact != other);
    let denied: Vec<_> = FACTS.iter().filter(is_denied).collect();
    let body = [&description.text, &listing.seller_name]
        .into_iter()
        .chain(description.public_reference())
        .chain(&particulars.version)
        .chain(&particulars.key_points)
        .chain(description.details.iter().map(|detail| &detail.value));
    body.for_each(|part| add_words(&mut text.body, &words::split(part), &denied));
    let commune = particulars.commune();
    text.body.insert(listing.id.to_string());
    text.body.extend(particulars.attributes.year.map(|year| year.to_string()));
    text.body.extend(commune.into_iter().flat_map(|commune| commune.postcodes()).map(str::to_owned));

    // A kind that its seller named is the whole truth.
    let covering = Kind::covering(description.category).filter(|_| particulars.kind.is_none());
    let tags = (kind.into_iter().chain(covering).flat_map(Kind::lineage).map(Tag::Within))
        .chain([Tag::Exactly(kind)])
        .chain(description.category.lineage().map(Tag::Category))
        .chain(commune.map(|commune| Tag::Department(commune.department)))
        .chain(commune.and_then(|commune| commune.region()).map(Tag::Region))
        .chain(rooms_of(listing, &title).map(Tag::Rooms))
        .chain(facts.iter().map(|fact| Tag::Fact(&fact.value)));
    text.title.extend(tags.map(Tag::token));
    text.body.retain(|token| !text.title.contains(token));
    text
}

fn facts_of(listing: &Listing, title: &[Word]) -> Vec<&'static Fact> {
    let attributes = &listing.description.particulars.attributes;
    let fact = |(attribute, value): (&str, Option<String>)| {
        FACTS.iter().filter(|fact| fact.attribute == attribute).find(|fact| match &value {
            Some(value) => fact.value == *value,
            None => title.iter().any(|word| fact.is_shown_by(word)),
        })
    };
    let given = [("energy", name_of(attributes.energy).ok()), ("gearbox", name_of(attributes.gearbox).ok())];
    given.into_iter().filter_map(fact).collect()
}

/// From its name where its seller gave none, unless it is no property: a Transporter T5 has no rooms.
fn rooms_of(listing: &Listing, title: &[Word]) -> Option<u32> {
    let is_property = listing.description.category.is_within(CategoryId::REAL_ESTATE);
    let named = (0..title.len()).filter(|_| is_property).find_map(|start| rooms::named_by(&title[start..]));
    listing.description.particulars.attributes.rooms.map(u32::from).or(named.map(|(_, rooms)| rooms))
}

fn are_neighbours(pair: &[Word]) -> bool {
    pair[1].gap != Gap::Break && !pair.iter().all(Word::is_number) && !is_little(&pair[0].text, Language::Fr)
}

/// Words written as one, with and without the plural of each.
pub fn compounds(words: &[Word]) -> [String; 2] {
    [singular(&joined(words)).to_owned(), words.iter().map(|word| singular(&word.text)).collect()]
}

/// Whether they make a code together, such as `AB 123 CD`. Numbers alone do so only as the groups of one number.
fn is_code(parts: &[Word]) -> bool {
    let is_group = |part: &Word| part.gap == Gap::Tight || part.text.len() == 3;
    parts.iter().all(Word::is_short)
        && parts[1..].iter().all(|part| part.gap != Gap::Break)
        && parts.iter().any(Word::is_number)
        && (!parts.iter().all(Word::is_number) || parts[1..].iter().all(is_group))
}

/// A word that names a denied fact counts only together with the word before it.
fn add_words(tokens: &mut BTreeSet<String>, words: &[Word], denied: &[&Fact]) {
    for (index, word) in words.iter().enumerate() {
        if denied.iter().any(|fact| fact.is_named_by(word)) {
            tokens.extend(
                index.checked_sub(1).into_iter().flat_map(|before| compounds(&words[before..=index])),
            );
        } else if word.is_short() {
            tokens.extend([word.text.as_str(), in_full(&word.text)].map(str::to_owned));
        } else {
            tokens.extend([singular(&word.text).to_owned(), Tag::Stem(&word.text).token()]);
        }
        let runs = (2..=MAX_CODE_PARTS).filter_map(|length| words.get(index..index + length));
        tokens.extend(runs.filter(|run| is_code(run)).map(joined));
    }
    let hyphenated = words.chunk_by(|_, next| next.gap == Gap::Tight).filter(|parts| parts.len() > 1);
    tokens.extend(
        hyphenated.filter(|parts| !is_elision(parts)).flat_map(compounds).filter(|token| token.len() < 100),
    );
}

/// As in "d'origine".
fn is_elision(parts: &[Word]) -> bool {
    parts[0].text.len() == 1 && !parts[1].is_short()
}
