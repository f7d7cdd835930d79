//! Deposits as their bidder sees them, and his request to leave one.

use encan_engine::covers;
use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, ClientId, Cover, ProductId, Timestamp};
use encan_settlement::{AttemptStatus, Context, Deposit, DepositStatus, Event, Purpose, Refusal, Settlement};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::baskets::order::BankDetails;
use super::cards::{CardPage, new_reference};
use super::day_deposits::{backs_bids, terms_of_day};
use super::tables::Scope;
use super::tables::deposits::{self, DepositRow};
use super::{Payments, tables};
use crate::accounts::{Account, sellers};
use crate::catalogue::Lot;
use crate::catalogue::sale_days::DayName;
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
    /// Set for a deposit that was left for this whole sale day.
    #[schema(required)]
    sale_day_id: Option<i64>,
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
    /// Set when one deposit serves for the lot's whole sale day. The fields above are then about that deposit.
    #[schema(required)]
    day: Option<DayCover>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayCover {
    sale_day: DayName,
    /// How many of its lots the deposit lets him lead or win.
    covered_lots: u32,
    /// Those that he leads or has won under it.
    held_product_ids: Vec<ProductId>,
}

/// What stands behind a bidder's bids on a lot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    /// The lot asks for no deposit, or has one of his own.
    Enough,
    Day(Cover),
    /// For a lot that takes its day's deposit, this holds the cover that he would have.
    Missing(Option<Cover>),
}

