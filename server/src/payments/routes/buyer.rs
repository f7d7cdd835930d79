//! A buyer's deposits and purchases.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use encan_rules::wire::Euros;
use encan_rules::{Cents, ClientId, ProductId};
use encan_settlement::{Event, Refusal};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::{Account, Caller, Viewer, sellers};
use crate::catalogue::{Lot, product_not_found};
use crate::payments::baskets::order::BankDetails;
use crate::payments::deposits::{DepositState, DepositView};
use crate::payments::purchase::{Purchase, Quote};
use crate::payments::tables::awards::{self, AwardRow};
use crate::payments::{Payments, tables};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Json, Path, Query, Reply};

const MAX_LOTS: usize = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Offer {
    /// In euros.
    amount: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct DepositQuery {
    /// The caller's own.
    client_id: Option<i64>,
    product_id: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PaymentPage {
    purchase: Purchase,
    card_available: bool,
    seller: BankDetails,
    /// Its basket's, once it is paid.
    #[schema(required)]
    pick_up_code: Option<String>,
    #[schema(required)]
    pick_up_place: Option<String>,
    #[schema(required)]
    pick_up_details: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct OfferAnswer {
    accept: bool,
}

/// The ids under this key, which may be repeated and may hold several.
pub(super) fn lots_in(query: Option<String>, key: &str) -> Result<Vec<ProductId>, Error> {
    let mut products = Vec::new();
    for (_, ids) in
        url::form_urlencoded::parse(query.unwrap_or_default().as_bytes()).filter(|pair| pair.0 == key)
    {
        for id in ids.split(',') {
            products.push(ProductId(
                id.trim().parse().map_err(|_| Error::invalid(key, "must be whole numbers"))?,
            ));
        }
    }
    if products.len() > MAX_LOTS {
        return Err(Error::invalid(key, format_args!("has over {MAX_LOTS} ids")));
    }
    Ok(products)
}

impl Payments {
    /// The winner of a sale that has just closed finds his award, even if its job has yet to run.
    pub(super) async fn own_award(&self, buyer: &Account, product: ProductId) -> Result<AwardRow, Error> {
        let find = || awards::find(self.database.reader(), product, buyer.id);
        if let Some(row) = find().await? {
            return Ok(row);
        }
        let sale = self.catalogue.any_lot(product).await?.sale;
        if sale.leader == Some(buyer.id) && sale.state.outcome.is_some() {
            self.close(product).await?;
        }
        find().await?.ok_or_else(product_not_found)
    }

    async fn payment_page(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        buyer: ClientId,
    ) -> Result<PaymentPage, Error> {
        let product = lot.listing.id;
        let row = awards::get(&mut *connection, product, buyer).await?;
        let money = tables::load(connection, product, Some(buyer)).await?;
        let mut order = self.payment_order(connection, std::slice::from_ref(&row)).await?;
        if row.due == Cents::ZERO {
            order.transfer.amount =
                Euros(row.award.cost(&lot.money_terms()).total - row.award.deposit_credit);
        }
        let code = awards::pick_up_code(connection, row.basket).await?;
        Ok(PaymentPage {
            purchase: self.purchase(connection, lot, &row, &money, buyer).await?,
            card_available: order.card_available,
            seller: order.transfer,
            pick_up_code: code.filter(|_| row.award.status.is_paid_for()),
            pick_up_place: lot.listing.description.place(),
            pick_up_details: lot.listing.description.particulars.pick_up_details.clone(),
        })
    }
}

/// What winning at this amount would cost, as the invoice would say it.
#[utoipa::path(get, path = "/api/sales/{productId}/quote", tag = "payments", params(("productId" = i64, Path), Offer),
    responses((status = OK, body = Reply<Quote>)))]
pub async fn quote(
    State(payments): State<Arc<Payments>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
    Query(offer): Query<Offer>,
) -> ApiResult<Quote> {
    let price = Cents::parse_euros(&offer.amount).and_then(Cents::as_price);
    let price = price.map_err(|cause| Error::invalid_amount("amount", cause))?;
    let lot = payments.catalogue.lot(product, viewer.account()).await?;
    let seller = sellers::get(payments.database.reader(), lot.listing.seller).await?;
    Ok(Quote::from(payments.terms_for(&seller, lot.money_terms()).cost_at(price)).into())
}

/// Whether the caller must leave a deposit before he bids.
#[utoipa::path(get, path = "/api/v2/bankguarantee/require-deposit", tag = "payments", security(("bearer" = [])),
    params(DepositQuery), responses((status = OK, body = Reply<bool>)))]
