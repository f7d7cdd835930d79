//! A category, by its id, its slug, its label in any language, or a kind of goods.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use serde_json::{Value, json};
use strum::VariantArray;

use crate::catalogue::categories::CategoryId;
use crate::catalogue::goods::{self, BY_NAME, Kind};
use crate::platform::language::Language;
use crate::platform::words::{self, singular};
use crate::selling::import::problem::{Problem, ProblemCode};

/// Stands in for the category until the rest of the row tells other what.
const OTHER: &str = "other";

/// Those of box J.1 of a French registration certificate, and other short forms, with the kinds that they stand for.
const CODES: [(&str, &str); 11] = [
    ("car", "vp vl"),
    ("two-wheeler", "mtl mtt1 mtt2"),
    ("moped", "cl"),
    ("microcar", "qm"),
    ("van", "vu vul ctte van"),
    ("lorry", "pl cam"),
    ("road-tractor", "trr"),
    ("bus", "tcp"),
    ("farm-equipment", "tra maga"),
    ("construction-machine", "tp"),
    ("trailer", "rem srem"),
];
/// The same, for a category that no one kind stands for.
const OTHER_VEHICLES_CODE: &str = "vasp";

/// The same in the singular and in the plural.
fn stem(name: &str) -> String {
    words::split(name).iter().map(|word| singular(&word.text)).collect()
}

static BY_LABEL: LazyLock<HashMap<String, BTreeSet<CategoryId>>> = LazyLock::new(|| {
    let mut by_label: HashMap<_, BTreeSet<_>> = HashMap::new();
    for category in CategoryId::all() {
        for language in Language::VARIANTS {
            by_label.entry(stem(category.label(*language))).or_default().insert(category);
        }
    }
    by_label
});

fn unknown(message: impl Into<String>) -> Problem {
    ProblemCode::UnknownCategory.because(message)
}

/// A category's id, the ids of the kinds that the text may name, or `OTHER`. `settle` makes an id of the last two.
pub fn read(text: &str) -> Result<Value, Problem> {
    let figures: String = text.trim_end_matches(".0").split_whitespace().collect();
    if let Ok(id) = figures.parse::<i64>() {
        return Ok(json!(CategoryId::try_from(id).map_err(unknown)?));
    }
    static BY_FRENCH_NAME: LazyLock<HashMap<String, CategoryId>> = LazyLock::new(|| {
        let names = |id: CategoryId| [id.slug(), id.label(Language::Fr)].map(|name| (stem(name), id));
        let code = other(true).map(|id| (OTHER_VEHICLES_CODE.to_owned(), id));
        CategoryId::all().flat_map(names).chain(code).collect()
    });
    let name = stem(text);
    if matches!(name.as_str(), "autre" | "other") {
        return Ok(OTHER.into());
    } else if let Some(category) = BY_FRENCH_NAME.get(&name) {
        return Ok(json!(category));
    }
    // A French name of goods comes before a foreign label that happens to be spelled alike.
    let (kinds, is_french) = kinds(text);
    let labelled = BY_LABEL.get(&name).filter(|_| !is_french);
    let categories = labelled.cloned().unwrap_or_else(|| kinds.iter().map(|kind| kind.category()).collect());
    match Vec::from_iter(categories)[..] {
        [category] if labelled.is_some() => Ok(json!(category)),
        [_] => Ok(kinds.iter().map(|kind| kind.id()).collect()),
        [] => Err(unknown(
            "no category or kind of goods has this name; /api/categories and /api/kinds list them",
        )),
        [one, other, ..] => Err(unknown(format!("this may be {} or {}; give one", one.slug(), other.slug()))),
    }
}

/// Also tells whether the name is French.
fn kinds(text: &str) -> (Vec<Kind>, bool) {
    let typed = super::key(text);
    let coded = CODES.iter().find(|(_, codes)| codes.split(' ').any(|code| code == typed));
    if let Some(kind) = coded.and_then(|(id, _)| Kind::of_id(id)) {
        return (vec![kind], true);
    }
    match BY_NAME.find(&words::split(text), Language::Fr) {
        Some(found) => (found.meanings, found.language == Language::Fr),
        None => (Vec::from_iter(Kind::of_id(text)), false),
    }
}

/// The ids of the kinds that the text may name.
pub fn kinds_named(text: &str) -> Result<Vec<&'static str>, Problem> {
    match Kind::of_id(text).map_or_else(|| kinds(text).0, |kind| vec![kind]) {
        kinds if kinds.is_empty() => {
            Err(ProblemCode::UnknownChoice.because("no kind has this name; /api/kinds lists them"))
        }
        kinds => Ok(kinds.into_iter().map(Kind::id).collect()),
    }
}

fn other(is_vehicle: bool) -> Option<CategoryId> {
    CategoryId::of_slug(if is_vehicle { "autres-vehicules" } else { "divers" })
}

/// Gives a row's lot its category, and its kind where the row says more of that than the lot's name does.
pub fn settle(body: &mut Value) -> Option<CategoryId> {
    let kinds = |field: &Value| -> Vec<_> {
        field.as_array().into_iter().flatten().filter_map(|id| Kind::of_id(id.as_str()?)).collect()
    };
    let (in_category, in_own_column) = (kinds(&body["categoryId"]), kinds(&body["kind"]));
    body.as_object_mut()?.remove("kind");
    let has = |name: &&str| body["attributes"].get(name).is_some();
    let category = match in_category.first() {
        Some(kind) => kind.category(),
        None if body["categoryId"] == OTHER => {
            other(["mileage", "firstRegistration", "gearbox"].iter().any(has))?
        }
        None => CategoryId::try_from(body["categoryId"].as_i64()?).ok()?,
    };
    let text = |name| body.get(name).and_then(Value::as_str);
    let is_news = |kind: &Kind| {
        let guess = goods::guess(category, text("name").unwrap_or_default(), text("brand"), text("model"));
        Some(*kind) != Kind::default_for(category) && !guess.is_some_and(|guess| guess.is_within(*kind))
    };
    let own = in_own_column.into_iter().filter(|kind| kind.category().universe() == category.universe());
    let kind =
        own.min_by_key(|kind| kind.category() != category).or(in_category.first().copied().filter(is_news));
    body["categoryId"] = json!(category);
    if let Some(kind) = kind {
        body["kind"] = kind.id().into();
    }
    Some(category)
}
