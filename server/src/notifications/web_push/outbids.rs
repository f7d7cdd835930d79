//! Outbid notices leave from memory, on the node that took the bid, since a job would wait and would cost each bid a
//! write. If that node dies first, the mail still goes.

use std::sync::Arc;

use encan_engine::{Change, Notice, Observer};
use encan_push::Served;
use encan_rules::NoticeKind;
use encan_store::{Dialect, jobs};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use super::{About, PushDue, WebPush, seen};

/// Further ones are dropped.
pub const QUEUE: usize = 10_000;
const AT_ONCE: usize = 128;

impl Observer for WebPush {
    fn committed(&self, changes: &[Change]) {
        for notice in changes.iter().flat_map(|change| &change.notices) {
            let is_wanted = notice.kind == NoticeKind::Outbid && self.may_be_subscribed(notice.client);
            if is_wanted && self.outbids.try_send(*notice).is_err() {
                self.metrics.web_pushes.count("dropped");
            }
        }
    }

    fn caught_up(&self, _: &Change) {}
}

pub async fn send_all(push: Arc<WebPush>, mut waiting: mpsc::Receiver<Notice>) {
    let send = |notice| {
        let push = push.clone();
        async move {
            if let Err(error) = push.send_outbid(notice).await {
                tracing::warn!(error = format_args!("{error:#}"), "cannot push an outbid notice");
            }
        }
    };
    stream::poll_fn(move |context| waiting.poll_recv(context)).for_each_concurrent(AT_ONCE, send).await;
}

impl WebPush {
    async fn send_outbid(&self, Notice { client, product, version, time, .. }: Notice) -> anyhow::Result<()> {
        // On PostgreSQL, his tab may have its socket on another node.
        if self.database.dialect() == Dialect::Postgres || self.presence.has(Served::Client(client)) {
            tokio::time::sleep(self.clock.until(time + seen::WITHIN)).await;
        }
        let retries =
            self.send(&PushDue { client, about: About::Outbid { product, version }, device: None }).await?;
        if !retries.is_empty() {
            let mut tx = self.database.begin().await?;
            jobs::enqueue(&mut tx, &retries, self.clock.now()).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
