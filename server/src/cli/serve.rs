//! `encan serve`

use tokio::signal::unix::{SignalKind, signal};

use crate::app::{App, Mode};
use crate::demo;
use crate::platform::clock::Clock;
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

        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
        app.stop().await;
        Ok(())
    }
}
