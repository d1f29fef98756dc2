//! The page of `dama serve` in Chromium, with links from the stand-in for Discord.

use std::process::Command;

use serde_json::json;

use super::browser::{invitation_route, on_loopback};
use crate::support::stand_in::{Dama, Player, StandIn};

#[test]
#[ignore = "needs Node, Chromium and `npm ci` in tests/browser; .ci/run runs it"]
fn links_from_the_chat_lead_to_a_whole_game_in_the_browser() {
    let (discord, (address, config)) = (StandIn::start(), on_loopback());
    let _dama = Dama::start_with(&discord, &config);
    let [alice, bob, carol, dan] = ["Alice", "Bob", "Carol", "Dan"].map(|it| discord.person(it));
    bob.accept(&alice.command("/play opponent:@Bob colour:white clock:30+5 thread:false"));
    alice.reads("your move");
    let card = carol.command("/play invite:true colour:black");

    let link = |player: &Player| player.command("/web").links()[0].to_owned();
    let links = json!({
        "white": link(&alice),
        "black": link(&bob),
        "invitation": format!("http://{address}{}", invitation_route(&card)),
        "later": link(&dan),
    });
    let mut node = Command::new("node");
    node.args(["--test", "--test-reporter=spec", "served.js"]).current_dir("tests/browser");
    node.env("LINKS", links.to_string()).env("DAMA", env!("CARGO_BIN_EXE_dama"));
    assert!(node.status().unwrap().success());
    alice.sees("the result", |board| board.offers("Rematch"));
    carol.reads("played `e3-e4`");
}
