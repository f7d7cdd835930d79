//! What a pushed notice says, if it still holds.

use encan_engine::Book;
use encan_rules::wire::Date;
use encan_rules::{ClientId, Millis, NoticeKind, ProductId, Status, Timestamp};
use serde::{Deserialize, Serialize};

use super::{WebPush, seen};
use crate::accounts::devices::PushTopic;
use crate::accounts::{Account, AccountNews, MailKind, PrivateMessage};
use crate::bidding::plans::{self, PlanExhausted};
use crate::catalogue::Lot;
use crate::notifications::sale_mails::Topic;
use crate::notifications::texts;
use crate::platform::pictures::Size;

/// Of a notice that no sale's end outdates.
const LIFETIME: Millis = Millis::days(1);
/// The most that the services keep a message for.
const LONGEST_LIFETIME: Millis = Millis::days(28);

/// Part of a job, so it can only be added to.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum About {
    Outbid { product: ProductId, version: u64 },
    EndingSoon { product: ProductId },
    Won { product: ProductId, version: u64 },
    PlanExhausted(PlanExhausted),
    Test,
}

/// As the service worker reads it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    kind: &'static str,
    title: String,
    body: String,
    /// A notice replaces the last one with its tag.
    pub tag: String,
    url: String,
    lang: &'static str,
    icon: Option<String>,
    expires_at: Option<Date>,
    sent_at: Date,
}

impl Message {
    pub fn seconds_to_live(&self, now: Timestamp) -> i64 {
        let left = self.expires_at.map_or(LIFETIME, |end| end.0 - now);
        left.min(LONGEST_LIFETIME).whole_seconds().max(0)
    }
}

impl About {
    /// A test has none, and goes to its device whatever that has chosen.
    pub fn topic(&self) -> Option<PushTopic> {
        Some(match self {
            Self::Outbid { .. } => PushTopic::Outbid,
            Self::EndingSoon { .. } => PushTopic::EndingSoon,
            Self::Won { .. } => PushTopic::Won,
            Self::PlanExhausted(_) => PushTopic::PlanExhausted,
            Self::Test => return None,
        })
    }
}

impl WebPush {
    /// `None` if it is no longer true, or a visible tab has shown it.
    pub(super) async fn message(&self, to: &Account, about: &About) -> anyhow::Result<Option<Message>> {
        let (language, texts) = (to.language, texts::of(to.language));
        let plain = |kind, title, body: &str, tag, url| Message {
            kind,
            title,
            body: body.to_owned(),
            tag,
            url,
            lang: language.code(),
            icon: None,
            expires_at: None,
            sent_at: Date(self.clock.now()),
        };
        let (kind, product, topic) = match *about {
            About::Outbid { product, version } => {
                ("outbid", product, Topic::Notice { kind: NoticeKind::Outbid, version })
            }
            About::Won { product, version } => {
                ("won", product, Topic::Notice { kind: NoticeKind::Won, version })
            }
            About::EndingSoon { product } => ("ending_soon", product, Topic::EndingSoon),
            About::PlanExhausted(PlanExhausted { plan, ref name, at, .. }) => {
                let wording = texts::of_topic(language, MailKind::PlanExhausted.into())?;
                let (title, tag) = (wording.subject.replace("{topic}", name), format!("plan-{}", plan.0));
                let message = plain("plan_exhausted", title, &wording.body, tag, plans::page_path(plan));
                return Ok((!self.has_seen_exhaustion(to.id, at).await?).then_some(message));
            }
            About::Test => {
                let (wording, url) = (&texts.test_push, "/mon-compte/mes-encheres".to_owned());
                return Ok(Some(plain(
                    "test",
                    wording.subject.clone(),
                    &wording.body,
                    "test".to_owned(),
                    url,
                )));
            }
        };
        let Some(lot) = self.lot_to_tell_of(to, product, topic).await? else { return Ok(None) };
        let (state, is_running) = (lot.sale.state, lot.sale.state.status != Status::Finished);
        let title = topic
            .wording(texts, lot.sale.conditions)
            .subject
            .replace("{topic}", &lot.listing.description.full_name(language));
        let facts = texts.facts(&state, language, self.time_zone);
        let url = format!("{}{}", lot.listing.page_path, if is_running { "#encherir" } else { "" });
        Ok(Some(Message {
            icon: self.catalogue.links(&lot, Some(to.id)).main_image(Size::Small),
            expires_at: is_running.then_some(state.end_date),
            ..plain(
                kind,
                title,
                &facts[..if is_running { 2 } else { 1 }].join("\n"),
                format!("lot-{product}"),
                url,
            )
        }))
    }

    async fn lot_to_tell_of(
        &self,
        to: &Account,
        product: ProductId,
        topic: Topic,
    ) -> anyhow::Result<Option<Lot>> {
        let read = |book: &Book| {
            let notices = book.notices(to.id, Timestamp(0));
            let notice = notices
                .iter()
                .find(|notice| matches!(topic, Topic::Notice { version, .. } if version == notice.version));
            let is_won = notice.is_some_and(|notice| notice.kind == NoticeKind::Won);
            (is_won || topic.still_holds(to.id, book, self.clock.now()))
                .then(|| (book.snapshot(), notice.map(|notice| notice.id())))
        };
        let Some((sale, id)) = self.engine.read_current(product, read).await? else { return Ok(None) };
        if let Some(id) = id
            && seen::contains(&self.database, to.id, &id).await?
        {
            return Ok(None);
        }
        Ok(Some(Lot { listing: self.catalogue.listing(&sale).await?, sale })
            .filter(|lot| lot.is_visible_to(Some(to))))
    }

    async fn has_seen_exhaustion(&self, owner: ClientId, at: Timestamp) -> sqlx::Result<bool> {
        let first = self.accounts.news_since(owner, at).await?.into_iter().find_map(|news| match news {
            PrivateMessage::Account { id, kind: AccountNews::PlanExhausted } => Some(id),
            _ => None,
        });
        seen::contains(&self.database, owner, &first.unwrap_or_default()).await
    }
}
