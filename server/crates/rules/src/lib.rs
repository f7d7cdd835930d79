//! How an auction is decided.
//!
//! [`Sale::decide`] turns a [`Command`] and a time into an [`Entry`] or a [`Refusal`], and changes
//! nothing. [`Sale::apply`] folds an entry into the state. A sale's ledger is its list of entries,
//! so applying them in order rebuilds the sale.
//!
//! Entries record results and not only requests: a ledger still gives the same sale after a rule
//! has been corrected.

mod bid;
mod cancel;
mod command;
mod conditions;
mod entry;
mod history;
mod ids;
mod ladder;
mod lifecycle;
mod link;
mod money;
mod notice;
mod plans;
mod sale;
mod terms;
mod time;
pub mod wire;

pub use bid::{Bid, BidConditions, BidKind, BidOutcome, Cover};
pub use command::{Command, Refusal};
pub use conditions::{AwardMode, Conditions, DocumentSet, LegalMode, VatRegime};
pub use entry::{Entry, Event, Extension, HoldCause, Reason};
pub use history::{History, HistoryRow};
pub use ids::{Alias, ClientId, InvalidRequestId, LinkId, PlanId, ProductId, RequestId};
pub use ladder::{InvalidLadder, Ladder, Rung};
pub use lifecycle::Outage;
pub use money::{Cents, InvalidAmount};
pub use notice::NoticeKind;
pub use plans::PlanTurn;
pub use sale::{Outcome, Sale, Status};
pub use terms::{InvalidTerms, Terms};
pub use time::{Millis, Timestamp};
