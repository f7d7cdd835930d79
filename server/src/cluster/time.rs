//! One clock for all nodes: PostgreSQL's.

use std::time::Duration;

use encan_rules::{Millis, Timestamp};
use encan_store::{Clock, Database, Dialect, PeriodicTask};

/// No machine's clock is taken to be wrong by less than this.
const TOLERANCE: Millis = Millis(5);
const WORTH_A_WARNING: Millis = Millis::seconds(1);

pub struct ClockCorrection {
    pub database: Database,
    pub clock: Clock,
}

impl PeriodicTask for ClockCorrection {
    const NAME: &str = "clock correction";
    const PERIOD: Duration = Duration::from_secs(5);
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        if self.database.dialect() == Dialect::Sqlite {
            return Ok(());
        }
        let mut connection = self.database.reader().acquire().await?;
        let query = sqlx::query_scalar("SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)");
        let (asked, theirs, answered) =
            (Clock::system_time(), query.fetch_one(&mut *connection).await?, Clock::system_time());
        if let Some(correction) = corrected(self.clock.correction(), asked, Timestamp(theirs), answered) {
            if (correction.0 - self.clock.correction().0).abs() > WORTH_A_WARNING.0 {
                tracing::warn!(
                    behind_ms = correction.0,
                    "this machine's clock differs from the database's, which is followed"
                );
            }
            self.clock.correct(correction);
        }
        Ok(())
    }
}

/// The database read its clock between the question and the answer. A correction that fits that
/// stays, so a slow answer proves little and changes nothing.
fn corrected(present: Millis, asked: Timestamp, theirs: Timestamp, answered: Timestamp) -> Option<Millis> {
    let (least, most) = (theirs - answered, theirs - asked);
    let fits = (least.0 - TOLERANCE.0..=most.0 + TOLERANCE.0).contains(&present.0);
    (!fits).then(|| Millis(least.0.midpoint(most.0)))
}

#[cfg(test)]
mod tests {
    use super::{Millis, Timestamp, corrected};

    #[test]
    fn a_clock_moves_only_when_the_database_proves_it_wrong() {
        let after = |present, asked, theirs, answered| {
            corrected(Millis(present), Timestamp(asked), Timestamp(theirs), Timestamp(answered))
                .map(|correction| correction.0)
        };
        assert_eq!(after(0, 1000, 1001, 1002), None);
        assert_eq!(after(0, 1000, 1001, 4000), None, "a slow answer");
        assert_eq!(after(0, 1000, 61_001, 1002), Some(60_000));
        assert_eq!(after(60_000, 1000, 61_003, 1002), None);
        assert_eq!(after(60_000, 9000, 8001, 9002), Some(-1000));
    }
}
