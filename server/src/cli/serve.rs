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
    /// Serve HTTPS at this name, on port 443, with a certificate from Let's Encrypt. It may be repeated
    #[arg(long = "domain", value_name = "NAME")]
    domains: Vec<String>,
    /// Accept the certificate authority's terms: https://letsencrypt.org/repository/
    #[arg(long)]
    accept_terms: bool,
}

impl Serve {
    /// The flags that stand for settings, as the environment would give them.
    pub fn overrides(&self) -> impl Iterator<Item = (String, String)> {
        let domains =
            (!self.domains.is_empty()).then(|| ("DOMAINS", serde_json::json!(self.domains).to_string()));
        let consent = self.accept_terms.then(|| ("ACCEPT_TERMS", true.to_string()));
        domains.into_iter().chain(consent).map(|(key, value)| (format!("ENCAN_TLS__{key}"), value))
    }

    pub async fn run(self, mut settings: Settings) -> anyhow::Result<()> {
        // The allocator asks for pages of 2 MB. Clearing one, above all in a virtual machine, stops a bid for up to 40 ms.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
        let (mut terminate, mut interrupt) =
            (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        let mode = if self.demo { Mode::Demo } else { Mode::Normal };
        let mut app = App::start(settings.clone(), Clock::default(), mode).await?;
        settings.server.listen = app.address;

        // One write: a program that reads only the first line may close the pipe after it.
        let mut greeting = format!("Encan is serving on {}", settings.url_at(app.address));
        if let Some(domain) = settings.tls.domains.first() {
            greeting.push_str(&format!(
                "\n\nIt gets its certificate for https://{domain} by itself. The log says how that goes."
            ));
        }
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

        let outcome = loop {
            tokio::select! {
                _ = terminate.recv() => break Ok(()),
                _ = interrupt.recv() => break Ok(()),
                // A server that lives on without it would take no bid, or show a price that no longer moves.
                part = app.first_death() => break Err(anyhow::anyhow!("stopped because {part} died; the log has the cause")),
                () = app.store_went_back() => {}
            }
            tracing::warn!("starting again, because the store no longer has what this node remembers");
            app.stop().await;
            app = App::start(settings.clone(), Clock::default(), mode).await?;
        };
        tracing::info!("stopping");
        app.stop().await;
        outcome
    }
}
