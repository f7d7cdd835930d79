//! Answers what push asks of the features.

use encan_push::{Admission, Gate, GateError, Identity, Message};
use encan_rules::{ClientId, ProductId, Timestamp};
use futures_util::future::BoxFuture;

use super::Bidding;
use crate::accounts::AuthError;

impl Gate for Bidding {
    fn identify<'a>(&'a self, token: &'a str) -> BoxFuture<'a, Result<Identity, GateError>> {
        Box::pin(async move {
            match self.accounts.identify(token).await {
                Ok(caller) => Ok(Identity {
                    client: caller.account.id,
                    session: caller.session,
                    expires_at: caller.token_expires_at,
                }),
                Err(AuthError::Invalid) => Err(GateError::InvalidToken),
                Err(AuthError::Expired) => Err(GateError::TokenExpired),
                Err(AuthError::Database(error)) => Err(GateError::Unavailable(error.into())),
            }
        })
    }

    fn admit<'a>(
        &'a self,
        viewer: Option<ClientId>,
        products: &'a [ProductId],
    ) -> BoxFuture<'a, anyhow::Result<Vec<Admission>>> {
        Box::pin(async move {
            let catalogue = &self.catalogue;
            let account = match viewer {
                Some(client) => self.accounts.find(client).await?,
                None => None,
            };
            let mut admitted = Vec::new();
            for lot in catalogue.lots(products, account.as_deref()).await? {
                let is_bidder = self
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
    ) -> BoxFuture<'_, anyhow::Result<Vec<Box<dyn Message>>>> {
        Box::pin(async move {
            let messages = self.messages_since(client, since).await?;
            let own_bids =
                self.own_bids_since(client, since).await?.into_iter().map(|bid| Box::new(bid) as _);
            Ok(messages.into_iter().map(|message| Box::new(message) as _).chain(own_bids).collect())
        })
    }
}
