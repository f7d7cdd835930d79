//! What a table of lots can be asked for.

use encan_rules::Outcome;
use encan_settlement::AwardStatus;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::categories::CategoryId;
use crate::catalogue::inventory::Stage;

#[derive(Clone, Default, Deserialize, IntoParams, ToSchema)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct LotFilter {
    pub stage: Option<Stage>,
    /// Each of its words is a part of the name, the reference, the number, the model, the town, the plate or the VIN.
    pub q: Option<String>,
    /// 0 for the lots that are in no day.
    pub sale_day_id: Option<i64>,
    /// As the facets spell it.
    pub town: Option<String>,
    /// With the categories within it.
    #[param(value_type = Option<i64>)]
    pub category_id: Option<CategoryId>,
    pub outcome: Option<LotOutcome>,
    pub is_flagship: Option<bool>,
    pub is_private: Option<bool>,
    /// By default the newest comes first; in a stage, what ends soonest, and of the finished, the latest.
    pub sort: Option<LotSort>,
    pub descending: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum LotSort {
    Id,
    /// Figures count as numbers, so VL-9 comes before VL-10.
    Reference,
    Name,
    Town,
    EndDate,
    Price,
    Bids,
    Year,
    Mileage,
    DayNumber,
}

/// How a finished sale has come out, by now.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum LotOutcome {
    Sold,
    /// The seller or a runner-up has yet to say yes or no.
    Undecided,
    /// It had no bid, or its buyer fell through.
    Unsold,
    Withdrawn,
    /// Unsold or withdrawn, and another lot has taken its place.
    Relisted,
}

impl LotOutcome {
    pub fn of(outcome: Outcome, award: Option<AwardStatus>, is_relisted: bool) -> Self {
        match (award, outcome) {
            (Some(award), _) if award.is_undecided() => Self::Undecided,
            (Some(award), _) if !award.fell_through() => Self::Sold,
            (None, Outcome::Won) => Self::Sold,
            (None, Outcome::ReserveNotMet) => Self::Undecided,
            _ if is_relisted => Self::Relisted,
            (_, Outcome::Withdrawn) => Self::Withdrawn,
            _ => Self::Unsold,
        }
    }
}

impl LotFilter {
    /// And whether it descends.
    pub fn order(&self) -> (LotSort, bool) {
        match (self.sort, self.stage) {
            (Some(sort), _) => (sort, self.descending == Some(true)),
            (None, None) => (LotSort::Id, true),
            (None, Some(Stage::Draft | Stage::Review)) => (LotSort::Id, false),
            (None, Some(stage)) => (LotSort::EndDate, stage == Stage::Finished),
        }
    }
}
