//! Deleting one's account.
//!
//! Bids stay in their ledgers, and with them the name and postal address of whoever placed them:
//! a sale's record must say who bid.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, COMMIT_LAG, Failure};
use encan_rules::{Alias, ClientId, Command, Millis, ProductId, Reason};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::participation::{self, Filter};
use super::{Customer, favorites};
use crate::accounts::{Account, Caller, Owner};
use crate::bidding::authorization;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Reply};
use crate::search::alerts;
use crate::selling::{questions, visits};

/// A request is authenticated before its body arrives, which may take 30 s.
const LAST_BID_WITHIN: Millis = Millis(30_000 + COMMIT_LAG.0);

#[derive(Deserialize, ToSchema)]
pub struct Deletion {
    password: String,
}

/// Deletes the caller's account, unless a bid of his stands in a running sale or he has a purchase or a deposit to settle.
#[utoipa::path(post, path = "/api/v2/clients/{clientId}/delete", tag = "accounts", security(("bearer" = [])),
    params(("clientId" = i64, Path)), request_body = Deletion, responses((status = OK, body = Reply<Done>)))]
pub async fn delete_account(
    State(customer): State<Arc<Customer>>,
    Owner(Caller { account, .. }): Owner,
    Json(deletion): Json<Deletion>,
) -> ApiResult<Done> {
    let Customer { accounts, database, .. } = &*customer;
    accounts.confirm_password(&account, deletion.password).await?;
    customer.check_free_to_leave(&account).await?;
    let has_bid = participation::count(database, account.id, Filter::Any).await? > 0;

    let mut change = accounts.change(account.id).await?;
    change.delete(has_bid).await?;
    let mut work = change.work;
    visits::cancel_all_of(&mut work, &account, |_| true).await?;
    favorites::remove_all(&mut work.tx, account.id).await?;
    alerts::table::remove_all(&mut work.tx, account.id).await?;
    authorization::table::remove_all(&mut work.tx, account.id).await?;
    visits::table::remove(&mut work.tx, account.id, None).await?;
    questions::table::remove_all_unanswered(&mut work.tx, account.id).await?;
    work.then_at(&AccountDeleted(account.id), work.now + LAST_BID_WITHIN);
    work.reply(Done {}).await
}

impl Customer {
    async fn check_free_to_leave(&self, account: &Account) -> Result<(), Error> {
        if account.is_admin || account.seller.is_some() {
            Err(ErrorCode::Conflict
                .because("administrators and sellers' staff cannot delete their own accounts"))
        } else if !self.standing_bids(account.id).await?.is_empty() {
            Err(ErrorCode::OpenBids.because("a bid of this account may still win"))
        } else if self.payments.has_open_business(account.id).await? {
            Err(ErrorCode::OpenDebts.because("this account has an offer, a purchase or a deposit to settle"))
        } else {
            Ok(())
        }
    }

    /// Even a beaten bid stands: it leads again if the rival's are cancelled.
    async fn standing_bids(&self, client: ClientId) -> sqlx::Result<Vec<(ProductId, Alias)>> {
        let products = participation::list(&self.database, client, Filter::Ongoing).await?;
        let stake = |book: &Book| {
            book.sale().maximum_of(client)?;
            Some((book.snapshot().state.product_id, book.sale().alias_of(client)?))
        };
        Ok(self.engine.read_all(&products, stake).await?.into_iter().flatten().collect())
    }
}

/// Cancels any bid that was on its way as the account was deleted, so that no lot goes to nobody.
#[derive(Serialize, Deserialize)]
pub struct AccountDeleted(ClientId);

impl Job for AccountDeleted {
    const KIND: &str = "account_deleted";
}

impl Handler<AccountDeleted> for Customer {
    async fn handle(&self, AccountDeleted(client): AccountDeleted, _: JobIdentity) -> JobResult {
        for (product, alias) in self.standing_bids(client).await? {
            let cancel =
                Command::CancelBids { alias, by: client, reason: Reason::private("account deleted") };
            match self.engine.command(product, cancel).await {
                Ok(_) | Err(Failure::Refused(_)) => {}
                Err(failure) => return Err(failure.into()),
            }
        }
        Ok(Vec::new())
    }
}
