//! The folder of `.eml` files that stands in for a mail server.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use encan_store::StorageSettings;
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

const MAILS_KEPT: usize = 1000;

#[derive(Clone)]
pub struct MailFolder(PathBuf);

impl MailFolder {
    pub fn new(storage: &StorageSettings) -> Self {
        Self(storage.dir.join("mail"))
    }

    /// Names must sort by age.
    pub(super) async fn write(&self, name: String, message: Vec<u8>) -> io::Result<()> {
        let folder = self.clone();
        let write = move || {
            fs::create_dir_all(&folder.0)?;
            // Readable by its owner alone, as it may hold a link that resets a password.
            let mut file = NamedTempFile::new_in(&folder.0)?;
            file.write_all(&message)?;
            file.persist(folder.0.join(name + ".eml"))?;
            for old in folder.newest_first()?.iter().skip(MAILS_KEPT) {
                // Another write may be removing it too.
                let _ = fs::remove_file(old);
            }
            Ok(())
        };
        spawn_blocking(write).await?
    }

    /// The raw messages, newest first.
    pub async fn read(&self, limit: usize) -> io::Result<Vec<Vec<u8>>> {
        let folder = self.clone();
        spawn_blocking(move || folder.newest_first()?.iter().take(limit).map(fs::read).collect()).await?
    }

    fn newest_first(&self) -> io::Result<Vec<PathBuf>> {
        let mut paths = match fs::read_dir(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?,
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "eml"));
        paths.sort_by(|a, b| b.cmp(a));
        Ok(paths)
    }
}
