//! A buyer's withdrawal, through to his refund.

use encan_rules::{ClientId, Millis};

use super::Machine;
use crate::transitions::{AwardChange, Lifecycle};
use crate::{AwardTimer, BuyerNotice, Context, Refusal, SellerNotice, Timer};

const REMINDER_PERIOD: Millis = Millis::days(7);
/// It is printed on the credit note, which is in French.
const REASON: &str = "Rétractation de l’acheteur";

impl Machine {
    /// A seller may hold the refund until it has the lot back.
    pub(super) fn withdraw(&mut self, client: ClientId) -> Result<(), Refusal> {
        let Context { now, delays, .. } = self.context;
        let award = self.award(client);
        if !award.allows_withdrawal() {
            return Err(Refusal::WithdrawalClosed);
        }
        award.withdrawn_at = Some(now);
        let (price, deadline) = (award.price, now + delays.return_of_lot);
        if award.try_change(AwardChange::AwaitReturn) {
            award.deadline = Some(deadline);
            self.tell_buyer(client, BuyerNotice::WithdrawalReceived(now));
            self.tell_buyer(client, BuyerNotice::ReturnDue(deadline));
            self.ask_about_return(client);
        } else {
            self.tell_seller(SellerNotice::BuyerWithdrew(price));
            self.cancel(client, Some(REASON.to_owned()), BuyerNotice::WithdrawalReceived(now));
        }
        Ok(())
    }

    pub(super) fn ask_about_return(&mut self, client: ClientId) {
        let (now, award) = (self.context.now, self.award(client));
        let (price, deadline) = (award.price, award.deadline.unwrap_or(now));
        self.tell_seller(SellerNotice::ReturnAwaited(price, deadline));
        self.schedule(Timer::Award(client, AwardTimer::RemindOfReturn), deadline.max(now + REMINDER_PERIOD));
    }

    pub(super) fn receive_return(&mut self, client: ClientId) {
        self.cancel(client, Some(REASON.to_owned()), BuyerNotice::ReturnReceived);
    }

    pub(super) fn miss_return(&mut self, client: ClientId) {
        self.award(client).change(AwardChange::MissReturn);
        self.tell_buyer(client, BuyerNotice::ReturnMissed);
    }
}
