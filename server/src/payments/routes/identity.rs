//! Who the marketplace is on the invoices of its fees.

use std::sync::Arc;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::{Action, Admin, Business};
use crate::payments::invoicing::{Identity, marketplace_identity, save_marketplace_identity};
use crate::payments::{IdentityChanged, Payments};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Reply};
use crate::platform::{revision, text};

#[derive(Serialize, ToSchema)]
pub struct StoredIdentity {
    /// Null until it is entered. A test or demo store has a fictional one.
    #[schema(required)]
    identity: Option<Identity>,
    revision: i64,
}

#[derive(Deserialize, ToSchema)]
pub struct IdentityForm {
    /// It needs a SIRET, and a VAT number unless fees bear no VAT. It keeps no bank account, since buyers pay the seller.
    identity: Identity,
    /// The one that the change was made from.
    revision: Option<i64>,
}

/// The marketplace's legal identity.
#[utoipa::path(get, path = "/api/admin/identity", tag = "payments", security(("bearer" = [])),
    responses((status = OK, body = Reply<StoredIdentity>)))]
pub async fn read_identity(State(payments): State<Arc<Payments>>, _: Admin) -> ApiResult<StoredIdentity> {
    let (identity, revision) =
        marketplace_identity(&mut *payments.database.reader().acquire().await?).await?;
    Ok(StoredIdentity { identity, revision }.into())
}

/// Replaces it. Invoices already issued keep the former one, and the awards that waited for it are invoiced.
#[utoipa::path(put, path = "/api/admin/identity", tag = "payments", security(("bearer" = [])),
    request_body = IdentityForm, responses((status = OK, body = Reply<StoredIdentity>)))]
pub async fn replace_identity(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    Json(form): Json<IdentityForm>,
) -> ApiResult<StoredIdentity> {
    let business = Business { iban: None, bic: None, ..form.identity.business }.checked()?;
    if business.siret.is_none() {
        return Err(Error::invalid("siret", "cannot be empty"));
    } else if business.vat_number.is_none() && payments.sales.fee_vat_basis_points > 0 {
        return Err(Error::invalid("vatNumber", "cannot be empty while fees bear VAT"));
    }
    let identity = Identity { name: text::line("name", &form.identity.name, 200)?, business };
    let mut work = payments.accounts.begin_work().await?;
    let revision = save_marketplace_identity(&mut work.tx, &identity).await?;
    revision::check(form.revision, revision - 1)?;
    IdentityChanged(None).note(&mut work).await?;
    work.log(admin.id, Action::IdentityChanged).detail(&identity.name);
    work.reply(StoredIdentity { identity: Some(identity), revision }).await
}
