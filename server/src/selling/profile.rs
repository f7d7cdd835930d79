//! What a seller says of itself, and whom it lets into its extranet.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Selling, visits};
use crate::accounts::duty::{AdmitBidders, Manage};
use crate::accounts::guests::{self, Guest};
use crate::accounts::sellers::{self, Seller};
use crate::accounts::staff::Address;
use crate::accounts::{Action, Audience, Business, Confirmed, Email, MailKind, MailRequest, SellerStaff};
use crate::catalogue::Listing;
use crate::payments::IdentityChanged;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Done, Json, Link, Paged, Query, Reply};
use crate::platform::{revision, text};

const MAX_GUESTS_AT_ONCE: usize = 500;
const MAX_GUESTS: usize = 10_000;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerProfile {
    /// Its own terms of sale, as plain text; 100,000 characters at most.
    terms: String,
    /// As `/api/images` gives it.
    logo_url: Option<Link>,
    business: Business,
    /// Whether its lots for professionals admit only verified companies. Left out, it stays as it was.
    requires_verified_company: Option<bool>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
pub struct GuestList {
    /// 500 at most.
    #[schema(value_type = Vec<String>)]
    emails: Vec<Email>,
}

#[derive(Serialize, ToSchema)]
pub struct GuestsInvited {
    /// Those who were not guests yet, and get a mail.
    invited: usize,
}

/// Replaces the seller's terms, logo and details. Invoices already issued keep the former ones. Another bank account
/// needs a recent second factor, and waits for a second person.
#[utoipa::path(put, path = "/api/seller/profile", tag = "selling", security(("bearer" = [])),
    request_body = SellerProfile, responses((status = OK, body = Reply<Seller>)))]
pub async fn change_seller_profile(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<Manage>,
    confirmed: Result<Confirmed, Error>,
    Json(form): Json<SellerProfile>,
) -> ApiResult<Seller> {
    if form.logo_url.as_ref().is_some_and(|logo| !logo.is_local()) {
        return Err(Error::invalid("logoUrl", "must be a path on this server"));
    }
    let (terms, business) = (text::paragraphs("terms", &form.terms, 100_000)?, form.business.checked()?);
    let lots = selling.catalogue.unfinished_lots_of(staff.seller).await?;
    let (mut work, mut seller) = selling.accounts.begin_as(&staff).await?;
    revision::check(form.revision, seller.revision)?;
    work.change_business(&mut seller, business, &staff.account, confirmed)?;
    if let Some(required) =
        form.requires_verified_company.filter(|is| *is != seller.requires_verified_company)
    {
        seller.requires_verified_company = required;
        selling.catalogue.announce_after(&mut work, lots).await?;
    }
    let seller = Seller { terms, logo_url: form.logo_url.map(|logo| logo.0), ..seller };
    let seller = sellers::save(&mut work.tx, &seller).await?;
    IdentityChanged(Some(seller.id)).note(&mut work).await?;
    work.log(staff.account.id, Action::SellerChanged).seller(seller.id).detail(&seller.name);
    work.reply(seller).await
}

/// The addresses that may see the seller's private sales.
#[utoipa::path(get, path = "/api/seller/guests", tag = "selling", security(("bearer" = [])), params(Paging),
    responses((status = OK, body = Reply<Page<Guest>>)))]
pub async fn list_guests(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<AdmitBidders>,
    Paged(paging): Paged,
) -> ApiResult<Page<Guest>> {
    Ok(guests::page(&selling.database, staff.seller, paging).await?.into())
}

/// Invites addresses to the seller's extranet, whether or not they have an account yet: 10,000 in all.
#[utoipa::path(post, path = "/api/seller/guests", tag = "selling", security(("bearer" = [])),
    request_body = GuestList, responses((status = OK, body = Reply<GuestsInvited>)))]
pub async fn invite_guests(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<AdmitBidders>,
    Json(GuestList { emails }): Json<GuestList>,
) -> ApiResult<GuestsInvited> {
    let accounts = &selling.accounts;
    accounts.count_write(&staff.account)?;
    if emails.len() > MAX_GUESTS_AT_ONCE {
        return Err(Error::invalid("emails", format_args!("has over {MAX_GUESTS_AT_ONCE} addresses")));
    }
    emails.iter().try_for_each(|email| email.check_deliverable("emails"))?;
    if guests::page(&selling.database, staff.seller, Paging::FIRST).await?.total + emails.len() > MAX_GUESTS {
        return Err(ErrorCode::LimitReached.because(format!("an extranet has {MAX_GUESTS} guests at most")));
    }
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    let (mut work, mut invited) = (selling.accounts.begin_work().await?, 0);
    for email in &emails {
        if work.add_guest(seller.id, email).await? {
            invited += 1;
            if accounts.may_mail(email) {
                let to =
                    Audience::Address { email: email.as_str().to_owned(), language: staff.account.language };
                let mail = MailRequest::new(to, MailKind::ExtranetInvitation).naming(&seller.name);
                work.mail(mail.leading_to(format!("/{}/extranet", seller.slug)));
            }
        }
    }
    work.log(staff.account.id, Action::GuestsInvited).seller(seller.id).detail(invited.to_string());
    work.reply(GuestsInvited { invited }).await
}

/// Takes back an invitation, at once and on open pages too. His visits to private lots are cancelled.
#[utoipa::path(delete, path = "/api/seller/guests", tag = "selling", security(("bearer" = [])), params(Address),
    responses((status = OK, body = Reply<Done>)))]
pub async fn remove_guest(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<AdmitBidders>,
    Query(Address { email }): Query<Address>,
) -> ApiResult<Done> {
    let mut work = selling.accounts.begin_work().await?;
    if let Some(guest) = work.remove_guest(staff.seller, &email).await? {
        let is_closed_to_him = |listing: &Listing| listing.is_private && listing.seller == staff.seller;
        visits::cancel_all_of(&mut work, &guest, is_closed_to_him).await?;
    }
    work.log_about(staff.account.id, Action::GuestRemoved, &email).await?.seller(staff.seller);
    work.reply(Done {}).await
}
