//! A certificate that the operator keeps in files, and replaces while the server runs.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use encan_store::PeriodicTask;

use super::{Certificate, Tls};
use crate::platform::settings::TlsSettings;

pub struct FileWatch {
    tls: Arc<Tls>,
    /// Of the certificate and of its key.
    paths: [String; 2],
    /// What they held when they were last taken. `None` after a failure.
    taken: Option<[Vec<u8>; 2]>,
}

impl FileWatch {
    /// Fails unless the files are good now.
    pub async fn start(tls: Arc<Tls>, settings: &TlsSettings) -> anyhow::Result<Self> {
        let paths = [settings.certificate_file.clone(), settings.key_file.clone()];
        let mut watch = Self { tls, paths, taken: None };
        watch.take_if_changed().await?;
        Ok(watch)
    }

    async fn take_if_changed(&mut self) -> anyhow::Result<()> {
        let (taken, [certificate, key]) = (self.taken.take(), &self.paths);
        let read = async |path| tokio::fs::read(path).await.with_context(|| format!("cannot read {path}"));
        let content = [read(certificate).await?, read(key).await?];
        if taken.as_ref() != Some(&content) {
            let found = Certificate::from_pem(&content[0], &content[1]);
            let found = found.with_context(|| format!("cannot serve {certificate} with {key}"))?;
            let now = self.tls.clock.now();
            let is_no_worse =
                found.validity.includes(now) || !self.tls.validity().is_some_and(|own| own.includes(now));
            ensure!(is_no_worse, "the certificate in {certificate} has expired, or is not valid yet");
            self.tls.install(found)?;
        }
        self.taken = Some(content);
        Ok(())
    }
}

impl PeriodicTask for FileWatch {
    const NAME: &str = "reading the certificate";
    const PERIOD: Duration = Duration::from_secs(1);
    type Error = anyhow::Error;

    /// The former certificate stays in use while the files are bad, as they are between the writing of the two.
    async fn run(&mut self) -> anyhow::Result<()> {
        let was_good = self.taken.is_some();
        let outcome = self.take_if_changed().await.inspect_err(|error| self.tls.note_problem(error));
        // One line in the log is enough.
        if was_good { outcome } else { Ok(()) }
    }
}