impl Backing {
    /// The limit that his bid is held to, whether or not this server knows of his deposit yet.
    pub fn cover(self) -> Option<Cover> {
        match self {
            Self::Enough => None,
            Self::Day(cover) => Some(cover),
            Self::Missing(cover) => cover,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct DepositOrder {
    /// For a card.
    #[schema(required)]
    card: Option<CardPage>,
    state: DepositState,
}

fn reference(product: ProductId, day: Option<i64>, deposit: &Deposit) -> String {
    match day {
        Some(day) => format!("CAUTION {} JOURNEE {day}", deposit.id.0),
        None => format!("CAUTION {} LOT {product}", deposit.id.0),
    }
}

impl DepositView {
    pub(super) fn of_row(row: &DepositRow, now: Timestamp) -> Self {
        let DepositRow { scope: Scope { product, .. }, covered_day, deposit, card_refunds_under_way } = *row;
        Self {
            id: deposit.id.0,
            product_id: product,
            sale_day_id: covered_day,
            method: if deposit.card.is_some() { DepositMethod::Card } else { DepositMethod::Transfer },
            status: deposit.status,
            amount: Euros(deposit.amount),
            credited: Euros(deposit.credited),
            refunded: Euros(deposit.returned - card_refunds_under_way),
            refundable: Euros(deposit.remainder() + card_refunds_under_way),
            reference: reference(product, covered_day, &deposit),
            date: Date(deposit.created_at),
            expiration_date: deposit.card.map(|hold| Date(hold.expires_at)),
            has_lapsed: deposit.has_lapsed(now),
        }
    }

    pub(super) fn of(
        scope: Scope,
        covered_day: Option<i64>,
        money: &Settlement,
        deposit: &Deposit,
        now: Timestamp,
    ) -> Self {
        let card_refunds_under_way = money.card_refunds_under_way(deposit);
        Self::of_row(&DepositRow { scope, covered_day, deposit: *deposit, card_refunds_under_way }, now)
    }
}

impl Payments {
    /// Whether the sale asks for a deposit that he does not have in force.
    pub async fn needs_deposit(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<bool> {
        Ok(matches!(self.backing(bidder, lot).await?, Backing::Missing(_)))
    }

    /// From memory, once it has been asked.
    pub async fn backing(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<Backing> {
        let Some(required) = lot.sale.conditions.deposit else { return Ok(Backing::Enough) };
        let (product, now) = (lot.listing.id, self.clock.now());
        let load = async {
            let mut connection = self.database.reader().acquire().await?;
            let deposits = deposits::within(&mut connection, product.into(), Some(bidder.id)).await?;
            Ok::<_, sqlx::Error>(deposits.into_iter().rfind(Deposit::is_held))
        };
        let held =
            get_or_load(&self.held_deposits, &(bidder.id, bidder.rights_version, product), load).await?;
        if held.is_some_and(|deposit| deposit.covers(required, now)) {
            return Ok(Backing::Enough);
        }
        let Some((day, terms)) = lot.day_deposit() else { return Ok(Backing::Missing(None)) };
        let load = async {
            let row = self.day_cover(&mut *self.database.reader().acquire().await?, lot, bidder.id).await?;
            Ok::<_, sqlx::Error>(row.map(|row| row.deposit))
        };
        let held = get_or_load(&self.day_deposits, &(bidder.id, bidder.rights_version, day), load).await?;
        let cover = Cover { day, lots: terms.lots };
        let is_backed = held.is_some_and(|deposit| deposit.amount >= required && backs_bids(&deposit, now));
        Ok(if is_backed { Backing::Day(cover) } else { Backing::Missing(Some(cover)) })
    }

    /// His deposit is for the day where the lot takes that, unless he had left one on the lot itself.
    async fn deposit_scope(
        &self,
        connection: &mut AnyConnection,
        client: ClientId,
        lot: &Lot,
    ) -> sqlx::Result<Scope> {
        let product = lot.listing.id;
        let Some((day, _)) = lot.day_deposit() else { return Ok(product.into()) };
        let own = deposits::within(connection, product.into(), Some(client)).await?;
        let has_own =
            own.iter().any(|deposit| deposit.is_held() || deposit.status == DepositStatus::AwaitingTransfer);
        Ok(Scope { product, day: (!has_own).then_some(day) })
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
        let scope @ Scope { product, .. } = self.deposit_scope(connection, client, lot).await?;
        let money = tables::load(connection, scope, Some(client)).await?;
        let mut context = self.context(lot, self.clock.now());
        let (mut day, mut taken) = (None, None);
        if let Some(((id, deposit), sale_day)) =
            lot.day_deposit().zip(lot.listing.day.as_deref()).filter(|_| scope.day.is_some())
        {
            context.lot = terms_of_day(connection, id, context.lot).await?;
            let held_product_ids = covers::held(&mut *connection, (id, client)).await?;
            day = Some(DayCover { sale_day: sale_day.into(), covered_lots: deposit.lots, held_product_ids });
            taken = self.day_cover(connection, lot, client).await?.filter(|row| row.scope.day.is_none());
        }
        let Context { now, lot: terms, .. } = context;
        let amount: Cents = terms.deposit.unwrap_or_default();
        let seller = sellers::get(connection, lot.listing.seller).await?;
        let takes_card = self.takes_card_for(&seller, amount);
        let transfer = money.awaited_transfer(client);
        let transfer = transfer
            .map(|awaited| BankDetails::of(seller, reference(product, scope.day, awaited), awaited.amount));
        let card_in_doubt = money.card_in_doubt(client, Purpose::Deposit);
        Ok(DepositState {
            amount: Euros(amount),
            is_required: taken.is_none() && money.needs_deposit(client, &context),
            lapses_before_end: money.deposits_of(client).any(|deposit| deposit.lapses_too_soon(&terms)),
            must_renew: money.deposits_of(client).any(|deposit| deposit.must_be_renewed(&terms, now)),
            card_available: card_in_doubt.is_none() && takes_card,
            card_in_doubt,
            hold_days: self.settings.hold_days.get(),
            deposit: (taken.map(|row| DepositView::of_row(&row, now))).or_else(|| {
                Some(DepositView::of(scope, scope.day, &money, money.main_deposit(client)?, now))
            }),
            transfer,
            day,
        })
    }

    /// For a bidder who lacks nothing else. By card where it can be, unless he chooses.
    pub async fn request_deposit(
        &self,
        bidder: &Account,
        lot: &Lot,
        method: Option<DepositMethod>,
    ) -> ApiResult<DepositOrder> {
        let client = bidder.id;
        let scope = self.deposit_scope(&mut *self.database.reader().acquire().await?, client, lot).await?;
        let mut transaction = self.begin(scope, client).await?;
        let tx = &mut transaction.work.tx;
        if scope.day.is_some()
            && self.day_cover(tx, lot, client).await?.is_some_and(|row| row.scope.day.is_none())
        {
            return Err(Refusal::DepositInForce.into());
        }
        let by_card = match method {
            Some(method) => method == DepositMethod::Card,
            None => {
                let seller = sellers::get(&mut **tx, lot.listing.seller).await?;
                self.takes_card_for(&seller, transaction.context.lot.deposit.unwrap_or_default())
            }
        };
        transaction.watch_day(client);
        let card = if by_card {
            let reference = new_reference();
            transaction.apply(Event::DepositRequested { client, card: Some(reference.clone()) }).await?;
            Some(transaction.card_page(bidder, reference).await?)
        } else {
            transaction.apply(Event::DepositRequested { client, card: None }).await?;
            None
        };
        let state = self.deposit_state(&mut transaction.work.tx, client, lot).await?;
        transaction.work.reply(DepositOrder { card, state }).await
    }
}
