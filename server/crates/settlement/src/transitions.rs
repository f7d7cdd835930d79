//! Every change of status. No other file sets a status, and a pair that is not listed here cannot happen.
//!
//! Each status that holds someone's money says what ends it: a deadline, or a person who is asked to act.

use crate::{Attempt, AttemptStatus, Award, AwardStatus, Deposit, DepositStatus};
use crate::{Operation, OperationKind, OperationStatus};

#[derive(Clone, Copy, Debug)]
pub(crate) enum AwardChange {
    Accept,
    Refuse,
    TakeOffer,
    DeclineOffer,
    AgreeAfterAll,
    Bill,
    LeaveToNotary,
    Pay,
    UndoPayment,
    Collect,
    AwaitReturn,
    MissReturn,
    Default,
    Cancel,
}

/// A top bid starts as `Preparing`, or as `AwaitingSeller` if the seller decides or the reserve is not met.
/// A runner-up's award starts as `Offered`, and one that is agreed after the sale as `Preparing`.
impl Lifecycle for Award {
    type Status = AwardStatus;
    type Change = AwardChange;

    fn after(&self, change: AwardChange) -> Option<AwardStatus> {
        use {AwardChange::*, AwardStatus::*};
        Some(match (self.status, change) {
            // The seller is asked, then reminded. Its silence refuses at the deadline.
            (AwaitingSeller, Accept) => Preparing,
            (AwaitingSeller, Refuse) => Refused,
            // The runner-up's silence declines at the deadline.
            (Offered, TakeOffer) => Preparing,
            (Offered, DeclineOffer) => Declined,
            (Refused | Declined, AgreeAfterAll) => Preparing,
            // It ends with the capture of the deposit, and with its basket's day. An issuer who lacks an identity is asked.
            (Preparing, Bill) => AwaitingPayment,
            (Preparing, LeaveToNotary) => Accepted,
            // The buyer is asked, then reminded. After the deadline the seller is asked.
            (AwaitingPayment, Pay) => Paid,
            (AwaitingPayment | Accepted, Default) => Defaulted,
            // The buyer is reminded. After the deadline the seller is told.
            (Paid, Collect) => Collected,
            (Paid, UndoPayment) => AwaitingPayment,
            // The seller is asked, then reminded after the deadline until it decides.
            (Collected, AwaitReturn) => Returning,
            (Returning, MissReturn) => Collected,
            // A card is refunded by its operation. For a transfer, the seller is reminded until it has sent it back.
            (AwaitingPayment | Accepted | Paid | Collected | Returning, Cancel) => Cancelled,
            _ => return None,
        })
    }

