//! Everything that the store holds about a client, for him to take away.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, PastBid};
use encan_rules::wire::{Date, Euros};
use encan_rules::{BidKind, BidOutcome, ClientId, Outcome, ProductId};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Customer, favorites};
use crate::accounts::{
    Account, Action, Admin, ClientData, Confirmed, Document, Owner, Session, newsletter, no_such_client,
};
use crate::bidding::authorization;
use crate::bidding::plans::PlanBoard;
use crate::catalogue::product_not_found;
use crate::catalogue::reports::{self, ListingReport};
use crate::payments::{DepositView, OwnTransfer, Purchase, transfers_of};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Path, Reply};
use crate::platform::language::Language;
use crate::search::alerts::{self, Alert};
use crate::selling::after_sale::offers::{self, Offer};
use crate::selling::questions::{self, Question};
use crate::selling::requests::{self, SellerRequest};
use crate::selling::visits::{self, Visit};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DataExport {
    export_date: Date,
    account: ClientData,
    bids: Vec<OwnBid>,
    /// In an administrator's copy: his bids in sales that are not over, which are left out to keep his maxima secret.
    withheld_bids: usize,
    /// In an administrator's copy there are none, as they hold his maxima.
    plans: Vec<PlanBoard>,
    won_product_ids: Vec<ProductId>,
    favorite_product_ids: Vec<ProductId>,
    alerts: Vec<Alert>,
    /// That of his address, once he has validated it.
    #[schema(required)]
    newsletter: Option<NewsletterSubscription>,
    /// These two were made with his address, and are empty until he has validated it.
    reports: Vec<ListingReport>,
    requests_to_sell: Vec<SellerRequest>,
    purchases: Vec<Purchase>,
    deposits: Vec<DepositView>,
    transfers: Vec<OwnTransfer>,
    /// For lots that were unsold.
    offers: Vec<Offer>,
    visits: Vec<Visit>,
    questions: Vec<Question>,
    /// The lots on which he has asked to bid.
    authorization_product_ids: Vec<ProductId>,
    /// Each file is at `/api/v2/documents/{id}`.
    documents: Vec<Document>,
    sessions: Vec<Session>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OwnBid {
    product_id: ProductId,
    product_name: String,
    date: Date,
    kind: BidKind,
    amount: Euros,
    outcome: BidOutcome,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewsletterSubscription {
    email: String,
    language: Language,
    /// Null until he follows its link.
    #[schema(required)]
    confirmation_date: Option<Date>,
}

/// The caller's data.
#[utoipa::path(get, path = "/api/v2/clients/{clientId}/export", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<DataExport>)))]
pub async fn export_data(
    State(customer): State<Arc<Customer>>,
    Owner(caller): Owner,
) -> ApiResult<DataExport> {
    customer.exports.check(&caller.account.id)?;
    Ok(export(&customer, &caller.account, Reader::Himself).await?.into())
}

/// The same for a client who has asked by letter.
#[utoipa::path(get, path = "/api/admin/clients/{clientId}/export", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<DataExport>)))]
pub async fn export_client(
    State(customer): State<Arc<Customer>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(client): Path<ClientId>,
) -> ApiResult<DataExport> {
    customer.accounts.count_write(&admin)?;
    let account = customer.accounts.find(client).await?.ok_or_else(no_such_client)?;
    let export = export(&customer, &account, Reader::Administrator).await?;
    let mut work = customer.accounts.begin_work().await?;
    work.log(admin.id, Action::ClientExported).client(client);
    work.reply(export).await
}

#[derive(PartialEq)]
enum Reader {
    Himself,
    Administrator,
}

async fn export(customer: &Customer, account: &Account, reader: Reader) -> Result<DataExport, Error> {
    let (catalogue, client) = (&customer.catalogue, account.id);
    let (mut bids, mut withheld_bids, mut won_product_ids) = (Vec::new(), 0, Vec::new());
    let past = customer.engine.bids_of(client).await.map_err(Error::internal)?;
    for in_one_sale in past.chunk_by(|a, b| a.product == b.product) {
        let product_id = in_one_sale[0].product;
        let sale = customer.engine.read(product_id, Book::snapshot).await?.ok_or_else(product_not_found)?;
        if reader == Reader::Administrator && sale.state.outcome.is_none() {
            withheld_bids += in_one_sale.len();
            continue;
        }
        let name = &catalogue.listing(&sale).await?.description.name;
        bids.extend(in_one_sale.iter().map(|PastBid { time, bid, outcome, .. }| OwnBid {
            product_id,
            product_name: name.clone(),
            date: Date(*time),
            kind: bid.kind,
            amount: Euros(bid.amount),
            outcome: *outcome,
        }));
        if sale.state.outcome == Some(Outcome::Won) && sale.leader == Some(client) {
            won_product_ids.push(product_id);
        }
    }
    let subscriber = newsletter::find(&customer.database, &account.email).await?;
    let newsletter =
        subscriber.filter(|_| account.email_validated).map(|subscriber| NewsletterSubscription {
            email: subscriber.email,
            language: subscriber.language,
            confirmation_date: subscriber.confirmed_at.map(Date),
        });
    let (mut reports, mut requests_to_sell) = (Vec::new(), Vec::new());
    if account.email_validated {
        let (reader, dialect) = (customer.database.reader(), customer.database.dialect());
        reports = reports::table::made_by(reader, dialect, &account.email).await?;
        requests_to_sell = requests::made_by(reader, dialect, &account.email).await?;
    }
    Ok(DataExport {
        export_date: Date(customer.clock.now()),
        account: customer.accounts.client_data(client).await?,
        bids,
        withheld_bids,
        plans: if reader == Reader::Himself {
            customer.bidding.boards_of(account).await?
        } else {
            Vec::new()
        },
        won_product_ids,
        favorite_product_ids: favorites::of_client(&customer.database, client).await?,
        alerts: alerts::table::of_client(&customer.database, client).await?,
        newsletter,
        reports,
        requests_to_sell,
        purchases: customer.payments.purchases_of(client, None).await?,
        deposits: customer.payments.deposits_of(client).await?,
        transfers: transfers_of(&customer.database, client).await?,
        offers: offers::of_client(&customer.database, client).await?,
        visits: visits::table::of_client(customer.database.reader(), client).await?,
        questions: questions::table::of_client(&customer.database, client).await?,
        authorization_product_ids: authorization::table::lots_of(&customer.database, client).await?,
        documents: customer.accounts.documents(client).await?,
        sessions: customer.accounts.sessions_of(client).await?,
    })
}
