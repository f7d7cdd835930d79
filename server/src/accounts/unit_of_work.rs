//! One transaction with all that must go with it: commands to sales, jobs, mail, private notices, the log,
//! and the answer to the request. A caller who hangs up, or a crash, leaves all of it or none.

use std::collections::BTreeSet;
use std::sync::Arc;

use encan_engine::{Engine, Failure, LockedSales, Snapshot};
use encan_rules::{ClientId, Command, ProductId, Sale, Timestamp};
use encan_store::Transaction;
use encan_store::jobs::{self, Job, NewJob};
use serde::Serialize;

use super::actions::{self, LogEntry};
use super::answers::{Answer, KeyedRequest};
use super::news::{self, NewNews, Subject};
use super::{AccountNews, Accounts, Action, Audience, MailRequest, News, clients};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Reply};

/// Dropping it changes nothing.
pub struct UnitOfWork {
    pub tx: Transaction,
    pub now: Timestamp,
    pub(super) accounts: Arc<Accounts>,
    sales: Option<LockedSales>,
    jobs: Vec<NewJob>,
    news: Vec<NewNews>,
    log: Vec<LogEntry>,
    /// In order, so that two units of work cannot deadlock on them.
    rights_changed: BTreeSet<ClientId>,
}

impl Accounts {
    pub async fn begin_work(self: &Arc<Self>) -> sqlx::Result<UnitOfWork> {
        Ok(UnitOfWork {
            tx: self.database.begin().await?,
            now: self.clock.now(),
            accounts: self.clone(),
            sales: None,
            jobs: Vec::new(),
            news: Vec::new(),
            log: Vec::new(),
            rights_changed: BTreeSet::new(),
        })
    }
}

impl UnitOfWork {
    /// Locks all the sales that this work reads or commands. Call it once, after locking their products.
    pub async fn lock_sales(&mut self, engine: &Arc<Engine>, products: &[ProductId]) -> sqlx::Result<()> {
        assert!(self.sales.is_none(), "sales are locked together, in one order");
        self.sales = Some(engine.lock(&mut self.tx, products).await?);
        Ok(())
    }

    /// A locked sale, as the commands decided so far have left it.
    pub fn sale(&self, product: ProductId) -> Result<&Sale, Failure> {
        self.sales.as_ref().ok_or(Failure::NoSuchSale)?.sale(product)
    }

    pub fn snapshot(&self, product: ProductId) -> Result<Snapshot, Failure> {
        self.sales.as_ref().ok_or(Failure::NoSuchSale)?.snapshot(product)
    }

    /// Decides a command on a locked sale. A refusal changes nothing.
    pub fn decide(&mut self, product: ProductId, command: Command) -> Result<Snapshot, Failure> {
        self.sales.as_mut().ok_or(Failure::NoSuchSale)?.decide(product, command)
    }

    pub fn then(&mut self, job: &impl Job) {
        self.then_at(job, self.now);
    }

    pub fn then_at(&mut self, job: &impl Job, time: Timestamp) {
        self.jobs.push(job.due_at(time));
    }

    pub fn mail(&mut self, request: MailRequest) {
        self.then(&request);
    }

    /// Pushes a notice to the client, and mails it.
    pub fn tell(&mut self, client: ClientId, product: ProductId, kind: News) {
        self.tell_with(client, product, kind, |mail| mail);
    }

    /// For what another mail says already.
    pub fn tell_without_mail(&mut self, client: ClientId, product: ProductId, kind: News) {
        self.news.push(NewNews { client, subject: Subject::Lot(product, kind) });
    }

    /// Pushes a notice that is about no lot.
    pub fn tell_of_account(&mut self, client: ClientId, kind: AccountNews) {
        self.news.push(NewNews { client, subject: Subject::Account(kind) });
    }

    pub fn tell_with(
        &mut self,
        client: ClientId,
        product: ProductId,
        kind: News,
        complete_mail: impl FnOnce(MailRequest) -> MailRequest,
    ) {
        self.tell_without_mail(client, product, kind);
        self.mail(complete_mail(MailRequest::new(Audience::Client(client), kind).about(product)));
    }

    /// Raises the account's rights version, which outdates what any server remembers of its rights.
    pub fn rights_changed(&mut self, client: ClientId) {
        self.rights_changed.insert(client);
    }

    /// Adds a line to the log, and gives it to be completed.
    pub fn log(&mut self, actor: ClientId, action: Action) -> &mut LogEntry {
        self.log.push_mut(LogEntry::new(actor, action))
    }

    /// Ends a request: commits, and gives its answer. If the request has an `Idempotency-Key`, the answer is
    /// kept in the same commit.
    pub async fn reply<T: Serialize>(self, value: T) -> ApiResult<T> {
        let reply = Reply::from(value);
        self.commit_with(KeyedRequest::current().map(|request| (request, Answer::success(&reply)))).await?;
        Ok(reply)
    }

    /// The same for a request that opens a batch. A repeat of it waits for that batch's result.
    pub async fn commit_batch(self, batch: i64) -> Result<(), Error> {
        self.commit_with(KeyedRequest::current().map(|request| (request, Answer::Batch(batch)))).await
    }

    async fn commit_with(mut self, answer: Option<(Arc<KeyedRequest>, Answer)>) -> Result<(), Error> {
        if let Some((request, answer)) = answer
            && !request.keep(&mut self.tx, answer, self.now).await?
        {
            // The caller never sees this: he gets the answer of the repeat that came first.
            return Err(conflict("this request has been answered already"));
        }
        self.write().await?.commit().await.map_err(|error| {
            tracing::error!(%error, "a commit was not confirmed");
            Failure::OutcomeUnknown.into()
        })
    }

    /// For work that answers no request, such as a job's.
    pub async fn commit(self) -> sqlx::Result<()> {
        self.write().await?.commit().await
    }

    async fn write(self) -> sqlx::Result<Transaction> {
        let Self { mut tx, now, accounts, sales, rights_changed, .. } = self;
        if let Some(sales) = sales {
            sales.write(&mut tx).await?;
        }
        for client in &rights_changed {
            clients::lock(&mut tx, *client, now).await?;
        }
        jobs::enqueue(&mut tx, &self.jobs, now).await?;
        actions::append(&mut tx, &self.log, now).await?;
        let stored_news = news::append(&mut tx, &self.news, now).await?;

        let concerned: BTreeSet<_> =
            self.news.iter().map(|news| news.client).chain(rights_changed.clone()).collect();
        if !concerned.is_empty() {
            tx.after_commit(async move {
                concerned.into_iter().for_each(|client| accounts.bus.account_changed(client));
                rights_changed.into_iter().for_each(|client| accounts.account_changed(client));
                accounts.push_news(stored_news);
            });
        }
        Ok(tx)
    }
}
