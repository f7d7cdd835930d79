//! The engine's failures and a plan's refusals, as the API answers them.

use encan_engine::Failure;
use encan_plans::Breach;
use encan_rules::{InvalidTerms, Refusal};

use crate::catalogue::product_not_found;
use crate::platform::error::{Error, ErrorCode};

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let code = match failure {
            Failure::Refused(refusal) => return refusal.into(),
            Failure::NoSuchSale => return product_not_found(),
            Failure::RequestIdReused => ErrorCode::RequestIdReused,
            Failure::PlanMoved | Failure::ListingMoved => ErrorCode::Conflict,
            Failure::Unavailable => ErrorCode::Unavailable,
            Failure::OutcomeUnknown => ErrorCode::OutcomeUnknown,
        };
        code.because(failure.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::InvalidTerms(invalid) => return Self::invalid(field_of(invalid), invalid),
            Refusal::NoSuchBidder => return Self::invalid("bidderAlias", refusal),
            Refusal::BidTooLow { .. } => ErrorCode::BidTooLow,
            Refusal::AlreadyLeading => ErrorCode::AlreadyLeading,
            Refusal::NotStarted => ErrorCode::SaleNotStarted,
            Refusal::Ended => ErrorCode::SaleEnded,
            Refusal::Held => ErrorCode::SaleHeld,
            Refusal::BidExpired => ErrorCode::BidExpired,
            Refusal::StaleMaximum { .. } => ErrorCode::StaleMaximum,
            Refusal::OvertakenByClose => ErrorCode::Unavailable,
            Refusal::InPlan(_) => ErrorCode::LotInAnotherPlan,
            Refusal::CoverUsedUp { .. } => ErrorCode::DepositLimitReached,
            Refusal::TermsFrozen => ErrorCode::TermsFrozen,
            Refusal::NothingToAccept | Refusal::NothingToDo => ErrorCode::Conflict,
        };
        code.because(refusal.to_string())
    }
}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        let code = match breach {
            Breach::Quantity { .. } => ErrorCode::PlanFull,
            Breach::Budget { .. } => ErrorCode::OverBudget,
            Breach::UnderMaximum { .. } => ErrorCode::UnderPlanMaximum,
        };
        code.because(breach.to_string())
    }
}

fn field_of(invalid: InvalidTerms) -> &'static str {
    match invalid {
        InvalidTerms::OpeningPrice(_) => "startPrice",
        InvalidTerms::ReserveUnderOpening => "reservePrice",
        InvalidTerms::EndBeforeStart | InvalidTerms::EndInPast | InvalidTerms::EndTooFar => "endDate",
        InvalidTerms::SlidingWindow => "slidingSeconds",
    }
}
