//! Who a request comes from: its network and its token.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use ipnet::IpNet;
use luzhanqi_online::OnlineError;

use super::Refusal;
use crate::server::Server;
use crate::store::{AccountId, Store};

pub struct Caller {
    /// An IPv4 address or an IPv6 /64, which is what one subscriber commands.
    pub network: IpAddr,
    pub token: Option<String>,
}

impl Caller {
    pub async fn signed_in(&self, store: &Store) -> Result<(AccountId, &str), Refusal> {
        let token = self.token.as_deref().ok_or(OnlineError::SignedOut)?;
        Ok((store.token_holder(token).await?.ok_or(OnlineError::SignedOut)?, token))
    }
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let ConnectInfo(peer) = parts.extensions.get::<ConnectInfo<SocketAddr>>().context("the peer is unknown")?;
        let network = match origin(peer.ip(), &parts.headers, &server.limits.trusted_proxies) {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let token = parts.headers.get(header::AUTHORIZATION).map(|value| {
            let bearer =
                value.to_str().ok()?.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            bearer.map(|(_, token)| token.trim().to_owned())
        });
        Ok(Self { network, token: token.map(|token| token.ok_or(OnlineError::SignedOut)).transpose()? })
    }
}

/// Each proxy appends the address that it heard from. Read from the right, the first that is no trusted proxy is the
/// caller's; what stands before it is the caller's own invention.
fn origin(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(address);
    let mut origin = peer.to_canonical();
    while trusted_proxies.iter().any(|proxy| proxy.contains(&origin))
        && let Some(Some(hop)) = hops.next()
    {
        origin = hop.to_canonical();
    }
    origin
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}
