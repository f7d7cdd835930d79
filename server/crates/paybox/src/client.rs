//! An HTTP client for requests that must be sent at most once.

use std::time::Duration;

use reqwest::{Client, redirect, retry};
use url::{Host, Url};

pub(super) const FORM: &str = "application/x-www-form-urlencoded";
/// Under any whole time-out, so that a host which never picks up is known to have done nothing.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.to_canonical().is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

pub(super) fn build(timeout: Duration, may_use_proxy: bool) -> anyhow::Result<Client> {
    let builder = Client::builder()
        .tls_backend_preconfigured(encan_tls::client_config(Vec::new())?)
        .redirect(redirect::Policy::none())
        .retry(retry::never())
        // A kept connection that turns out to be dead would leave a request's outcome unknown.
        .pool_max_idle_per_host(0)
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(timeout);
    Ok(if may_use_proxy { builder } else { builder.no_proxy() }.build()?)
}