pub async fn require_deposit(
    State(payments): State<Arc<Payments>>,
    caller: Caller,
    Query(query): Query<DepositQuery>,
) -> ApiResult<bool> {
    caller.must_be(query.client_id.map_or(caller.account.id, ClientId))?;
    let lot = payments.catalogue.lot(ProductId(query.product_id), Some(&caller.account)).await?;
    Ok(payments.needs_deposit(&caller.account, &lot).await?.into())
}

/// Where the caller's deposit for a sale stands.
#[utoipa::path(get, path = "/api/v2/bankguarantee/products/{productId}", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<DepositState>)))]
pub async fn deposit_state(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<DepositState> {
    let lot = payments.catalogue.lot(product, Some(&account)).await?;
    let mut connection = payments.database.begin_snapshot().await?;
    Ok(payments.deposit_state(&mut connection, account.id, &lot).await?.into())
}

/// The caller's deposits: the latest 1,000, latest first.
#[utoipa::path(get, path = "/api/v2/bankguarantee/deposits", tag = "payments", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<DepositView>>)))]
pub async fn my_deposits(
    State(payments): State<Arc<Payments>>,
    caller: Caller,
) -> ApiResult<Vec<DepositView>> {
    Ok(payments.deposits_of(caller.account.id).await?.into())
}

/// The caller's purchases among these lots, or else his latest 1,000. A lot that is not his is left out.
#[utoipa::path(get, path = "/api/v2/payment/state", tag = "payments", security(("bearer" = [])),
    params(("productsIds" = Option<Vec<i64>>, Query, description = "Repeated; 200 at most")),
    responses((status = OK, body = Reply<Vec<Purchase>>)))]
pub async fn payment_states(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    RawQuery(query): RawQuery,
) -> ApiResult<Vec<Purchase>> {
    let products = lots_in(query, "productsIds")?;
    Ok(payments.purchases_of(account.id, Some(&products[..]).filter(|only| !only.is_empty())).await?.into())
}

/// One of the caller's purchases, with the ways to pay for it and to collect it.
#[utoipa::path(get, path = "/api/v2/payment/products/{productId}", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<PaymentPage>)))]
pub async fn payment_page(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<PaymentPage> {
    payments.own_award(&account, product).await?;
    let lot = payments.catalogue.any_lot(product).await?;
    let mut connection = payments.database.begin_snapshot().await?;
    Ok(payments.payment_page(&mut connection, &lot, account.id).await?.into())
}

/// Takes or declines a lot that is offered to the caller as its runner-up.
#[utoipa::path(post, path = "/api/v2/payment/products/{productId}/answer", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = OfferAnswer, responses((status = OK, body = Reply<PaymentPage>)))]
pub async fn answer_offer(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(answer): Json<OfferAnswer>,
) -> ApiResult<PaymentPage> {
    payments.own_award(&account, product).await?;
    let mut transaction = payments.begin(product, account.id).await?;
    transaction.apply(Event::OfferAnswered { client: account.id, accept: answer.accept }).await?;
    let page = payments.payment_page(&mut transaction.work.tx, &transaction.lot, account.id).await?;
    transaction.work.reply(page).await
}

/// A consumer withdraws from his purchase, and is mailed a dated receipt. What he has paid is given back: at once, or
/// when the lot is back if he has collected it.
#[utoipa::path(post, path = "/api/v2/payment/products/{productId}/withdrawal", tag = "payments", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<PaymentPage>)))]
pub async fn withdraw_from_purchase(
    State(payments): State<Arc<Payments>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<PaymentPage> {
    payments.own_award(&account, product).await?;
    let mut transaction = payments.begin(product, account.id).await?;
    let row = awards::get(&mut *transaction.work.tx, product, account.id).await?;
    let right = payments.withdrawal(&mut transaction.work.tx, &transaction.lot, &row).await?;
    let no_right = || {
        ErrorCode::Conflict
            .because("an organisation, a public auction and a property have no right of withdrawal")
    };
    if !right.ok_or_else(no_right)?.is_open {
        return Err(Refusal::WithdrawalClosed.into());
    }
    transaction.apply(Event::Withdrew { client: account.id }).await?;
    let page = payments.payment_page(&mut transaction.work.tx, &transaction.lot, account.id).await?;
    transaction.work.reply(page).await
}
