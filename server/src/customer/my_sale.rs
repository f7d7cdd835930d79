//! A sale as one row of a client's lists.

use std::collections::HashSet;

use encan_rules::ProductId;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Customer, favorites};
use crate::accounts::Account;
use crate::bidding::Standing;
use crate::catalogue::{Lot, SaleCard};
use crate::engine::SaleState;
use crate::platform::http::ApiError;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MySale {
    sale_card_model: MySaleCard,
    sale_state: SaleState,
    standing: Standing,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MySaleCard {
    #[serde(flatten)]
    card: SaleCard,
    is_user_favorite: bool,
}

impl Customer {
    /// Those that he may see, in the order given.
    pub(super) async fn my_sales(
        &self,
        account: &Account,
        products: &[ProductId],
    ) -> Result<Vec<MySale>, ApiError> {
        self.rows(account, &self.catalogue.lots(products, Some(account)).await?).await
    }

    pub(super) async fn rows(&self, account: &Account, lots: &[Lot]) -> Result<Vec<MySale>, ApiError> {
        let favorites: HashSet<_> =
            favorites::of_client(&self.database, account.id).await?.into_iter().collect();
        let mut rows = Vec::new();
        for lot in lots {
            rows.push(MySale {
                sale_card_model: MySaleCard {
                    card: self.catalogue.card(lot, Some(account.id)),
                    is_user_favorite: favorites.contains(&lot.listing.id),
                },
                sale_state: lot.sale.seen_by(Some(account.id)),
                standing: self.bidding.standing(account, lot).await?,
            });
        }
        Ok(rows)
    }
}
