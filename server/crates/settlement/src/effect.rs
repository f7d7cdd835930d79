//! What must follow an event. The caller stores these in the commit that stores the new state.

use encan_rules::{Cents, ClientId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Award, DepositId, Numbers, OperationId, OperationKind, PaidBy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    TellBuyer(ClientId, BuyerNotice),
    TellSeller(SellerNotice),
    /// An attempt or an operation of this amount waits for them.
    AskAdministrators(Cents),
    /// The invoices of this award, as it stands.
    IssueInvoice(Award),
    /// His award is ready to be invoiced, and waits for [`crate::Event::BillingDue`].
    AwaitBilling(ClientId),
    /// Cancels this lot on the invoices in force for this buyer.
    IssueCreditNote {
        client: ClientId,
        reason: String,
    },
    /// A line of the seller's statement for a card attempt. The kind gives the amount its sign.
    EnterCard {
        kind: EntryKind,
        reference: String,
        amount: Cents,
    },
    /// A line of the seller's statement for this buyer's fee.
    EnterFee {
        kind: EntryKind,
        client: ClientId,
        amount: Cents,
    },
    /// A line of the journal: money that has come from this buyer for his award, or below 0, that goes back to him.
    Receipt {
        client: ClientId,
        means: PaidBy,
        amount: Cents,
        /// A card attempt's.
        reference: Option<String>,
    },
    /// Each of the other lots that share this attempt must get [`crate::Event::SharedAttemptChanged`] in the same commit.
    TellOtherLots(String),
    /// The sale's public record must say that the seller has accepted the top bid.
    RecordAcceptance,
    Schedule(Timer, Timestamp),
    /// To make only after the commit, and at most once. Its result is an [`crate::Event::OperationAnswered`].
    Send(ProviderCall),
    /// Asks the provider whether this call, whose answer was lost, was carried out.
    Inquire(ProviderCall),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProviderCall {
    pub operation: OperationId,
    pub sent_at: Timestamp,
    pub kind: OperationKind,
    pub amount: Cents,
    /// Whether the amount is less than the transaction's.
    pub is_partial: bool,
    pub reference: String,
    /// The capture's where there was one, or else the transaction's.
    pub numbers: Numbers,
}

/// A timer fires at least once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Timer {
    Award(ClientId, AwardTimer),
    HoldNearsExpiry(DepositId),
    /// Asks the provider whether the attempt has succeeded, as it promises no second notification.
    CheckAttempt(String),
    /// Asks the provider again to confirm a notified success.
    ConfirmSuccess(String, Numbers),
    /// It fires again for as long as [`crate::Operation::next_step_at`] gives a time.
    OperationDue(OperationId),
}

/// The names are stored in jobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AwardTimer {
    /// Reminds the buyer to pay.
    Remind,
    Overdue,
    /// Ends an offer that got no answer.
    Lapse,
    RemindToDecide,
    /// Reminds the seller of a property's deposit, which it gives back after the deed.
    RemindOfDeposit,
    /// Reminds the seller to say whether a lot has come back.
    RemindOfReturn,
    /// Reminds the seller of a transfer that it must send back.
    RemindOfRefund,
    /// Reminds the buyer to take his lot away.
    RemindToCollect,
    Uncollected,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    CardCollected,
    /// Entered as soon as the refund is owed, so that the money is never paid out to the seller.
    CardRefunded,
    /// The buyer's fee with its VAT, owed once the invoice is paid, whoever received the money.
    Fee,
    FeeCancelled,
    Payout,
    /// The seller has paid what it owed.
    Repayment,
}

impl EntryKind {
    /// Positive when it adds to what the seller is owed.
    pub fn signed(self, amount: Cents) -> Cents {
        match self {
            Self::CardCollected | Self::FeeCancelled | Self::Repayment => amount,
            Self::CardRefunded | Self::Fee | Self::Payout => Cents::ZERO - amount,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuyerNotice {
    DepositHeld(Cents),
    DepositExpiring(Cents, Timestamp),
    DepositReleased(Cents),
    DepositCaptured(Cents),
    DepositCaptureFailed(Cents),
    DepositRefunded(Cents),
    /// His offer for a property.
    OfferAccepted(Cents),
    OfferRefused(Option<String>),
    SecondChance(Cents, Timestamp),
    PaymentDue(Cents, Timestamp),
    /// The invoice came with the close, whose own mail says what to pay.
    BilledAtClose,
    PaymentReminder(Cents, Timestamp),
    /// A payment has come, and this is still due by then.
    PaymentShort(Cents, Timestamp),
    PaymentReceived,
    /// The seller owes him this much of a transfer.
    Overpaid(Cents),
    /// A transfer was recorded by mistake, and this is due again.
    TransferUndone(Cents, Timestamp),
    /// He must take the lot away by then.
    CollectionReminder(Timestamp),
    /// He is invoiced anew without VAT, for this total.
    Exempted(Cents),
    /// An attempt that was in doubt has come to nothing, so he may try again.
    CardRejected(Cents),
    PaymentNotOwed(Cents),
    PaymentRefunded(Cents),
    /// A refund cannot go to his card, and will be made another way.
    RefundDelayed(Cents),
    InvoiceReissued(Option<String>),
    Defaulted,
    SaleCancelled(Option<String>),
    Collected,
    /// The receipt of his withdrawal.
    WithdrawalReceived(Timestamp),
    /// He must bring the lot back by then.
    ReturnDue(Timestamp),
    ReturnReceived,
    ReturnMissed,
    TransferRefunded(Cents),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SellerNotice {
    DecisionAwaited(Cents),
    DecisionReminder(Cents, Timestamp),
    DecisionLapsed(Cents),
    LotSold(Cents),
    LotPaid(Cents),
    PaymentOverdue(Cents),
    Uncollected(Cents),
    /// This much of a buyer's transfers pays nothing, or no longer does.
    PaymentToRefund(Cents),
    SecondChanceDeclined(Cents),
    /// A bidder says that he is sending this deposit by transfer.
    DepositAnnounced(Cents),
    DepositNotCollected(Cents),
    /// A property's deposit has yet to be given back.
    DepositStillHeld(Cents),
    DepositToRefund(Cents),
    BuyerWithdrew(Cents),
    /// The buyer has withdrawn, and must bring the lot back by then.
    ReturnAwaited(Cents, Timestamp),
}
