//! The commune that a seller means by a town, a postcode and a department, however he writes them.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::names::{self, Name};
use super::{COMMUNES, Commune, DEPARTMENTS, Department};
use crate::platform::language::Language;
use crate::platform::slug::words;
use crate::platform::words::is_little;

const CITIES_WITH_DISTRICTS: [&str; 3] = ["paris", "lyon", "marseille"];
/// A town of this size is known by its name, whatever village once had it, and by the first part of a longer name.
const WELL_KNOWN_POPULATION: u32 = 10_000;

pub enum Placed {
    In(&'static Commune),
    /// Several communes fit.
    Ambiguous,
    Unknown,
}

impl Placed {
    pub fn commune(self) -> Option<&'static Commune> {
        if let Self::In(commune) = self { Some(commune) } else { None }
    }
}

/// A town as it was typed: `35031 Rennes Cedex 2`, `Saint-Denis (93)`, `Valence, Drôme`, `Lyon 3ème`.
pub(super) struct Typed {
    pub article: String,
    pub key: String,
    /// Those that it holds: postcodes, or their starts, and departments' codes.
    pub codes: Vec<String>,
}

impl Typed {
    pub fn read(text: &str) -> Self {
        let (text, mut codes) = (text.trim().trim_end_matches(')'), Vec::new());
        let (text, after) = text.rsplit_once([',', '(']).unwrap_or((text, ""));
        let text = match department_named(after) {
            Some(department) => {
                codes.push(department.code.to_owned());
                text.to_owned()
            }
            None if after.trim().eq_ignore_ascii_case("france") => text.to_owned(),
            None => format!("{text} ({after})"),
        };
        let mut words = words(&text);
        // "Cedex" may be followed by an office's number, and then by the postcode.
        if let Some(at) = words.iter().position(|word| word == "cedex") {
            let postcodes: Vec<_> =
                words.drain(at..).filter(|word| word.len() == 5 && word != "cedex").collect();
            words.extend(postcodes);
        }
        let is_code = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
        let (mut numbers, mut name): (Vec<_>, Vec<_>) = words.into_iter().partition(is_code);
        let is_district_word = |word: &String| {
            let after_roman_number = word.trim_start_matches(['i', 'v', 'x']);
            ["", "e", "er", "eme", "arr", "arrdt", "arrondissement"].contains(&after_roman_number)
        };
        if name.first().is_some_and(|city| CITIES_WITH_DISTRICTS.contains(&&**city))
            && name[1..].iter().all(is_district_word)
        {
            name.truncate(1);
            numbers.retain(|number| number.len() == 5 && number.bytes().all(|byte| byte.is_ascii_digit()));
        }
        // A postcode may be written in two groups.
        if let [first, second] = &numbers[..]
            && (first.len(), second.len()) == (2, 3)
        {
            numbers = vec![numbers.concat()];
        }
        codes.extend(numbers.into_iter().map(|number| number.to_uppercase()));
        codes.extend(take_department(&mut name).map(|department| department.code.to_owned()));
        let (article, key) =
            names::key(&format!("{}{}", name.join(" "), if after.is_empty() { "" } else { ")" }));
        Self { article, key, codes }
    }

    /// The communes that have its postcode. A CEDEX has none.
    fn postcode_holders(&self) -> impl Iterator<Item = &'static Commune> {
        static BY_POSTCODE: LazyLock<HashMap<&str, Vec<&Commune>>> = LazyLock::new(|| {
            let mut by_postcode: HashMap<_, Vec<_>> = HashMap::new();
            for commune in COMMUNES.iter() {
                commune
                    .postcodes()
                    .for_each(|postcode| by_postcode.entry(postcode).or_default().push(commune));
            }
            by_postcode
        });
        self.codes.iter().filter_map(|code| BY_POSTCODE.get(code.as_str())).flatten().copied()
    }
}

