//! The address that a request came from, for rate limits.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use encan_rules::Timestamp;
use encan_store::Clock;
use ipnet::IpNet;

use super::ConnectionPermit;
use super::transport::Reception;
use crate::platform::error::Error;

/// The other end of the connection, or whom the PROXY protocol names. It is attached to each request.
pub(super) struct Peer {
    pub address: IpAddr,
    pub trusted_proxies: Arc<[IpNet]>,
    pub permit: Arc<ConnectionPermit>,
    pub reception: Reception,
}

impl Peer {
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        is_among(&self.trusted_proxies, address)
    }
}

pub(super) fn is_among(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address.to_canonical()))
}

/// For a request that takes over its connection: the permit, counted against its client even behind a proxy.
pub struct UpgradePermit(pub Arc<ConnectionPermit>);

impl<S: Sync> FromRequestParts<S> for UpgradePermit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let address = ClientAddress::from_request_parts(parts, state).await?;
        let permit = &peer(parts)?.permit;
        permit.assign(address).map(|()| Self(permit.clone()))
    }
}

/// When the last of the request that has been read reached this machine.
pub fn received_at(parts: &Parts, clock: &Clock) -> Result<Timestamp, Error> {
    Ok(peer(parts)?.reception.received_at(clock))
}

pub(super) fn peer(parts: &Parts) -> Result<&Arc<Peer>, Error> {
    parts.extensions.get::<Arc<Peer>>().ok_or_else(|| Error::internal("the request has no peer"))
}

/// An IPv4 address, or the /64 network that one IPv6 subscriber holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(IpAddr);

impl From<IpAddr> for ClientAddress {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & !u128::from(u64::MAX)).into(),
            v4 => v4,
        })
    }
}

impl ClientAddress {
    pub fn ip(self) -> IpAddr {
        self.0
    }

    pub fn of(parts: &Parts) -> Result<Self, Error> {
        let peer = peer(parts)?;
        // Each proxy appends whom it heard from. Left of the last trusted one, anybody could have written anything.
        let headers = parts.headers.get_all("x-forwarded-for");
        let mut hops = headers.iter().rev().flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let mut address = peer.address.to_canonical();
        while peer.is_proxy(address) {
            match hops.next().and_then(|hop| hop.trim().parse::<IpAddr>().ok()) {
                Some(hop) => address = hop.to_canonical(),
                None => break,
            }
        }
        Ok(address.into())
    }
}

impl<S: Sync> FromRequestParts<S> for ClientAddress {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        Self::of(parts)
    }
}
