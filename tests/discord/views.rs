//! Each reader sees the game from their own side, and is offered only what they can do.

use super::{
    stand_in::{Dama, StandIn},
    table::Table,
};

#[test]
fn only_the_mover_is_offered_the_pieces_and_told_to_move() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    let readers = [&table.white, &table.black, &discord.person("Carol")];
    let [mover, waiting, spectator] = readers.map(|reader| reader.command("/board"));
    assert!(mover.says("your move") && mover.offers("e3"));
    for board in [&waiting, &spectator] {
        assert!(!board.must_say("Alice is to move").says("your move") && !board.offers("e3"));
    }
    let picture = |board: &super::stand_in::Message| board.file(".png").unwrap().bytes.clone();
    assert_eq!(picture(&spectator), picture(&mover));
    assert_ne!(picture(&waiting), picture(&mover));
    assert_eq!(picture(&readers[2].press(&spectator, "Flip")), picture(&waiting));
}

#[test]
fn between_people_the_menu_is_private_and_a_rated_game_offers_no_hint() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "rated:true");
    table.play("e3-e4 a6-a5");
    let menu = table.white.press(&table.board, "More");
    assert!(menu.is_private() && !menu.offers("Hint") && menu.offers("Undo"));
    table.white.send_press(&menu, "Offer a draw");
    assert!(table.next_board("offers Bob a draw").notifies(&table.black));
}

#[test]
fn a_game_names_its_players_as_their_server_does() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").nicknamed("Usta");
    let bob = discord.person("Bob").nicknamed("Çırak");
    let mut table = Table::between(&discord, &alice, &bob, "");
    alice.in_private().command("/move move:e3-e4");
    table.expect("e3-e4").must_say("Usta played").must_say("Çırak");
}
