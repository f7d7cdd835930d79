//! Logins as background load: each one makes the server hash a password.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::signals::Signals;
use crate::{contract::Api, net::Endpoint};

/// Registers an account, and once the bidding starts logs it in until that is over. Returns how often.
pub fn repeat(endpoint: &Endpoint, signals: &Signals) -> Result<usize> {
    let unguessable = || format!("{:016x}", RandomState::new().hash_one(()));
    // Mail cannot be delivered to this domain (RFC 2606).
    let email = format!("loadtest-{}@example.test", unguessable());
    let password = format!("Load-{}-{}", unguessable(), unguessable());
    let mut api = Api::new(endpoint)?;
    let config: Value = api.get("/api/config")?;
    let account = json!({
        "email": email, "password": password, "firstName": "Load", "lastName": "Test",
        "accountType": 1, "civility": 8, "phone": "0100000000", "street": "Test", "postalCode": "00000",
        "city": "Test", "country": "FR", "termsVersion": config["termsVersion"],
    });
    api.post::<IgnoredAny>("/api/v2/clients", None, &account)?.context("cannot register an account")?;
    signals.connected.add_one();

    let login = json!({ "login": email, "password": password });
    let mut count = 0;
    while signals.goal.get().is_none() && !signals.is_stopped() {
        if signals.start.get().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
            continue;
        }
        api.post::<IgnoredAny>("/api/v2/login/client", None, &login)?.context("cannot log in")?;
        count += 1;
    }
    Ok(count)
}