    fn status_mut(&mut self) -> &mut AwardStatus {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DepositChange {
    Receive,
    Abandon,
    Release,
    OrderCapture,
    Capture,
    FailCapture,
    Credit,
    Forfeit,
    OweRefund,
    FinishRefund,
}

/// A transfer starts as `AwaitingTransfer`, and a card hold as `Held`.
impl Lifecycle for Deposit {
    type Status = DepositStatus;
    type Change = DepositChange;

    fn after(&self, change: DepositChange) -> Option<DepositStatus> {
        use {DepositChange::*, DepositStatus::*};
        let (by_card, has_paid_invoice) = (self.card.is_some(), self.credited.0 > 0);
        Some(match (self.status, change) {
            // The seller is asked to watch for the transfer. One that comes late is still received, then refunded.
            (AwaitingTransfer | Abandoned, Receive) => Held,
            (AwaitingTransfer, Abandon) => Abandoned,
            // It ends with the close, or under the reserve with the award's deadline.
            (Held, Release) if by_card => Released,
            (Held, OrderCapture) if by_card => Capturing,
            (Held, Capture) if !by_card => Captured,
            (Held, OweRefund) if !by_card => RefundDue,
            // It ends with its card operation.
            (Capturing, Capture) => Captured,
            (Capturing, FailCapture) => CaptureFailed,
            // It ends with the award's deadline. For a property, the seller is reminded until it gives it back.
            (Captured, Credit) => Credited,
            (Captured | Credited, Forfeit) => Kept,
            (Captured | Credited | RefundDue, OweRefund) => RefundDue,
            // It ends with its card operations. For a transfer, the seller is asked.
            (RefundDue, FinishRefund) if has_paid_invoice => Credited,
            (RefundDue, FinishRefund) => Refunded,
            _ => return None,
        })
    }

    fn status_mut(&mut self) -> &mut DepositStatus {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum AttemptChange {
    Wait,
    Refuse,
    Expire,
    Doubt,
    Accept,
    Reject,
}

/// An attempt starts as `Open`.
impl Lifecycle for Attempt {
    type Status = AttemptStatus;
    type Change = AttemptChange;

    fn after(&self, change: AttemptChange) -> Option<AttemptStatus> {
        use {AttemptChange::*, AttemptStatus::*};
        Some(match (self.status, change) {
            // The provider is asked once its page has expired.
            (Open, Expire) => Expired,
            // The provider is asked every hour, and an administrator after three days.
            (Open | Refused | Expired, Wait) => Pending,
            // A late refusal must not hide a success that is waiting to be confirmed.
            (Open | Pending | Refused, Refuse) if self.unconfirmed.is_empty() => Refused,
            // An administrator is asked. Only he, or a confirmed success, ends a review.
            (Open | Pending | Refused | Expired, Doubt) => Review,
            (Open | Pending | Refused | Expired | Review, Reject) => Expired,
            // Nothing undoes a success.
            (Open | Pending | Refused | Expired | Review, Accept) => Accepted,
            _ => return None,
        })
    }

    fn status_mut(&mut self) -> &mut AttemptStatus {
        &mut self.status
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OperationChange {
    Send,
    /// The provider has said that it did not carry it out.
    Retry,
    /// The provider has said that it carried it out.
    Succeed,
    BankRefuses,
    Doubt,
    RecordDone,
    RecordFailed,
    OrderAgain,
}

/// An operation starts as `Due`. The refund of a payment that was not owed goes straight to `Review`.
impl Lifecycle for Operation {
    type Status = OperationStatus;
    type Change = OperationChange;

    fn after(&self, change: OperationChange) -> Option<OperationStatus> {
        use {OperationChange::*, OperationStatus::*};
        let is_refund = self.kind == OperationKind::Refund;
        Some(match (self.status, change) {
            // The provider cannot tell a repeat, so the call is recorded before it leaves.
            (Due, Send) => Sent,
            (Sent, Retry) => Due,
            (Sent | Review | Due, Succeed) => Done,
            (Sent, BankRefuses) if is_refund => Review,
            (Sent, BankRefuses) => Failed,
            // The server tries for an hour at most. It never sends again a call whose answer was lost.
            (Due | Sent, Doubt) => Review,
            // An administrator is asked.
            (Due | Review, RecordDone) => Done,
            (Due | Review, RecordFailed) => Failed,
            (Due | Review, OrderAgain) => Due,
            // A failed refund is still owed, so it stays on the administrators' list.
            (Failed, RecordDone | Succeed) if is_refund => Done,
            (Failed, OrderAgain) if is_refund => Due,
            _ => return None,
        })
    }

    fn status_mut(&mut self) -> &mut OperationStatus {
        &mut self.status
    }
}

pub(crate) trait Lifecycle: std::fmt::Debug {
    type Status;
    type Change: Copy + std::fmt::Debug;

    /// The status that the change leads to, or `None` if the present one does not allow it.
    fn after(&self, change: Self::Change) -> Option<Self::Status>;

    fn status_mut(&mut self) -> &mut Self::Status;

    fn allows(&self, change: Self::Change) -> bool {
        self.after(change).is_some()
    }

    /// For a change that the outside world asks for. Returns whether it was allowed, and so made.
    #[must_use]
    fn try_change(&mut self, change: Self::Change) -> bool {
        self.after(change).map(|status| *self.status_mut() = status).is_some()
    }

    /// For a change that the machine has decided on, and that must therefore be allowed.
    fn change(&mut self, change: Self::Change) {
        assert!(self.try_change(change), "{change:?} cannot happen to {self:?}");
    }
}