/// From the end of `Valence Drôme`, but not of `Châlons-sur-Marne` or of any name that a commune has.
fn take_department(name: &mut Vec<String>) -> Option<&'static Department> {
    if !names::starting_with(&names::key(&name.join(" ")).1).is_empty() {
        return None;
    }
    let (start, department) =
        (1..name.len()).find_map(|start| Some((start, department_named(&name[start..].join(" "))?)))?;
    (!is_little(&name[start - 1], Language::Fr) && name[start - 1].len() > 1).then(|| {
        name.truncate(start);
        department
    })
}

/// By its code, its name or both: `1`, `2a`, `Drôme`, `26 - Drôme`.
pub fn department_named(text: &str) -> Option<&'static Department> {
    let is_code = |word: &String| word.starts_with(|c: char| c.is_ascii_digit());
    let (codes, name): (Vec<_>, Vec<_>) =
        words(text.trim().trim_end_matches(".0")).into_iter().partition(is_code);
    let code = codes.first().map(|code| format!("{:0>2}", code.trim_start_matches('0').to_uppercase()));
    let name = names::key(&name.join(" ")).1;
    static KEYS: LazyLock<Vec<String>> =
        LazyLock::new(|| DEPARTMENTS.iter().map(|department| names::key(department.name).1).collect());
    let fits = |(department, key): &(&Department, &String)| {
        code.as_ref().is_none_or(|code| code == department.code) && (name.is_empty() || name == **key)
    };
    let (department, _) = DEPARTMENTS.iter().zip(KEYS.iter()).find(fits)?;
    (codes.len() == 1 || codes.is_empty() && !name.is_empty()).then_some(department)
}

impl Commune {
    /// Whether a postcode, or a department's code, can be that of an address here. A CEDEX is in no list of postcodes,
    /// and shows only its department.
    pub(super) fn agrees_with(&self, code: &str) -> bool {
        let department = if self.department.starts_with("2A") || self.department.starts_with("2B") {
            "20"
        } else {
            self.department
        };
        code == self.department || code.starts_with(department) || self.postcodes().any(|own| own == code)
    }
}

/// Never a commune that the postcode or the department speaks against.
pub fn place(town: &str, postcode: Option<&str>, department: Option<&Department>) -> Placed {
    let mut typed = Typed::read(town);
    typed.codes.extend(
        postcode.map(|code| code.split_whitespace().collect()).filter(|code: &String| !code.is_empty()),
    );
    let agrees = |commune: &Commune| {
        typed.codes.iter().all(|code| commune.agrees_with(code))
            && department.is_none_or(|department| department.code == commune.department)
    };
    let has_postcode =
        |commune: &Commune| commune.postcodes().any(|own| typed.codes.iter().any(|code| code == own));
    if typed.key.is_empty() && typed.codes.is_empty() {
        return Placed::Unknown;
    } else if typed.key.is_empty() {
        return only(typed.postcode_holders().filter(|commune| agrees(commune)));
    }

    let is_whole = |name: &&Name| name.key[typed.key.len()..].chars().next().is_none_or(|next| next == '-');
    let mut found: Vec<_> = names::starting_with(&typed.key).iter().filter(is_whole).collect();
    found.retain(|name| agrees(name.commune) && (typed.article.is_empty() || name.article == typed.article));
    prefer(&mut found, |name| has_postcode(name.commune));
    let (mut exact, mut longer): (Vec<_>, Vec<_>) = found.into_iter().partition(|name| name.key == typed.key);
    prefer(&mut exact, |name| name.article == typed.article || is_well_known(name));

    if typed.codes.is_empty() && department.is_none() {
        // "Évry" is a village in the Yonne, but most who write it mean Évry-Courcouronnes.
        let is_rivalled = !exact.iter().any(|name| is_well_known(name));
        longer.retain(|name| is_rivalled && is_well_known(name));
        if !is_rivalled {
            exact.retain(|name| name.former.is_none());
        }
        exact.append(&mut longer);
    } else {
        prefer(&mut exact, |name| name.former.is_none());
        // A part of a name is too weak a sign to go against a postcode.
        longer.extend(names::former_ending_with(&typed.key).filter(|name| agrees(name.commune)));
        let is_postcode_known = typed.postcode_holders().next().is_some();
        longer.retain(|name| !is_postcode_known || has_postcode(name.commune));
    }
    only(if exact.is_empty() { longer } else { exact }.iter().map(|name| name.commune))
}

