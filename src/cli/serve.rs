//! `serve`: opens the port, and says where the page is.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use serde_json::json;

use super::engine::EngineSource;
use super::system_error::cause;
use super::{fonts, print};
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::lesson::Typesetter;
use crate::plain_text::listed;
use crate::web::page::Views;
use crate::web::server::{self, Hosts};
use crate::wording::Language;

/// A fixed port keeps links and the record table good from one day to the next.
const USUAL_PORT: u16 = 8642;

#[derive(clap::Args)]
pub struct Serve {
    /// The port to listen on, or 0 for any [default: the first free one from 8642]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Let other machines on the network connect, and print the address for the class
    #[arg(long, conflicts_with = "host")]
    share: bool,
    /// Listen on this address [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<IpAddr>,
    /// Also answer to this machine's name on the network
    #[arg(long, value_name = "NAME")]
    name: Vec<String>,
    /// What pupils get, with commas between: play, prove, build, conjecture, boxing, and answers for Play's hints and answers
    #[arg(long, value_name = "VIEWS", default_value = "all")]
    views: Views,
    /// The language of all that pupils read: en or es [default: each pupil chooses]
    #[arg(long, value_name = "LANGUAGE", alias = "lang")]
    language: Option<Language>,
    #[command(flatten)]
    engine: EngineSource,
    /// A font for characters that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Print the addresses as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Serve {
    pub fn run(&self) -> Result<(), Failure> {
        if !self.views.has_a_tab() {
            let error = Diagnostic::new("--views leaves the page with nothing on it");
            return Err(error.hint("name a view, as in --views play").into());
        }
        let wording = Language::wording_of(self.language.as_ref());
        let look = Look { wording, fonts: fonts::only(&self.font)?, ..Look::default() };
        let mut notes = Vec::from_iter(self.language.as_ref().and_then(Language::note));
        let press = Typesetter { engine: self.engine.find(&mut notes)? };
        let host = self.host.unwrap_or(if self.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
        let listener = self.listen(host)?;
        let stopped = |error| Failure::Other(Diagnostic::new(format!("the server stopped: {}", cause(&error))));
        let port = listener.local_addr().map_err(stopped)?.port();
        let link = |address| format!("http://{}/", SocketAddr::new(address, port));
        let own = link(if host.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { host });
        let named = self.name.iter().filter(|_| !host.is_loopback()).map(|name| format!("http://{name}:{port}/"));
        let class: Vec<String> = named.chain(addresses_for_class(host).into_iter().map(link)).collect();

        let reach = match &class[..] {
            _ if host.is_loopback() => "Only this machine can open it. --share lets the class in.".into(),
            [] => {
                "This machine is on no network, so the class cannot reach it. A lesson's play.html needs none.".into()
            }
            all => format!("For the class: {}", listed(all, "or")),
        };
        let text = format!("The page is at {own}\n{reach}\nCtrl-C stops it.\n");
        print::reply(&json!({ "address": own, "class": class }), &text, &notes, self.json)?;
        if !self.no_open && open::that_detached(&own).is_err() {
            print::aside("No browser could be opened, so open that address yourself.");
        }
        let hosts = Hosts { is_shared: !host.is_loopback(), names: self.name.clone() };
        server::serve(listener, hosts, &self.views, look, press).map_err(stopped)
    }

    fn listen(&self, host: IpAddr) -> Result<TcpListener, Diagnostic> {
        let ports = self.port.map_or((USUAL_PORT..USUAL_PORT + 20).collect(), |port| vec![port]);
        let places: Vec<SocketAddr> = ports.into_iter().map(|port| SocketAddr::new(host, port)).collect();
        TcpListener::bind(&places[..]).map_err(|error| {
            Diagnostic::new(format!("cannot listen on {}: {}", places[0], cause(&error))).hint(match error.kind() {
                ErrorKind::AddrNotAvailable => "give --host one of this machine's own addresses, or use --share",
                _ => "choose another --port, from 1024 up",
            })
        })
    }
}

fn addresses_for_class(host: IpAddr) -> Vec<IpAddr> {
    if !host.is_unspecified() {
        return if host.is_loopback() { Vec::new() } else { vec![host] };
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces.filter(|it| !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4()).map(|it| it.ip()).collect()
}
