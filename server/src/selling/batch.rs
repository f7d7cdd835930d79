//! Acting on many lots at once, where each may fail on its own.

use encan_rules::ProductId;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::COMMANDS_AT_ONCE;
use crate::platform::http::{ApiError, ErrorCode};

const MAX_LOTS: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    /// 1,000 at most.
    product_ids: Vec<ProductId>,
}

#[derive(Default, Serialize, ToSchema)]
pub struct BatchResult {
    pub done: Vec<ProductId>,
    failed: Vec<LotFailure>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LotFailure {
    product_id: ProductId,
    error_code: ErrorCode,
    error_message: String,
    #[schema(required)]
    field: Option<String>,
}

impl Selection {
    /// In the order given, each once.
    pub fn checked(self) -> Result<Vec<ProductId>, ApiError> {
        if !(1..=MAX_LOTS).contains(&self.product_ids.len()) {
            return Err(ApiError::invalid("productIds", format_args!("must have 1 to {MAX_LOTS} ids")));
        }
        let mut seen = std::collections::HashSet::new();
        Ok(self.product_ids.into_iter().filter(|product| seen.insert(*product)).collect())
    }
}

pub async fn for_each<F>(products: Vec<ProductId>, action: impl Fn(ProductId) -> F) -> BatchResult
where
    F: Future<Output = Result<(), ApiError>>,
{
    let outcomes: Vec<_> =
        stream::iter(products.clone()).map(action).buffered(COMMANDS_AT_ONCE).collect().await;
    let mut result = BatchResult::default();
    for (product_id, outcome) in products.into_iter().zip(outcomes) {
        match outcome {
            Ok(()) => result.done.push(product_id),
            Err(error) => result.failed.push(LotFailure {
                product_id,
                error_code: error.code,
                error_message: error.to_string(),
                field: error.field().map(str::to_owned),
            }),
        }
    }
    result
}
