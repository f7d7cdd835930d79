//! Authorisation: on some sales the bidder asks, shows his documents, and the seller decides.

mod bidder;
mod seller;
pub mod table;

use std::sync::Arc;

use encan_rules::{ClientId, DocumentSet, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Bidding;
use super::eligibility::Obstacle;
use crate::accounts::{Account, AccountType, Document, DocumentType};
use crate::catalogue::sale_days::DayName;
use crate::catalogue::{Listing, Lot};
use crate::platform::cache::get_or_load;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Authorization {
    status: AuthorizationStatus,
    pay_load: AuthorizationPayload,
    /// Set when one request serves for this whole sale day.
    #[schema(required)]
    sale_day: Option<DayName>,
}

/// Outside programs rely on these spellings.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
enum AuthorizationStatus {
    /// The sale asks for none.
    None,
    Autorized,
    NotAutorized,
    WaitingForDocuments,
    WaitingForValidation,
    NoDemand,
    EmailNotValidated,
    BlackListed,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AuthorizationPayload {
    are_all_documents_provided: bool,
    autorisation_criterias: Vec<Criterion>,
    #[schema(required)]
    refused_reason: Option<RefusedReason>,
    require_documents: bool,
}

/// A document that the seller wants from this bidder.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Criterion {
    #[schema(value_type = i64)]
    document_type_id: DocumentType,
    is_provided: bool,
}

/// The names of these two enums are stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum RefusedReason {
    General,
    /// The sale is for professionals.
    NotSociety,
    /// For the company's activity.
    SocietyRefused,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RequestStatus {
    Pending,
    Accepted,
    Refused,
}

pub struct Request {
    pub product: ProductId,
    /// Set when it is for every lot of this sale day.
    day: Option<i64>,
    client: ClientId,
    status: RequestStatus,
    refused_reason: Option<RefusedReason>,
    message: String,
    requested_at: Timestamp,
    revision: i64,
}

pub fn routes() -> OpenApiRouter<Arc<Bidding>> {
    OpenApiRouter::new()
        .routes(routes!(bidder::my_authorization, bidder::request_authorization))
        .routes(routes!(seller::list_requests))
        .routes(routes!(seller::decide_on_request))
        .routes(routes!(seller::download_applicants_document))
}

/// Only a company has a Kbis, and the two sides of an identity card stand for the card.
fn criteria(
    wanted: Option<DocumentSet>,
    account_type: AccountType,
    documents: &[Document],
) -> Vec<Criterion> {
    let has = |wanted: DocumentType| {
        documents.iter().any(|document| document.type_id == wanted && !document.is_refused())
    };
    let types = wanted.unwrap_or_default().ids().filter_map(|id| DocumentType::try_from(id).ok());
    types
        .filter(|wanted| *wanted != DocumentType::KBIS || account_type == AccountType::Company)
        .map(|wanted| Criterion {
            document_type_id: wanted,
            is_provided: has(wanted)
                || (wanted == DocumentType::IDENTITY_CARD
                    && DocumentType::IDENTITY_CARD_SIDES.into_iter().all(has)),
        })
        .collect()
}

fn day_to_ask_for(listing: &Listing) -> Option<DayName> {
    listing.day.as_deref().filter(|day| day.registration.authorization.is_some()).map(DayName::from)
}

impl Bidding {
    pub async fn is_authorized(&self, bidder: &Account, listing: &Listing) -> sqlx::Result<bool> {
        let load = async {
            let request = table::for_lot(&self.database, listing, bidder.id).await?;
            Ok(request.is_some_and(|request| request.status == RequestStatus::Accepted))
        };
        get_or_load(&self.authorized, &(bidder.id, bidder.rights_version, listing.id, listing.sale_day), load)
            .await
    }

    /// Words what eligibility has decided.
    pub async fn authorization(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<Authorization> {
        use AuthorizationStatus::*;
        let wanted = lot.sale.conditions.authorization;
        let criteria = criteria(wanted, bidder.account_type, &self.accounts.documents(bidder.id).await?);
        let is_complete = criteria.iter().all(|criterion| criterion.is_provided);
        let mut refused_reason = Option::None;
        let mut refuse = |reason| {
            refused_reason = Some(reason);
            NotAutorized
        };
        let status = match self.obstacle(bidder, lot).await? {
            Some(Obstacle::Blacklisted) => BlackListed,
            Some(Obstacle::EmailNotValidated) => EmailNotValidated,
            Some(Obstacle::Administrator | Obstacle::OwnSale) => refuse(RefusedReason::General),
            Some(Obstacle::ProfessionalsOnly | Obstacle::VerifiedCompany) => {
                refuse(RefusedReason::NotSociety)
            }
            Some(Obstacle::Authorization) => {
                match table::for_lot(&self.database, &lot.listing, bidder.id).await? {
                    Some(Request { refused_reason: Some(reason), .. }) => refuse(reason),
                    Some(_) if is_complete => WaitingForValidation,
                    Some(_) => WaitingForDocuments,
                    _ => NoDemand,
                }
            }
            Some(Obstacle::Deposit) | Option::None if wanted.is_some() => Autorized,
            Some(Obstacle::Deposit) | Option::None => None,
        };
        let pay_load = AuthorizationPayload {
            are_all_documents_provided: is_complete,
            require_documents: !criteria.is_empty(),
            autorisation_criterias: criteria,
            refused_reason,
        };
        Ok(Authorization {
            status,
            pay_load,
            sale_day: day_to_ask_for(&lot.listing).filter(|_| wanted.is_some()),
        })
    }
}
