//! Search understands what people type.

mod kinds;
mod places;
mod test_set;

use crate::harness::*;

async fn found(market: &Market, keywords: &str) -> Value {
    market.find(json!({ "keywords": [keywords] })).await
}
