//! Inflicts faults on a cluster, and waits for it to recover.

pub mod schedule;

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde::Serialize;
use tokio::time::sleep;

use self::schedule::{PlannedEpisode, PlannedFault};
use crate::clients::Market;
use crate::cluster::{Cluster, Cut, Link, POLL, Part};
use crate::history::{Episode, Fault, now};

/// After this the cluster is taken never to recover.
const RECOVERY_PATIENCE: Duration = Duration::from_secs(30);
const FIRST_CUT_PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_CUTS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    KillNode,
    PauseNode,
    RestartNats,
    RestartPostgres,
    CutBeforeCommit,
    CutAfterCommit,
    SilenceLink,
}

impl FaultKind {
    pub const ALL: [Self; 7] = [
        Self::KillNode,
        Self::PauseNode,
        Self::RestartNats,
        Self::RestartPostgres,
        Self::CutBeforeCommit,
        Self::CutAfterCommit,
        Self::SilenceLink,
    ];

    fn cut(self) -> Option<Cut> {
        match self {
            Self::CutBeforeCommit => Some(Cut::BeforeCommit),
            Self::CutAfterCommit => Some(Cut::AfterCommit),
            _ => None,
        }
    }

    fn stops_a_node(self) -> bool {
        matches!(self, Self::KillNode | Self::PauseNode)
    }
}

/// Records the episode, and tells whether the cluster recovered. The next one waits for that, so that no
/// fault hides how slow the recovery from another was.
pub async fn play(plan: &PlannedEpisode, cluster: &Cluster<'_>, market: &Market) -> anyhow::Result<bool> {
    sleep(plan.calm).await;
    restart_stopped_nodes(cluster, market, None).await?;
    let started_at = now();
    let faults = try_join_all(plan.faults.iter().map(|fault| inflict(fault, cluster))).await?;
    let ended_at = now();
    market.await_recovery_from(ended_at);

    // A node that starts without its database may give up; a supervisor would start it again.
    let killed = plan.faults.iter().find(|fault| fault.kind == FaultKind::KillNode);
    let excused = killed.filter(|_| plan.faults.len() > 1).map(|fault| fault.node);
    let deadline = Instant::now() + RECOVERY_PATIENCE;
    while market.recovered_at().is_none() && Instant::now() < deadline {
        restart_stopped_nodes(cluster, market, excused).await?;
        sleep(POLL).await;
    }
    let (faults, recovered_at) = (faults.into_iter().flatten().collect(), market.recovered_at());
    market.history().episodes.push(Episode { faults, started_at, ended_at, recovered_at });
    Ok(recovered_at.is_some())
}

pub async fn restart_stopped_nodes(
    cluster: &Cluster<'_>,
    market: &Market,
    excused: Option<usize>,
) -> anyhow::Result<()> {
    for (node, status) in cluster.stopped_nodes() {
        // 1 is the server's orderly refusal to start, unlike a panic or a signal.
        if excused != Some(node) || status.code() != Some(1) {
            market.history().crashes.push(format!("node {node} stopped before {} with {status}", now()));
        }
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
        FaultKind::KillNode => restart(cluster, Part::Node(node), length).await?,
        FaultKind::RestartNats => restart(cluster, Part::Nats, length).await?,
        FaultKind::RestartPostgres => restart(cluster, Part::Postgres, length).await?,
        FaultKind::PauseNode => {
            cluster.set_paused(node, true);
            sleep(length).await;
            cluster.set_paused(node, false);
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
    }
    let node = (!matches!(kind, FaultKind::RestartNats | FaultKind::RestartPostgres)).then_some(node);
    Ok(Some(Fault { kind, node, started_at, ended_at: now() }))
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
