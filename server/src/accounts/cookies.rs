//! The cookies: the chosen language, the refresh token of the `/api/oauth` routes, and the mark of a known device.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};
use encan_rules::Millis;

use super::tokens::{Fingerprint, Purpose};
use super::{Account, Accounts};
use crate::platform::error::Error;
use crate::platform::http::{CULTURE_COOKIE, read_cookie};
use crate::platform::language::Language;

const REFRESH: &str = "encan-refresh";
const DEVICE: &str = "encan-device";
const DEVICE_DAYS: u32 = 365;

pub type SetCookie = AppendHeaders<[(HeaderName, String); 1]>;

pub fn refresh_token(headers: &HeaderMap) -> Option<String> {
    read_cookie(headers, REFRESH)
}

pub fn device_token(headers: &HeaderMap) -> Option<String> {
    read_cookie(headers, DEVICE)
}

impl Accounts {
    pub(super) fn device_cookie(&self, account: &Account) -> Result<SetCookie, Error> {
        let (purpose, until) =
            (Purpose::Device(Fingerprint::of(&account.email)), self.clock.now() + Millis::days(DEVICE_DAYS));
        let token = self.tokens.issue(account.id, purpose, until).map_err(Error::internal)?.token;
        let cookie = Cookie::build((DEVICE, token)).path("/api").http_only(true).same_site(SameSite::Strict);
        Ok(self.set_cookie(cookie.max_age(Duration::days(DEVICE_DAYS.into()))))
    }

    pub(super) fn culture_cookie(&self, language: Language) -> SetCookie {
        let cookie = Cookie::build((CULTURE_COOKIE, language.culture())).path("/").same_site(SameSite::Lax);
        self.set_cookie(cookie.max_age(Duration::days(365)))
    }

    /// No script can read it and no other site can have it sent. `None` removes it.
    pub(super) fn refresh_cookie(&self, token: Option<&str>) -> SetCookie {
        let days = token.map_or(0, |_| self.settings.session_days.get());
        let cookie = Cookie::build((REFRESH, token.unwrap_or_default())).path("/api/oauth").http_only(true);
        self.set_cookie(cookie.same_site(SameSite::Strict).max_age(Duration::days(days.into())))
    }

    fn set_cookie(&self, cookie: CookieBuilder<'_>) -> SetCookie {
        AppendHeaders([(
            header::SET_COOKIE,
            cookie.secure(self.public_url.starts_with("https:")).to_string(),
        )])
    }
}
