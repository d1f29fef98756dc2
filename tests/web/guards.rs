use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::browser::{Browser, Site, connect, launch_route};
use crate::support::stand_in::{SITE, telegram};

/// The head of the answer in lower case, and its body.
pub fn get(address: SocketAddr, path: &str, headers: &str) -> (String, Vec<u8>) {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_end(&mut answer).unwrap();
    let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(answer).unwrap().to_lowercase(), body)
}

#[test]
fn the_page_is_locked_down_compressed_and_apart_from_the_metrics() {
    let site = Site::start();
    let fetch = |path, header: &str| get(site.address(), path, &format!("Host: dama.test{header}"));
    let (head, page) = fetch("/game/anything", "");
    for part in [
        "default-src 'none'",
        "frame-ancestors https://web.telegram.org",
        "referrer-policy: no-referrer",
    ] {
        assert!(head.contains(part), "{head}");
    }
    assert!(!head.contains("unsafe-") && !head.contains("x-frame-options"));
    assert_eq!(fetch("/metrics", "").1, page);
    assert!(fetch("/", "\r\nAccept-Encoding: gzip, br").1.len() < page.len());
    let etag = head.lines().find_map(|line| line.strip_prefix("etag: w")).unwrap();
    assert!(fetch("/", &format!("\r\nIf-None-Match: W{etag}")).0.contains("304"));
    for path in ["/assets/protocol.d.ts", "/assets/../Cargo.toml"] {
        assert!(fetch(path, "").0.contains("404"), "{path}");
    }
}

#[test]
fn only_the_page_itself_may_open_a_socket() {
    let site = Site::start();
    for origin in ["https://other.test", "http://dama.test", "https://dama.test.other.test", "null"]
    {
        assert_eq!(connect(site.address(), "dama.test", origin).err(), Some(403), "{origin}");
    }
}

#[test]
fn forged_or_stale_launch_data_signs_nobody_in() {
    let site = Site::start();
    let alice = site.telegram.user("Alice");
    for route in [launch_route(&alice, "1:other", 0), launch_route(&alice, telegram::TOKEN, 86_500)]
    {
        let mut page = site.open(&route, None);
        assert_eq!(page.reads("has run out").sign_in, None);
    }
}

#[test]
fn signing_out_ends_the_sign_in_and_no_secret_is_logged_or_stored() {
    let mut site = Site::start();
    let alice = site.telegram.user("Alice");
    let [mut page, kept] = [(); 2].map(|()| site.launch(&alice));
    let [ended, kept] = [page.sign_in.clone().unwrap(), kept.sign_in.unwrap()];
    assert_eq!(page.go_to("/account").press("Sign out").sign_in, None);
    assert_eq!([&ended, &kept].map(|it| site.open("/", Some(it)).sign_in.is_some()), [false, true]);

    site.dama.stop();
    let secret = &data_encoding::BASE64URL_NOPAD.decode(kept.as_bytes()).unwrap()[..16];
    let mut folders = vec![site.dama.data_folder()];
    while let Some(path) = folders.pop() {
        folders.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        let bytes = std::fs::read(&path).unwrap_or_default();
        assert!(
            [secret, kept.as_bytes()]
                .iter()
                .all(|it| !bytes.windows(it.len()).any(|part| part == *it))
        );
    }
    assert!(![&*ended, &*kept, "tgWebAppData"].iter().any(|it| site.dama.log().contains(it)));
}

#[test]
fn a_message_that_is_too_large_or_unreadable_closes_its_socket() {
    let site = Site::start();
    let too_large = json!({ "type": "open", "route": "/".repeat(64 << 10) }).to_string();
    for (message, code) in [
        (Message::text(too_large), 1009),
        (Message::text("{"), 1007),
        (Message::binary(vec![1]), 1003),
    ] {
        let mut page = site.open("/", None);
        page.socket.send(message).unwrap();
        assert_eq!(page.close_code(), code);
    }
}

#[test]
fn only_a_player_may_send_a_message_in_parts_and_only_up_to_a_limit() {
    let site = Site::start();
    let part = json!({ "type": "part", "text": " ".repeat(48 << 10), "isLast": false });
    for (mut page, taken) in
        [(site.open("/", None), 0), (site.launch(&site.telegram.user("Ali")), 16)]
    {
        for _ in 0..taken {
            page.send(&part);
            while page.receive().unwrap()["type"] != "pong" {}
        }
        page.send(&part);
        assert_eq!(page.close_code(), 1009);
    }
}

#[test]
fn a_flood_of_messages_closes_its_socket() {
    let site = Site::start_with("limits.requests_per_second = 1");
    let mut page = site.open("/", None);
    let answered = (0..10_000).take_while(|_| {
        page.send(&json!({ "type": "ping" }));
        page.receive().inspect_err(|&code| assert_eq!(code, 1008)).is_ok()
    });
    assert!((24..10_000).contains(&answered.count()));
}

#[test]
fn the_sockets_own_pings_count_as_messages() {
    let site = Site::start_with("limits.requests_per_second = 1");
    let mut page = site.open("/", None);
    let answered = (0..10_000).take_while(|_| {
        page.socket.send(Message::Ping(Vec::new().into())).unwrap();
        let mut answers = std::iter::repeat_with(|| page.receive());
        let answer = answers.find(|it| *it != Ok(Value::Null)).unwrap();
        answer.inspect_err(|&code| assert_eq!(code, 1008)).is_ok()
    });
    assert!(answered.count() < 10_000);
}

#[test]
fn a_person_has_eight_sockets_at_most() {
    let site = Site::start();
    let first = site.launch(&site.telegram.user("Alice"));
    let mut others = [(); 7].map(|()| site.open("/", first.sign_in.as_deref()));
    assert_eq!(
        Browser::greet(site.address(), SITE, "/", first.sign_in.as_deref()).close_code(),
        1013
    );
    others.iter_mut().for_each(Browser::sync);
}

#[test]
fn a_watcher_who_stops_reading_delays_no_player() {
    let site = Site::start();
    let [mut alice, mut bob] = site.game("").map(|user| site.launch(&user));
    let mut watcher = site.open(&alice.route(), None);
    // Each is answered with a screen, and together they are more than the network holds.
    let open = json!({ "type": "open", "route": alice.route() }).to_string();
    watcher.socket.get_ref().set_nonblocking(true).unwrap();
    let sent = (0..20_000)
        .take_while(|_| watcher.socket.send(Message::text(open.clone())).is_ok())
        .count();
    assert!(sent > 1_000);
    alice.play("a3-a4");
    bob.play("h6-h5");
    alice.reads("your move");
}

#[test]
fn the_page_needs_both_keys_and_a_safe_address() {
    let mut site = Site::start();
    site.dama.stop();
    for (config, cause) in [
        ("web.listen = '127.0.0.1:0'", "both web.listen and web.public_url"),
        ("web.public_url = 'http://dama.test'", "an https address"),
        ("web.public_url = 'https://dama.test/board'", "without a path"),
    ] {
        site.dama.configure(config);
        let output = site.dama.command("serve").output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{config}");
    }
}
