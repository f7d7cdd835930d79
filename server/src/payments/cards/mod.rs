//! Cards. An *attempt* is one visit to the provider's page, a *transaction* is a success of it, and
//! an *operation* is a capture or a refund of that.

pub mod attempts;
mod confirm;
pub mod operations;
mod send;
mod settle;

use encan_rules::{Cents, Millis, ProductId};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::attempts::{Attempt, AttemptStatus, Purpose};
pub use self::confirm::AttemptLeftOpen;
pub use self::operations::{Operation, OperationKind, OperationStatus};
pub use self::send::OperationDue;
use super::Payments;
use crate::accounts::Account;
use crate::platform::http::{ApiError, ErrorCode};
use crate::platform::paybox::{Billing, Call, HostedForm, Order};
use crate::platform::secret::random_token;

/// The provider's page lives for 15 minutes.
const ATTEMPT_LIFETIME: Millis = Millis::seconds(20 * 60);

#[derive(Serialize, ToSchema)]
pub struct CardPage {
    reference: String,
    /// For the browser to post, with its fields in this order.
    form: HostedForm,
}

impl Payments {
    pub(super) async fn open_card_page(
        &self,
        payer: &Account,
        product: ProductId,
        purpose: Purpose,
        amount: Cents,
    ) -> Result<CardPage, ApiError> {
        let paybox = self.paybox.as_ref().filter(|_| self.takes_card_for(amount));
        let paybox = paybox
            .ok_or_else(|| ErrorCode::CardUnavailable.because("this amount must be paid by transfer"))?;
        self.card_requests.check(&payer.id)?;
        let (reference, profile) =
            (random_token().to_uppercase(), self.catalogue.accounts.contact(payer.id).await?.profile);
        let order = Order {
            reference: &reference,
            amount,
            authorize_only: purpose == Purpose::Deposit,
            email: &payer.email,
            language: payer.language,
            billing: Billing {
                first_name: &profile.first_name,
                last_name: &profile.last_name,
                street: profile.street.as_deref().unwrap_or_default(),
                postal_code: profile.postal_code.as_deref().unwrap_or_default(),
                city: profile.city.as_deref().unwrap_or_default(),
                country: profile.country.as_deref().unwrap_or_default(),
                phone: profile.phone.as_deref().unwrap_or_default(),
            },
            return_url: &format!("{}/mon-compte/retour-paybox", self.public_url),
            notification_url: &format!("{}/api/v2/payment/notifications", self.public_url),
        };
        let form = paybox.form(&order, self.clock.now()).map_err(|invalid| match invalid.field {
            "amount" | "publicUrl" => ApiError::internal(invalid),
            field => ErrorCode::ProfileIncomplete.because(invalid.to_string()).about_field(field),
        })?;

        let mut act = self.catalogue.accounts.act().await?;
        attempts::insert(&mut act.tx, &reference, purpose, product, payer.id, amount, act.now).await?;
        act.then_at(
            &AttemptLeftOpen { reference: reference.clone(), notified: None },
            act.now + ATTEMPT_LIFETIME,
        );
        act.commit().await?;
        Ok(CardPage { reference, form })
    }

    /// The provider refuses a number that it has had the same day, from any of our servers.
    async fn next_call(&self) -> sqlx::Result<Call> {
        let next = sqlx::query_scalar(
            "UPDATE card_calls SET last_number = last_number % 2147483647 + 1 RETURNING last_number",
        );
        // To the last row, as SQLite commits a lone statement only when it has been read to its end.
        let number: i64 =
            next.fetch_all(self.database.writer()).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Call { question: number as u32, now: self.clock.now() })
    }
}
