//! Turns a search's words into a condition on a lot's tokens.

use super::lot::compounds;
use super::meanings::{MEANINGS, Meaning, is_filler};
use super::{Tag, rooms};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography;
use crate::catalogue::goods::Kind;
use crate::catalogue::goods::makes::Make;
use crate::platform::language::Language;
use crate::platform::words::{self, Found, Gap, Word, in_full, is_little, joined, singular};

const MAX_WORDS: usize = 12;
const MAX_PHRASE_WORDS: usize = 6;
const MIN_TITLE_PREFIX: usize = 3;
/// In a description a shorter prefix finds too much: "car" would find every "carte grise".
const MIN_BODY_PREFIX: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Title,
    Anywhere,
}

#[derive(Clone, PartialEq)]
pub enum Condition {
    Token(String, Scope),
    Prefix(String, Scope),
    /// Neither list is ever empty.
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

use Condition::{All, Any, Prefix, Token};

impl Condition {
    /// Its tokens and prefixes.
    pub fn leaves(&mut self) -> Vec<&mut Self> {
        match self {
            All(conditions) | Any(conditions) => conditions.iter_mut().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }
}

pub struct Query {
    pub wanted: Condition,
    /// Those of the wanted lots that come first: what is asked for is what they are, and is not only mentioned.
    pub best: Condition,
}

impl Query {
    /// `None` for a text without a word.
    pub fn of(text: &str, language: Language) -> Option<Self> {
        let words = words_of(text, language);
        let (mut wanted, mut best, mut start) = (Vec::new(), Vec::new(), 0);
        let mut is_first = true;
        while start < words.len() {
            let (length, term) = next_term(&words[start..], language, is_first);
            let Some(term) = term else {
                start += length;
                continue;
            };
            // The lot may have it and its neighbour as one word.
            let pairs = words.windows(2).skip(start.saturating_sub(1)).take(if start == 0 { 1 } else { 2 });
            let pairs = pairs.filter(|pair| length == 1 && !pair.iter().all(Word::is_number));
            let joined: Vec<_> = pairs.flat_map(compounds).collect();
            let or_joined = |term, scope| {
                any([term].into_iter().chain(joined.iter().map(|token| Token(token.clone(), scope))))
            };
            wanted.push(or_joined(term.wanted, Scope::Anywhere));
            best.push(or_joined(term.best, Scope::Title));
            is_first &= only_narrows(&words[start..start + length], language);
            start += length;
        }
        if wanted.is_empty() && !words.is_empty() {
            let anything = any(CategoryId::all().map(|category| tag(Tag::Category(category.universe()))));
            return Some(Self { wanted: anything.clone(), best: anything });
        }
        (!wanted.is_empty()).then_some(Self { wanted: All(wanted), best: All(best) })
    }
}

/// How many of the words go together at their start, and what they ask for, if anything.
fn next_term(words: &[Word], language: Language, is_first: bool) -> (usize, Option<Query>) {
    if let Some((length, count)) = rooms::named_by(words) {
        // "T5" is also a van, and "3 pièces" a set of three.
        let written = of_word(&Word { text: joined(&words[..length]), gap: Gap::Space });
        let or_rooms = |written| any([tag(Tag::Rooms(count)), written]);
        return (length, Some(Query { wanted: or_rooms(written.wanted), best: or_rooms(written.best) }));
    }
    for phrase in (1..=MAX_PHRASE_WORDS.min(words.len())).rev().map(|length| &words[..length]) {
        if is_filler(phrase) {
            return (phrase.len(), None);
        } else if let Some(term) = of_phrase(phrase, language, is_first) {
            return (phrase.len(), Some(term));
        }
    }
    let Query { wanted, best } = of_word(&words[0]);
    // A number at the end may be a department's, as in "voiture 49". The lots that have the number itself come first.
    let department = geography::department(&words[0].text.to_uppercase()).filter(|_| words.len() == 1);
    let there = department.map(|department| tag(Tag::Department(department.code)));
    (1, Some(Query { wanted: any([wanted].into_iter().chain(there)), best }))
}

/// Whether it is a fuel, a gearbox or a place, which may come before the goods as in "electric car".
fn only_narrows(phrase: &[Word], language: Language) -> bool {
    let is_goods = |meaning: &Meaning| matches!(meaning, Meaning::Kind(_) | Meaning::Category(_));
    MEANINGS.find(phrase, language).is_some_and(|found| !found.meanings.iter().any(is_goods))
}

/// Without the little ones, and with each code as one word.
fn words_of(text: &str, language: Language) -> Vec<Word> {
    let mut words = Vec::new();
    for parts in words::split(text).chunk_by(|_, next| next.gap == Gap::Tight) {
        if parts.iter().all(Word::is_short) && parts.iter().any(Word::is_number) {
            words.push(Word { text: joined(parts), gap: Gap::Space });
        } else {
            words.extend(parts.iter().flat_map(|word| split_compound(word, language)));
        }
    }
    let is_link = |word: &Word| is_little(&word.text, language) || is_little(&word.text, Language::Fr);
    if !words.iter().all(is_link) {
        words.retain(|word| !is_link(word));
    }
    words.truncate(MAX_WORDS);
    words
}

/// German writes a fuel and its machine as one word: "Elektroauto", "Dieselstapler".
fn split_compound(word: &Word, language: Language) -> Vec<Word> {
    let meanings =
        |part: &str| MEANINGS.find(&[part], Language::De).map(|found| found.meanings).unwrap_or_default();
    let is_compound = |(fuel, goods): &(&str, &str)| {
        MEANINGS.spelled(&[fuel]).iter().any(|found| matches!(found, (Language::De, Meaning::Fact(_))))
            && meanings(goods).iter().any(|meaning| matches!(meaning, Meaning::Kind(_)))
    };
    let mut halves = (3..word.text.len().saturating_sub(2)).map(|at| word.text.split_at(at));
    match halves.rfind(is_compound).filter(|_| MEANINGS.find(&[word], language).is_none()) {
        Some((fuel, goods)) => {
            [goods, fuel].map(|text| Word { text: text.to_owned(), gap: Gap::Space }).into()
        }
        None => vec![word.clone()],
    }
}

fn any(conditions: impl IntoIterator<Item = Condition>) -> Condition {
    let mut unique = Vec::new();
    for condition in
        conditions.into_iter().flat_map(|one| if let Any(several) = one { several } else { vec![one] })
    {
        if !unique.contains(&condition) {
            unique.push(condition);
        }
    }
    Any(unique)
}

fn tag(tag: Tag<'_>) -> Condition {
    Token(tag.token(), Scope::Anywhere)
}

/// Each of the words, in the singular or the plural.
fn written(words: &[Word], scope: Scope) -> Condition {
    let forms = |word: &Word| {
        any([singular(&word.text), in_full(&word.text)].map(|form| Token(form.to_owned(), scope)))
    };
    All(words.iter().map(forms).collect())
}

fn written_name(name: &str, scope: Scope) -> Condition {
    let mut words = words::split(name);
    words.retain(|word| !is_little(&word.text, Language::Fr) || word.text.len() == name.len());
    written(&words, scope)
}

/// A word of which nothing is known. It may be the start of a longer one, unless it has a digit.
fn of_word(word: &Word) -> Query {
    let (text, start) = (&word.text, singular(&word.text));
    let is_code = text.contains(|c: char| c.is_ascii_digit());
    let within = |scope| {
        let mut forms = vec![written(std::slice::from_ref(word), scope), tag(Tag::Neighbours(start))];
        if !is_code {
            forms.push(Token(Tag::Stem(text).token(), scope));
            let scope = if start.len() >= MIN_BODY_PREFIX { scope } else { Scope::Title };
            forms.extend((start.len() >= MIN_TITLE_PREFIX).then(|| Prefix(start.to_owned(), scope)));
        }
        any(forms)
    };
    Query { wanted: within(Scope::Anywhere), best: within(Scope::Title) }
}

/// `None` unless the words are a make or have a meaning. The first goods that a search names are what it is for.
fn of_phrase(phrase: &[Word], language: Language, is_first: bool) -> Option<Query> {
    let make = Make::named(phrase);
    let found = MEANINGS.find(phrase, language).filter(|found| found.is_sure || make.is_none());
    let (mut wanted, mut best) = (Vec::new(), Vec::new());
    if let Some(make) = make {
        // "VW" stands for Volkswagen, but "Range Rover" not for every Land Rover.
        let is_own_name = |name: &str| joined(&words::split(name)) == joined(phrase);
        let is_wide = make.names().position(is_own_name).is_some_and(|rank| rank == 0 || phrase.len() == 1);
        let names = |scope| {
            let others = make.names().filter(|_| is_wide).map(|name| written_name(name, scope));
            any(others.chain([written(phrase, scope)]))
        };
        wanted.push(names(Scope::Anywhere));
        best.push(names(Scope::Title));
    }
    if let Some(found) = found {
        let tags = any(found.meanings.iter().flat_map(|meaning| tags_of(*meaning)).map(tag));
        wanted.push(tags.clone());
        wanted.extend(mentions(phrase, &found, is_first));
        // Whoever types "Manitou" wants that make before other telehandlers.
        best.extend((make.is_none() || found.language != Language::Fr).then_some(tags));
    }
    (!wanted.is_empty()).then(|| Query { wanted: any(wanted), best: any(best) })
}

fn tags_of(meaning: Meaning) -> Vec<Tag<'static>> {
    match meaning {
        Meaning::Kind(kind) => vec![Tag::Within(kind)],
        Meaning::Category(category) => vec![Tag::Category(category)],
        Meaning::Fact(fact) => vec![Tag::Fact(&fact.value)],
        Meaning::Region(code) => vec![Tag::Region(code)],
        Meaning::Department(code) => vec![Tag::Department(code)],
        Meaning::Province(codes) => codes.split(' ').map(Tag::Department).collect(),
    }
}

/// The lots that count without the phrase's tag, because their text has the phrase or its French for it.
fn mentions(phrase: &[Word], found: &Found<Meaning>, is_first: bool) -> Vec<Condition> {
    let is_french = found.language == Language::Fr;
    // An English "car" is no French one.
    let is_false_friend = !is_french
        && MEANINGS.spelled(phrase).iter().any(|(language, meaning)| {
            *language == Language::Fr
                && matches!(meaning, Meaning::Kind(_))
                && !found.meanings.contains(meaning)
        });
    let mut mentions = match found.is_sure {
        true if is_false_friend => Vec::new(),
        true => vec![written(phrase, Scope::Title)],
        false => vec![All(phrase.iter().map(|word| of_word(word).wanted).collect())],
    };
    let in_french = |name: &str| {
        let typed = is_french.then(|| All(phrase.iter().map(stemmed).collect()));
        any(typed.into_iter().chain([written_name(name, Scope::Anywhere)]))
    };
    for meaning in &found.meanings {
        mentions.extend(match *meaning {
            Meaning::Kind(kind) => {
                let mention = in_french(kind.label(Language::Fr));
                Some(if is_first && !kind.is_feature() {
                    All(vec![mention, may_hold(kind)])
                } else {
                    mention
                })
            }
            Meaning::Fact(fact) => Some(any([
                written(phrase, Scope::Anywhere),
                written_name(fact.names.label(Language::Fr), Scope::Anywhere),
            ])),
            // Many are common words too: "cher", "manche", "somme".
            Meaning::Department(_) => Some(written(phrase, Scope::Anywhere)),
            Meaning::Category(_) | Meaning::Region(_) | Meaning::Province(_) => None,
        });
    }
    mentions
}

fn stemmed(word: &Word) -> Condition {
    any([singular(&word.text).to_owned(), Tag::Stem(&word.text).token()]
        .map(|form| Token(form, Scope::Anywhere)))
}

/// The lots whose descriptions are believed when they mention these goods. Wide words such as "voiture" and "pneus"
/// come up in every description, so those count only for a lot that is not known to be something else.
fn may_hold(kind: Kind) -> Condition {
    let is_part = Kind::of_id("vehicle-part").is_some_and(|parts| kind.is_within(parts));
    if kind.is_wide() || is_part {
        any(kind.lineage().skip(1).map(Some).chain([None]).map(Tag::Exactly).map(tag))
    } else {
        tag(Tag::Category(kind.category().universe()))
    }
}
