//! Whether the page can be reached at the address that players get.

use std::{
    error::Error,
    iter,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    time::Duration,
};

use reqwest::{Client, StatusCode, header, redirect};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Every release's page has it.
const TITLE: &str = "<title>Dama</title>";

/// Whether anything listens where the page is to be served.
pub fn is_served(mut address: SocketAddr) -> bool {
    if address.ip().is_unspecified() {
        let is_v4 = address.is_ipv4();
        address.set_ip(if is_v4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    TcpStream::connect_timeout(&address, TIMEOUT).is_ok()
}

/// Fetches the page and opens its socket, as a browser would. The error is a sentence.
pub async fn check_page(url: &str) -> Result<(), String> {
    let unreachable = |error: reqwest::Error| {
        let causes = iter::successors(Some(&error as &dyn Error), |&error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        format!("Cannot reach {url} ({cause}); check web.public_url and the proxy.")
    };
    let client = Client::builder().redirect(redirect::Policy::none()).timeout(TIMEOUT);
    let client = client.http1_only().no_proxy().build().map_err(unreachable)?;
    let page = client.get(url).send().await.map_err(unreachable)?;
    let status = page.status();
    if !page.text().await.map_err(unreachable)?.contains(TITLE) {
        return Err(format!(
            "{url} does not serve Dama's page ({status}); point the proxy at web.listen."
        ));
    }
    let socket = (client.get(format!("{url}/socket")))
        .header(header::ORIGIN, url)
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, "AAAAAAAAAAAAAAAAAAAAAA==");
    match socket.send().await.map_err(unreachable)?.status() {
        StatusCode::SWITCHING_PROTOCOLS => Ok(()),
        StatusCode::FORBIDDEN => Err(format!(
            "The bot at {url} refuses that address; restart it if web.public_url has changed."
        )),
        status => Err(format!(
            "{url} serves the page but not its socket ({status}); let the proxy pass WebSockets on."
        )),
    }
}
