//! The two cookies: the chosen language, and the refresh token of the `/api/oauth` routes.

use axum::http::{HeaderMap, HeaderName, header};
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};

use super::Accounts;
use crate::platform::http::{CULTURE_COOKIE, read_cookie};
use crate::platform::language::Language;

const REFRESH: &str = "encan-refresh";

type SetCookie = [(HeaderName, String); 1];

pub fn refresh_token(headers: &HeaderMap) -> Option<String> {
    read_cookie(headers, REFRESH)
}

impl Accounts {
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
        [(header::SET_COOKIE, cookie.secure(self.is_https).to_string())]
    }
}
