//! The language that a request asks for.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Query, read_cookie};
use crate::platform::error::Error;
use crate::platform::language::Language;

pub const CULTURE_COOKIE: &str = "culture";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CultureQuery {
    /// Such as `de-DE`. By default the `culture` cookie, and then French.
    culture: Option<String>,
}

impl CultureQuery {
    pub fn language(&self) -> Option<Language> {
        Language::of_culture(self.culture.as_deref()?)
    }
}

pub struct Culture(pub Language);

impl Culture {
    /// For a route whose body may name a culture too.
    pub fn or_named(self, culture: Option<&str>) -> Language {
        culture.and_then(Language::of_culture).unwrap_or(self.0)
    }
}

impl<S: Sync> FromRequestParts<S> for Culture {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let Query(CultureQuery { culture }) = Query::from_request_parts(parts, state).await?;
        let culture = culture.or_else(|| read_cookie(&parts.headers, CULTURE_COOKIE));
        Ok(Self(culture.as_deref().and_then(Language::of_culture).unwrap_or_default()))
    }
}
