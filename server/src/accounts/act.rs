//! One transaction with all that must go with it: jobs, mail, private notices and the log.

use std::collections::BTreeSet;

use encan_rules::{ClientId, ProductId, Timestamp};

use super::actions::{self, Action, NewAction};
use super::news::{self, NewNews};
use super::{Account, Accounts, Audience, Bulletin, clients};
use crate::platform::database::{Dialect, Transaction};
use crate::platform::jobs::{self, Job, NewJob};
use crate::push::News;

pub struct Act<'a> {
    pub tx: Transaction,
    pub dialect: Dialect,
    pub now: Timestamp,
    accounts: &'a Accounts,
    jobs: Vec<NewJob>,
    news: Vec<NewNews>,
    actions: Vec<NewAction>,
    /// In order, so that two acts cannot deadlock on them.
    rights_changed: BTreeSet<ClientId>,
}

impl Accounts {
    pub async fn act(&self) -> sqlx::Result<Act<'_>> {
        Ok(Act {
            tx: self.database.begin().await?,
            dialect: self.database.dialect(),
            now: self.clock.now(),
            accounts: self,
            jobs: Vec::new(),
            news: Vec::new(),
            actions: Vec::new(),
            rights_changed: BTreeSet::new(),
        })
    }

    /// For what has been committed already, such as a command to the engine.
    pub async fn log(
        &self,
        actor: &Account,
        action: Action,
        product: Option<ProductId>,
        detail: impl Into<String>,
    ) -> sqlx::Result<()> {
        let mut act = self.act().await?;
        act.log(actor, action, product, detail);
        act.commit().await
    }
}

impl Act<'_> {
    pub fn then(&mut self, job: &impl Job) {
        self.then_at(job, self.now);
    }

    pub fn then_at(&mut self, job: &impl Job, time: Timestamp) {
        self.jobs.push(job.due_at(time));
    }

    pub fn mail(&mut self, bulletin: Bulletin) {
        self.then(&bulletin);
    }

    /// Pushes a notice to the client, and mails it.
    pub fn tell(&mut self, client: ClientId, product: ProductId, kind: News) {
        self.tell_with(client, product, kind, |mail| mail);
    }

    /// For what another mail says already.
    pub fn tell_without_mail(&mut self, client: ClientId, product: ProductId, kind: News) {
        self.news.push(NewNews { client, product, kind });
    }

    pub fn tell_with(
        &mut self,
        client: ClientId,
        product: ProductId,
        kind: News,
        complete_mail: impl FnOnce(Bulletin) -> Bulletin,
    ) {
        self.tell_without_mail(client, product, kind);
        self.mail(complete_mail(Bulletin::new(Audience::Client(client), kind).about(product)));
    }

    /// Raises the account's revision, which outdates what any server remembers of its rights.
    pub fn rights_changed(&mut self, client: ClientId) {
        self.rights_changed.insert(client);
    }

    pub fn log(
        &mut self,
        actor: &Account,
        action: Action,
        product: Option<ProductId>,
        detail: impl Into<String>,
    ) {
        self.actions.push(NewAction { actor: actor.id, action, product, detail: detail.into() });
    }

    /// Should the caller be cancelled in mid-commit, reconciliation does the rest within a second.
    pub async fn commit(self) -> sqlx::Result<()> {
        let Self { mut tx, dialect, now, accounts, .. } = self;
        for client in &self.rights_changed {
            clients::lock(&mut tx, *client, now).await?;
        }
        jobs::enqueue(&mut tx, dialect, &self.jobs, now).await?;
        actions::append(&mut tx, &self.actions, now).await?;
        let news = news::append(&mut tx, &self.news, now).await?;
        tx.commit().await?;
        let concerned = self.news.iter().map(|news| &news.client).chain(&self.rights_changed);
        concerned.for_each(|client| accounts.bus.account_changed(*client));
        self.rights_changed.into_iter().for_each(|client| accounts.account_changed(client));
        accounts.push_news(news);
        Ok(())
    }
}
