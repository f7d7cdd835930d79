//! What every request needs to know about a client.

use encan_rules::ClientId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::roles::{Duty, MarketplaceRole, SellerRole};
use super::sellers::SellerId;
use crate::platform::language::Language;

#[derive(Debug)]
pub struct Account {
    pub id: ClientId,
    pub email: String,
    pub name: String,
    pub account_type: AccountType,
    pub language: Language,
    pub email_validated: bool,
    /// False for an account with no password, which a program uses and which gets no mail.
    pub is_person: bool,
    pub mail: MailPreferences,
    pub marketplace_role: Option<MarketplaceRole>,
    /// The seller whose staff this client is.
    pub seller: Option<SellerId>,
    /// `None` beside a seller for the account of an API key.
    pub seller_role: Option<SellerRole>,
    pub has_second_factor: bool,
    /// Whether a moderator has checked that he acts for the organisation that he names.
    pub is_verified_company: bool,
    /// The sellers who have invited his address to their private sales.
    pub extranets: Vec<SellerId>,
    pub is_vip: bool,
    pub blacklisted: bool,
    /// Rises with each change to the account or to its rights, so a cache may be keyed by it.
    pub rights_version: i64,
}

impl Account {
    /// Whether he may see this seller's private sales.
    pub fn may_enter(&self, seller: SellerId) -> bool {
        self.oversees(seller) || self.extranets.contains(&seller)
    }

    /// Whether he may see even its drafts.
    pub fn oversees(&self, seller: SellerId) -> bool {
        self.marketplace_role.is_some() || self.seller == Some(seller) && !self.blacklisted
    }

    pub fn is_admin(&self) -> bool {
        self.marketplace_role == Some(MarketplaceRole::Administrator)
    }

    /// Of the marketplace or of a seller.
    pub fn is_staff(&self) -> bool {
        self.marketplace_role.is_some() || self.seller.is_some()
    }

    /// For his own seller. Blacklisting suspends every duty.
    pub fn has_duty<D: Duty>(&self) -> bool {
        !self.blacklisted && self.seller_role.is_some_and(|role| D::ROLES.contains(&role))
    }
}

/// Which of the optional mails a client gets.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MailPreferences {
    pub outbid: bool,
    pub ending_soon: bool,
    /// When an unsold lot that he bid on or follows takes offers, or is relisted.
    pub unsold_lots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[serde(try_from = "i64", into = "i64")]
#[repr(i64)]
pub enum AccountType {
    Individual = 1,
    Authority = 2,
    Association = 3,
    Other = 4,
    Company = 11,
}

impl AccountType {
    /// Organisations may bid on the sales that are reserved for professionals.
    pub fn is_organisation(self) -> bool {
        !matches!(self, Self::Individual | Self::Other)
    }
}

impl TryFrom<i64> for AccountType {
    type Error = &'static str;

    fn try_from(id: i64) -> Result<Self, Self::Error> {
        Self::from_repr(id).ok_or("an account type is 1, 2, 3, 4 or 11")
    }
}

impl From<AccountType> for i64 {
    fn from(account_type: AccountType) -> Self {
        account_type as Self
    }
}
