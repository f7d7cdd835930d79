//! Receiving files. Each is held in memory as it arrives, so only so many may arrive at once.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use utoipa::IntoParams;

use crate::platform::error::{Error, ErrorCode};
use crate::platform::file_format::FileFormat;
use crate::platform::http::read_body;
use crate::platform::text;
use crate::platform::workers::Busy;

/// Enough for 10 MiB at 300 kbit/s.
const TIME_LIMIT: Duration = Duration::from_secs(300);

pub struct Uploads(Arc<Semaphore>);

pub struct Upload {
    pub content: Bytes,
    _turn: OwnedSemaphorePermit,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct FileName {
    /// 255 characters at most.
    file_name: Option<String>,
}

impl Uploads {
    pub fn at_once(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    pub async fn receive(&self, body: Body, max_bytes: usize) -> Result<Upload, Error> {
        let turn = self.0.clone().try_acquire_owned().map_err(|_| Busy)?;
        Ok(Upload { content: read_body(body, max_bytes, TIME_LIMIT).await?, _turn: turn })
    }
}

impl Upload {
    /// Its format, and the name to keep it under.
    pub fn as_document(&self, sent: &FileName) -> Result<(FileFormat, String), Error> {
        let name = text::optional_line("fileName", sent.file_name.as_deref(), 255)?.unwrap_or_default();
        let format = FileFormat::of(&self.content)
            .map_err(|cause| ErrorCode::UnusableFile.because(cause.to_string()))?;
        Ok((format, format.name_file(&name)))
    }
}
