//! A bidder's view of his deposit, and his request to leave one.

use encan_rules::{Refusal, Status};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Deposit, DepositMethod, DepositStatus, DepositView, RENEWAL_NOTICE, table};
use crate::accounts::{Account, sellers};
use crate::catalogue::Lot;
use crate::payments::Payments;
use crate::payments::cards::{CardPage, Purpose};
use crate::payments::purchase::BankDetails;
use crate::platform::http::{ApiError, conflict};
use crate::platform::wire::Euros;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepositState {
    /// What the sale asks for; 0 if nothing.
    amount: Euros,
    /// Whether he must leave one before his next bid.
    is_required: bool,
    /// Whether his card's hold would lapse before the close.
    lapses_before_end: bool,
    /// The same, within two days: the time to renew it.
    must_renew: bool,
    card_available: bool,
    hold_days: u32,
    /// The one in force, or else his latest.
    #[schema(required)]
    deposit: Option<DepositView>,
    /// While a transfer of his is awaited.
    #[schema(required)]
    transfer: Option<BankDetails>,
}

#[derive(Serialize, ToSchema)]
pub struct DepositOrder {
    /// For a card.
    #[schema(required)]
    card: Option<CardPage>,
    state: DepositState,
}

impl Payments {
    pub(in crate::payments) async fn deposit_state(
        &self,
        bidder: &Account,
        lot: &Lot,
    ) -> Result<DepositState, ApiError> {
        let (now, amount) = (self.clock.now(), lot.sale.conditions.deposit.unwrap_or_default());
        let deposits = table::of_lot(self.database.reader(), lot.listing.id, Some(bidder.id)).await?;
        let is_open = lot.sale.state.status != Status::Finished;
        let short_hold =
            deposits.iter().find(|deposit| is_open && deposit.is_held() && deposit.lapses_too_soon(lot));
        let transfer = match deposits.iter().find(|deposit| deposit.status == DepositStatus::AwaitingTransfer)
        {
            Some(awaited) => {
                let seller = sellers::get(self.database.reader(), lot.listing.seller).await?;
                Some(BankDetails::of(seller, awaited.reference(), awaited.amount))
            }
            None => None,
        };
        Ok(DepositState {
            amount: Euros(amount),
            is_required: is_open && self.needs_deposit(bidder, lot).await?,
            lapses_before_end: short_hold.is_some(),
            must_renew: short_hold
                .and_then(|deposit| deposit.card)
                .is_some_and(|hold| hold.expires_at - RENEWAL_NOTICE <= now),
            card_available: self.takes_card_for(amount),
            hold_days: self.settings.hold_days.get(),
            deposit: deposits
                .iter()
                .rfind(|deposit| deposit.is_at_stake())
                .or(deposits.last())
                .map(Deposit::view),
            transfer,
        })
    }

    /// For a bidder who lacks nothing else. By card where it can be, unless he chooses.
    pub async fn request_deposit(
        &self,
        bidder: &Account,
        lot: &Lot,
        method: Option<DepositMethod>,
    ) -> Result<DepositOrder, ApiError> {
        let amount = lot.sale.conditions.deposit.ok_or_else(|| conflict("this sale asks for no deposit"))?;
        if lot.sale.state.status == Status::Finished {
            return Err(Refusal::Ended.into());
        }
        let state = self.deposit_state(bidder, lot).await?;
        if !state.is_required && !state.lapses_before_end {
            return Err(conflict("your deposit is in force until the close"));
        }
        let by_card = method.map_or(state.card_available, |method| method == DepositMethod::Card);
        let card = if by_card {
            Some(self.open_card_page(bidder, lot.listing.id, Purpose::Deposit, amount).await?)
        } else {
            let mut dealing = self.deal(lot.listing.id).await?;
            let earlier = table::of_lot(&mut *dealing.act.tx, lot.listing.id, Some(bidder.id)).await?;
            match earlier.into_iter().find(|deposit| deposit.status == DepositStatus::AwaitingTransfer) {
                Some(awaited) if awaited.amount == amount => {}
                outdated => {
                    if let Some(outdated) = outdated {
                        dealing.release(outdated).await?;
                    }
                    table::insert(
                        &mut dealing.act.tx,
                        &lot.listing,
                        bidder.id,
                        amount,
                        None,
                        dealing.act.now,
                    )
                    .await?;
                }
            }
            dealing.commit().await?;
            None
        };
        Ok(DepositOrder { card, state: self.deposit_state(bidder, lot).await? })
    }
}
