//! Sending a payer to the provider's card page.

use encan_paybox::{Billing, HostedForm, Order};
use encan_settlement::{Purpose, Refusal};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Account, Contact, sellers};
use crate::payments::lot_transaction::LotTransaction;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::secret::random_token;

#[derive(Serialize, ToSchema)]
pub struct CardPage {
    reference: String,
    /// For the browser to post, with its fields in this order.
    form: HostedForm,
}

pub fn new_reference() -> String {
    random_token().to_uppercase()
}

impl LotTransaction<'_> {
    /// For an attempt that the lot in hand has just opened.
    pub(in crate::payments) async fn card_page(
        &mut self,
        payer: &Account,
        reference: String,
    ) -> Result<CardPage, Error> {
        let payments = self.payments;
        let attempt = self.money.attempt(&reference).ok_or(Refusal::NotFound)?;
        let seller = sellers::get(&mut *self.work.tx, self.lot.listing.seller).await?;
        let paybox = payments.paybox.as_ref().filter(|_| payments.takes_card_for(&seller, attempt.amount));
        let paybox = paybox
            .ok_or_else(|| ErrorCode::CardUnavailable.because("this amount must be paid by transfer"))?;
        payments.card_requests.check(&payer.id)?;
        let profile = Contact::read(&mut *self.work.tx, payer.id).await?.profile;
        let order = Order {
            reference: &reference,
            amount: attempt.amount,
            authorize_only: attempt.purpose == Purpose::Deposit,
            email: &payer.email,
            language: payer.language.code(),
            billing: Billing {
                first_name: &profile.first_name,
                last_name: &profile.last_name,
                street: profile.street.as_deref().unwrap_or_default(),
                postal_code: profile.postal_code.as_deref().unwrap_or_default(),
                city: profile.city.as_deref().unwrap_or_default(),
                country: profile.country.as_deref().unwrap_or_default(),
                phone: profile.phone.as_deref().unwrap_or_default(),
            },
            return_url: &format!("{}/mon-compte/retour-paybox", payments.public_url),
            notification_url: &format!("{}/api/v2/payment/notifications", payments.public_url),
        };
        let form = paybox.form(&order, self.work.now).map_err(|invalid| match invalid.field {
            "amount" | "publicUrl" => Error::internal(invalid),
            field => ErrorCode::ProfileIncomplete.because(invalid.to_string()).about_field(field),
        })?;
        Ok(CardPage { reference, form })
    }
}
