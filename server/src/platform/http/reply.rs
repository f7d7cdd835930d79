//! Successful replies, in their envelope.

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::platform::error::Error;

pub type ApiResult<T> = Result<Reply<T>, Error>;

#[derive(Serialize, ToSchema)]
pub struct Reply<T> {
    success: bool,
    value: T,
}

/// The value of a reply that has nothing to add.
#[derive(Serialize, ToSchema)]
pub struct Done {}

impl<T> From<T> for Reply<T> {
    fn from(value: T) -> Self {
        Self { success: true, value }
    }
}

impl<T: Serialize> IntoResponse for Reply<T> {
    fn into_response(self) -> Response {
        uncached_json(&self)
    }
}

/// A cached price is a wrong price, and most other replies are private.
pub fn uncached_json(body: &impl Serialize) -> Response {
    let mut json = Vec::with_capacity(640);
    if let Err(error) = serde_json::to_writer(&mut json, body) {
        tracing::error!(%error, "cannot write a reply");
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    }
    let mut response = Response::new(Body::from(json));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
