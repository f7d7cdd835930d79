//! Reads the rest of a request's body after it has been answered, as when an upload is refused at its first line.
//!
//! Hanging up on a client that is still sending makes it lose the answer, and a proxy then counts the node as failed.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::http::header::EXPECT;
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::Request;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use tokio::runtime::Handle;
use tokio::time::timeout;

/// Above the largest upload.
const MAX_BYTES: usize = 128 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(30);
const SILENCE_LIMIT: Duration = Duration::from_secs(5);

pub struct Lingering {
    /// `None` once it has ended.
    body: Option<Incoming>,
    /// Its client sends nothing until the body is first asked for.
    awaits_consent: bool,
}

pub fn wrap(request: Request<Incoming>) -> Request<Lingering> {
    let awaits_consent = request.headers().contains_key(EXPECT);
    request.map(|body| Lingering { body: Some(body), awaits_consent })
}

impl Body for Lingering {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        self.awaits_consent = false;
        let Some(body) = &mut self.body else { return Poll::Ready(None) };
        let frame = ready!(Pin::new(body).poll_frame(context));
        self.body.take_if(|_| !matches!(frame, Some(Ok(_))));
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.as_ref().is_none_or(Body::is_end_stream)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map_or(SizeHint::with_exact(0), Body::size_hint)
    }
}

impl Drop for Lingering {
    fn drop(&mut self) {
        if let Some(body) = self.body.take().filter(|body| !body.is_end_stream() && !self.awaits_consent)
            && let Ok(runtime) = Handle::try_current()
        {
            runtime.spawn(async { timeout(TIME_LIMIT, discard(body)).await });
        }
    }
}

async fn discard(mut body: Incoming) {
    let mut bytes = 0;
    while bytes < MAX_BYTES
        && let Ok(Some(Ok(frame))) = timeout(SILENCE_LIMIT, body.frame()).await
    {
        bytes += frame.data_ref().map_or(0, Bytes::len);
    }
}
