//! Who is asking, and whether they are asking too often.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderMap, Method};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use service::bookings::client_key;

use crate::options::{Options, Switch};

/// Per second, and in one burst. A hundred guests on one hotel's Wi-Fi stay well inside both.
const READS: (u32, u32) = (40, 600);
const WRITES: (u32, u32) = (2, 120);
const FORGET_EVERY: usize = 10_000;

/// A request extension.
#[derive(Clone, Copy, Debug)]
pub struct Client(pub IpAddr);

pub struct Clients {
    proxies: Vec<IpNet>,
    /// For reads and for writes.
    limits: Option<[DefaultKeyedRateLimiter<IpAddr>; 2]>,
    seen: AtomicUsize,
}

impl Clients {
    pub fn new(options: &Options) -> Self {
        let count = |number: u32| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        let limiter = |(rate, burst): (u32, u32)| {
            RateLimiter::keyed(Quota::per_second(count(rate)).allow_burst(count(burst)))
        };
        let limits = (options.rate_limits == Switch::On).then(|| [READS, WRITES].map(limiter));
        Self { proxies: options.trusted_proxies.clone(), limits, seen: AtomicUsize::new(0) }
    }

    pub fn identify(&self, request: &Request) -> Client {
        let peer = request
            .extensions()
            .get::<ConnectInfo<SocketAddr>>()
            .map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Client(behind_proxies(peer.to_canonical(), request.headers(), &self.proxies))
    }

    pub fn admit(&self, Client(address): Client, method: &Method, path: &str) -> bool {
        let Some([reads, writes]) = &self.limits else { return true };
        if self.seen.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            reads.retain_recent();
            writes.retain_recent();
        }
        // MCP reads by POST, a provider's webhooks all come from a few addresses, and a crew checks
        // in a whole basket in a minute.
        let light = method.is_safe()
            || path == "/mcp"
            || path.starts_with("/webhooks/")
            || path.starts_with("/admin/day");
        if light { reads } else { writes }.check_key(&client_key(address)).is_ok()
    }
}

/// Each proxy appends the address that it heard from, so the list is believed from the right and
/// only for as long as it names our own proxies.
fn behind_proxies(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers
        .get_all("x-forwarded-for")
        .iter()
        .rev()
        .map(|line| line.to_str().unwrap_or_default());
    let mut hops = lines.flat_map(|line| line.rsplit(',')).map(str::trim);
    let mut client = peer;
    while proxies.iter().any(|proxy| proxy.contains(&client)) {
        let hop = hops.next().and_then(|hop| {
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        });
        let Some(hop): Option<IpAddr> = hop else { break };
        client = hop.to_canonical();
    }
    client
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_from_our_proxy() {
        let client = |peer: &str, forwarded: &str| {
            let headers = HeaderMap::from_iter([(
                "x-forwarded-for".parse().unwrap(),
                forwarded.parse().unwrap(),
            )]);
            behind_proxies(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()])
                .to_string()
        };
        assert_eq!(client("192.0.2.1", "198.51.100.7"), "192.0.2.1");
        assert_eq!(client("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2"), "198.51.100.7");
        assert_eq!(client("10.0.0.1", "203.0.113.9, nonsense"), "10.0.0.1");
    }
}
