//! Reading a request's body within limits of size, time and memory.

use std::time::Duration;

use axum::body::Body;
use axum::http::request::Parts;
use bytes::Bytes;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::address::{ClientAddress, peer};
use super::connection_limits::FREE_BYTES;
use crate::platform::error::{Error, ErrorCode};

/// How long a body may bring nothing, however much time it has left.
const SILENCE_LIMIT: Duration = Duration::from_secs(30);

pub struct Chunks {
    body: Body,
    bytes_read: usize,
    max_bytes: usize,
    deadline: Instant,
}

impl Chunks {
    pub fn new(body: Body, max_bytes: usize, time_limit: Duration) -> Self {
        Self { body, bytes_read: 0, max_bytes, deadline: Instant::now() + time_limit }
    }

    pub fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    pub async fn next(&mut self) -> Result<Option<Bytes>, Error> {
        let frame = timeout_at(self.deadline.min(Instant::now() + SILENCE_LIMIT), self.body.frame()).await;
        let frame =
            frame.map_err(|_| ErrorCode::RequestTimeout.because("the body took too long to arrive"))?;
        let frame = frame.transpose();
        let frame = frame
            .map_err(|error| ErrorCode::InvalidRequest.because(format!("cannot read the body: {error}")))?;
        let chunk = frame.map(|frame| frame.into_data().unwrap_or_default());
        self.bytes_read += chunk.as_ref().map_or(0, Bytes::len);
        if self.bytes_read <= self.max_bytes {
            return Ok(chunk);
        }
        Err(ErrorCode::TooLarge.because(match self.max_bytes >> 20 {
            0 => format!("the body is over {} KiB", self.max_bytes >> 10),
            mebibytes => format!("the body is over {mebibytes} MiB"),
        }))
    }
}

/// A long body counts against the memory for requests, for as long as any of it is kept.
pub async fn read_body(
    head: &Parts,
    body: Body,
    max_bytes: usize,
    time_limit: Duration,
) -> Result<Bytes, Error> {
    struct Leased<L>(Vec<u8>, L);
    impl<L> AsRef<[u8]> for Leased<L> {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    let (mut chunks, mut content, mut lease) = (Chunks::new(body, max_bytes, time_limit), Vec::new(), None);
    while let Some(chunk) = chunks.next().await? {
        content.extend_from_slice(&chunk);
        match &mut lease {
            None if content.len() <= FREE_BYTES => {}
            None => {
                lease = Some(peer(head)?.permit.lease_memory(ClientAddress::of(head)?, content.capacity())?)
            }
            Some(lease) => lease.grow_to(content.capacity())?,
        }
    }
    Ok(if lease.is_some() { Bytes::from_owner(Leased(content, lease)) } else { content.into() })
}
