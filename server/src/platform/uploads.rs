//! Receiving files. Each goes to disk as it arrives, and into memory only when its turn comes.

use std::fmt::Display;
use std::io::SeekFrom;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use encan_rules::ClientId;
use encan_store::StorageSettings;
use serde::Deserialize;
use tokio::fs::File;
use tokio::io::{AsyncReadExt, AsyncSeekExt, AsyncWriteExt};
use utoipa::IntoParams;

use super::budget::Budget;
use super::error::{Error, ErrorCode};
use super::file_format::FileFormat;
use super::http::Chunks;
use super::pictures;
use super::text;
use super::turns::{Turn, Turns};
use super::workers::Workers;

/// Enough for 10 MiB at 300 kbit/s.
const TIME_LIMIT: Duration = Duration::from_secs(300);
const ARRIVING: usize = 512;
const ARRIVING_PER_ACCOUNT: usize = 32;
const SPOOLED_BYTES: usize = 3 << 30;
const SPOOLED_BYTES_PER_ACCOUNT: usize = 512 << 20;
const IN_MEMORY: usize = 4;
const IN_MEMORY_PER_ACCOUNT: usize = 2;

pub struct Uploads {
    folder: PathBuf,
    arriving: Arc<Budget<ClientId>>,
    spooled: Arc<Budget<ClientId>>,
    in_memory: Turns<ClientId>,
}

pub struct Upload {
    pub content: Bytes,
    _turn: Turn<ClientId>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct FileName {
    /// 255 characters at most.
    file_name: Option<String>,
}

impl Uploads {
    pub fn new(storage: &StorageSettings) -> Self {
        Self {
            folder: storage.dir.clone(),
            arriving: Budget::new(ARRIVING, ARRIVING_PER_ACCOUNT),
            spooled: Budget::new(SPOOLED_BYTES, SPOOLED_BYTES_PER_ACCOUNT),
            in_memory: Turns::new(IN_MEMORY, IN_MEMORY_PER_ACCOUNT),
        }
    }

    pub async fn receive(&self, sender: ClientId, body: Body, max_bytes: usize) -> Result<Upload, Error> {
        let (_place, mut room) = (self.arriving.lease(sender, 1)?, self.spooled.lease(sender, 0)?);
        // It has no name, so that nothing is left of it after a crash.
        let mut file = File::from_std(tempfile::tempfile_in(&self.folder).map_err(cannot_spool)?);
        let mut chunks = Chunks::new(body, max_bytes, TIME_LIMIT);
        while let Some(chunk) = chunks.next().await? {
            room.grow_to(chunks.bytes_read())?;
            file.write_all(&chunk).await.map_err(cannot_spool)?;
        }
        file.flush().await.map_err(cannot_spool)?;

        let turn = self.in_memory.take(sender).await?;
        let mut content = vec![0; chunks.bytes_read()];
        file.seek(SeekFrom::Start(0)).await.map_err(cannot_spool)?;
        file.read_exact(&mut content).await.map_err(cannot_spool)?;
        Ok(Upload { content: content.into(), _turn: turn })
    }
}

fn cannot_spool(error: std::io::Error) -> Error {
    tracing::error!(%error, "cannot keep an upload in the data folder");
    ErrorCode::Unavailable.because("the server has no room for the file; try again in a moment")
}

impl Upload {
    /// Gives it with its format, and the name to keep it under. A phone's HEIC becomes a JPEG.
    pub async fn into_document(
        mut self,
        sent: &FileName,
        workers: &Workers,
    ) -> Result<(Self, FileFormat, String), Error> {
        let name = text::optional_line("fileName", sent.file_name.as_deref(), 255)?.unwrap_or_default();
        let unusable = |cause: &dyn Display| ErrorCode::UnusableFile.because(cause.to_string());
        if pictures::is_heic(&self.content) {
            let convert = move || {
                pictures::heic_to_jpeg(&self.content).map(|jpeg| Self { content: jpeg.into(), ..self })
            };
            self = workers.run(convert).await?.map_err(|cause| unusable(&cause))?;
        }
        let format = FileFormat::of(&self.content).map_err(|cause| unusable(&cause))?;
        Ok((self, format, format.name_file(&name)))
    }
}