fn is_well_known(name: &Name) -> bool {
    name.former.is_none() && name.commune.population >= WELL_KNOWN_POPULATION
}

/// Keeps those that are better, if there are any.
fn prefer(names: &mut Vec<&Name>, is_better: impl Fn(&Name) -> bool) {
    if names.iter().any(|name| is_better(name)) {
        names.retain(|name| is_better(name));
    }
}

fn only(mut communes: impl Iterator<Item = &'static Commune>) -> Placed {
    match communes.next() {
        None => Placed::Unknown,
        Some(first) if communes.all(|other| other.code == first.code) => Placed::In(first),
        Some(_) => Placed::Ambiguous,
    }
}

#[cfg(test)]
#[test]
fn a_town_is_placed_as_its_row_says_or_not_at_all() {
    for (town, postcode, department, expected) in [
        ("Rennes", "", "", "35238"),
        ("35000 RENNES Cedex 2", "", "", "35238"),
        ("Rennes Cedex", "35031", "", "35238"),
        ("Rennes, France", "", "", "35238"),
        ("Rennes (44)", "", "", "unknown"),
        ("Rennes", "", "Drôme", "unknown"),
        ("Saint-Denis", "", "", "ambiguous"),
        ("St Denis (93)", "", "", "93066"),
        ("Saint-Denis", "97400", "", "97411"),
        ("Valence, Drôme", "", "", "26362"),
        ("Valence", "", "26 - Drôme", "26362"),
        ("Vire", "", "", "ambiguous"),
        ("Vire", "", "Calvados", "14762"),
        ("Évry", "", "", "ambiguous"),
        ("Évry", "", "91", "91228"),
        ("Évry", "89140", "", "89162"),
        ("Domfront", "", "Orne", "61145"),
        ("Annecy-le-Vieux", "", "", "74010"),
        ("Cherbourg", "", "", "50129"),
        ("Paris 15e", "75015", "", "75056"),
        ("Paris 15", "", "", "75056"),
        ("Lyon 3ème", "", "", "69123"),
        ("Marseille 8e Arrondissement", "13008", "", "13055"),
        ("Havre (Le)", "", "", "76351"),
        ("Ivry s/ Seine", "", "", "94041"),
        ("Ajaccio Cedex 1", "20188", "2a", "2A004"),
        ("Bourg-en-Bresse", "", "1", "01053"),
        ("", "35510", "", "35051"),
        ("Octeville", "50130", "", "50129"),
        ("Octeville", "50630", "", "50384"),
        ("Octeville", "50000", "", "unknown"),
        ("Octeville", "", "Manche", "ambiguous"),
        ("Valence Drôme", "", "", "26362"),
        ("Saint-Denis Réunion", "", "", "97411"),
        ("Châlons-sur-Marne", "", "", "unknown"),
        ("Paris XVe", "", "", "75056"),
        ("Clermont-Fd", "", "", "63113"),
        ("Mt-de-Marsan", "", "", "40192"),
        ("München", "80331", "", "unknown"),
    ] {
        assert!(department.is_empty() || department_named(department).is_some(), "{department}");
        let placed = match place(town, Some(postcode), department_named(department)) {
            Placed::In(commune) => commune.code,
            Placed::Ambiguous => "ambiguous",
            Placed::Unknown => "unknown",
        };
        assert_eq!(placed, expected, "{town} {postcode} {department}");
    }
}
