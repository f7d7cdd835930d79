//! Inflicts faults on a cluster, and waits for it to recover.

pub mod schedule;

use std::ops::Range;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde::Serialize;
use strum::VariantArray;
use tokio::time::sleep;

use self::schedule::{PlannedEpisode, PlannedFault};
use crate::clients::Market;
use crate::cluster::{Cluster, Cut, Link, POLL, Part};
use crate::history::{Episode, Fault, NODES, now};

/// After this the cluster is taken never to recover.
const RECOVERY_PATIENCE: Duration = Duration::from_secs(30);
const FIRST_CUT_PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_CUTS: Duration = Duration::from_millis(200);
/// How long before a sale's end a fault strikes, when one ends soon enough.
const BEFORE_AN_END_MS: Range<i64> = 300..2000;
/// Time for the lots of a mass close to be created.
const MASS_CLOSE_NOTICE_MS: i64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    KillNode,
    PauseNode,
    /// For under a second, which the server must bear without calling a timely bid late.
    FreezeAllNodes,
    DeadProxy,
    RestartNats,
    RestartPostgres,
    /// The primary crashes, and its synchronous standby is promoted.
    Failover,
    /// The same, but the former primary lives on, read-only, with the nodes' connections.
    Switchover,
    LockLedger,
    CutBeforeCommit,
    CutAfterCommit,
    SilenceLink,
    MassClose,
}

impl FaultKind {
    fn cut(self) -> Option<Cut> {
        match self {
            Self::CutBeforeCommit => Some(Cut::BeforeCommit),
            Self::CutAfterCommit => Some(Cut::AfterCommit),
            _ => None,
        }
    }

    /// Two faults with the same target are never played together, as one would undo the other.
    fn target(self) -> Option<Part> {
        match self {
            Self::PauseNode | Self::FreezeAllNodes => Some(Part::Node(0)),
            Self::RestartPostgres | Self::Failover | Self::Switchover | Self::LockLedger => {
                Some(Part::Postgres)
            }
            _ => None,
        }
    }

    fn strikes_one_node(self) -> bool {
        matches!(self, Self::KillNode | Self::PauseNode | Self::SilenceLink) || self.cut().is_some()
    }
}

/// Records the episode, and tells whether the cluster recovered. The next one waits for that, so that no
/// fault hides how slow the recovery from another was.
pub async fn play(plan: &PlannedEpisode, cluster: &Cluster<'_>, market: &Market) -> anyhow::Result<bool> {
    let has = |kind| plan.faults.iter().any(|fault| fault.kind == kind);
    let standby = async {
        let is_needed = has(FaultKind::Failover) || has(FaultKind::Switchover);
        if is_needed { cluster.start(Part::OtherPostgres).await } else { Ok(()) }
    };
    tokio::join!(standby, sleep(plan.calm)).0?;
    restart_stopped_nodes(cluster, market).await?;
    let strike_at = if has(FaultKind::MassClose) {
        let end = now() + MASS_CLOSE_NOTICE_MS;
        market.sell_many(end).await?;
        end
    } else {
        let soon = now() + BEFORE_AN_END_MS.start..now() + BEFORE_AN_END_MS.end;
        market.first_end_in(soon).map_or(now(), |end| end - BEFORE_AN_END_MS.start)
    };
    sleep(Duration::from_millis((strike_at - now()).try_into().unwrap_or(0))).await;

    let started_at = now();
    let faults = try_join_all(plan.faults.iter().map(|fault| inflict(fault, cluster))).await?;
    // Only now, since a node that starts without its database exits.
    for killed in plan.faults.iter().filter(|fault| fault.kind == FaultKind::KillNode) {
        cluster.start(Part::Node(killed.node)).await?;
    }
    let ended_at = now();
    market.await_recovery_from(ended_at);
    let deadline = Instant::now() + RECOVERY_PATIENCE;
    while market.recovered_at().is_none() && Instant::now() < deadline {
        restart_stopped_nodes(cluster, market).await?;
        sleep(POLL).await;
    }
    cluster.kill(Part::OtherPostgres).await;
    let (faults, recovered_at) = (faults.into_iter().flatten().collect(), market.recovered_at());
    market.history().episodes.push(Episode { faults, started_at, ended_at, recovered_at });
    Ok(recovered_at.is_some())
}

