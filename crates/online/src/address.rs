use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use url::{Host, Url};

/// Where a leaderboard server is: over HTTPS, or over plain HTTP on this device alone.
///
/// ```
/// use luzhanqi_online::{AddressError, ServerAddress};
///
/// assert_eq!("Chess.Example/army/".parse::<ServerAddress>()?.to_string(), "https://chess.example/army");
/// assert_eq!("http://chess.example".parse::<ServerAddress>(), Err(AddressError::NeedsHttps));
/// for mistake in ["hello", "https:/chess.example", "https//chess.example", "www.chess,example", "8080"] {
///     assert_eq!(mistake.parse::<ServerAddress>(), Err(AddressError::Malformed));
/// }
/// # Ok::<(), AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct ServerAddress(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum AddressError {
    #[error("a server's address looks like https://example.org, with no user name, '?' or '#'")]
    Malformed,
    #[error("a server's address must begin with https://, unless the server runs on this device")]
    NeedsHttps,
}

impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let has_scheme = text.contains("://");
        let url = if has_scheme { Url::parse(text) } else { Url::parse(&format!("https://{text}")) };
        let mut url = url.map_err(|_| AddressError::Malformed)?;
        let has_extras = url.authority().contains('@') || url.query().is_some() || url.fragment().is_some();
        match url.scheme() {
            _ if has_extras => return Err(AddressError::Malformed),
            _ if !has_scheme && !begins_with_host(text, &url) => return Err(AddressError::Malformed),
            // The server itself speaks plain HTTP, so that is what a bare `localhost:8080` means.
            "https" if !has_scheme && is_loopback(&url) => {
                url.set_scheme("http").map_err(|()| AddressError::Malformed)?
            }
            "https" => {}
            "http" if is_loopback(&url) => {}
            "http" => return Err(AddressError::NeedsHttps),
            _ => return Err(AddressError::Malformed),
        }
        Ok(Self(url.as_str().trim_end_matches('/').to_owned()))
    }
}

/// With no scheme to say that it is an address, a lone word, a number or a mistyped `https:/` is none.
fn begins_with_host(text: &str, url: &Url) -> bool {
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    match url.host() {
        Some(Host::Domain(domain)) => domain == "localhost" || domain.contains('.') && domain.split('.').all(is_label),
        Some(Host::Ipv4(address)) => text.starts_with(&address.to_string()),
        Some(Host::Ipv6(_)) => true,
        None => false,
    }
}

fn is_loopback(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(domain) => domain == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    })
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
