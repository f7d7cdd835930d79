//! Tells people of a seller's new private lots, relisted lots and after-sales: one mail each, however many the lots.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use encan_engine::Book;
use encan_rules::{ClientId, LegalMode, ProductId};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::{PeriodicTask, from_name};
use serde::{Deserialize, Serialize};

use super::layout::{Letter, Recipient, Unsubscribe};
use super::{Notifications, texts};
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Audience, MailKind, MailRequest, News, guests};
use crate::catalogue::lot_news::{self, LotNews};
use crate::catalogue::{Lot, inventory};
use crate::customer::favorites;
use crate::platform::error::Error;

/// A mail lists this many, and its subject counts the others.
const LISTED_LOTS: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct LotsMail {
    client: ClientId,
    news: News,
    products: Vec<ProductId>,
}

impl Job for LotsMail {
    const KIND: &str = "lots_mail";
    const AT_ONCE: u32 = 4;
}

pub struct LotNewsSender(pub Arc<Notifications>);

impl PeriodicTask for LotNewsSender {
    const NAME: &str = "news of lots";
    const PERIOD: Duration = Duration::from_secs(2);
    type Error = Error;

    async fn run(&mut self) -> Result<(), Error> {
        for seller in lot_news::sellers_due(&self.0.database, self.0.clock.now()).await? {
            self.0.send_lot_news(seller).await?;
        }
        Ok(())
    }
}

impl Notifications {
    async fn send_lot_news(&self, seller: SellerId) -> Result<(), Error> {
        let waiting = lot_news::waiting(&self.database, seller).await?;
        let Some((last, ..)) = waiting.last() else { return Ok(()) };
        let (mut private_lots, mut by_client) = (0, BTreeMap::<_, BTreeSet<_>>::new());
        for (_, kind, product) in &waiting {
            let shown = match kind {
                LotNews::PrivateLot => {
                    private_lots += 1;
                    continue;
                }
                LotNews::Relisted => {
                    inventory::successor(&mut *self.database.reader().acquire().await?, *product).await?
                }
                LotNews::AfterSale => Some(*product),
            };
            let Some(lot) = self.catalogue.any_lots(shown.as_slice()).await?.pop() else { continue };
            for client in self.interested_in(*product, &lot, *kind).await? {
                by_client.entry((client, *kind)).or_default().insert(lot.listing.id);
            }
        }
        let to_guests =
            if private_lots > 0 { self.mails_to_guests(seller, private_lots).await? } else { Vec::new() };

        let mut work = self.accounts.begin_work().await?;
        // Another server has taken some of them, or a commit has added one since they were read.
        if lot_news::take(&mut work.tx, seller, *last).await? != waiting.len() {
            return Ok(());
        }
        to_guests.into_iter().for_each(|mail| work.mail(mail));
        for ((client, kind), products) in by_client {
            let news = if kind == LotNews::Relisted { News::LotRelisted } else { News::AfterSaleOpened };
            products.first().into_iter().for_each(|product| work.tell_without_mail(client, *product, news));
            work.then(&LotsMail { client, news, products: Vec::from_iter(products) });
        }
        Ok(work.commit().await?)
    }

    /// The bidders and followers of the unsold lot who may see and buy `lot`.
    async fn interested_in(
        &self,
        unsold: ProductId,
        lot: &Lot,
        kind: LotNews,
    ) -> sqlx::Result<BTreeSet<ClientId>> {
        let bidders = self
            .engine
            .read(unsold, |book: &Book| book.bidders().collect::<Vec<_>>())
            .await?
            .unwrap_or_default();
        // At a public auction, the last bidder was told before the others.
        let is_public_auction = lot.sale.conditions.legal_mode == LegalMode::PublicAuction;
        let told = lot.sale.leader.filter(|_| kind == LotNews::AfterSale && is_public_auction);
        let mut clients = BTreeSet::new();
        for client in bidders.into_iter().chain(favorites::followers(&self.database, unsold).await?) {
            let account = self.accounts.find(client).await?.filter(|_| Some(client) != told);
            let may_buy =
                account.is_some_and(|account| !account.blacklisted && lot.is_visible_to(Some(&account)));
            clients.extend(may_buy.then_some(client));
        }
        Ok(clients)
    }

    /// They name no lot, since an invited address may not be validated yet.
    async fn mails_to_guests(&self, seller: SellerId, lots: usize) -> Result<Vec<MailRequest>, Error> {
        let seller = sellers::get(self.database.reader(), seller).await?;
        let mail = |(email, language): (String, Option<String>)| {
            let language = language.map(from_name).transpose()?.unwrap_or_default();
            let mail = MailRequest::new(Audience::Address { email, language }, MailKind::NewPrivateLots);
            Ok(mail
                .naming(&format!("{} ({lots})", seller.name))
                .leading_to(format!("/{}/extranet", seller.slug)))
        };
        guests::addresses(&self.database, seller.id).await?.into_iter().map(mail).collect()
    }
}

impl Handler<LotsMail> for Notifications {
    async fn handle(
        &self,
        LotsMail { client, news, products }: LotsMail,
        identity: JobIdentity,
    ) -> JobResult {
        let account = self.accounts.find(client).await?;
        let Some(account) = account
            .filter(|account| account.is_person && account.email_validated && account.mail.unsold_lots)
        else {
            return Ok(Vec::new());
        };
        let lots = self.catalogue.lots(&products, Some(&account)).await?;
        let Some(first) = lots.first() else { return Ok(Vec::new()) };
        let more = if lots.len() > 1 { format!(" (+{})", lots.len() - 1) } else { String::new() };
        let letter = Letter {
            vouches_for: &[],
            to: Recipient::from(&*account),
            wording: texts::of_topic(account.language, news.into())?,
            topic: &(first.listing.description.full_name(account.language) + &more),
            quote: None,
            lots: &lots[..lots.len().min(LISTED_LOTS)],
            path: Some(first.listing.page_path.clone()),
            unsubscribe: Some(Unsubscribe::Preferences),
        };
        self.mailer.send(self.lay_out(letter).await?, identity).await?;
        Ok(Vec::new())
    }
}
