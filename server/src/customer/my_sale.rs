//! A sale as one row of a client's lists.

use std::collections::HashSet;

use encan_engine::SaleState;
use encan_rules::ProductId;
use encan_settlement::AwardStatus;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Customer, favorites};
use crate::accounts::Account;
use crate::bidding::Standing;
use crate::catalogue::{Lot, SaleCard};
use crate::platform::error::Error;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MySale {
    sale_card_model: MySaleCard,
    sale_state: SaleState,
    standing: Standing,
    /// Where his purchase stands. Null unless the lot has gone to him, or his offer has come before the seller.
    #[schema(required)]
    award_status: Option<AwardStatus>,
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
    ) -> Result<Vec<MySale>, Error> {
        self.rows(account, &self.catalogue.lots(products, Some(account)).await?).await
    }

    pub(super) async fn rows(&self, account: &Account, lots: &[Lot]) -> Result<Vec<MySale>, Error> {
        let favorites: HashSet<_> =
            favorites::of_client(&self.database, account.id).await?.into_iter().collect();
        let awards = self.payments.award_statuses(account.id).await?;
        let mut rows = Vec::new();
        for lot in lots {
            rows.push(MySale {
                sale_card_model: MySaleCard {
                    card: self.catalogue.card(lot, Some(account.id)),
                    is_user_favorite: favorites.contains(&lot.listing.id),
                },
                sale_state: lot.sale.seen_by(Some(account.id)),
                standing: self.bidding.standing(account, lot).await?,
                award_status: awards.get(&lot.listing.id).copied(),
            });
        }
        Ok(rows)
    }
}
