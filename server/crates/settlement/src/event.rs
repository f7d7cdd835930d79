//! What can happen to a lot's money, and why the machine may say no.

use encan_rules::{Cents, ClientId, Timestamp};

use crate::{AwardTimer, Decision, DepositId, DepositStep, Exemption, Numbers, OperationId};

/// A person's request may be refused. What comes from a timer or from the provider may be repeated or late:
/// it is never refused, and does nothing if it no longer applies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    // From the sale.
    SaleEnded {
        top_bid: Option<TopBid>,
    },

    /// It does nothing to an award that is not ready.
    BillingDue {
        client: ClientId,
    },

    // From a bidder or a buyer.
    DepositRequested {
        client: ClientId,
        /// The new attempt's reference, or `None` for a transfer.
        card: Option<String>,
    },
    CardPaymentRequested {
        client: ClientId,
        reference: String,
        /// What the other lots of the same attempt add to it.
        for_other_lots: Cents,
    },
    OfferAnswered {
        client: ClientId,
        accept: bool,
    },

    /// He and the seller have agreed on a price for a lot that is unsold.
    Agreed {
        client: ClientId,
        price: Cents,
    },

    /// By a buyer who is known to have that right, and to be in time.
    Withdrew {
        client: ClientId,
    },

    // From the seller, or from an administrator in its place.
    Decided {
        decision: Decision,
        /// The buyer that the caller has in mind. If the lot has passed to another, nothing is done.
        buyer: Option<ClientId>,
        reason: Option<String>,
        /// For a second chance: the best bidder who may still buy, and the price to offer him.
        runner_up: Option<(ClientId, Cents)>,
    },
    /// What is over the balance is to be sent back.
    TransferReceived {
        client: ClientId,
        amount: Cents,
    },
    /// It was recorded by mistake, or the bank has taken it back.
    TransferUndone {
        client: ClientId,
        amount: Cents,
    },
    ReminderAsked {
        client: ClientId,
    },
    /// A credit note, then new invoices without VAT. What he has paid over their total goes back.
    Exempted {
        client: ClientId,
        exemption: Exemption,
    },
    Collected {
        client: ClientId,
    },
    DepositRecorded {
        deposit: DepositId,
        step: DepositStep,
    },

    // From an administrator, who has looked in the provider's back office.
    AttemptSettled {
        reference: String,
        accepted: bool,
        /// By default, those of the first unconfirmed success.
        numbers: Option<Numbers>,
    },
    OperationSettled {
        operation: OperationId,
        resolution: Resolution,
        reason: String,
    },

    // From the provider.
    AttemptReported {
        reference: String,
        report: Report,
    },
    /// See [`crate::Effect::TellOtherLots`].
    SharedAttemptChanged {
        reference: String,
    },
    OperationAnswered {
        operation: OperationId,
        /// That of the [`crate::ProviderCall`] that is answered.
        sent_at: Timestamp,
        answer: Answer,
    },

    // From timers.
    AwardTimerFired {
        client: ClientId,
        timer: AwardTimer,
    },
    HoldNearsExpiry {
        deposit: DepositId,
    },
    OperationDue {
        operation: OperationId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopBid {
    pub client: ClientId,
    pub price: Cents,
    pub meets_reserve: bool,
}

/// What the server has learnt about an attempt, from a notification or by asking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Success {
        numbers: Numbers,
        amount: Option<Cents>,
        proof: Proof,
    },
    Pending,
    Refused {
        code: String,
    },
    /// It is called a success, but lacks what a real one has.
    Doubtful {
        why: &'static str,
    },
    /// At a [`crate::Timer::CheckAttempt`], the provider has no success for it, or the server has no way to ask.
    NothingFound,
    /// At a [`crate::Timer::CheckAttempt`], the provider did not answer.
    Unreachable,
}

/// The provider signs for all its merchants with one key, so a notification does not prove that ours was paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The provider has found the success in our own account.
    Confirmed,
    /// The provider did not answer, and is worth asking again.
    Postponed,
    /// The provider does not know it, or cannot be asked.
    Missing,
}

/// What became of a capture or a refund that was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Done {
        /// A capture's own numbers.
        capture: Option<Numbers>,
    },
    /// It was certainly not carried out, for a cause that may pass.
    NotDone { why: String },
    /// The bank refuses it for good.
    Refused { why: String },
    /// Its answer was lost, and an inquiry does not show that it was carried out.
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Done { capture: Option<Numbers> },
    Failed,
    SendAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the sale is not over")]
    SaleNotOver,
    #[error("the sale has ended")]
    SaleEnded,
    #[error("this sale asks for no deposit")]
    NoDepositAsked,
    #[error("your deposit is in force until the close")]
    DepositInForce,
    #[error("a card payment for this lot is still being checked")]
    CardInDoubt,
    #[error("nothing is due on this lot")]
    NothingDue,
    #[error("this offer is no longer open")]
    OfferClosed,
    #[error("this sale's award does not allow that now")]
    DecisionNotAllowed,
    #[error("this lot has a buyer")]
    HasBuyer,
    #[error("this buyer has had this lot already, and cannot get it again")]
    HadHisTurn,
    #[error("the lot has left, or that money has been sent back")]
    TransferSpent,
    #[error("this buyer was reminded less than a day ago")]
    RemindedAlready,
    #[error("this lot's invoice shows no VAT to take off")]
    NoVat,
    #[error("no other bidder is left")]
    NoRunnerUp,
    #[error("this purchase can no longer be withdrawn from")]
    WithdrawalClosed,
    #[error("this lot has been collected")]
    NotToCollect,
    #[error("this deposit does not allow that now")]
    DepositStepNotAllowed,
    #[error("this attempt is accepted already")]
    AttemptAccepted,
    #[error("these numbers belong to another success")]
    NumbersUsed,
    #[error("this operation is under way or settled")]
    OperationNotWaiting,
    #[error("this lot has no such record")]
    NotFound,
}
