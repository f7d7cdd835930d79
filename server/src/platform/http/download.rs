//! A private file, as a reply that a browser saves and never runs.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub content: Body,
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let disposition =
            format!("attachment; filename*=UTF-8''{}", utf8_percent_encode(&self.name, ESCAPED));
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            (header::CONTENT_DISPOSITION, &disposition),
            (header::CACHE_CONTROL, "no-store"),
            (header::CONTENT_SECURITY_POLICY, "sandbox"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, self.content).into_response()
    }
}
