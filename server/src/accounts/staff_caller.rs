//! Callers with a role. Their account is checked against the database, so a role that any process has taken away
//! opens nothing from that moment.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::roles::Duty;
use super::sellers::SellerId;
use super::{Account, Accounts, Caller, api_keys};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::bearer_token;

pub struct Admin(pub Arc<Account>);

/// A moderator or an administrator.
pub struct Moderator(pub Arc<Account>);

/// A person or an API key that acts for a seller.
pub struct Staff {
    pub account: Arc<Account>,
    pub seller: SellerId,
}

/// One whose role or scopes open the duty `D`.
pub struct SellerStaff<D>(Staff, PhantomData<fn() -> D>);

impl<D> Deref for SellerStaff<D> {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}

async fn current_account<S: AsRef<Accounts> + Send + Sync>(
    parts: &mut Parts,
    state: &Arc<S>,
) -> Result<Arc<Account>, Error> {
    let account = Caller::from_request_parts(parts, state).await?.account;
    Ok(S::as_ref(state).find_newer(&account).await?.unwrap_or(account))
}

pub fn for_administrators_only() -> Error {
    ErrorCode::Forbidden.because("for administrators only")
}

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        let account = current_account(parts, state).await?;
        account.is_admin().then_some(Self(account)).ok_or_else(for_administrators_only)
    }
}

impl<S: AsRef<Accounts> + Send + Sync> FromRequestParts<Arc<S>> for Moderator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        let account = current_account(parts, state).await?;
        let refusal = || ErrorCode::Forbidden.because("for moderators and administrators only");
        account.marketplace_role.map(|_| Self(account)).ok_or_else(refusal)
    }
}

impl<S: AsRef<Accounts> + Send + Sync, D: Duty> FromRequestParts<Arc<S>> for SellerStaff<D> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<S>) -> Result<Self, Error> {
        if let Some(token) = bearer_token(&parts.headers).filter(|token| api_keys::is_key(token)) {
            let (staff, scopes) = S::as_ref(state).identify_key(token).await?;
            let is_in_scope = D::SCOPE.is_some_and(|scope| scopes.contains(&scope));
            return is_in_scope.then_some(Self(staff, PhantomData)).ok_or_else(api_keys::out_of_scope);
        }
        let account = current_account(parts, state).await?;
        match account.seller {
            Some(seller) if account.has_duty::<D>() => Ok(Self(Staff { account, seller }, PhantomData)),
            Some(_) if account.blacklisted => {
                Err(ErrorCode::Forbidden.because("this account is blacklisted"))
            }
            Some(_) => Err(ErrorCode::Forbidden.because("your role does not allow this; ask a manager")),
            None => Err(ErrorCode::Forbidden.because("for a seller's staff only")),
        }
    }
}
