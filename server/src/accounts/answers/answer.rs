//! An answer as it is kept. Stored as JSON for a day.

use axum::body::{Body, to_bytes};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use crate::platform::error::Error;
use crate::platform::http::uncached_json;

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Sent(Sent),
    /// The result of this batch, which is not known yet when the answer is kept.
    Batch(i64),
}

#[derive(Serialize, Deserialize)]
pub struct Sent {
    status: u16,
    headers: Vec<(String, String)>,
    body: String,
}

impl Answer {
    pub fn success(reply: &impl Serialize) -> Self {
        // Replies are plain data, which always serialises.
        Self::of(&uncached_json(&()), serde_json::to_string(reply).unwrap_or_default())
    }

    /// Gives the response back, with a copy to keep. Every answer to a write is text.
    pub async fn copy_of(response: Response) -> Result<(Response, Self), Error> {
        let (head, body) = response.into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
        let text = String::from_utf8_lossy(&body).into_owned();
        let response = Response::from_parts(head, Body::from(body));
        let answer = Self::of(&response, text);
        Ok((response, answer))
    }

    fn of(head: &Response, body: String) -> Self {
        let headers = head.headers().iter();
        let headers =
            headers.filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned())));
        Self::Sent(Sent { status: head.status().as_u16(), headers: headers.collect(), body })
    }
}

impl TryFrom<Sent> for Response {
    type Error = Error;

    fn try_from(Sent { status, headers, body }: Sent) -> Result<Self, Error> {
        let head = Response::builder().status(status);
        let head = headers.into_iter().fold(head, |head, (name, value)| head.header(name, value));
        head.body(Body::from(body)).map_err(Error::internal)
    }
}
