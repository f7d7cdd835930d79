//! The kinds of goods, for a lot's form and for programs.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Kind, guess};
use crate::catalogue::categories::CategoryId;
use crate::platform::http::{ApiResult, Culture, CultureQuery, Query, Reply};
use crate::platform::text;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GoodsKind {
    id: &'static str,
    /// The wider kind of which it is a sort.
    #[schema(required)]
    parent_id: Option<&'static str>,
    /// Where sellers usually list it.
    category_id: CategoryId,
    label: &'static str,
    /// In that language, then in French.
    synonyms: Vec<&'static str>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Described {
    name: String,
    #[param(value_type = i64)]
    category_id: CategoryId,
    brand: Option<String>,
    model: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct KindGuess {
    #[schema(required)]
    kind: Option<&'static str>,
}

/// Every kind of goods, by id.
#[utoipa::path(get, path = "/api/kinds", tag = "catalogue", params(CultureQuery),
    responses((status = OK, body = Reply<Vec<GoodsKind>>)))]
pub async fn list_kinds(Culture(language): Culture) -> Reply<Vec<GoodsKind>> {
    let describe = |kind: Kind| GoodsKind {
        id: kind.id(),
        parent_id: kind.parent().map(Kind::id),
        category_id: kind.category(),
        label: kind.label(language),
        synonyms: kind.synonyms(language),
    };
    Kind::all().map(describe).collect::<Vec<_>>().into()
}

/// The kind that such a lot gets unless its seller names another.
#[utoipa::path(get, path = "/api/kinds/guess", tag = "catalogue", params(Described),
    responses((status = OK, body = Reply<KindGuess>)))]
pub async fn guess_kind(Query(lot): Query<Described>) -> ApiResult<KindGuess> {
    let line = |field, value: Option<&str>| text::optional_line(field, value, 300);
    let (brand, model) = (line("brand", lot.brand.as_deref())?, line("model", lot.model.as_deref())?);
    let name = line("name", Some(&lot.name))?.unwrap_or_default();
    Ok(KindGuess { kind: guess(lot.category_id, &name, brand.as_deref(), model.as_deref()).map(Kind::id) }
        .into())
}
