//! Where a request came from.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
};

use anyhow::Context;
use axum::{
    extract::{FromRequestParts, Request},
    http::request::Parts,
};

use crate::problem::{Problem, Result};

/// One household usually has a whole /64 network of IPv6 addresses.
const HOUSEHOLD_BITS: u32 = 64;
/// A provider gives one customer as much as a /56.
const CUSTOMER_BITS: u32 = 56;

/// Who a limit is counted against: one IPv4 address, or an IPv6 /56.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl fmt::Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An IPv4 address is kept whole.
fn prefix(address: IpAddr, bits: u32) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from(address.to_bits() & !(u128::MAX >> bits)).into(),
        address @ IpAddr::V4(_) => address,
    }
}

#[derive(Clone, Copy)]
pub struct ClientAddress {
    /// For IPv6 it is the address's network.
    pub address: IpAddr,
    /// Whether it should have come through a proxy that names its client, and did not.
    pub lacks_header: bool,
}

impl ClientAddress {
    /// `proxies` is how many add to `X-Forwarded-For`. `None` trusts one, if it is on the loopback address.
    pub fn of(request: &Request, proxies: Option<usize>) -> Self {
        let peer = request.extensions().get::<SocketAddr>().map(|it| it.ip().to_canonical());
        let proxies = proxies.unwrap_or(peer.is_some_and(|it| it.is_loopback()).into());
        let forwarded = Self::forwarded_for(request, proxies);
        let address =
            prefix(forwarded.or(peer).unwrap_or(Ipv6Addr::UNSPECIFIED.into()), HOUSEHOLD_BITS);
        Self { address, lacks_header: proxies > 0 && forwarded.is_none() }
    }

    pub fn network(self) -> Network {
        Network(prefix(self.address, CUSTOMER_BITS))
    }

    /// The address that the outermost of our proxies saw. Each proxy appends one to the header, and
    /// any before those were written by the client, so they cannot be trusted.
    fn forwarded_for(request: &Request, proxies: usize) -> Option<IpAddr> {
        let inner_proxies = proxies.checked_sub(1)?;
        let headers = request.headers().get_all("x-forwarded-for").iter();
        let hops = headers.flat_map(|value| value.to_str().unwrap_or_default().split(','));
        let hop = hops.rev().nth(inner_proxies)?.trim();
        // Some proxies add the port.
        hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
    }
}

/// A server's middleware must have left it in the request.
impl<State: Sync> FromRequestParts<State> for ClientAddress {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &State) -> Result<Self> {
        Ok(*parts.extensions.get().context("the client's address was not noted")?)
    }
}
