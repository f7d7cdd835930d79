//! How a lot's money is settled: its awards, its deposits and its card operations.
//!
//! [`Settlement::apply`] takes the state, an [`Event`] and a [`Context`] with the time. It gives the new
//! state with the [`Effect`]s to store in the same commit, or a [`Refusal`]. It calls nothing and changes nothing.
//!
//! Each lot has its own state. A payment for several is cut into a share for each: [`spread`] does so for a transfer, and
//! [`Attempt::share`] holds a card's.
//!
//! `transitions.rs` lists every change of status. `machine/` decides which of them an event causes, and
//! `invariants.rs` asserts what must hold after each event.

mod award;
mod card;
mod context;
mod cost;
mod deposit;
mod effect;
mod event;
mod invariants;
mod machine;
mod spread;
mod state;
mod transitions;

pub use award::{Award, AwardOrigin, AwardStatus, Decision, Exemption, ExemptionGround, PaidBy};
pub use card::{
    Attempt, AttemptOutcome, AttemptStatus, CardTransaction, Numbers, Operation, OperationId, OperationKind,
    OperationStatus, PROVIDER_PATIENCE, Purpose, TransactionId,
};
pub use context::{Context, Delays, LotTerms};
pub use cost::{Cost, Rates};
pub use deposit::{Deposit, DepositId, DepositStatus, DepositStep, Hold};
pub use effect::{AwardTimer, BuyerNotice, Effect, EntryKind, ProviderCall, SellerNotice, Timer};
pub use event::{Answer, Event, Proof, Refusal, Report, Resolution, TopBid};
pub use spread::spread;
pub use state::Settlement;
