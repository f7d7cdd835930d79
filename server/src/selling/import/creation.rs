//! Creates the lots of a file that was found good, a few at a time.
//!
//! An import's count advances in the transaction that creates its lots. So whoever takes it up, after a
//! crash or at the same time as another, goes on from the right row.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use bytes::Bytes;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, Timestamp};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::{Clock, Database, Dialect, Retention, from_name, name_of};
use serde::{Deserialize, Serialize};
use sqlx::{Any, Executor};
use utoipa::ToSchema;

use super::duplicates::InUse;
use super::reading::{ReadLot, Reading};
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Accounts, UnitOfWork};
use crate::catalogue::Fees;
use crate::catalogue::inventory::{self, Filter, Identifier};
use crate::catalogue::products;
use crate::payments::IdentityCheck;
use crate::platform::error::Error;
use crate::platform::files::Files;
use crate::platform::http::JsonBody;
use crate::platform::settings::SaleSettings;
use crate::selling::batch::{self, ActionKind, Plan};
use crate::selling::lot_form::{LotForm, Publication};
use crate::selling::{Selling, publish};
use encan_rules::VatRegime;

/// On SQLite, bids wait for each transaction.
const LOTS_PER_COMMIT: usize = 100;
/// Well within what a job is allowed.
const TURN: Duration = Duration::from_secs(20);
/// How long a server leaves the command to do its own import.
const HEAD_START: Millis = Millis::seconds(10);
/// He has no account.
const OPERATOR: ClientId = ClientId(0);
pub const RETENTION: Retention = Retention {
    table: "imports",
    key: "id",
    outdated: "done >= total AND created_at < $1",
    kept_for: Millis::days(90),
};

#[derive(Serialize, Deserialize)]
pub struct CreateLots {
    import: i64,
}

impl Job for CreateLots {
    const KIND: &str = "import_lots";
    const AT_ONCE: u32 = 2;
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportProgress {
    pub import_id: i64,
    file_name: String,
    publication: Publication,
    pub total: usize,
    /// Rows dealt with so far: those created and those skipped.
    pub done: usize,
    pub created: usize,
    /// Rows that one of the seller's lots stands for already.
    pub skipped: usize,
    /// Whether every new lot is there. The lots that an update changes have a progress of their own.
    is_finished: bool,
    /// For an update that changes lots: its id among the actions on lots.
    #[schema(required)]
    pub action_id: Option<i64>,
    date: Date,
    #[serde(skip)]
    pub seller: SellerId,
    #[serde(skip)]
    lots_key: String,
}

/// What a staged line holds besides its lot's form.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StagedKey {
    import_key: Option<String>,
}

pub struct Order<'a> {
    pub seller: SellerId,
    pub file_name: &'a str,
    /// The time at which the rows were judged, and so at which the lots are created.
    pub read_at: Timestamp,
}

/// An import whose new lots are in the file store, but which nothing refers to yet.
pub struct Staged<'a> {
    order: Order<'a>,
    lots_key: String,
    total: usize,
    existing: usize,
}

pub struct Importer<'a> {
    pub database: &'a Database,
    pub files: &'a Files,
    pub settings: &'a SaleSettings,
    pub clock: &'a Clock,
}

impl Selling {
    pub(super) fn importer(&self) -> Importer<'_> {
        Importer {
            database: &self.database,
            files: &self.files,
            settings: &self.settings,
            clock: &self.clock,
        }
    }
}

impl Handler<CreateLots> for Selling {
    async fn handle(&self, job: CreateLots, _: JobIdentity) -> JobResult {
        let started = Instant::now();
        let go_on = |_: &ImportProgress| {
            self.engine.reschedule();
            started.elapsed() < TURN
        };
        let progress = self.importer().advance(job.import, go_on).await?;
        Ok(Vec::from_iter((!progress.is_finished).then(|| job.due_at(self.clock.now()))))
    }
}

