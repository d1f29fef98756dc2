//! Ratings, exports, a manager's powers, and being forgotten.

use dama::notation::PdnResult;

use super::{
    stand_in::{Dama, GENERAL, StandIn},
    table::{Table, exported_pdn},
};

/// A rated game that Bob resigns.
fn won_by_alice(discord: &StandIn) -> Table {
    let mut table = Table::open(discord, "rated:true");
    table.play("e3-e4 a6-a5");
    table.black.confirm(&table.black.command("/resign"));
    table.next_board("Bob resigned");
    table
}

#[test]
fn a_rated_game_changes_both_ratings_on_its_own_server() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let Table { white: alice, black: bob, board, .. } = won_by_alice(&discord);
    board.must_say("Alice: ≈1742 (+242)").must_say("Bob: ≈1258 (-242)");
    alice
        .command("/profile")
        .must_say("1742")
        .must_say("provisional")
        .must_say("Against Bob: 1 won");
    let ladder = bob.command("/leaderboard").content;
    assert!(ladder.find("Alice").unwrap() < ladder.find("Bob").unwrap());
    let server = discord.world().add_server();
    let abroad = discord.world().add_channel(server, "abroad");
    bob.at(abroad).command("/profile player:@Alice").must_say("not finished a game here");
}

#[test]
fn a_finished_game_can_be_exported_as_pdn_and_as_an_animation() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = won_by_alice(&discord);
    let pdn = exported_pdn(&table.black);
    assert_eq!((pdn.result(), pdn.game().routes()), (PdnResult::WhiteWins, table.game.routes()));
    let export = table.black.command("/export format:gif");
    let animation = export.file(".gif").unwrap();
    assert!(animation.bytes.starts_with(b"GIF89a") && animation.description.is_some());
}

#[test]
fn a_name_never_pings_formats_or_links_and_stays_itself_in_a_pdn() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let carol = discord.person("Carol");
    let names = [format!("@everyone {carol}"), "**[\"x\"](https://a.b) `\\".into()];
    let [white, black] = names.each_ref().map(|name| discord.person(name));
    Table::between(&discord, &white, &black, "thread:true").play("e3-e4");
    let pdn = exported_pdn(&white);
    assert_eq!([pdn.tag("White").unwrap(), pdn.tag("Black").unwrap()], names);
    white.command("/games");
    white.command("/play position:@everyone:W**[x](https://a.b):B");
    for message in discord.world().messages.values() {
        for live in ["@everyone", &carol.to_string(), "](", "https://a.b", "**["] {
            assert!(!message.says(live), "{live} is in {message:?}");
        }
    }
}

#[test]
fn only_a_manager_sets_a_servers_defaults() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    alice.command("/admin level:5").must_say("Manage Server");
    let manager = discord.person("Meral").managing_the_server();
    assert!(manager.command("/admin level:4 rules:federation threads:false").is_private());
    alice.command("/play").must_say("level 4").must_say("Federation");
    bob.accept(&alice.command("/play opponent:@Bob colour:black"));
    assert_eq!(
        bob.sees("his board", |board| board.has_board() && board.notifies(&bob)).channel,
        GENERAL
    );
    let world = discord.world();
    let admin = world.commands.iter().find(|command| command["name"] == "admin").unwrap();
    assert_eq!(
        (&admin["default_member_permissions"], &admin["contexts"]),
        (&"32".into(), &[0].into())
    );
}

#[test]
fn a_manager_can_void_a_result_end_a_game_and_bar_a_player() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let manager = discord.person("Meral").managing_the_server();
    let Table { white: alice, black: bob, .. } = won_by_alice(&discord);
    let (_, game) = manager.suggestions("/admin void:").remove(0);
    manager.command(&format!("/admin void:{game}"));
    alice.reads("voided the result");
    alice.command("/leaderboard").must_say("Nobody has a rating");
    manager.command(&format!("/admin void:{game}")).must_say("no result to void");

    let mut running = Table::between(&discord, &alice, &bob, "");
    manager.command("/admin bar:@Alice");
    alice.command("/move move:e3-e4").must_say("barred");
    alice.command("/play").must_say("barred");
    let (_, game) = manager.suggestions("/admin end:").remove(0);
    manager.command(&format!("/admin end:{game} unbar:@Alice"));
    running.next_board("ended the game");
    assert!(alice.command("/play").has_board());
}

#[test]
fn forgetting_asks_first_and_leaves_the_opponents_record_whole_but_anonymous() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let Table { white: alice, black: bob, .. } = won_by_alice(&discord);
    bob.press(&bob.command("/forget"), "Cancel");
    bob.command("/profile").must_say("1 lost");
    bob.confirm(&bob.command("/forget")).must_say("forgotten");
    bob.command("/forget").must_say("nothing stored");
    assert!(!alice.command("/profile").must_say("1 won").says("Bob"));
    assert!(!alice.command("/leaderboard").says("Bob"));
    assert_eq!(exported_pdn(&alice).tag("Black"), Some("Former player"));
}
