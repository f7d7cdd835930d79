//! The messages of the live socket.

use std::sync::LazyLock;

use chrono::{DateTime, Utc};
use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::json;

use super::{Cents, ProductId, Version};

pub const PATH: &str = "/ws";
pub const HIDDEN: &str = r#"{"type":"visibility","hidden":true}"#;

pub fn subscribe(product_ids: &[ProductId], differences: bool) -> String {
    json!({ "type": "subscribe", "productIds": product_ids, "differences": differences }).to_string()
}

pub fn auth(token: &str) -> String {
    json!({ "type": "auth", "token": token }).to_string()
}

/// Any message but a sale's state. These are rare enough to be parsed in full.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message<'a> {
    #[serde(rename = "type")]
    pub kind: &'a str,
    pub product_id: Option<ProductId>,
    pub maximum: Option<Cents>,
    pub new_price: Option<Cents>,
    pub code: Option<&'a str>,
    pub server_time: Option<DateTime<Utc>>,
}

/// The keys of the sale and of the version, in a difference and in a whole state.
static KEYS: LazyLock<[[Finder; 2]; 2]> = LazyLock::new(|| {
    [[r#""id":"#, r#""v":"#], [r#""productId":"#, r#""version":"#]].map(|keys| keys.map(Finder::new))
});

/// Picks the sale and version out of a state or a difference, at a twentieth of the cost of parsing it.
///
/// The contract promises compact JSON, and quotes inside a string are escaped, so a match is always a key.
pub fn state_in(message: &[u8]) -> Option<(ProductId, Version)> {
    KEYS.iter().find_map(|[product, version]| {
        let version = number_after(version, message)?;
        Some((number_after(product, message)?, version))
    })
}

/// As `state_in`, for a list of states. These are flat objects, so each ends at the next brace.
pub fn states_in(list: &[u8]) -> impl Iterator<Item = (ProductId, Version)> {
    list.split(|&byte| byte == b'}').filter_map(state_in)
}

fn number_after(key: &Finder, text: &[u8]) -> Option<u64> {
    let rest = &text[key.find(text)? + key.needle().len()..];
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&rest[..digits]).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_state_whatever_the_order_of_its_fields() {
        assert_eq!(state_in(br#"{"type":"sale","state":{"productId":17,"version":42}}"#), Some((17, 42)));
        assert_eq!(state_in(br#"{"state":{"version":42,"productId":17},"type":"sale"}"#), Some((17, 42)));
        assert_eq!(state_in(br#"{"type":"diff","id":17,"v":42,"bids":3}"#), Some((17, 42)));
    }

    #[test]
    fn a_lots_name_cannot_pass_for_a_state() {
        assert_eq!(state_in(br#"{"type":"outbid","productId":17,"productName":"\"version\":3"}"#), None);
    }

    #[test]
    fn finds_each_state_of_a_list() {
        let list = br#"{"success":true,"value":[{"productId":1,"version":2},{"productId":3,"version":4}]}"#;
        assert_eq!(states_in(list).collect::<Vec<_>>(), [(1, 2), (3, 4)]);
    }
}
