//! Looks at the bidders of the sales that have changed. It runs apart from the bids, and twice does no harm.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use encan_engine::COMMIT_LAG;
use encan_rules::{ClientId, Millis, ProductId, Timestamp};
use encan_store::PeriodicTask;

use super::FlagKind;
use super::table::{self, Finding, Participation};
use super::traits::{self, Trait};
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Audience, MailKind, MailRequest, StaffContact};
use crate::admin::Administration;
use crate::platform::error::Error;

const BETWEEN_SCANS: Millis = Millis::seconds(60);
const SALES_AT_ONCE: usize = 1000;
/// A bidder "never buys" when, within this span, he has lost this many of one seller's lots and bought none, and three in
/// four of the lots that he bid on were that seller's.
const MEMORY: Millis = Millis::days(365);
const LOST_LOTS: usize = 5;

pub struct Scan {
    pub administration: Arc<Administration>,
    pub due_at: Timestamp,
}

impl PeriodicTask for Scan {
    const NAME: &str = "flagging bidders";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(600);
    type Error = Error;

    async fn run(&mut self) -> Result<(), Error> {
        let (Administration { database, clock, .. }, mut round) = (&*self.administration, Round::default());
        let now = clock.now();
        if now < self.due_at {
            return Ok(());
        }
        self.due_at = now + BETWEEN_SCANS;
        let sales = table::sales_to_scan(database, SALES_AT_ONCE).await?;
        let Some((_, last_change)) = sales.last().copied() else { return Ok(()) };
        for (product, _) in &sales {
            round.look_at(&self.administration, *product).await?;
            tokio::task::coop::consume_budget().await;
        }
        round.conclude(&self.administration, now).await?;
        let is_behind = sales.len() == SALES_AT_ONCE && last_change < now - COMMIT_LAG;
        if is_behind {
            self.due_at = now;
        }
        Ok(table::note_scanned(database, if is_behind { last_change } else { now - COMMIT_LAG }).await?)
    }
}

/// Who has each trait: an account, or for `None` the seller itself.
type Owners = HashMap<Trait, Option<ClientId>>;

#[derive(Default)]
struct Round {
    sellers: HashMap<SellerId, Owners>,
    /// `None` for an account that is a program's, or is deleted.
    bidders: HashMap<ClientId, Option<Vec<Trait>>>,
    findings: BTreeMap<Finding, Vec<ProductId>>,
    running: BTreeSet<ProductId>,
    /// Each bidder of a sale that is over, with its seller.
    finishers: BTreeSet<(ClientId, SellerId)>,
}

impl Administration {
    async fn traits_of_seller(&self, seller: SellerId) -> Result<Owners, Error> {
        let mut owners = Owners::new();
        for StaffContact { contact, .. } in StaffContact::all(self.database.reader(), seller).await? {
            owners.extend(
                traits::of_profile(&contact.profile).into_iter().map(|own| (own, Some(contact.client_id))),
            );
        }
        let business = sellers::get(self.database.reader(), seller).await?.business;
        owners.extend(traits::of_business(&business).into_iter().map(|own| (own, None)));
        Ok(owners)
    }

    async fn traits_of_bidder(&self, client: ClientId) -> sqlx::Result<Option<Vec<Trait>>> {
        if !self.accounts.find(client).await?.is_some_and(|account| account.is_person) {
            return Ok(None);
        }
        Ok(Some(traits::of_profile(&self.accounts.contact(client).await?.profile)))
    }

    /// The lots of this seller's that he has lost, if he never buys. It is `None` while he may yet win one.
    async fn lost_in_vain(
        &self,
        client: ClientId,
        seller: SellerId,
        since: Timestamp,
    ) -> sqlx::Result<Option<Vec<ProductId>>> {
        let with_seller = table::participations(&self.database, client, Some(seller), since).await?;
        let is_lost = |sale: &&Participation| {
            sale.outcome.is_some() && sale.leader_id.is_some_and(|leader| leader != client)
        };
        let lost = Vec::from_iter(with_seller.iter().filter(is_lost).map(|sale| sale.product_id));
        if lost.len() < LOST_LOTS {
            return Ok(Some(Vec::new()));
        }
        let awards = self.payments.award_statuses(client).await?;
        let has_bought = with_seller.iter().any(|sale| match awards.get(&sale.product_id) {
            Some(status) => !status.fell_through(),
            None => sale.leader_id == Some(client) && sale.outcome.as_deref() == Some("won"),
        });
        let all = table::participations(&self.database, client, None, since).await?.len();
        if has_bought || with_seller.len() * 4 < all * 3 {
            return Ok(Some(Vec::new()));
        }
        Ok(with_seller.iter().all(|sale| sale.outcome.is_some()).then_some(lost))
    }
}

impl Round {
    async fn look_at(&mut self, administration: &Administration, product: ProductId) -> Result<(), Error> {
        let lot = administration.catalogue.any_lot(product).await?;
        let (seller, is_over) = (lot.listing.seller, lot.sale.state.outcome.is_some());
        self.running.extend((!is_over).then_some(product));
        let staff = match self.sellers.entry(seller) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(administration.traits_of_seller(seller).await?),
        };
        let mut bidders = administration.catalogue.read(&lot, |book| Vec::from_iter(book.bidders())).await?;
        // Each is matched with the oldest account that is like his, so ten alike make nine flags, the same on every lot.
        bidders.sort();
        let mut earlier = Owners::new();
        for client in bidders {
            let own = match self.bidders.entry(client) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(administration.traits_of_bidder(client).await?),
            };
            let Some(own) = own else { continue };
            self.finishers.extend(is_over.then_some((client, seller)));
            let mut matches = BTreeMap::<_, Vec<_>>::new();
            for own in own.iter() {
                let with_seller = staff.get(own).map(|other| (FlagKind::SharesWithSeller, *other));
                let with_bidder = earlier.get(own).map(|other| (FlagKind::SharesWithBidder, *other));
                match with_seller.or(with_bidder) {
                    Some(found) => matches.entry(found).or_default().push(own.0),
                    None => _ = earlier.insert(own.clone(), Some(client)),
                }
            }
            for ((kind, other), shared) in matches {
                self.findings
                    .entry(Finding { kind, client, seller, other, shared })
                    .or_default()
                    .push(product);
            }
        }
        Ok(())
    }

    async fn conclude(mut self, administration: &Administration, now: Timestamp) -> Result<(), Error> {
        let (database, kind) = (&administration.database, FlagKind::NeverBuys);
        let open = table::open(database, kind).await?.into_iter();
        let open = HashMap::<_, _>::from_iter(
            open.map(|flag| ((flag.finding.client, flag.finding.seller), flag.id)),
        );
        for (client, seller) in self.finishers {
            let Some(lost) = administration.lost_in_vain(client, seller, now - MEMORY).await? else {
                continue;
            };
            if !lost.is_empty() {
                self.findings.insert(Finding { kind, client, seller, other: None, shared: Vec::new() }, lost);
            } else if let Some(flag) = open.get(&(client, seller)) {
                table::remove_if_open(database, *flag).await?;
            }
        }
        let mut has_mailed = false;
        for (finding, lots) in self.findings {
            let mut work = administration.accounts.begin_work().await?;
            let is_urgent = finding.kind == FlagKind::SharesWithSeller
                && lots.iter().any(|lot| self.running.contains(lot));
            if table::raise(&mut work.tx, &finding, &lots, now).await? && is_urgent && !has_mailed {
                work.mail(MailRequest::new(Audience::Administrators, MailKind::BiddersFlagged));
                has_mailed = true;
            }
            work.commit().await?;
        }
        Ok(())
    }
}
