//! HTTP: the routes, the headers that lock the page down, and who may open a socket.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode,
        header::{CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS},
        uri::Authority,
    },
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
    serve::ListenerExt,
};
use tokio::net::TcpListener;

use super::{
    files,
    site::Site,
    socket::{self, Limits, MOST_BYTES},
};

/// Telegram Web shows a Mini App in a frame.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors https://web.telegram.org",
    ),
    (REFERRER_POLICY, "no-referrer"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];
/// The default would take over a gigabyte for ten thousand sockets. It grows for a larger message.
const READ_BUFFER: usize = 512;

type Shared = State<(Arc<Site>, Arc<Limits>)>;

/// Serves the page until it is dropped.
pub async fn serve(listener: TcpListener, site: Site) {
    let limits = Limits::new(site.runner.service().options.requests_per_second);
    let shared = (Arc::new(site), Arc::new(limits));
    let routes = Router::new()
        .route("/socket", get(open_socket))
        .fallback(get(files::get))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared);
    // A move is a small message, and must not wait for more to fill its packet.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "the page is no longer served");
    }
}

async fn guard(State((site, _)): Shared, request: Request, next: Next) -> Response {
    if site.owner().is_some() && !is_this_machine(request.headers()) {
        return (StatusCode::FORBIDDEN, "Open the address that dama printed.\n").into_response();
    }
    let mut response = next.run(request).await;
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// The local page asks for no sign-in. Any site could point a name of its own at this machine, and so
/// pass for the page, but it cannot take over an IP address or `localhost`.
fn is_this_machine(headers: &HeaderMap) -> bool {
    let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    authority.is_some_and(|it| {
        it.host() == "localhost" || it.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    })
}

async fn open_socket(
    State((site, limits)): Shared,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let own = match site.owner() {
        Some(_) => format!("http://{}", header(HOST).unwrap_or_default()),
        None => site.addresses.site().to_owned(),
    };
    if header(ORIGIN) != Some(&own) {
        return (StatusCode::FORBIDDEN, format!("Only the page at {own} may open a socket.\n"))
            .into_response();
    }
    let Some(permit) = limits.admit_socket() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "Too many pages are open.\n").into_response();
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(MOST_BYTES)
        .max_frame_size(MOST_BYTES);
    upgrade.on_upgrade(async move |socket| {
        socket::run(site, &limits, socket).await;
        drop(permit);
    })
}
