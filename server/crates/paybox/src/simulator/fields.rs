//! The fields of a request, in the order in which they came.

use crate::MerchantKey;

pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn read(body: &[u8]) -> Self {
        Self(url::form_urlencoded::parse(body).into_owned().collect())
    }

    /// Empty for a field that is missing.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let position = self.0.iter().position(|field| field.0 == name)?;
        Some(self.0.remove(position).1)
    }

    /// Whether the last field has this name, and is the HMAC of all the others.
    pub fn are_sealed(&self, name: &str, key: &MerchantKey) -> bool {
        self.0.split_last().is_some_and(|(last, rest)| last.0 == name && key.seal(rest) == last.1)
    }
}