impl ImportProgress {
    pub async fn find(
        database: impl Executor<'_, Database = Any>,
        import: i64,
    ) -> sqlx::Result<Option<Self>> {
        type Row = (SellerId, String, String, String, i64, i64, i64, Date, Option<i64>);
        let select = sqlx::query_as::<_, Row>(
            "SELECT seller_id, file_name, lots_key, publication, total, done, skipped, created_at, batch_id \
             FROM imports WHERE id = $1",
        );
        let progress =
            |(seller, file_name, lots_key, publication, total, done, skipped, date, action_id): Row| {
                Ok(Self {
                    import_id: import,
                    file_name,
                    publication: from_name(publication)?,
                    total: total as usize,
                    done: done as usize,
                    created: (done - skipped) as usize,
                    skipped: skipped as usize,
                    is_finished: done >= total,
                    action_id,
                    date,
                    seller,
                    lots_key,
                })
            };
        select.bind(import).fetch_optional(database).await?.map(progress).transpose()
    }
}

impl Staged<'_> {
    /// Once this commits, every lot will be created, and those of `update` changed.
    pub async fn record(
        self,
        work: &mut UnitOfWork,
        publication: Publication,
        update: Plan,
        job_delay: Millis,
    ) -> sqlx::Result<i64> {
        let Order { seller, file_name, read_at } = self.order;
        let mut batch = None;
        if !update.lots.is_empty() {
            batch = Some(update.store(work, Some(ActionKind::Import), job_delay).await?.action_id);
        }
        let insert = sqlx::query_scalar(
            "INSERT INTO imports (seller_id, file_name, lots_key, publication, total, done, skipped, created_at, batch_id) \
             VALUES ($1, $2, $3, $4, $5, $6, $6, $7, $8) RETURNING id",
        );
        let insert = insert.bind(seller).bind(file_name).bind(self.lots_key).bind(name_of(publication)?);
        let insert = insert.bind(self.total as i64).bind(self.existing as i64).bind(read_at);
        let import = insert.bind(batch).fetch_one(&mut *work.tx).await?;
        work.then_at(&CreateLots { import }, read_at + job_delay);
        Ok(import)
    }
}

