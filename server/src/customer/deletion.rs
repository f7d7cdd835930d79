//! Deleting an account.
//!
//! Bids stay in their ledgers, and with them the name and postal address of whoever placed them:
//! a sale's record must say who bid. Retention erases those in time.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, COMMIT_LAG, Failure};
use encan_rules::{Alias, ClientId, Command, Millis, ProductId, Reason};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::participation::{self, Filter};
use super::{Customer, favorites};
use crate::accounts::{
    Account, AccountChange, Action, Admin, Audience, Caller, Confirmed, MailKind, MailRequest, Owner,
    UnitOfWork, no_such_client,
};
use crate::bidding::{authorization, plans};
use crate::catalogue::reports;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Path, Reply};
use crate::search::alerts;
use crate::selling::{after_sale, questions, requests, visits};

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
    customer.accounts.confirm_password(&account, deletion.password).await?;
    customer.check_free_to_leave(&account).await?;
    let change = customer.accounts.change(account.id).await?;
    customer.delete(change).await?.reply(Done {}).await
}

/// The same for a client who has asked by letter. He is told at his address.
#[utoipa::path(post, path = "/api/admin/clients/{clientId}/erase", tag = "administration", security(("bearer" = [])),
    params(("clientId" = i64, Path)), responses((status = OK, body = Reply<Done>)))]
pub async fn erase_client(
    State(customer): State<Arc<Customer>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(client): Path<ClientId>,
) -> ApiResult<Done> {
    let account = customer.accounts.find(client).await?.ok_or_else(no_such_client)?;
    customer.check_free_to_leave(&account).await?;
    let mut work = customer.delete(customer.accounts.change(client).await?).await?;
    if account.is_person && account.email_validated {
        let to = Audience::Address { email: account.email.clone(), language: account.language };
        work.mail(MailRequest::new(to, MailKind::AccountErased));
    }
    work.log(admin.id, Action::ClientErased).client(client);
    work.reply(Done {}).await
}

fn has_a_role() -> Error {
    ErrorCode::Conflict.because("an account that has a role cannot be deleted; take the role away first")
}

impl Customer {
    /// For an account that is known to be free to leave.
    pub(super) async fn delete(&self, mut change: AccountChange) -> Result<UnitOfWork, Error> {
        let account = change.former()?;
        if account.is_staff() {
            return Err(has_a_role());
        }
        change.delete(participation::count(&self.database, account.id, Filter::Any).await? > 0).await?;
        let mut work = change.work;
        visits::cancel_all_of(&mut work, &account, |_| true).await?;
        plans::table::remove_all(&mut work.tx, account.id).await?;
        favorites::remove_all(&mut work.tx, account.id).await?;
        alerts::table::remove_all(&mut work.tx, account.id).await?;
        authorization::table::remove_all(&mut work.tx, account.id).await?;
        after_sale::offers::remove_all(&mut work.tx, account.id).await?;
        visits::table::remove(&mut work.tx, account.id, None).await?;
        questions::table::remove_all_unanswered(&mut work.tx, account.id).await?;
        // Whoever registers with another's address must not erase what that person wrote.
        if account.email_validated {
            reports::table::forget_reporter(&mut work.tx, &account.email).await?;
            requests::remove_made_by(&mut work.tx, &account.email).await?;
        }
        work.then_at(&AccountDeleted(account.id), work.now + LAST_BID_WITHIN);
        Ok(work)
    }

    pub(super) async fn check_free_to_leave(&self, account: &Account) -> Result<(), Error> {
        if account.is_staff() {
            Err(has_a_role())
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
