//! A sale as the public sees it.

use encan_rules::wire::{Date, Euros};
use encan_rules::{Alias, ClientId, Conditions, LinkId, Outcome, ProductId, Sale, Status};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// The one shape of a sale's state, in replies and pushes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleState {
    pub product_id: ProductId,
    /// Rises whenever another public field changes, and only then. Keep the highest that you see.
    pub version: u64,
    pub status: Status,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// Whether the top bid has won, with no decision of the seller left to wait for.
    pub is_sold: bool,
    /// Present while the sale takes no bid and does not close, until an administrator decides.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub is_held: bool,
    pub start_date: Date,
    pub end_date: Date,
    pub current_price: Euros,
    pub min_bid_price: Euros,
    pub bid_step: Euros,
    pub bids_count: u32,
    #[schema(required)]
    pub leader_alias: Option<Alias>,
    /// The caller's own id when he leads. Null for everyone else, and in pushes.
    #[schema(required)]
    current_winning_client_id: Option<ClientId>,
    /// Whether a late bid moves the end.
    pub is_enchere_glissante: bool,
    /// Null unless the seller publishes it.
    #[schema(required)]
    pub reserve_price: Option<Euros>,
    /// Null when there is no reserve.
    #[schema(required)]
    pub reserve_met: Option<bool>,
    pub require_bank_guarantee: bool,
    pub bank_guarantee_amount: Euros,
    pub require_product_authorization: bool,
}

impl SaleState {
    /// These fields are the tracked ones. Nothing secret enters here, so nothing secret can move the version.
    pub(super) fn of(product_id: ProductId, version: u64, sale: &Sale) -> Self {
        let terms = sale.terms();
        Self {
            product_id,
            version,
            status: sale.status(),
            outcome: sale.outcome(),
            is_sold: sale.is_sold(),
            is_held: sale.hold().is_some(),
            start_date: Date(terms.start),
            end_date: Date(sale.end()),
            current_price: Euros(sale.price()),
            min_bid_price: Euros(sale.min_bid()),
            bid_step: Euros(terms.ladder.step(sale.price())),
            bids_count: sale.bids_count(),
            leader_alias: sale.leader_alias(),
            current_winning_client_id: None,
            is_enchere_glissante: sale.is_sliding(),
            reserve_price: terms.reserve.filter(|_| terms.show_reserve).map(Euros),
            reserve_met: sale.reserve_met(),
            require_bank_guarantee: terms.conditions.deposit.is_some(),
            bank_guarantee_amount: Euros(terms.conditions.deposit.unwrap_or_default()),
            require_product_authorization: terms.conditions.authorization.is_some(),
        }
    }
}

/// The fields in which a state differs from a former one of its sale.
pub struct Difference<'a> {
    pub former: &'a SaleState,
    pub state: &'a SaleState,
}

impl Serialize for Difference<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("id", &self.state.product_id)?;
        fields.serialize_entry("v", &self.state.version)?;
        macro_rules! changed {
            ($($field:ident: $name:literal,)*) => {
                // The pattern names every field, so a new one cannot be left out.
                let SaleState { product_id: _, version: _, $($field),* } = self.state;
                $(if *$field != self.former.$field {
                    fields.serialize_entry($name, $field)?;
                })*
            };
        }
        // Those that bids change have short names, as the names are most of a bid's message.
        changed! {
            current_price: "price",
            min_bid_price: "min",
            bid_step: "step",
            bids_count: "bids",
            leader_alias: "leader",
            end_date: "end",
            status: "status",
            outcome: "outcome",
            is_sold: "isSold",
            is_held: "isHeld",
            start_date: "startDate",
            current_winning_client_id: "currentWinningClientId",
            is_enchere_glissante: "isEnchereGlissante",
            reserve_price: "reservePrice",
            reserve_met: "reserveMet",
            require_bank_guarantee: "requireBankGuarantee",
            bank_guarantee_amount: "bankGuaranteeAmount",
            require_product_authorization: "requireProductAuthorization",
        }
        fields.end()
    }
}

/// The public state, with the few other facts that features need to serve it.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub state: SaleState,
    pub leader: Option<ClientId>,
    pub published: bool,
    pub conditions: Conditions,
    pub link: Option<LinkId>,
    /// Rises whenever the listing may have changed.
    pub listing_version: u32,
    /// Rises with the listing version, and whenever the lot's page has an intervention or a withdrawal to explain.
    pub page_version: u32,
}

impl Snapshot {
    pub fn seen_by(&self, viewer: Option<ClientId>) -> SaleState {
        SaleState { current_winning_client_id: self.leader.filter(|_| self.leader == viewer), ..self.state }
    }
}
