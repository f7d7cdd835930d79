//! A whole new lot, as a seller sends it or as an import reads it.

use encan_rules::{Command, ProductId, Refusal, Terms, Timestamp};
use encan_store::Transaction;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{AllOfBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::description_form::DescriptionForm;
use super::particulars_form::ParticularsForm;
use super::publish;
use super::terms_form::TermsForm;
use crate::accounts::sellers::Seller;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::products::{self, NewLot};
use crate::catalogue::revisions::{self, Review};
use crate::catalogue::{Description, Fees};
use crate::payments::IdentityCheck;
use crate::platform::brand::Universes;
use crate::platform::error::Error;
use crate::platform::http::JsonBody;
use crate::platform::language::Language;
use crate::platform::settings::SaleSettings;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Options {
    /// Whether only the clients whom the seller has invited see it. It cannot change once published.
    is_private: Option<bool>,
    /// Otherwise it stays a draft, which only its seller and the administrators see.
    publish: Option<bool>,
}

pub struct LotForm {
    pub description: Description,
    pub terms: Terms,
    pub is_private: bool,
    pub publish: bool,
}

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Publication {
    Draft,
    /// For an administrator to approve.
    Submitted,
    Published,
}

impl Publication {
    pub fn asked_by(seller: &Seller, publish: bool) -> Self {
        match (publish, seller.is_moderated) {
            (false, _) => Self::Draft,
            (true, true) => Self::Submitted,
            (true, false) => Self::Published,
        }
    }
}

impl LotForm {
    /// What this accepts, `store` accepts too when given the same time.
    pub fn read(body: &JsonBody, settings: &SaleSettings, now: Timestamp) -> Result<Self, Error> {
        let options: Options = body.read()?;
        let description = Self::describe(body)?;
        let terms = body.read::<TermsForm>()?.into_terms(description.category, settings, now)?;
        terms.check(now).map_err(Refusal::from)?;
        let (is_private, publish) = (options.is_private == Some(true), options.publish == Some(true));
        Ok(Self { description, terms, is_private, publish })
    }

    pub fn describe(body: &JsonBody) -> Result<Description, Error> {
        body.read::<DescriptionForm>()?.into_description(body.read()?, None)
    }

    /// For a lot that is to be published, or submitted.
    pub fn check_identities(
        &self,
        known: &IdentityCheck,
        seller: &Seller,
        settings: &SaleSettings,
    ) -> Result<(), Error> {
        publish::check_identities(
            known,
            self.description.category,
            self.terms.conditions.vat,
            Fees::of(seller, settings),
        )
    }

    /// After an error, the transaction must not be committed.
    pub async fn store(
        self,
        tx: &mut Transaction,
        seller: &Seller,
        publication: Publication,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> Result<ProductId, Error> {
        let lot = NewLot {
            seller: seller.id,
            description: self.description,
            is_private: self.is_private,
            is_flagship: false,
            fees: Fees::of(seller, settings),
            terms: self.terms,
            commands: Vec::from_iter(
                (publication == Publication::Published).then_some((now, Command::Publish)),
            ),
        };
        let product = products::create(tx, lot, now).await??;
        match publication {
            Publication::Draft => {}
            Publication::Submitted => revisions::await_review(tx, product, Review::Publication, None).await?,
            Publication::Published => publish::announce(tx, seller.id, product, now).await?,
        }
        Ok(product)
    }
}

pub fn check_universe(category: CategoryId, open: Universes) -> Result<(), Error> {
    let refusal = || {
        Error::invalid(
            "categoryId",
            format_args!("this marketplace takes no lots in {}", category.universe().label(Language::En)),
        )
    };
    category.is_among(open).then_some(()).ok_or_else(refusal)
}

/// The four forms in one object.
impl PartialSchema for LotForm {
    fn schema() -> RefOr<Schema> {
        AllOfBuilder::new()
            .item(DescriptionForm::schema())
            .item(ParticularsForm::schema())
            .item(TermsForm::schema())
            .item(Options::schema())
            .into()
    }
}

impl ToSchema for LotForm {}