pub async fn restart_stopped_nodes(cluster: &Cluster<'_>, market: &Market) -> anyhow::Result<()> {
    for (node, status) in cluster.stopped_nodes() {
        market.history().crashes.push(format!("node {node} stopped before {} with {status}", now()));
        cluster.start(Part::Node(node)).await?;
    }
    Ok(())
}

/// `None` for a cut that met no commit, which is not counted as a fault.
async fn inflict(plan: &PlannedFault, cluster: &Cluster<'_>) -> anyhow::Result<Option<Fault>> {
    let &PlannedFault { kind, node, delay, length } = plan;
    sleep(delay).await;
    let (started_at, link) = (now(), &cluster.links[node]);
    match kind {
        FaultKind::KillNode => {
            cluster.kill(Part::Node(node)).await;
            sleep(length).await;
        }
        FaultKind::PauseNode => pause(cluster, node..node + 1, length).await,
        FaultKind::FreezeAllNodes => pause(cluster, 0..NODES, length).await,
        FaultKind::DeadProxy => {
            cluster.set_proxy_up(false).await?;
            sleep(length).await;
            cluster.set_proxy_up(true).await?;
        }
        FaultKind::RestartNats => restart(cluster, Part::Nats, length).await?,
        FaultKind::RestartPostgres => restart(cluster, Part::Postgres, length).await?,
        FaultKind::Failover => {
            cluster.kill(Part::Postgres).await;
            sleep(length).await;
            cluster.promote_standby().await?;
        }
        FaultKind::Switchover => {
            cluster.postgres().set("default_transaction_read_only", "on").await?;
            sleep(length).await;
            cluster.promote_standby().await?;
        }
        FaultKind::LockLedger => {
            let mut connection = cluster.postgres().connect().await?;
            sqlx::raw_sql("BEGIN; LOCK ledger IN SHARE MODE").execute(&mut connection).await?;
            sleep(length).await;
            sqlx::raw_sql("ROLLBACK").execute(&mut connection).await?;
        }
        FaultKind::SilenceLink => {
            link.set_silent(true);
            sleep(length).await;
            link.set_silent(false);
        }
        FaultKind::CutBeforeCommit | FaultKind::CutAfterCommit => {
            if let Some(cut) = kind.cut()
                && !cut_repeatedly(link, cut, length).await
            {
                return Ok(None);
            }
        }
        // Its lots end as the episode begins.
        FaultKind::MassClose => sleep(length).await,
    }
    Ok(Some(Fault { kind, node: kind.strikes_one_node().then_some(node), started_at, ended_at: now() }))
}

async fn pause(cluster: &Cluster<'_>, nodes: Range<usize>, length: Duration) {
    nodes.clone().for_each(|node| cluster.set_paused(node, true));
    sleep(length).await;
    nodes.for_each(|node| cluster.set_paused(node, false));
}

async fn restart(cluster: &Cluster<'_>, part: Part, down_for: Duration) -> anyhow::Result<()> {
    cluster.kill(part).await;
    sleep(down_for).await;
    cluster.start(part).await
}

async fn cut_repeatedly(link: &Link, cut: Cut, length: Duration) -> bool {
    let end = Instant::now() + length;
    if !link.cut(cut, FIRST_CUT_PATIENCE).await {
        return false;
    }
    while Instant::now() + BETWEEN_CUTS < end {
        sleep(BETWEEN_CUTS).await;
        link.cut(cut, end.saturating_duration_since(Instant::now())).await;
    }
    true
}
