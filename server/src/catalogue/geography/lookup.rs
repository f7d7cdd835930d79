//! Finding a commune as its name or postcode is typed.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{COMMUNES, name_key};
use crate::platform::http::{Query, Reply};

const SHOWN: usize = 10;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Typed {
    /// The start of a name or of a postcode, or a whole INSEE code.
    q: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CommuneChoice {
    insee_code: &'static str,
    name: &'static str,
    /// With its department, as in `Rennes (35)`.
    label: String,
}

/// Ten communes at most, the shortest names first.
#[utoipa::path(get, path = "/api/communes", tag = "catalogue", params(Typed),
    responses((status = OK, body = Reply<Vec<CommuneChoice>>)))]
pub async fn find_communes(Query(Typed { q }): Query<Typed>) -> Reply<Vec<CommuneChoice>> {
    static KEYS: LazyLock<Vec<String>> =
        LazyLock::new(|| COMMUNES.iter().map(|commune| name_key(commune.name)).collect());
    let (typed, key) = (q.trim(), name_key(&q));
    let is_number = typed.starts_with(|c: char| c.is_ascii_digit());
    let mut found: Vec<_> = (COMMUNES.iter().zip(KEYS.iter()))
        .filter(|(commune, name)| match typed.len() {
            ..2 => false,
            _ if is_number => {
                commune.code == typed || commune.postcodes.split(' ').any(|code| code.starts_with(typed))
            }
            _ => name.starts_with(&key),
        })
        .map(|(commune, _)| commune)
        .collect();
    found.sort_by_key(|commune| (commune.name.len(), !commune.has_own_position()));
    let choices = found.iter().take(SHOWN);
    choices
        .map(|commune| CommuneChoice { insee_code: commune.code, name: commune.name, label: commune.label() })
        .collect::<Vec<_>>()
        .into()
}
