//! One transaction on one lot's money, under that lot's lock.

use encan_rules::{AwardMode, Cents, ProductId};

use super::Payments;
use super::price::Cost;
use crate::accounts::{Act, Audience, Bulletin, Memo};
use crate::catalogue::{Lot, products};
use crate::platform::http::ApiError;

pub struct Dealing<'a> {
    pub act: Act<'a>,
    /// As it was just before the lock was taken.
    pub lot: Lot,
    pub(super) payments: &'a Payments,
}

impl Payments {
    pub(super) async fn deal(&self, product: ProductId) -> Result<Dealing<'_>, ApiError> {
        let lot = self.catalogue.any_lot(product).await?;
        let mut act = self.catalogue.accounts.act().await?;
        products::lock(&mut act.tx, product).await?;
        Ok(Dealing { act, lot, payments: self })
    }
}

impl Lot {
    pub(crate) fn cost_at(&self, price: Cents) -> Cost {
        Cost::of(price, self.listing.fees, self.sale.conditions.vat)
    }

    /// If so, the mail that tells its winner that he has won also tells him what to pay.
    pub(super) fn is_billed_at_close(&self) -> bool {
        let conditions = self.sale.conditions;
        conditions.award == AwardMode::Automatic
            && conditions.deposit.is_none()
            && !self.listing.is_property()
    }
}

impl Dealing<'_> {
    pub(super) fn product(&self) -> ProductId {
        self.lot.listing.id
    }

    pub(super) fn mail_seller(&mut self, memo: Memo, amount: Cents) {
        let mail = Bulletin::new(Audience::Staff(self.lot.listing.seller), memo);
        self.act.mail(mail.about(self.product()).amounting_to(amount));
    }

    pub(super) fn alert_administrators(&mut self, amount: Cents) {
        let mail = Bulletin::new(Audience::Administrators, Memo::CardReviewNeeded);
        self.act.mail(mail.about(self.product()).amounting_to(amount));
    }

    pub async fn commit(self) -> Result<(), ApiError> {
        Ok(self.act.commit().await?)
    }
}
