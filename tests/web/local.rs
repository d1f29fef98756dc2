//! `dama play --web`.

use std::{
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Child, Command, Stdio},
};

use serde_json::json;
use tempfile::TempDir;

use super::{
    browser::{Browser, connect, plain},
    guards::get,
};

pub struct Local {
    process: Child,
    address: SocketAddr,
}

impl Local {
    pub fn start(folder: &TempDir) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.args(["play", "--web", "--data"]).arg(folder.path()).env("USER", "Alice");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            process,
            address: url.trim_start_matches("http://").trim_end_matches('/').parse().unwrap(),
        }
    }

    pub fn open(&self, route: &str) -> Browser {
        Browser::open(self.address, &format!("http://{}", self.address), route, None)
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
    }
}

#[test]
fn it_opens_on_a_new_game_against_the_ai_and_later_on_the_same_one() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let mut page = local.open("/");
    assert_eq!(page.screen["board"]["seats"]["black"]["name"], "Dama (strength 6)");
    page.play("a3-a4");
    let fen = page.wait_for(|screen| screen["board"]["ply"] == 2).screen["board"]["fen"].clone();
    drop(local);

    let local = Local::start(&folder);
    let mut again = local.open("/");
    assert_eq!((again.route(), &again.screen["board"]["fen"]), (page.route(), &fen));
    let terms =
        json!({ "strength": "1", "colour": "black", "clock": "3+2", "rules": "federation" });
    assert!(plain(&again.go_to("/new").block("form")["submit"]["question"]).contains("Resign it"));
    assert_eq!(again.submit("Start", &terms), None);
    let seats = &again.wait_for(|screen| screen["board"]["ply"] == 1).screen["board"]["seats"];
    assert_eq!(
        (&seats["white"]["name"], &seats["black"]["clock"]["left"]),
        (&json!("Dama (strength 1)"), &json!(180_000))
    );
}

#[test]
fn two_people_at_one_screen_take_turns_on_a_board_that_stays_the_same_way_up() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let mut page = local.open("/new");
    assert_eq!(page.submit("Start together", &json!({ "friend": "Bob", "colour": "white" })), None);
    for (mover, route) in [("Alice", "a3-a4"), ("Bob", "h6-h5")] {
        assert_eq!(page.reads(&format!("{mover}, your move")).screen["board"]["bottom"], "white");
        page.play(route);
    }
    page.press("Offer a draw").press("Accept").reads("Drawn by agreement");
}

#[test]
fn another_site_cannot_drive_it_even_under_a_name_that_leads_here() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let (own, port) = (local.address.to_string(), local.address.port());
    assert_eq!(connect(local.address, &own, "http://other.test").err(), Some(403));
    let rebound = format!("other.test:{port}");
    assert_eq!(connect(local.address, &rebound, &format!("http://{rebound}")).err(), Some(403));
    assert!(get(local.address, "/", &format!("Host: {rebound}")).0.contains("403"));
    assert!(get(local.address, "/", &format!("Host: localhost:{port}")).0.contains("200"));
}
