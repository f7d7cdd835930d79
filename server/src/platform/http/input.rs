//! Extractors that refuse bad input in the API's own envelope, naming the cause.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use bytes::Bytes;
use cookie::Cookie;
use encan_store::Paging;
use serde::de::DeserializeOwned;
use utoipa::PartialSchema;
use utoipa::openapi::{RefOr, Schema};

use super::read_body;
use crate::platform::error::{Error, ErrorCode};

/// The longest description takes under half of this.
const MAX_JSON_BYTES: usize = 256 * 1024;
const JSON_TIMEOUT: Duration = Duration::from_secs(30);

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub fn read_cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lists = headers.get_all(header::COOKIE).iter().filter_map(|list| list.to_str().ok());
    let mut cookies = lists.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

pub struct Json<T>(pub T);

/// A body to be read as more than one type. Serde's `flatten` cannot do it: it would lose the exact
/// text of amounts.
pub struct JsonBody(pub Bytes);

impl JsonBody {
    pub async fn receive(head: &Parts, body: Body) -> Result<Self, Error> {
        read_body(head, body, MAX_JSON_BYTES, JSON_TIMEOUT).await.map(Self)
    }

    /// The fields that `T` does not describe, and that reading it would pass over.
    pub fn fields_outside<T: PartialSchema>(&self) -> Result<BTreeMap<String, serde_json::Value>, Error> {
        fn describes(schema: &RefOr<Schema>, field: &str) -> bool {
            match schema {
                RefOr::T(Schema::Object(object)) => object.properties.contains_key(field),
                RefOr::T(Schema::AllOf(parts)) => parts.items.iter().any(|part| describes(part, field)),
                _ => false,
            }
        }
        let (schema, mut sent) = (T::schema(), self.read::<BTreeMap<String, _>>()?);
        sent.retain(|field, _| !describes(&schema, field));
        Ok(sent)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_slice(&self.0).map_err(|error| {
            // Tracking the path costs allocations, so only a body that is known to be bad pays for it.
            let retried =
                serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(&self.0));
            match retried {
                Err(located) if error.is_data() && located.path().iter().len() > 0 => {
                    Error::invalid(&located.path().to_string(), error)
                }
                _ => ErrorCode::InvalidRequest.because(format!("invalid JSON body: {error}")),
            }
        })
    }
}

impl<S: Sync> FromRequest<S> for JsonBody {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self, Error> {
        let (head, body) = request.into_parts();
        Self::receive(&head, body).await
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self, Error> {
        JsonBody::from_request(request, state).await?.read().map(Self)
    }
}

pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0))
            .map_err(|rejection| ErrorCode::InvalidRequest.because(rejection.body_text()))
    }
}

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|rejection| ErrorCode::InvalidRequest.because(rejection.body_text()))
    }
}

/// The `take` and `skip` of the query.
pub struct Paged(pub Paging);

impl<S: Sync> FromRequestParts<S> for Paged {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        match Query::<Paging>::from_request_parts(parts, state).await?.0 {
            Paging { take: 0, .. } => Err(Error::invalid("take", "must be 1 or more")),
            paging => Ok(Self(paging.capped())),
        }
    }
}
