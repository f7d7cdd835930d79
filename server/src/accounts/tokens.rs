//! Signed tokens (JWT, HS256). Each is good for one purpose only.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId, Timestamp};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::AuthError;
use super::sessions::SessionId;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::secret;
use crate::platform::settings::Settings;

const CACHED_TOKENS: usize = 10_000;

/// What a token allows, and what it dies with.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "use", content = "bind", rename_all = "snake_case")]
pub enum Purpose {
    Access(SessionId),
    Refresh(SessionId),
    /// Bound to the address, so that it cannot validate another.
    ValidateEmail(Fingerprint),
    ResetPassword(Fingerprint),
    /// Marks a browser from which somebody has logged in with this address. It opens nothing.
    Device(Fingerprint),
    /// Stands for the client in the address of this lot's files, where no header can be sent.
    LotFiles(ProductId),
}

pub fn invalid_link() -> Error {
    ErrorCode::InvalidToken.because("this link is not valid, or has expired")
}

/// Stands for a text without showing it to whoever reads the token.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(text)[..15]))
    }
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    /// In seconds.
    exp: i64,
    #[serde(flatten)]
    purpose: Purpose,
}

#[derive(Serialize, ToSchema)]
pub struct Token {
    pub token: String,
    pub expires: Date,
}

#[derive(Clone)]
pub struct Grant {
    pub client: ClientId,
    pub purpose: Purpose,
    pub expires_at: Timestamp,
}

pub struct Tokens {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
    /// Tokens whose signature held. A bidder sends the same one with every bid.
    verified: Cache<String, Grant>,
}

impl Tokens {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let secret = secret::load(settings)?;
        let mut validation = Validation::new(Algorithm::HS256);
        // The library would read the system's clock, and allow a minute's leeway.
        validation.validate_exp = false;
        Ok(Self {
            encoding: EncodingKey::from_secret(secret.as_bytes())?,
            decoding: DecodingKey::from_secret(secret.as_bytes())?,
            validation,
            verified: Cache::new(CACHED_TOKENS),
        })
    }

    pub(super) fn issue(
        &self,
        client: ClientId,
        purpose: Purpose,
        expires_at: Timestamp,
    ) -> anyhow::Result<Token> {
        let claims = Claims { sub: client.to_string(), exp: expires_at.0 / 1000, purpose };
        let token = jsonwebtoken::encode(&Header::default(), &claims, &self.encoding)?;
        Ok(Token { token, expires: Date(Timestamp(claims.exp * 1000)) })
    }

    pub(super) fn read(&self, token: &str, now: Timestamp) -> Result<Grant, AuthError> {
        let grant = self.read_even_expired(token)?;
        if grant.expires_at <= now { Err(AuthError::Expired) } else { Ok(grant) }
    }

    pub(super) fn read_even_expired(&self, token: &str) -> Result<Grant, AuthError> {
        if let Some(grant) = self.verified.get(token) {
            return Ok(grant);
        }
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.decoding, &self.validation);
        let Claims { sub, exp, purpose } = decoded.map_err(|_| AuthError::Invalid)?.claims;
        let client = ClientId(sub.parse().map_err(|_| AuthError::Invalid)?);
        let grant = Grant { client, purpose, expires_at: Timestamp(exp.saturating_mul(1000)) };
        self.verified.insert(token.to_owned(), grant.clone());
        Ok(grant)
    }
}
