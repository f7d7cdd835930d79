//! Compares names without accents, case, word order, civilities and legal forms.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::Credit;
use crate::text::{folded, tokens};

const MIN_LETTERS: usize = 3;
/// Bounds the work for a word that a great many names share.
const MAX_NAMESAKES: usize = 200;

static NOISE: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    "m mr mrs ms mme mlle melle mm monsieur madame mademoiselle dr herr frau sr sra sig pan pani sa sas sasu \
     sarl eurl snc sci scp scop scea earl gaec gie ei eirl selarl ste societe ets etablissements cie gmbh ag \
     kg ug ltd limited llc inc plc bv nv vof srl spa sl lda sp zoo de du des la le les et ou and und"
        .split_whitespace()
        .collect()
});

/// Words are numbered, so that comparing them is cheap.
struct Word {
    number: usize,
    initial: u8,
    is_long: bool,
}

#[derive(Default)]
pub struct Names {
    numbers: HashMap<String, usize>,
    of_buyers: Vec<Vec<Vec<Word>>>,
    /// Buyers, under the rarest word of each of their names.
    by_word: Vec<Vec<usize>>,
}

/// The words of a credit that may name its payer.
pub struct Signature {
    words: Vec<usize>,
    initials: Vec<u8>,
    /// Those of the payer's own field, if all are in some buyer's name.
    payer: Option<Vec<usize>>,
}

fn significant(folded: &str) -> impl Iterator<Item = &str> {
    tokens(folded).filter(|word| !NOISE.contains(word))
}

fn is_initial(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z'])
}

impl Names {
    pub fn new<'a>(buyers: impl Iterator<Item = HashSet<&'a str>>) -> Self {
        let mut names = Self::default();
        for of_buyer in buyers {
            let words = of_buyer.into_iter().filter_map(|name| names.learn(name)).collect();
            names.of_buyers.push(words);
        }
        let mut counts = vec![0; names.numbers.len()];
        names.of_buyers.iter().flatten().flatten().for_each(|word| counts[word.number] += 1);
        names.by_word = vec![Vec::new(); counts.len()];
        for (buyer, of_buyer) in names.of_buyers.iter().enumerate() {
            for rarest in
                of_buyer.iter().filter_map(|name| name.iter().min_by_key(|word| counts[word.number]))
            {
                names.by_word[rarest.number].push(buyer);
            }
        }
        names
    }

    /// `None` for a name too short to tell anything.
    fn learn(&mut self, name: &str) -> Option<Vec<Word>> {
        let word = |word: &str| {
            let next = self.numbers.len();
            let number = *self.numbers.entry(word.to_owned()).or_insert(next);
            let initial = word.as_bytes()[0];
            Word { number, initial, is_long: word.len() >= MIN_LETTERS && initial.is_ascii_alphabetic() }
        };
        let words: Vec<_> = significant(&folded(name)).filter(|word| !is_initial(word)).map(word).collect();
        (words.len() > 1 || words.first()?.is_long).then_some(words)
    }

    pub fn signature(&self, credit: &Credit) -> Signature {
        let (payer, label) = (folded(credit.payer.as_deref().unwrap_or_default()), folded(&credit.label));
        let all = || significant(&payer).chain(significant(&label));
        let number = |word: &str| self.numbers.get(word).copied();
        let mut words: Vec<_> = all().filter_map(number).collect();
        words.sort_unstable();
        words.dedup();
        Signature {
            words,
            initials: all().filter(|word| is_initial(word)).map(|word| word.as_bytes()[0]).collect(),
            payer: significant(&payer).filter(|word| !is_initial(word)).map(number).collect(),
        }
    }

    /// The buyers with a name that is there in full.
    pub fn found_in<'a>(&'a self, signature: &'a Signature) -> impl Iterator<Item = usize> {
        let buyers = signature.words.iter().flat_map(|word| self.by_word[*word].iter().take(MAX_NAMESAKES));
        buyers.copied().filter(|buyer| {
            self.of_buyers[*buyer].iter().any(|name| name.iter().all(|word| signature.has(word)))
        })
    }

    /// Also takes `DUPONT J` for Jean Dupont, and `M DUPONT` if that is the payer's whole name.
    pub fn resembles(&self, buyer: usize, signature: &Signature) -> bool {
        self.of_buyers[buyer].iter().any(|name| {
            let is_abridged =
                || name.iter().all(|word| signature.has(word) || signature.initials.contains(&word.initial));
            let is_in_name = |number: &usize| name.iter().any(|word| word.number == *number);
            let holds_payer = || {
                signature
                    .payer
                    .as_ref()
                    .is_some_and(|payer| !payer.is_empty() && payer.iter().all(is_in_name))
            };
            name.iter().all(|word| signature.has(word))
                || (name.iter().any(|word| word.is_long && signature.has(word))
                    && (is_abridged() || holds_payer()))
        })
    }
}

impl Signature {
    fn has(&self, word: &Word) -> bool {
        self.words.binary_search(&word.number).is_ok()
    }
}
