//! How many taps a game takes.

use super::world::{World, buttons};
use crate::{notation::squares_in, rules::Colour};

#[test]
fn a_move_takes_one_tap_fewer_where_its_piece_has_no_other() {
    let (mut taps, mut plies, mut saved) = (0, 0, 0);
    for seed in 0..5 {
        let (mut world, mut chance) =
            (World::with_game("clock=30+0"), fastrand::Rng::with_seed(seed));
        while world.game(1).end().is_none() {
            let game = world.game(1);
            let who = if game.turn() == Colour::White { "Alice" } else { "Bob" };
            let (_, board) = world.messages.values().next_back().unwrap();
            let labels = buttons(board).map(|it| it.label.clone());
            let labels: Vec<_> = labels.filter(|it| !squares_in(it).is_empty()).collect();
            let label = &labels[chance.usize(..labels.len())];
            world.press(who, label);
            let is_played = world.game(1).revision > game.revision;
            assert!(is_played || squares_in(label).len() == 1, "{label}");
            taps += 1;
            plies += usize::from(is_played);
            saved += usize::from(squares_in(label).len() > 1 && labels.len() > 1);
            world.wait_seconds(1.0);
        }
    }
    println!("{taps} taps for {plies} moves, and {saved} saved");
    assert!(saved > 0 && taps < 2 * plies - saved, "{taps} taps for {plies} moves");
}
