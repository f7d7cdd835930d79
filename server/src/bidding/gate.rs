//! Answers what push asks of the features.

use encan_rules::{ClientId, ProductId, Timestamp};
use futures_util::future::BoxFuture;

use super::Bidding;
use crate::accounts::AuthError;
use crate::push::{Admission, Gate, GateError, Identity, PrivateMessage};

impl Gate for Bidding {
    fn identify<'a>(&'a self, token: &'a str) -> BoxFuture<'a, Result<Identity, GateError>> {
        Box::pin(async move {
            match self.catalogue.accounts.identify(token).await {
                Ok(caller) => Ok(Identity {
                    client: caller.account.id,
                    session: caller.session,
                    expires_at: caller.token_expires_at,
                }),
                Err(AuthError::Invalid) => Err(GateError::InvalidToken),
                Err(AuthError::Expired) => Err(GateError::TokenExpired),
                Err(AuthError::Database(error)) => Err(GateError::Database(error)),
            }
        })
    }

    fn admit<'a>(
        &'a self,
        viewer: Option<ClientId>,
        products: &'a [ProductId],
    ) -> BoxFuture<'a, sqlx::Result<Vec<Admission>>> {
        Box::pin(async move {
            let catalogue = &self.catalogue;
            let account = match viewer {
                Some(client) => catalogue.accounts.find(client).await?,
                None => None,
            };
            let mut admitted = Vec::new();
            for lot in catalogue.lots(products, account.as_deref()).await? {
                let is_bidder = catalogue
                    .engine
                    .read(lot.listing.id, |book| viewer.is_some_and(|client| book.has_bidder(client)));
                admitted.push(Admission {
                    is_bidder: is_bidder.await? == Some(true),
                    is_private: !lot.is_visible_to(None),
                    state: lot.sale.state,
                });
            }
            Ok(admitted)
        })
    }

    fn backlog(
        &self,
        client: ClientId,
        since: Timestamp,
    ) -> BoxFuture<'_, sqlx::Result<Vec<PrivateMessage>>> {
        Box::pin(self.messages_since(client, since))
    }
}
