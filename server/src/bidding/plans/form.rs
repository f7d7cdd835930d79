//! A plan as its owner sends it.

use std::collections::HashSet;

use encan_rules::wire::EurosInput;
use encan_rules::{PlanId, ProductId};
use serde::Deserialize;
use utoipa::ToSchema;

use super::table::PlanTerms;
use crate::platform::error::Error;

const MAX_LOTS: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlanForm {
    /// 2 to 100.
    lots: Vec<PlanLotForm>,
    /// How many of them it may lead or win.
    quantity: usize,
    /// The most that those may cost, with fees and their VAT.
    budget: Option<EurosInput>,
    /// In a change, the one that it was made from.
    pub revision: Option<i64>,
    /// In a preview, the plan that this would change.
    pub plan_id: Option<PlanId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlanLotForm {
    product_id: ProductId,
    maximum: EurosInput,
}

impl PlanForm {
    pub fn terms(&self, min_lots: usize) -> Result<PlanTerms, Error> {
        if !(min_lots..=MAX_LOTS).contains(&self.lots.len()) {
            return Err(Error::invalid("lots", format_args!("must have {min_lots} to {MAX_LOTS} items")));
        }
        if !(1..=self.lots.len()).contains(&self.quantity) {
            return Err(Error::invalid("quantity", "must be from 1 to the number of lots"));
        }
        let (mut lots, mut seen) = (Vec::new(), HashSet::new());
        for (index, lot) in self.lots.iter().enumerate() {
            if !seen.insert(lot.product_id) {
                return Err(Error::invalid(&lot_field(index), "is in the list twice"));
            }
            let maximum = lot.maximum.price();
            let maximum =
                maximum.map_err(|cause| Error::invalid_amount(&format!("lots[{index}].maximum"), cause))?;
            lots.push((lot.product_id, maximum));
        }
        let budget = self.budget.as_ref().map(EurosInput::price).transpose();
        Ok(PlanTerms {
            lots,
            quantity: self.quantity,
            budget: budget.map_err(|cause| Error::invalid_amount("budget", cause))?,
        })
    }
}

pub fn lot_field(index: usize) -> String {
    format!("lots[{index}].productId")
}
