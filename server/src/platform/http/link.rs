//! An address that is safe to put in a page.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MAX_BYTES: usize = 2000;

/// A path on this site, or an http or https address.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
pub struct Link(pub String);

impl Link {
    pub fn is_local(&self) -> bool {
        self.0.starts_with('/')
    }
}

impl TryFrom<String> for Link {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        // Browsers take a backslash for a slash, and skip tabs and line breaks.
        let is_plain = text.len() <= MAX_BYTES && !text.contains(|c: char| c == '\\' || c.is_control());
        let is_path = text.starts_with('/') && !text.starts_with("//");
        let is_web = url::Url::parse(&text).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
        (is_plain && (is_path || is_web))
            .then_some(Self(text))
            .ok_or("must be a path or an http or https address")
    }
}
