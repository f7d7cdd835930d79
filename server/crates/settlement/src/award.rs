//! An award: one buyer's claim to one lot, from the close to the pick-up.

use encan_rules::{Cents, ClientId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Cost, LotTerms, Rates};

/// A buyer has at most one for a lot, so his id names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub client: ClientId,
    pub origin: AwardOrigin,
    pub status: AwardStatus,
    pub price: Cents,
    /// The lot's rate when it was last invoiced, or else when it was awarded.
    pub lot_vat_basis_points: i64,
    pub exemption: Option<Exemption>,
    /// What his deposit paid of the total.
    pub deposit_credit: Cents,
    /// What his cards and his transfers have paid of the total. Both go back if the sale falls through.
    pub by_card: Cents,
    pub by_transfer: Cents,
    /// Of his transfers, what pays nothing. The seller holds that money, so it sends it back itself and records that it has.
    pub to_send_back: Cents,
    pub sent_back: Cents,
    /// When an offer lapses, when the payment is due, or when the lot must be back.
    pub deadline: Option<Timestamp>,
    /// What completed the payment, and when.
    pub paid_by: Option<PaidBy>,
    pub paid_at: Option<Timestamp>,
    /// When the seller last had him reminded to pay.
    pub reminded_at: Option<Timestamp>,
    /// The seller's reason for a refusal or a cancellation.
    pub reason: Option<String>,
    /// When the buyer used his right of withdrawal, which he can do once.
    pub withdrawn_at: Option<Timestamp>,
}

/// Why a sale that leaves France is invoiced without VAT.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Exemption {
    pub ground: ExemptionGround,
    /// What the seller holds to show that the lot leaves, such as a waybill's or a customs declaration's number.
    pub proof: String,
}

/// The names of these four enums are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardOrigin {
    TopBid,
    UnderReserve,
    RunnerUp,
    /// Agreed with the seller after the lot was unsold.
    AfterSale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardStatus {
    AwaitingSeller,
    /// By the seller, or because it let the offer lapse.
    Refused,
    /// To a runner-up.
    Offered,
    /// By the runner-up, or because he let the offer lapse.
    Declined,
    /// The lot is his. Its invoice waits for the capture of his deposit.
    Preparing,
    /// Where a property's sale ends online.
    Accepted,
    AwaitingPayment,
    Paid,
    Collected,
    /// The buyer has withdrawn, and is refunded once the seller has the lot back.
    Returning,
    Defaulted,
    /// By the seller, or by a buyer who withdraws. What was paid is given back.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PaidBy {
    Card,
    Transfer,
    Deposit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExemptionGround {
    /// To a business in another state of the Union.
    IntraEu,
    Export,
}

/// What a seller, or an administrator in its place, may decide about a lot's last award.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Accept,
    /// Needs a reason.
    Refuse,
    /// Of all that is due, today.
    TransferReceived,
    /// Once the payment is overdue, and no card payment is in doubt. The invoice is cancelled and the deposit kept.
    Default,
    /// Offers the lot to the next bidder, at his own last amount.
    SecondChance,
    /// Needs a reason. The invoice is cancelled, and what was paid is given back.
    Cancel,
    /// Needs a reason. A credit note, then a new invoice with the parties' present details.
    ReissueInvoice,
    /// The buyer who withdrew has brought the lot back. The invoice is cancelled, and what was paid is given back.
    ReturnReceived,
    /// He has not by the deadline, so the purchase stands.
    ReturnMissed,
    /// The seller has sent back what it owed of the buyer's transfers. This one may also be about an earlier buyer.
    RefundSent,
}

impl Decision {
    pub const ALL: [Self; 10] = [
        Self::Accept,
        Self::Refuse,
        Self::TransferReceived,
        Self::Default,
        Self::SecondChance,
        Self::Cancel,
        Self::ReissueInvoice,
        Self::ReturnReceived,
        Self::ReturnMissed,
        Self::RefundSent,
    ];

    /// Whether it gives money back, or says that it has been.
    pub fn is_refund(self) -> bool {
        matches!(self, Self::Cancel | Self::ReturnReceived | Self::RefundSent)
    }

    pub fn needs_reason(self) -> bool {
        matches!(self, Self::Refuse | Self::Cancel | Self::ReissueInvoice)
    }
}

impl AwardStatus {
    /// Whether the lot is the seller's again.
    pub fn fell_through(self) -> bool {
        matches!(self, Self::Refused | Self::Declined | Self::Defaulted | Self::Cancelled)
    }

    /// Whether the seller or a runner-up has yet to say yes or no.
    pub fn is_undecided(self) -> bool {
        matches!(self, Self::AwaitingSeller | Self::Offered)
    }

    pub fn is_paid_for(self) -> bool {
        matches!(self, Self::Paid | Self::Collected | Self::Returning)
    }

    pub fn has_invoice_in_force(self) -> bool {
        matches!(self, Self::AwaitingPayment | Self::Paid | Self::Collected | Self::Returning)
    }
}

impl Award {
    pub fn awaits_transfer_refund(&self) -> bool {
        self.to_send_back > Cents::ZERO
    }

    pub fn cost(&self, lot: &LotTerms) -> Cost {
        let cost =
            Cost::of(self.price, Rates { lot_vat_basis_points: self.lot_vat_basis_points, ..lot.rates });
        if self.exemption.is_some() { cost.without_vat() } else { cost }
    }

    /// What his deposit and his payments leave of the total.
    pub fn balance(&self, lot: &LotTerms) -> Cents {
        self.cost(lot).total - self.deposit_credit - self.by_card - self.by_transfer
    }

    /// What he must pay now.
    pub fn due(&self, lot: &LotTerms) -> Cents {
        if self.status == AwardStatus::AwaitingPayment { self.balance(lot) } else { Cents::ZERO }
    }

    /// Whether a transfer of his can be recorded on it, be it only to send it back.
    pub fn takes_transfers(&self) -> bool {
        self.status.has_invoice_in_force()
            || matches!(self.status, AwardStatus::Defaulted | AwardStatus::Cancelled)
    }

    /// Whether it could be invoiced anew without VAT. Where the buyer is does not count here.
    pub fn allows_exemption(&self, lot: &LotTerms) -> bool {
        use AwardStatus::*;
        matches!(self.status, AwaitingPayment | Paid | Collected) && self.cost(lot).lot_vat > Cents::ZERO
    }

    /// Whether it is at a stage from which its buyer could withdraw. Who has that right, and until when, is not decided here.
    pub fn allows_withdrawal(&self) -> bool {
        use AwardStatus::*;
        self.withdrawn_at.is_none() && matches!(self.status, AwaitingPayment | Paid | Collected)
    }

    /// He withdrew before his payment was recorded, so a transfer may still be on its way.
    pub(crate) fn may_get_late_transfer(&self) -> bool {
        self.withdrawn_at.is_some()
            && self.paid_by.is_none()
            && self.to_send_back + self.sent_back == Cents::ZERO
    }

    pub(crate) fn is_past_deadline(&self, now: Timestamp) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }
}
