//! A sale's terms, as a seller sends them.

use encan_rules::wire::EurosInput;
use encan_rules::{
    AwardMode, Cents, Conditions, Ladder, LegalMode, Millis, Rung, Terms, Timestamp, VatRegime,
};
use serde::Deserialize;
use utoipa::ToSchema;

use super::local_date;
use crate::accounts::DocumentType;
use crate::catalogue::categories::CategoryId;
use crate::platform::error::Error;
use crate::platform::settings::SaleSettings;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TermsForm {
    start_price: EurosInput,
    /// Now by default. Without an offset, a date is in the marketplace's zone.
    start_date: Option<String>,
    end_date: String,
    /// One step at every price. Give this or `bidSteps`, or neither for the marketplace's ladder.
    bid_step: Option<EurosInput>,
    bid_steps: Option<Vec<RungForm>>,
    reserve_price: Option<EurosInput>,
    show_reserve: Option<bool>,
    /// How long the sale stays open after a bid; 0 is a hard close.
    sliding_seconds: Option<u32>,
    professionals_only: Option<bool>,
    /// The deposit that each bidder must leave first. None by default, and at 0.
    bank_guarantee_amount: Option<EurosInput>,
    /// Whether the seller must accept each bidder first. Asking for documents implies it.
    require_product_authorization: Option<bool>,
    /// 1 identity card, 2 Kbis, 3 proof of address, 4 front of the identity card, 5 its back.
    #[schema(value_type = Option<Vec<i64>>)]
    required_documents: Option<Vec<DocumentType>>,
    vat_regime: Option<VatRegime>,
    /// By default the seller accepts an offer for a property, and any other lot is awarded automatically.
    award_mode: Option<AwardMode>,
    legal_mode: Option<LegalMode>,
}

#[derive(Deserialize, ToSchema)]
struct RungForm {
    from: EurosInput,
    step: EurosInput,
}

impl TermsForm {
    fn conditions(&self, category: CategoryId) -> Result<Conditions, Error> {
        let documents = self.required_documents.as_deref().unwrap_or_default();
        if self.require_product_authorization == Some(false) && !documents.is_empty() {
            return Err(Error::invalid(
                "requiredDocuments",
                "are asked for only with requireProductAuthorization",
            ));
        }
        let deposit = self.bank_guarantee_amount.as_ref().map(EurosInput::zero_or_more).transpose();
        let is_property = category.is_within(CategoryId::REAL_ESTATE);
        Ok(Conditions {
            professionals_only: self.professionals_only.unwrap_or(false),
            deposit: deposit
                .map_err(|cause| Error::invalid_amount("bankGuaranteeAmount", cause))?
                .filter(|amount| *amount > Cents::ZERO),
            authorization: self
                .require_product_authorization
                .unwrap_or(!documents.is_empty())
                .then(|| documents.iter().map(|document| document.id()).collect()),
            vat: self.vat_regime.unwrap_or_default(),
            award: self.award_mode.unwrap_or(if is_property {
                AwardMode::Seller
            } else {
                AwardMode::Automatic
            }),
            legal_mode: self.legal_mode.unwrap_or_default(),
        })
    }

    pub fn into_terms(
        self,
        category: CategoryId,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> Result<Terms, Error> {
        let price =
            |field, amount: &EurosInput| amount.price().map_err(|cause| Error::invalid_amount(field, cause));
        let date = |field, text: &str| {
            local_date::parse(text, settings.time_zone).map_err(|cause| Error::invalid(field, cause))
        };
        let rung = |rung: &RungForm| {
            let from = rung.from.zero_or_more().map_err(|cause| Error::invalid_amount("bidSteps", cause))?;
            Ok(Rung { from, step: price("bidSteps", &rung.step)? })
        };
        let ladder = match (&self.bid_step, &self.bid_steps) {
            (None, None) => Ok(settings.ladder.clone()),
            (Some(step), None) => Ladder::single(price("bidStep", step)?),
            (None, Some(rungs)) => rungs.iter().map(rung).collect::<Result<Vec<_>, Error>>()?.try_into(),
            (Some(_), Some(_)) => {
                return Err(Error::invalid("bidStep", "cannot be given together with bidSteps"));
            }
        };
        Ok(Terms {
            conditions: self.conditions(category)?,
            opening_price: price("startPrice", &self.start_price)?,
            ladder: ladder.map_err(|cause| Error::invalid("bidSteps", cause))?,
            reserve: self.reserve_price.map(|reserve| price("reservePrice", &reserve)).transpose()?,
            show_reserve: self.show_reserve.unwrap_or(false),
            start: self.start_date.map_or(Ok(now), |start| date("startDate", &start))?,
            end: date("endDate", &self.end_date)?,
            sliding_window: Millis::seconds(self.sliding_seconds.unwrap_or(settings.sliding_seconds)),
        })
    }
}
