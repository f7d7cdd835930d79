//! A seller's bank account, to which buyers send their money. It changes only when two people want it to.

mod routes;
mod second_person;

use std::sync::Arc;

use encan_rules::ClientId;
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(super) use self::second_person::Appointment;
use super::sellers::Seller;
use super::{Account, Accounts, Action, Audience, Business, Confirmed, MailKind, MailRequest, UnitOfWork};
use crate::platform::error::{Error, conflict};
use crate::platform::secret::random_token;

/// A new account that waits for a second person. Stored as JSON, so it can only be added to.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BankChange {
    /// A decision names it, so that nobody confirms another account than the one that he has checked.
    id: String,
    iban: String,
    #[schema(required)]
    bic: Option<String>,
    requested_by: ClientId,
    requester_name: String,
    date: Date,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BankDecision {
    change_id: String,
    /// False drops the change, which its author may do too.
    confirm: bool,
}

pub fn routes() -> OpenApiRouter<Arc<Accounts>> {
    OpenApiRouter::new()
        .routes(routes!(routes::request_bank_change))
        .routes(routes!(routes::decide_on_bank_change))
        .routes(routes!(routes::decide_on_sellers_bank_change))
}

/// Each is for a seller that is locked, and that the caller then saves. `by` has the duty, or is an administrator.
impl UnitOfWork {
    /// Takes all of a checked form but its bank account. If it names another one, that waits for a second person.
    pub fn change_business(
        &mut self,
        seller: &mut Seller,
        form: Business,
        by: &Account,
        confirmed: Result<Confirmed, Error>,
    ) -> Result<(), Error> {
        let Business { iban, bic, .. } = seller.business.clone();
        let is_new = form.iban != iban || form.bic.is_some() && form.bic != bic;
        if let Some(new) = form.iban.clone().filter(|_| is_new) {
            self.request_bank_change(seller, new, form.bic.clone(), by, confirmed?);
        }
        seller.business = Business { iban, bic, ..form };
        Ok(())
    }

    fn request_bank_change(
        &mut self,
        seller: &mut Seller,
        iban: String,
        bic: Option<String>,
        by: &Account,
        _: Confirmed,
    ) {
        if seller.bank_change.as_ref().is_some_and(|waiting| (&waiting.iban, &waiting.bic) == (&iban, &bic)) {
            return;
        }
        let (requested_by, requester_name) = (by.id, by.name.clone());
        let change =
            BankChange { id: random_token(), iban, bic, requested_by, requester_name, date: Date(self.now) };
        self.announce(seller, &change, by, Action::BankChangeRequested, MailKind::BankChangeRequested);
        seller.bank_change = Some(change);
    }

    async fn decide_on_bank_change(
        &mut self,
        seller: &mut Seller,
        decision: BankDecision,
        by: &Account,
        confirmed: Result<Confirmed, Error>,
    ) -> Result<(), Error> {
        let change = seller.bank_change.take().filter(|change| change.id == decision.change_id);
        let change =
            change.ok_or_else(|| conflict("this change has been decided or replaced; read it again"))?;
        if !decision.confirm {
            self.announce(seller, &change, by, Action::BankChangeRefused, MailKind::BankChangeRefused);
            return Ok(());
        }
        second_person::check(&mut self.tx, seller.id, (change.requested_by, by.id), self.now).await?;
        confirmed?;
        self.announce(seller, &change, by, Action::BankChangeConfirmed, MailKind::BankChangeConfirmed);
        (seller.business.iban, seller.business.bic) = (Some(change.iban), change.bic);
        Ok(())
    }

    fn announce(
        &mut self,
        seller: &Seller,
        change: &BankChange,
        by: &Account,
        action: Action,
        kind: MailKind,
    ) {
        let account = format!("IBAN {}", change.iban);
        self.log(by.id, action).seller(seller.id).detail(&account);
        let note = format!("{account}\n{} <{}>", by.name, by.email);
        let mail = |to| MailRequest::new(to, kind).naming(&seller.name).noting(Some(&note));
        self.mail(mail(Audience::Staff(seller.id)));
        self.mail(
            mail(Audience::Administrators).leading_to(format!("/administration/vendeurs/{}", seller.id.0)),
        );
    }
}
