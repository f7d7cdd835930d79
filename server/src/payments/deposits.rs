//! Deposits as their bidder sees them, and his request to leave one.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::{AttemptStatus, Context, Deposit, DepositStatus, Event, Purpose, Settlement};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::cards::CardPage;
use super::purchase::BankDetails;
use super::tables::deposits::{self, DepositRow};
use super::{Payments, tables};
use crate::accounts::{Account, sellers};
use crate::catalogue::Lot;
use crate::platform::cache::get_or_load;
use crate::platform::error::Error;
use crate::platform::http::ApiResult;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DepositMethod {
    Card,
    Transfer,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DepositView {
    id: i64,
    product_id: ProductId,
    method: DepositMethod,
    status: DepositStatus,
    amount: Euros,
    /// The part that has paid an invoice.
    credited: Euros,
    /// The part that has been given back.
    refunded: Euros,
    /// What is still to be given back, once a refund is due.
    refundable: Euros,
    /// To quote with the transfer.
    reference: String,
    date: Date,
    /// When the card's hold lapses.
    #[schema(required)]
    expiration_date: Option<Date>,
    /// Whether it is a hold that the bank has lifted by now.
    has_lapsed: bool,
}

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
    /// Set while a card attempt of his is pending or under review. He cannot start another deposit meanwhile.
    #[schema(required)]
    card_in_doubt: Option<AttemptStatus>,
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

fn reference(product: ProductId, deposit: &Deposit) -> String {
    format!("CAUTION {} LOT {product}", deposit.id.0)
}

impl DepositView {
    pub(super) fn of_row(row: &DepositRow, now: Timestamp) -> Self {
        let DepositRow { product, deposit, card_refunds_under_way } = *row;
        Self {
            id: deposit.id.0,
            product_id: product,
            method: if deposit.card.is_some() { DepositMethod::Card } else { DepositMethod::Transfer },
            status: deposit.status,
            amount: Euros(deposit.amount),
            credited: Euros(deposit.credited),
            refunded: Euros(deposit.returned - card_refunds_under_way),
            refundable: Euros(deposit.remainder() + card_refunds_under_way),
            reference: reference(product, &deposit),
            date: Date(deposit.created_at),
            expiration_date: deposit.card.map(|hold| Date(hold.expires_at)),
            has_lapsed: deposit.has_lapsed(now),
        }
    }

    pub(super) fn of(product: ProductId, money: &Settlement, deposit: &Deposit, now: Timestamp) -> Self {
        let card_refunds_under_way = money.card_refunds_under_way(deposit);
        Self::of_row(&DepositRow { product, deposit: *deposit, card_refunds_under_way }, now)
    }
}

impl Payments {
    /// Whether the sale asks for a deposit that he does not have in force.
    pub async fn needs_deposit(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<bool> {
        let Some(required) = lot.sale.conditions.deposit else { return Ok(false) };
        let product = lot.listing.id;
        let load = async {
            let deposits = deposits::of_lot(self.database.reader(), product, Some(bidder.id)).await?;
            Ok::<_, sqlx::Error>(deposits.into_iter().rfind(Deposit::is_held))
        };
        let key = (bidder.id, bidder.rights_version, product);
        let held = get_or_load(&self.held_deposits, &key, load).await?;
        Ok(!held.is_some_and(|deposit| deposit.covers(required, self.clock.now())))
    }

    /// The latest thousand, latest first.
    pub async fn deposits_of(&self, client: ClientId) -> sqlx::Result<Vec<DepositView>> {
        let rows = deposits::of_client(&self.database, client).await?;
        Ok(rows.iter().map(|row| DepositView::of_row(row, self.clock.now())).collect())
    }

    pub(super) async fn deposit_state(
        &self,
        connection: &mut AnyConnection,
        client: ClientId,
        lot: &Lot,
    ) -> Result<DepositState, Error> {
        let product = lot.listing.id;
        let money = tables::load(connection, product, Some(client)).await?;
        let context @ Context { now, lot: terms, .. } = self.context(lot, self.clock.now());
        let amount: Cents = terms.deposit.unwrap_or_default();
        let seller = sellers::get(connection, lot.listing.seller).await?;
        let takes_card = self.takes_card_for(&seller, amount);
        let transfer = money.awaited_transfer(client);
        let transfer =
            transfer.map(|awaited| BankDetails::of(seller, reference(product, awaited), awaited.amount));
        let card_in_doubt = money.card_in_doubt(client, Purpose::Deposit);
        Ok(DepositState {
            amount: Euros(amount),
            is_required: money.needs_deposit(client, &context),
            lapses_before_end: money.deposits_of(client).any(|deposit| deposit.lapses_too_soon(&terms)),
            must_renew: money.deposits_of(client).any(|deposit| deposit.must_be_renewed(&terms, now)),
            card_available: card_in_doubt.is_none() && takes_card,
            card_in_doubt,
            hold_days: self.settings.hold_days.get(),
            deposit: money.main_deposit(client).map(|deposit| DepositView::of(product, &money, deposit, now)),
            transfer,
        })
    }

    /// For a bidder who lacks nothing else. By card where it can be, unless he chooses.
    pub async fn request_deposit(
        &self,
        bidder: &Account,
        lot: &Lot,
        method: Option<DepositMethod>,
    ) -> ApiResult<DepositOrder> {
        let by_card = match method {
            Some(method) => method == DepositMethod::Card,
            None => {
                let seller = sellers::get(self.database.reader(), lot.listing.seller).await?;
                self.takes_card_for(&seller, lot.sale.conditions.deposit.unwrap_or_default())
            }
        };
        let client = bidder.id;
        let mut transaction = self.begin(lot.listing.id, client).await?;
        let card = if by_card {
            let request = |reference| Event::DepositRequested { client, card: Some(reference) };
            Some(transaction.open_card_page(bidder, request).await?)
        } else {
            transaction.apply(Event::DepositRequested { client, card: None }).await?;
            None
        };
        let state = self.deposit_state(&mut transaction.work.tx, client, lot).await?;
        transaction.work.reply(DepositOrder { card, state }).await
    }
}
