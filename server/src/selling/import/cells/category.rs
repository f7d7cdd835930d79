//! A category, by its id, its slug, its label in any language, or a kind of vehicle.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use strum::VariantArray;

use crate::catalogue::categories::CategoryId;
use crate::platform::language::Language;
use crate::platform::slug::words;
use crate::selling::import::problem::{Problem, ProblemCode};

/// Stands in for the category until the rest of the row tells other what.
pub const OTHER: &str = "other";

/// The short codes are those of box J.1 of a French registration certificate.
const KINDS: [(&str, &str); 8] = [
    (
        "vehicules-legers-2-roues",
        "vp vl voiture vehicule-leger vehicule-particulier citadine berline deux-roues 2-roues moto scooter \
         cyclomoteur mtl mtt1 mtt2 cl qm",
    ),
    ("fourgonnettes", "vu vul ctte utilitaire camionnette fourgon van"),
    ("poids-lourds", "pl cam trr camion camion-benne tracteur-routier truck lorry"),
    ("cars-bus", "tcp bus minibus autocar autobus"),
    ("agricoles-espaces-verts", "tra maga agricole espaces-verts tracteur tracteur-agricole tondeuse"),
    ("travaux-publics", "tp btp engin-de-chantier pelleteuse mini-pelle tractopelle"),
    ("voirie-assainissement", "voirie balayeuse saleuse"),
    ("autres-vehicules", "vasp rem srem remorque"),
];

/// The same in the singular and in the plural.
fn stem(name: &str) -> String {
    words(name).iter().map(|word| word.trim_end_matches('s')).collect()
}

static BY_NAME: LazyLock<HashMap<String, BTreeSet<CategoryId>>> = LazyLock::new(|| {
    let mut by_name: HashMap<_, BTreeSet<_>> = HashMap::new();
    for category in CategoryId::all() {
        for language in Language::VARIANTS {
            by_name.entry(stem(category.label(*language))).or_default().insert(category);
        }
    }
    // These come before a foreign label that happens to be spelled alike.
    for category in CategoryId::all() {
        let kinds =
            KINDS.iter().filter(|(slug, _)| *slug == category.slug()).flat_map(|kind| kind.1.split(' '));
        for name in kinds.chain([category.slug(), category.label(Language::Fr)]) {
            by_name.insert(stem(name), [category].into());
        }
    }
    by_name
});

/// `None` for "other".
pub fn read(text: &str) -> Result<Option<CategoryId>, Problem> {
    let unknown = |message: String| ProblemCode::UnknownCategory.because(message);
    let figures: String = text.trim_end_matches(".0").split_whitespace().collect();
    if let Ok(id) = figures.parse::<i64>() {
        return CategoryId::try_from(id).map(Some).map_err(unknown);
    }
    let name = stem(text);
    if matches!(name.as_str(), "autre" | "other") {
        return Ok(None);
    }
    match Vec::from_iter(BY_NAME.get(&name).into_iter().flatten())[..] {
        [category] => Ok(Some(*category)),
        [] => Err(unknown("no category has this name; /api/categories lists them".to_owned())),
        [one, other, ..] => Err(unknown(format!("this may be {} or {}; give one", one.slug(), other.slug()))),
    }
}

pub fn other(is_vehicle: bool) -> Option<CategoryId> {
    CategoryId::of_slug(if is_vehicle { "autres-vehicules" } else { "divers" })
}
