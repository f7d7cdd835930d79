//! Who may bid on a lot. The bid route and the bid button both go by this.

use super::Bidding;
use crate::accounts::Account;
use crate::catalogue::Lot;
use crate::platform::error::{Error, ErrorCode};

/// In the order in which they are looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Blacklisted,
    EmailNotValidated,
    Administrator,
    OwnSale,
    ProfessionalsOnly,
    VerifiedCompany,
    Authorization,
    Deposit,
}

impl Bidding {
    /// Memory is enough to let a bidder through. Before he is refused for what he may just have
    /// mended through another node, the database is asked.
    pub(super) async fn obstacle(&self, bidder: &Account, lot: &Lot) -> sqlx::Result<Option<Obstacle>> {
        let obstacle = self.remembered_obstacle(bidder, lot).await?;
        if let Some(
            Obstacle::EmailNotValidated
            | Obstacle::VerifiedCompany
            | Obstacle::Authorization
            | Obstacle::Deposit,
        ) = obstacle
            && let Some(newer) = self.accounts.find_newer(bidder).await?
        {
            return self.remembered_obstacle(&newer, lot).await;
        }
        Ok(obstacle)
    }

    pub(super) async fn remembered_obstacle(
        &self,
        bidder: &Account,
        lot: &Lot,
    ) -> sqlx::Result<Option<Obstacle>> {
        Ok(if let Some(obstacle) = Obstacle::of_person(bidder, lot) {
            Some(obstacle)
        } else if lot.sale.conditions.authorization.is_some()
            && !self.is_authorized(bidder, &lot.listing).await?
        {
            Some(Obstacle::Authorization)
        } else {
            self.payments.needs_deposit(bidder, lot).await?.then_some(Obstacle::Deposit)
        })
    }
}

impl Obstacle {
    /// What keeps him from buying the lot at all, as opposed to what he could still ask for or leave.
    pub fn of_person(bidder: &Account, lot: &Lot) -> Option<Self> {
        let conditions = &lot.sale.conditions;
        if bidder.blacklisted {
            Some(Obstacle::Blacklisted)
        } else if !bidder.email_validated {
            Some(Obstacle::EmailNotValidated)
        } else if bidder.marketplace_role.is_some() {
            Some(Obstacle::Administrator)
        } else if bidder.seller == Some(lot.listing.seller) {
            Some(Obstacle::OwnSale)
        } else if conditions.professionals_only && !bidder.account_type.is_organisation() {
            Some(Obstacle::ProfessionalsOnly)
        } else if lot.requires_verified_company() && !bidder.is_verified_company {
            Some(Obstacle::VerifiedCompany)
        } else {
            None
        }
    }

    pub fn code(self) -> ErrorCode {
        Error::from(self).code
    }
}

impl From<Obstacle> for Error {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Blacklisted => ErrorCode::Blacklisted.because("this account may not bid"),
            Obstacle::EmailNotValidated => {
                ErrorCode::EmailNotValidated.because("validate your e-mail address before bidding")
            }
            // He could bid to uncover a leader's maximum, and then cancel his bid.
            Obstacle::Administrator => {
                ErrorCode::AdministratorCannotBid.because("an administrator or a moderator cannot bid")
            }
            Obstacle::OwnSale => ErrorCode::OwnSale.because("a seller's staff cannot bid on its lots"),
            Obstacle::ProfessionalsOnly => {
                ErrorCode::ProfessionalsOnly.because("this sale is reserved for professionals")
            }
            Obstacle::VerifiedCompany => ErrorCode::VerifiedCompanyRequired
                .because("this sale is reserved for verified companies; send your Kbis to be verified"),
            Obstacle::Authorization => {
                ErrorCode::AuthorizationRequired.because("this sale requires the seller's authorisation")
            }
            Obstacle::Deposit => ErrorCode::DepositRequired.because("this sale requires a deposit"),
        }
    }
}