impl Importer<'_> {
    pub async fn in_use(&self, seller: SellerId) -> sqlx::Result<InUse> {
        let (mut in_use, mut unkeyed) = (InUse::default(), Vec::new());
        let mut lots =
            (Filter { seller: Some(seller), ..Filter::default() }).identities(self.database).await?;
        lots.sort_by_key(|lot| lot.is_finished == 0);
        for lot in lots {
            unkeyed.extend((lot.reference.is_none() && lot.import_key.is_none()).then_some(lot.id));
            match lot.reference {
                Some(reference) => in_use.references.entry(reference).or_default().push(lot.id),
                None => _ = in_use.without_reference.insert(lot.id),
            }
            in_use.import_keys.extend(lot.import_key);
            in_use.names.insert(lot.name);
        }
        in_use.add_unkeyed(&products::descriptions(self.database, &unkeyed).await?);
        Ok(in_use)
    }

    pub(super) async fn stage<'a>(&self, reading: &Reading, order: Order<'a>) -> Result<Staged<'a>, Error> {
        let line = |lot: &ReadLot| match &lot.import_key {
            Some(key) => [format!(r#"{{"importKey":"{key}","#).as_bytes(), &lot.body[1..]].concat(),
            None => lot.body.to_vec(),
        };
        let new: Vec<_> = reading.lots.iter().filter(|lot| !lot.exists).map(line).collect();
        let lots_key = Files::new_key("imports");
        self.files.put(&lots_key, new.join(&b'\n').into()).await?;
        Ok(Staged { order, lots_key, total: reading.lots.len(), existing: reading.existing_count() })
    }

    /// For a file whose new lots are to be published. It is asked before any is created.
    pub async fn check_identities(&self, reading: &Reading, order: &Order<'_>) -> Result<(), Error> {
        let seller = sellers::get(self.database.reader(), order.seller).await?;
        let known = IdentityCheck::of(&mut *self.database.reader().acquire().await?, &seller).await?;
        if known.missing(VatRegime::Standard, Fees::of(&seller, self.settings)).is_none() {
            return Ok(());
        }
        reading.lots.iter().filter(|lot| !lot.exists).try_for_each(|lot| {
            LotForm::read(&JsonBody(lot.body.clone()), self.settings, order.read_at)?.check_identities(
                &known,
                &seller,
                self.settings,
            )
        })
    }

    /// The operator's new lots need no moderator. Should the command be stopped, a server finishes its import.
    pub async fn start_as_operator(
        &self,
        accounts: &Arc<Accounts>,
        reading: &mut Reading,
        order: Order<'_>,
        publish: bool,
    ) -> anyhow::Result<i64> {
        let publication = if publish { Publication::Published } else { Publication::Draft };
        if publish {
            self.check_identities(reading, &order).await?;
        }
        let lots = std::mem::take(&mut reading.changed);
        let update = Plan { actor: OPERATOR, seller: Some(order.seller), order: batch::Order::Update, lots };
        let staged = self.stage(reading, order).await?;
        let mut work = accounts.begin_work().await?;
        let import = staged.record(&mut work, publication, update, HEAD_START).await?;
        work.commit().await?;
        Ok(import)
    }

    /// Creates lots until all are there, or until `go_on`, which is asked after each commit, says no.
    pub async fn advance(
        &self,
        import: i64,
        mut go_on: impl FnMut(&ImportProgress) -> bool,
    ) -> anyhow::Result<ImportProgress> {
        let current = async || {
            ImportProgress::find(self.database.reader(), import).await?.context("there is no such import")
        };
        // In this order, since another runner deletes the file once it has finished.
        let stored = self.files.get(&current().await?.lots_key).await;
        let mut progress = current().await?;
        let stored = if progress.is_finished { Bytes::new() } else { stored? };
        let lots: Vec<_> = stored.split(|byte| *byte == b'\n').map(|lot| stored.slice_ref(lot)).collect();
        while !progress.is_finished {
            // The rows that were there from the first count as done, and are not in the file.
            let first = lots.len().checked_sub(progress.total - progress.done).context("lots are missing")?;
            let started = Instant::now();
            self.create(&progress, &lots[first..lots.len().min(first + LOTS_PER_COMMIT)]).await?;
            if self.database.dialect() == Dialect::Sqlite {
                // Another process only tries the lock now and then, and would never find it free.
                tokio::time::sleep(started.elapsed() / 2).await;
            }
            progress = current().await?;
            if !go_on(&progress) {
                break;
            }
        }
        if progress.is_finished {
            self.files.delete(&progress.lots_key).await?;
        }
        Ok(progress)
    }

    /// Does nothing if another runner has gone past `from`.
    async fn create(&self, from: &ImportProgress, bodies: &[Bytes]) -> Result<(), Error> {
        let read_at = from.date.0;
        let read = |body: &Bytes| {
            let body = JsonBody(body.clone());
            Ok((LotForm::read(&body, self.settings, read_at)?, body.read::<StagedKey>()?.import_key))
        };
        let mut forms = bodies.iter().map(read).collect::<Result<Vec<_>, Error>>()?;

        let mut tx = self.database.begin().await?;
        let seller = sellers::lock(&mut tx, from.seller).await?;
        // A colleague may have imported the same file since it was read.
        for identifier in [Identifier::Reference, Identifier::ImportKey] {
            let own = |(form, key): &(LotForm, Option<String>)| match identifier {
                Identifier::Reference => form.description.reference.clone(),
                Identifier::ImportKey => key.clone(),
            };
            let values: Vec<_> = forms.iter().filter_map(own).collect();
            let in_use = inventory::in_use(&mut tx, seller.id, identifier, &values).await?;
            forms.retain(|form| !own(form).is_some_and(|own| in_use.contains(&own)));
        }
        let claim = sqlx::query(
            "UPDATE imports SET done = done + $3, skipped = skipped + $4 WHERE id = $1 AND done = $2",
        );
        let claim = claim.bind(from.import_id).bind(from.done as i64).bind(bodies.len() as i64);
        if claim.bind((bodies.len() - forms.len()) as i64).execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(tx.rollback().await?);
        }
        if from.publication == Publication::Submitted && !forms.is_empty() {
            publish::alert_moderators(&mut tx, &seller, self.clock.now()).await?;
        }
        let mut created = Vec::new();
        for (form, import_key) in forms {
            let product = form.store(&mut tx, &seller, from.publication, self.settings, read_at).await?;
            if let Some(key) = import_key {
                inventory::set_import_key(&mut tx, product, &key).await?;
            }
            created.push(product);
        }
        // They are dated from the reading, which may be long ago for whoever asks what has changed.
        if !created.is_empty() {
            products::note_changed(&mut tx, &created, self.clock.now()).await?;
        }
        Ok(tx.commit().await?)
    }
}
