//! Keeps other web sites, open in the same browser, from using the server, and the class from the teacher's jobs.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};

use super::refusal::Refusal;
use crate::diagnostic::quoted;

/// What the server may be called. A site that points a name of its own at this machine is turned away.
pub struct Hosts {
    /// Whether other machines can connect, by any of this one's addresses.
    pub is_shared: bool,
    pub names: Vec<String>,
}

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub caller: IpAddr,
    pub own: Option<IpAddr>,
}

impl Ends {
    /// Whether the request comes from a browser on this machine.
    ///
    /// A proxy or a tunnel here would make the whole class look local. Such a program passes on a name, or says whom it
    /// speaks for.
    pub fn is_teacher(self, headers: &HeaderMap) -> bool {
        let is_own = |address: IpAddr| {
            let address = address.to_canonical();
            address.is_loopback() || self.own.is_some_and(|own| own.to_canonical() == address)
        };
        let names_this_machine = |authority: Authority| {
            let host = authority.host().trim_matches(['[', ']']);
            host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(is_own)
        };
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()?.parse().ok());
        let is_passed_on =
            ["forwarded", "x-forwarded-for", "x-real-ip", "via"].iter().any(|&it| headers.contains_key(it));
        is_own(self.caller) && host.is_some_and(names_this_machine) && !is_passed_on
    }
}

impl Hosts {
    pub(super) fn admit(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let whole = text(header::HOST).unwrap_or_default();
        if !whole.parse::<Authority>().is_ok_and(|authority| !whole.contains('@') && self.knows(authority.host())) {
            let message = format!("this server does not answer to the name {}", quoted(whole));
            return Err(Refusal::new(
                StatusCode::FORBIDDEN,
                message,
                "use the address that it printed, or start it with --name",
            ));
        }
        match text(header::ORIGIN).map(|origin| origin.split_once("://").map_or("", |(_, host)| host)) {
            Some(origin) if !origin.eq_ignore_ascii_case(whole) => Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "the request comes from another site",
                "use the server's own page",
            )),
            _ => Ok(()),
        }
    }

    fn knows(&self, host: &str) -> bool {
        let is_named = |name: &str| name.eq_ignore_ascii_case(host.trim_end_matches('.'));
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        address.is_ok_and(|address| self.is_shared || address.is_loopback())
            || is_named("localhost")
            || self.names.iter().any(|name| is_named(name))
    }
}

/// A browser lets no other site send JSON without asking first.
pub(super) fn require_json(headers: &HeaderMap) -> Result<(), Refusal> {
    match headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok()) {
        Some(kind) if kind.to_lowercase().starts_with("application/json") => Ok(()),
        _ => Err(Refusal::new(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "the request is not JSON",
            "send Content-Type: application/json",
        )),
    }
}
