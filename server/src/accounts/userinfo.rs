//! The caller's identity claims.

use axum::response::Response;
use encan_rules::ClientId;
use serde::Serialize;
use utoipa::ToSchema;

use super::Caller;
use crate::platform::http::uncached_json;
use crate::platform::language::Language;

#[derive(Serialize, ToSchema)]
pub struct UserInfo<'a> {
    user_id: ClientId,
    email: &'a str,
    email_verified: bool,
    locale: Language,
    name: &'a str,
    role: Role,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Client,
    Seller,
    Moderator,
    Admin,
}

/// The caller's claims, with no envelope.
#[utoipa::path(get, path = "/identity/connect/userinfo", tag = "accounts", security(("bearer" = [])),
    responses((status = OK, body = UserInfo)))]
pub async fn user_info(Caller { account, .. }: Caller) -> Response {
    uncached_json(&UserInfo {
        user_id: account.id,
        email: &account.email,
        email_verified: account.email_validated,
        locale: account.language,
        name: &account.name,
        role: match account.seller {
            _ if account.is_admin() => Role::Admin,
            _ if account.marketplace_role.is_some() => Role::Moderator,
            Some(_) => Role::Seller,
            None => Role::Client,
        },
    })
}
