//! Finding a commune as its name or postcode is typed.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::names::{self, Name};
use super::town::Typed;
use super::{Commune, commune};
use crate::platform::http::{ApiResult, Query, Reply};
use crate::platform::text;

const SHOWN: usize = 10;
/// More than any name or postcode has.
const MAX_NAMESAKES: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CommuneQuery {
    /// The start of a name or of a postcode, a whole INSEE code, or a name with its department: `Saint-Denis 93`.
    q: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CommuneChoice {
    insee_code: &'static str,
    name: &'static str,
    /// With its department, as in `Rennes (35)`.
    label: String,
    /// The one that was typed, or else its first.
    #[schema(required)]
    postcode: Option<&'static str>,
    /// The name that was typed, if it is that of a commune which is now part of this one.
    #[schema(required)]
    former_name: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    /// Or its last word, as "Malo" fits Saint-Malo.
    Start,
    LaterWord,
}

/// Every commune that has the name or the postcode, then others up to ten. The most populous come first.
#[utoipa::path(get, path = "/api/communes", tag = "catalogue", params(CommuneQuery),
    responses((status = OK, body = Reply<Vec<CommuneChoice>>)))]
pub async fn find_communes(Query(CommuneQuery { q }): Query<CommuneQuery>) -> ApiResult<Vec<CommuneChoice>> {
    let Some(text) = text::optional_line("q", Some(&q), 200)?.filter(|text| text.len() > 1) else {
        return Ok(Vec::new().into());
    };
    let typed = Typed::read(&text);
    let (coded, later_word) =
        (commune(&text.to_uppercase()).map(|commune| commune.code), format!("-{}", typed.key));
    let postcode = |commune: &Commune| {
        commune.postcodes().find(|own| typed.codes.iter().any(|code| own.starts_with(code.as_str())))
    };
    let agrees = |commune: &Commune| {
        postcode(commune).is_some() || typed.codes.iter().all(|code| commune.agrees_with(code))
    };
    let fit = |name: &Name| match &typed.key {
        key if key.is_empty() && name.former.is_some() => None,
        key if key.is_empty() && coded == Some(name.commune.code) => Some(Fit::Whole),
        key if key.is_empty() => {
            postcode(name.commune).map(|own| if own == text { Fit::Whole } else { Fit::Start })
        }
        key if name.key == *key => Some(Fit::Whole),
        // "Le" or "Les" alone may as well be an article as the start of "Lescar".
        key if name.key.starts_with(key) || name.article == *key => Some(Fit::Start),
        _ if name.key.ends_with(&later_word) => Some(Fit::Start),
        _ => name.key.contains(&later_word).then_some(Fit::LaterWord),
    };
    let has_article = |name: &&Name| typed.article.is_empty() || name.article == typed.article;
    let fitting = names::all().iter().filter(has_article).filter_map(|name| Some((fit(name)?, name)));
    let mut found: Vec<_> =
        fitting.filter(|(_, name)| typed.key.is_empty() || agrees(name.commune)).collect();
    found.sort_by_key(|(fit, name)| (*fit, name.former.is_some(), Reverse(name.commune.population)));
    let mut seen = HashSet::new();
    found.retain(|(_, name)| seen.insert(name.commune.code));

    // A few longer names follow even a crowd of namesakes, for whoever is still typing.
    let namesakes = found.iter().filter(|(fit, _)| *fit == Fit::Whole).count();
    let choice = |(_, name): &(Fit, &Name)| CommuneChoice {
        insee_code: name.commune.code,
        name: name.commune.name,
        label: name.commune.label(),
        postcode: postcode(name.commune).or_else(|| name.commune.postcodes().next()),
        former_name: name.former,
    };
    Ok(found.iter().take((namesakes + 3).clamp(SHOWN, MAX_NAMESAKES)).map(choice).collect::<Vec<_>>().into())
}
