//! The languages that Encan speaks.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Fr,
    En,
    De,
    Pl,
    Es,
    Pt,
    It,
}

impl Language {
    pub fn culture(self) -> &'static str {
        match self {
            Self::Fr => "fr-FR",
            Self::En => "en-GB",
            Self::De => "de-DE",
            Self::Pl => "pl-PL",
            Self::Es => "es-ES",
            Self::Pt => "pt-PT",
            Self::It => "it-IT",
        }
    }

    pub fn code(self) -> &'static str {
        &self.culture()[..2]
    }

    /// Reads `de`, `de-DE` or `de_AT`, in any case.
    pub fn of_culture(culture: &str) -> Option<Self> {
        let code = culture.split(['-', '_']).next()?;
        Self::VARIANTS.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
