//! Where a webhook may lead. A seller chooses the address, so it must not open the operator's own network to him.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::LazyLock;

use ipnet::IpNet;
use url::{Host, Url};

use crate::platform::error::Error;

const MAX_URL_BYTES: usize = 2000;

/// What IANA keeps out of the public Internet, in IPv4 and within IPv6's global range, and Azure's own service address.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 \
     192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
     2001::/23 2001:db8::/32 2002::/16 3fff::/20"
        .split(' ')
        .map(|network| network.parse().expect("a test reads them"))
        .collect()
});

fn is_public(address: IpAddr) -> bool {
    let is_global = !matches!(address, IpAddr::V6(v6) if v6.segments()[0] & 0xe000 != 0x2000);
    is_global && !NOT_PUBLIC.iter().any(|network| network.contains(&address))
}

/// The operator's networks are reached in any way, and any other address only by HTTPS, if it is public.
fn may_reach(address: IpAddr, url: &Url, allowed: &[IpNet]) -> bool {
    let address = address.to_canonical();
    // The machine's own public address would get past a firewall.
    let is_own = || UdpSocket::bind((address, 0)).is_ok();
    allowed.iter().any(|network| network.contains(&address))
        || url.scheme() == "https" && is_public(address) && !is_own()
}

/// Refuses what can be seen to fail. A name is judged at each delivery, by the addresses that it then has.
pub fn check(typed: &str, allowed: &[IpNet]) -> Result<Url, Error> {
    let url = Url::parse(typed.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.filter(|url| url.as_str().len() <= MAX_URL_BYTES);
    let url = url.ok_or_else(|| {
        Error::invalid(
            "url",
            format_args!("must be an https:// address of {MAX_URL_BYTES} characters at most"),
        )
    })?;
    let is_fit = match url.host() {
        Some(Host::Ipv4(address)) => may_reach(address.into(), &url, allowed),
        Some(Host::Ipv6(address)) => may_reach(address.into(), &url, allowed),
        Some(Host::Domain(name)) if name.trim_end_matches('.').rsplit('.').next() == Some("localhost") => {
            may_reach(Ipv4Addr::LOCALHOST.into(), &url, allowed)
        }
        _ => url.scheme() == "https" || !allowed.is_empty(),
    };
    let refusal = "must be a public https:// address, unless the operator allows its network in webhooks.allowed_networks";
    is_fit.then_some(url).ok_or_else(|| Error::invalid("url", refusal))
}

/// Those of its addresses that may be reached. The call must go to these and look nothing up again, or a name could
/// change its answer in between.
pub async fn resolve(url: &Url, allowed: &[IpNet]) -> Vec<SocketAddr> {
    let port = url.port_or_known_default().unwrap_or_default();
    let mut addresses = match url.host() {
        Some(Host::Ipv4(address)) => vec![(address, port).into()],
        Some(Host::Ipv6(address)) => vec![(address, port).into()],
        Some(Host::Domain(name)) => {
            tokio::net::lookup_host((name, port)).await.map(Vec::from_iter).unwrap_or_default()
        }
        None => Vec::new(),
    };
    addresses.retain(|address| may_reach(address.ip(), url, allowed));
    addresses
}

#[cfg(test)]
#[test]
fn only_public_addresses_and_allowed_networks_are_taken() {
    let allowed = ["10.20.0.0/16".parse().unwrap()];
    for url in
        ["https://8.8.8.8/a", "https://[2606:4700::1]/", "https://example.org/a?b", "http://10.20.3.4:81/"]
    {
        assert!(check(url, &allowed).is_ok(), "{url}");
    }
    let hosts = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0.0.0.0 10.21.0.1 172.31.0.1 192.168.1.1 169.254.169.254 100.100.100.200 \
        255.255.255.255 localhost LOCALHOST. a.localhost example.org@127.0.0.1 [::] [::1] [::ffff:127.0.0.1] [::127.0.0.1] \
        [64:ff9b::7f00:1] [2002:7f00:1::] [fd00:ec2::254] [fe80::1] [ff02::1]";
    let others =
        ["http://8.8.8.8/", "ftp://example.org/", "file:///etc/passwd", "example.org"].map(str::to_owned);
    for url in hosts.split(' ').map(|host| format!("https://{host}/")).chain(others) {
        assert!(check(&url, &allowed).is_err(), "{url}");
    }
    assert!(check("http://example.org/", &[]).is_err());
}
