//! A sale day, as its seller sends it.

use encan_rules::wire::EurosInput;
use encan_rules::{Millis, Timestamp};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::accounts::DocumentType;
use crate::accounts::sellers::SellerId;
use crate::catalogue::sale_days::{self, DayDeposit, DayParticulars, Registration, SaleDay};
use crate::platform::error::Error;
use crate::platform::settings::SaleSettings;
use crate::platform::text;
use crate::selling::local_date;

const MAX_INTERVAL_SECONDS: u32 = 3600;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleDayForm {
    title: String,
    sub_title: Option<String>,
    marketing_label: Option<String>,
    /// When the first lot closes. Without an offset, it is in the marketplace's zone.
    first_end_date: String,
    /// Between two closes; 3,600 at most.
    interval_seconds: u32,
    /// These two have 2,000 characters at most, and stand for those of each lot that has none.
    viewing_details: Option<String>,
    pick_up_details: Option<String>,
    /// What it adds to the seller's terms of sale; 10,000 characters at most.
    terms: Option<String>,
    /// Such as "Délibération 2027-014 du 12 janvier 2027"; 200 characters at most.
    decision: Option<String>,
    registration: Option<RegistrationForm>,
}

/// What a bidder does once for all the day's lots. It becomes a condition of each lot that has no bid.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RegistrationForm {
    /// Asking for documents implies it.
    requires_authorization: Option<bool>,
    #[schema(value_type = Option<Vec<i64>>)]
    required_documents: Option<Vec<DocumentType>>,
    deposit_amount: Option<EurosInput>,
    /// How many lots the deposit lets a bidder lead or win. It is required with a deposit.
    deposit_lots: Option<u32>,
}

impl RegistrationForm {
    fn checked(self) -> Result<Registration, Error> {
        let documents = self.required_documents.unwrap_or_default();
        if self.requires_authorization == Some(false) && !documents.is_empty() {
            return Err(Error::invalid(
                "registration.requiredDocuments",
                "are asked for only with requiresAuthorization",
            ));
        }
        let amount = self.deposit_amount.map(|amount| amount.price()).transpose();
        let amount = amount.map_err(|cause| Error::invalid_amount("registration.depositAmount", cause))?;
        let lots = self.deposit_lots.filter(|lots| (1..=sale_days::MAX_LOTS).contains(&i64::from(*lots)));
        let lots = lots.ok_or_else(|| {
            Error::invalid(
                "registration.depositLots",
                format_args!("must be from 1 to {}", sale_days::MAX_LOTS),
            )
        });
        Ok(Registration {
            authorization: (self.requires_authorization.unwrap_or(!documents.is_empty()))
                .then(|| documents.iter().map(|document| document.id()).collect()),
            deposit: amount.map(|amount| lots.map(|lots| DayDeposit { amount, lots })).transpose()?,
        })
    }
}

impl SaleDayForm {
    /// A day that has begun to close may keep its first end.
    pub fn into_day(
        self,
        seller: SellerId,
        former: Option<&SaleDay>,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> Result<SaleDay, Error> {
        let line = |field, text: Option<String>, max| {
            text::optional_line(field, text.as_deref(), max).map(Option::unwrap_or_default)
        };
        let paragraphs = |field, text: Option<String>, max| {
            text::paragraphs(field, &text.unwrap_or_default(), max)
                .map(|text| Some(text).filter(|text| !text.is_empty()))
        };
        let title = text::line("title", &self.title, 100)?;
        let first_end = local_date::parse(&self.first_end_date, settings.time_zone);
        let first_end = first_end.map_err(|cause| Error::invalid("firstEndDate", cause))?;
        if self.interval_seconds > MAX_INTERVAL_SECONDS {
            return Err(Error::invalid("intervalSeconds", format_args!("is {MAX_INTERVAL_SECONDS} at most")));
        }
        let interval = Millis::seconds(self.interval_seconds);
        if first_end <= now
            && former.is_none_or(|former| (former.first_end, former.interval) != (first_end, interval))
        {
            return Err(Error::invalid("firstEndDate", "is already past"));
        }
        let base =
            former.cloned().unwrap_or_else(|| SaleDay::new(Some(seller), String::new(), first_end, interval));
        Ok(SaleDay {
            title,
            first_end,
            interval,
            subtitle: line("subTitle", self.sub_title, 200)?,
            marketing_label: line("marketingLabel", self.marketing_label, 40)?,
            particulars: DayParticulars {
                viewing_details: paragraphs("viewingDetails", self.viewing_details, 2000)?,
                pick_up_details: paragraphs("pickUpDetails", self.pick_up_details, 2000)?,
                terms: paragraphs("terms", self.terms, 10_000)?,
                decision: text::optional_line("decision", self.decision.as_deref(), 200)?,
            },
            registration: self.registration.map(RegistrationForm::checked).transpose()?.unwrap_or_default(),
            ..base
        })
    }
}
