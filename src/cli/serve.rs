//! `serve`: the game in browsers.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::{io, thread};

use clap::Args;
use qrcodegen::{QrCode, QrCodeEcc};

use super::context::{CommandError, Context};
use super::export::{print_line, print_notice};
use crate::domain::{Language, Secret};
use crate::web::{self, PublicUrl, Settings};

const USUAL_PORT: u16 = 8080;
/// Light modules around a QR code, without which a camera cannot find it.
const QUIET_ZONE: i32 = 2;

#[derive(Args)]
pub(super) struct Options {
    /// Where to listen; port 0 picks a free one [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<String>,
    /// Open the game to the local network
    #[arg(long)]
    lan: bool,
    /// The address that players use, if it is a proxy's or has a name of its own
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    /// Open the host's desk in the browser
    #[arg(long)]
    open: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<(), CommandError> {
    let language = context.language();
    let usage = |words: String| CommandError::Usage(words);
    let public_url = options.public_url.as_deref().map(str::parse::<PublicUrl>).transpose();
    let public_url = public_url.map_err(|()| usage(t!(language, "serve-bad-url")))?;
    let asked = options.listen.as_ref().map(|text| text.replace("localhost", "127.0.0.1").parse()).transpose();
    let asked = asked.map_err(|_| usage(t!(language, "serve-bad-address")))?;
    let mut address = asked.unwrap_or(SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT)));
    if options.lan && address.ip().is_loopback() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let listener = TcpListener::bind(address).map_err(|error| {
        CommandError::Refused(t!(
            language,
            "serve-cannot-listen",
            address = address.to_string(),
            cause = error.to_string()
        ))
    })?;
    let (address, backend) = (listener.local_addr()?, context.backend()?.for_many_threads()?);
    let (shared, desk_key) = (shared_origins(address, public_url.as_ref()), Secret::fresh());
    let settings =
        Settings { public_url, language: context.chosen_language(), shared_origin: shared.first().cloned(), desk_key };
    let lines = greeting(language, address, &shared, &settings);
    let desk = desk_link(address, &settings);
    let announce = || {
        // A script may well read the first line and close the pipe.
        let _ = lines.iter().try_for_each(|line| print_line(line));
        if options.open {
            open_in_browser(language, desk);
        }
        Ok::<(), io::Error>(())
    };
    Ok(web::serve(backend, listener, settings, announce)?)
}

/// On a thread of its own, since a launcher may wait for the page that it opens.
fn open_in_browser(language: Language, link: String) {
    let note_failure = move |_: io::Error| print_notice(&t!(language, "serve-no-browser"));
    let launch = move || open::that_detached(link).unwrap_or_else(note_failure);
    thread::Builder::new().spawn(launch).map_or_else(note_failure, drop);
}

fn own_origin(address: SocketAddr) -> String {
    origin(if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() }, address.port())
}

fn desk_link(address: SocketAddr, settings: &Settings) -> String {
    let origin = settings.public_url.as_ref().map_or_else(|| own_origin(address), |url| url.origin.clone());
    format!("{origin}{}", web::key_path(settings.desk_key))
}

fn origin(ip: IpAddr, port: u16) -> String {
    format!("http://{}", SocketAddr::new(ip, port))
}

/// Where other devices find the server, the likeliest first.
fn shared_origins(address: SocketAddr, public_url: Option<&PublicUrl>) -> Vec<String> {
    let url = |ip: IpAddr| origin(ip, address.port());
    match public_url {
        Some(public) => vec![public.origin.clone()],
        None if address.ip().is_unspecified() => network_addresses().into_iter().map(url).collect(),
        None if address.ip().is_loopback() => Vec::new(),
        None => vec![url(address.ip())],
    }
}

fn greeting(language: Language, address: SocketAddr, shared: &[String], settings: &Settings) -> Vec<String> {
    let (mut lines, public_url) =
        (vec![t!(language, "serve-open", url = own_origin(address))], settings.public_url.as_ref());
    match shared.first() {
        Some(first) => {
            lines.extend(shared.iter().map(|url| t!(language, "serve-others", url = url)));
            lines.extend(qr_code(first));
        }
        None if address.ip().is_loopback() => lines.push(t!(language, "serve-only-here")),
        None => lines.push(t!(language, "serve-no-network")),
    }
    if !public_url.is_some_and(|url| url.is_https) {
        lines.push(t!(language, "serve-plain-http"));
    }
    lines.extend([t!(language, "serve-desk", url = desk_link(address, settings)), t!(language, "serve-stop")]);
    lines
}

/// Those that home and school networks use come before those of containers and tunnels.
fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local() && interface.ip().is_ipv4());
    let mut addresses: Vec<IpAddr> = usable.map(|interface| interface.ip()).collect();
    addresses.sort_by_key(|address| {
        ["192.168.", "10."].iter().position(|usual| address.to_string().starts_with(usual)).unwrap_or(2)
    });
    addresses
}

/// Two rows of modules to a line, drawn light on a dark terminal.
fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return Vec::new() };
    let across = || -QUIET_ZONE..code.size() + QUIET_ZONE;
    let cell = |x: i32, y: i32| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (false, false) => '█',
        (false, true) => '▀',
        (true, false) => '▄',
        (true, true) => ' ',
    };
    across().step_by(2).map(|y| across().map(|x| cell(x, y)).collect()).collect()
}
