//! Who counts as a second person. Somebody who has just been given his role may be whoever gave it, under another name.

use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::Transaction;

use crate::accounts::clients::{self, Client};
use crate::accounts::duty::KeepBankAccount;
use crate::accounts::sellers::{self, SellerId};
use crate::platform::error::{Error, ErrorCode, conflict};

const PROBATION: Millis = Millis::days(7);

#[derive(Clone, Copy)]
pub struct Appointment {
    pub at: Timestamp,
    pub by: Option<ClientId>,
    /// Whoever began the chain, if `by` was himself on probation.
    pub sponsor: Option<ClientId>,
}

impl Appointment {
    pub async fn new(tx: &mut Transaction, by: Option<ClientId>, now: Timestamp) -> sqlx::Result<Self> {
        let appointer = find(tx, by).await?.filter(|appointer| is_on_probation(appointer, now));
        Ok(Self { at: now, by, sponsor: appointer.and_then(|appointer| appointer.sponsor).or(by) })
    }
}

async fn find(tx: &mut Transaction, id: Option<ClientId>) -> sqlx::Result<Option<Client>> {
    let Some(id) = id else { return Ok(None) };
    clients::find(&mut **tx, id).await
}

fn is_on_probation(client: &Client, now: Timestamp) -> bool {
    client.appointed_by.is_some() && now < client.appointed_at + PROBATION
}

/// One of the two who want a change.
struct Party {
    is_admin: bool,
    /// Himself, and those who may be behind his account.
    identities: Vec<ClientId>,
    /// He is on probation, and no administrator in office gave him his role.
    is_unvouched: bool,
}

impl Party {
    async fn read(
        tx: &mut Transaction,
        id: ClientId,
        seller: SellerId,
        now: Timestamp,
    ) -> Result<Self, Error> {
        let lost_role = || conflict("the author of this change has lost his role; drop it, and ask again");
        let client = find(tx, Some(id)).await?.ok_or_else(lost_role)?;
        let account = client.account()?;
        let is_admin = account.is_admin();
        if !(is_admin || account.seller == Some(seller) && account.has_duty::<KeepBankAccount>()) {
            return Err(lost_role());
        }
        if !is_on_probation(&client, now) {
            return Ok(Self { is_admin, identities: vec![id], is_unvouched: false });
        }
        let appointer = find(tx, client.appointed_by).await?.map(|each| each.account()).transpose()?;
        Ok(Self {
            is_admin,
            identities: [Some(id), client.appointed_by, client.sponsor].into_iter().flatten().collect(),
            is_unvouched: !is_admin && !appointer.is_some_and(|appointer| appointer.is_admin()),
        })
    }
}

pub async fn check(
    tx: &mut Transaction,
    seller: SellerId,
    (author, second): (ClientId, ClientId),
    now: Timestamp,
) -> Result<(), Error> {
    let refuse = |cause: &'static str| Err(ErrorCode::SecondPersonRequired.because(cause));
    if author == second {
        return refuse("a colleague or an administrator must confirm your change");
    }
    let (author, second) =
        (Party::read(tx, author, seller, now).await?, Party::read(tx, second, seller, now).await?);
    if (author.is_unvouched || second.is_unvouched) && !second.is_admin {
        return refuse(
            "one of you was given his role by a manager less than a week ago, so an administrator must confirm",
        );
    }
    // All of a new seller's people come from the administrator who chose its first account anyway.
    let is_established = sellers::created_at(tx, seller).await? + PROBATION <= now;
    if is_established && author.identities.iter().any(|identity| second.identities.contains(identity)) {
        return refuse(
            "one of you was given his role less than a week ago, by the other or by the same person",
        );
    }
    Ok(())
}
