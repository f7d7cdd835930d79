//! `encan serve`

use encan_store::Clock;
use tokio::signal::unix::{SignalKind, signal};

use crate::app::{App, Mode};
use crate::demo;
use crate::platform::settings::Settings;

#[derive(clap::Args)]
pub struct Serve {
    /// Fill an empty store with fictional lots, and run rival bidders
    #[arg(long)]
    pub demo: bool,
}

impl Serve {
    pub async fn run(self, settings: Settings) -> anyhow::Result<()> {
        let (mut terminate, mut interrupt) =
            (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        let app =
            App::start(settings, Clock::default(), if self.demo { Mode::Demo } else { Mode::Normal }).await?;

        // One write: a program that reads only the first line may close the pipe after it.
        let mut greeting = format!("Encan is serving on http://{}", app.address);
        if self.demo {
            greeting.push_str(
                "\n\nThis is a demo: its lots, sellers and rival bidders are fictional. Log in as:",
            );
            greeting.extend(
                demo::LOGINS
                    .iter()
                    .map(|login| format!("\n  {:<28} password {}", login.email, login.password)),
            );
        }
        if app.needs_administrator {
            greeting.push_str("\n\nThis store has no administrator yet. Make one with: encan admin create --email YOUR_ADDRESS");
        }
        let _ = std::io::Write::write_all(&mut std::io::stdout(), (greeting + "\n").as_bytes());

        let outcome = tokio::select! {
            _ = terminate.recv() => Ok(()),
            _ = interrupt.recv() => Ok(()),
            // A server that lives on without it would take no bid, or show a price that no longer moves.
            part = app.first_death() => Err(anyhow::anyhow!("stopped because {part} died; the log has the cause")),
        };
        tracing::info!("stopping");
        app.stop().await;
        outcome
    }
}
