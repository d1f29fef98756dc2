//! What only the real program shows of the analysis board: files, restarts and hurried taps.

use super::stand_in::{Dama, StandIn};

const TWO_GAMES: &str =
    "[White \"Ayşe\"]\n1. e3-e4 a6-a5 *\n\n[White \"@everyone\"]\n1. a3-a4 h6-h5 2. b3-b4 *\n";

#[test]
fn a_file_is_fetched_from_the_api_base_and_its_board_outlasts_a_restart() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    discord.world().uploads.insert("club.pdn".into(), TWO_GAMES.into());
    let list = alice.command("/analyse file:club.pdn");
    assert!(list.must_say("Which of these 2 games").is_private() && !list.says("@everyone"));
    dama.kill_and_restart();
    let board = alice.press(&list, "2");
    assert!(board.must_say("③").is_private() && board.has_board());
    let tried = alice.command("/move move:g6-g5");
    dama.kill_and_restart();
    alice.press(&tried, "Previous").must_say("A variation").must_say("g6-g5");
}

#[test]
fn a_file_that_is_too_large_is_refused_unfetched() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().uploads.insert("big.pdn".into(), vec![b' '; (512 << 10) + 1]);
    discord.person("Alice").command("/analyse file:big.pdn").must_say("larger than 512 KiB");
    assert!(discord.world().downloads.is_empty());
}

#[test]
fn a_long_search_does_not_overwrite_what_a_later_tap_has_shown() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "engine.threads = 1");
    let alice = discord.person("Alice");
    let board = alice.command("/analyse moves:e3-e4 a6-a5");
    let thinking = alice.press(&board, "Think longer");
    alice.press(thinking.must_say("Thinking"), "More").must_say("White to move");
    // One search runs at a time, so once this is answered, the long one is over.
    alice.command("/analyse position:W:Wa2,b2,c2:Bh7,g7,f7").must_say("③");
    assert!(discord.world().messages[&board.id].offers("Export"));
}
