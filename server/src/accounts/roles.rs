//! Roles and scopes, and the duties that each opens.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The names of these three enums are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MarketplaceRole {
    Administrator,
    /// Reviews lots, reports, documents and clients. He has no say in money, sellers or settings.
    Moderator,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SellerRole {
    #[default]
    Manager,
    Listing,
    Finance,
    Yard,
}

/// What an API key may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    /// Lists, creates, changes, imports and publishes lots.
    Lots,
    /// Reads results, buyers, invoices and the statement.
    Sales,
    /// Decides on offers, and records the money that has come in.
    Payments,
    /// Checks and records collections.
    PickUps,
}

/// A part of a seller's work. A route names its duty in its `SellerStaff` extractor.
pub trait Duty: Send {
    const ROLES: &[SellerRole];
    /// `None` for what only a person may do.
    const SCOPE: Option<Scope>;
}

pub mod duty {
    use super::SellerRole::{self, Finance, Listing, Manager, Yard};
    use super::{Duty, Scope};

    macro_rules! duties {
        ($($name:ident: $roles:expr, $scope:expr;)*) => {$(
            pub enum $name {}

            impl Duty for $name {
                const ROLES: &[SellerRole] = &$roles;
                const SCOPE: Option<Scope> = $scope;
            }
        )*};
    }

    duties! {
        SeeOverview: [Manager, Listing, Finance, Yard], None;
        SeeLots: [Manager, Listing, Finance], Some(Scope::Lots);
        EditLots: [Manager, Listing], Some(Scope::Lots);
        AdmitBidders: [Manager, Listing], None;
        ReceiveVisitors: [Manager, Listing, Yard], None;
        SeeSales: [Manager, Finance], Some(Scope::Sales);
        SettleSales: [Manager, Finance], Some(Scope::Payments);
        KeepBankAccount: [Manager, Finance], None;
        HandOver: [Manager, Yard], Some(Scope::PickUps);
        Manage: [Manager], None;
    }
}
