//! The `staff_news` table: what a seller's staff is told of its sales. A few lots get a mail each, and many get one summary.
//!
//! The news of a day's closes waits for the end of that day, and its later news for an hour. Other news leaves at once,
//! unless there has been much of it within the hour.

use std::collections::{BTreeSet, HashSet};

use encan_rules::{Cents, Millis, Timestamp};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::{ROWS_PER_STATEMENT, Retention, SqlBuilder, from_json, name_of, to_json};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::Payments;
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Audience, MailKind, MailRequest, Tally, UnitOfWork};
use crate::catalogue::sale_days;
use crate::platform::error::Error;

pub const RETENTION: Retention =
    Retention { table: "staff_news", key: "id", outdated: "sent_at < $1", kept_for: Millis::days(1) };
const HOUR: Millis = Millis::seconds(3600);
const LONGEST_HOLD: Millis = Millis::days(1);
/// Of the news that leaves at once.
const MAILS_PER_HOUR: i64 = 20;
const SEPARATE_MAILS: usize = 5;

pub struct StaffNews {
    pub seller: SellerId,
    /// Set for a lot of a day, once it has closed.
    pub day: Option<i64>,
    pub is_held: bool,
    pub mail: MailRequest,
}

#[derive(Serialize, Deserialize)]
pub struct StaffNewsDue(SellerId);

impl Job for StaffNewsDue {
    const KIND: &str = "staff_news_due";
    const AT_ONCE: u32 = 8;
}

#[derive(FromRow)]
struct Row {
    id: i64,
    mail: String,
    sale_day_id: Option<i64>,
}

pub async fn add(work: &mut UnitOfWork, news: Vec<StaffNews>) -> sqlx::Result<()> {
    let (now, mut jobs) = (work.now, BTreeSet::new());
    let due_at = |news: &StaffNews| match news.day {
        _ if news.is_held => now + LONGEST_HOLD,
        Some(_) => now + HOUR,
        None => now,
    };
    for chunk in news.chunks(ROWS_PER_STATEMENT) {
        let mails: Vec<_> = chunk.iter().map(|news| to_json(&news.mail)).collect::<Result<_, _>>()?;
        let insert = SqlBuilder::new(
            work.tx.dialect(),
            "INSERT INTO staff_news (seller_id, mail, sale_day_id, is_held, due_at)",
        );
        let insert = insert.values(chunk.iter().zip(mails), |row, (news, mail)| {
            row.bind(news.seller).bind(mail).bind(news.day).bind(i64::from(news.is_held)).bind(due_at(news))
        });
        insert.execute(&mut *work.tx).await?;
        jobs.extend(chunk.iter().map(|news| (news.seller, due_at(news))));
    }
    jobs.into_iter().for_each(|(seller, time)| work.then_at(&StaffNewsDue(seller), time));
    Ok(())
}

impl Payments {
    /// Sends what waited for the end of this day.
    pub(super) async fn release_staff_news(&self, seller: SellerId, day: i64) -> Result<(), Error> {
        const HELD: &str = " WHERE sent_at IS NULL AND is_held = 1 AND seller_id = ";
        let held = |start: SqlBuilder| start.sql(HELD).bind(seller).and_equal("sale_day_id", Some(day));
        let dialect = self.database.dialect();
        let select = held(SqlBuilder::new(dialect, "SELECT id FROM staff_news")).sql(" LIMIT 1");
        if !select.fetch_rows(self.database.reader()).await?.is_empty() {
            let mut work = self.accounts.begin_work().await?;
            let update =
                SqlBuilder::new(dialect, "UPDATE staff_news SET is_held = 0, due_at = ").bind(work.now);
            held(update).execute(&mut *work.tx).await?;
            work.then(&StaffNewsDue(seller));
            work.commit().await?;
        }
        Ok(())
    }

    async fn summary(
        &self,
        seller: SellerId,
        rows: &[Row],
        mails: &[MailRequest],
    ) -> Result<MailRequest, Error> {
        let mut tally: Vec<Tally> = Vec::new();
        for mail in mails {
            let (name, amount) = (name_of(mail.topic)?, mail.amount.unwrap_or(Cents::ZERO));
            match tally.iter_mut().find(|line| name_of(line.topic).is_ok_and(|other| other == name)) {
                Some(line) => (line.count, line.amount) = (line.count + 1, line.amount + amount),
                None => tally.push(Tally { topic: mail.topic, count: 1, amount }),
            }
        }
        let day = match rows[0].sale_day_id.filter(|day| rows.iter().all(|row| row.sale_day_id == Some(*day)))
        {
            Some(day) => sale_days::get(self.database.reader(), day).await?,
            None => None,
        };
        let name = match day {
            Some(day) => day.title,
            None => sellers::get(self.database.reader(), seller).await?.name,
        };
        Ok(MailRequest {
            tally,
            ..MailRequest::new(Audience::Staff(seller), MailKind::SalesSummary).naming(&name)
        })
    }
}

impl Handler<StaffNewsDue> for Payments {
    async fn handle(&self, job: StaffNewsDue, _: JobIdentity) -> JobResult {
        let (seller, now, reader) = (job.0, self.clock.now(), self.database.reader());
        let due = sqlx::query_scalar(
            "SELECT MAX(is_held) FROM staff_news WHERE seller_id = $1 AND sent_at IS NULL AND due_at <= $2",
        );
        let Some::<i64>(with_held) = due.bind(seller).bind(now).fetch_one(reader).await? else {
            return Ok(Vec::new());
        };
        let sent = sqlx::query_as(
            "SELECT COUNT(*), MAX(sent_at) FROM staff_news WHERE seller_id = $1 AND sent_at > $2 AND sale_day_id IS NULL",
        );
        if let (MAILS_PER_HOUR.., Some::<Timestamp>(last)) =
            sent.bind(seller).bind(now - HOUR).fetch_one(reader).await?
        {
            return Ok(vec![job.due_at(last + HOUR)]);
        }

        let waiting = sqlx::query_as(
            "SELECT id, mail, sale_day_id FROM staff_news WHERE seller_id = $1 AND sent_at IS NULL AND is_held <= $2 ORDER BY id",
        );
        let mut rows: Vec<Row> = waiting.bind(seller).bind(with_held).fetch_all(reader).await?;
        rows.sort_by_key(|row| row.sale_day_id.is_some());
        let (alone, of_days) = rows.split_at(rows.partition_point(|row| row.sale_day_id.is_none()));
        let mut mails = Vec::new();
        for rows in [alone, of_days] {
            let each: Vec<MailRequest> =
                rows.iter().map(|row| from_json(&row.mail)).collect::<Result<_, _>>()?;
            let lots: HashSet<_> = each.iter().map(|mail| mail.product).collect();
            let is_few = rows.len() <= SEPARATE_MAILS && (lots.len() <= 1 || rows[0].sale_day_id.is_none());
            mails.extend(if is_few { each } else { vec![self.summary(seller, rows, &each).await?] });
        }

        let mut work = self.accounts.begin_work().await?;
        for chunk in rows.chunks(ROWS_PER_STATEMENT) {
            let update = SqlBuilder::new(work.tx.dialect(), "UPDATE staff_news SET sent_at = ").bind(now);
            let update = update.sql(" WHERE sent_at IS NULL AND id IN ").list(chunk.iter().map(|row| row.id));
            // Another job has sent some of them since they were read.
            if update.execute(&mut *work.tx).await? != chunk.len() as u64 {
                return Ok(vec![job.due_at(now)]);
            }
        }
        mails.into_iter().for_each(|mail| work.mail(mail));
        work.commit().await?;
        Ok(Vec::new())
    }
}
