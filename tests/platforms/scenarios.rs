//! Each of these runs once on Discord and once on Telegram.

use super::stage::{Person, Platform, Stage};
use crate::support::stand_in::poll;

macro_rules! on_each_platform {
    ($($scenario:ident),+ $(,)?) => {$(
        mod $scenario {
            use super::{Platform, Stage};

            #[test]
            fn discord() {
                super::$scenario(&mut Stage::start(), Platform::Discord);
            }

            #[test]
            fn telegram() {
                super::$scenario(&mut Stage::start(), Platform::Telegram);
            }
        }
    )+};
}

on_each_platform!(
    a_rated_game_is_played_across_a_kill_and_ends_on_the_ladder,
    taps_against_the_ai_change_one_board,
    a_strength_is_chosen_and_then_left_to_the_bot,
    a_move_is_picked_in_private_and_a_draw_agreed,
    a_live_game_shows_its_clocks,
    a_player_learns_in_their_language_and_is_forgotten,
    the_opening_book_is_tapped_through_with_the_results_of_a_game,
    an_ending_is_solved_when_first_wanted_and_again_after_a_kill,
);

fn begin(stage: &Stage, platform: Platform, options: &str) -> [Person; 2] {
    let [alice, bob] = ["Alice", "Bob"].map(|name| stage.member(platform, name));
    alice.challenge(&bob, format!("colour:white {options}").trim());
    bob.accept("challenges you");
    assert!(alice.reads("your move").notifies);
    [alice, bob]
}

fn await_one_board(person: &Person) {
    let is_board = |seen: &super::stage::Seen| seen.picture.is_some() && !seen.is_private;
    poll("old boards to go", || {
        (person.screen().iter().filter(|it| is_board(it)).count() == 1).then_some(())
    });
}

fn a_rated_game_is_played_across_a_kill_and_ends_on_the_ladder(stage: &mut Stage, on: Platform) {
    let [alice, bob] = begin(stage, on, "rated:true");
    assert!(alice.play("e3-e4", &bob).notifies);
    alice.send("/move move:a3-a4");
    assert!(alice.reads("not your turn").is_private);
    await_one_board(&bob);
    stage.dama.kill_and_restart();
    assert!(bob.play("a6-a5", &alice).notifies);
    bob.send("/resign");
    bob.confirm("Play on");
    alice.reads("Alice wins");
    await_one_board(&alice);
    alice.send("/leaderboard");
    alice.sees("her rating", |seen| seen.is_private && seen.text.contains("1742"));
}

fn a_strength_is_chosen_and_then_left_to_the_bot(stage: &mut Stage, on: Platform) {
    let alice = stage.loner(on, "Alice", "en");
    alice.send("/play strength:11");
    alice.reads("Dama (strength 11)");
    alice.send("/resign");
    alice.confirm("Play on");
    alice.tap("Match my strength");
    alice.reads("I have chosen strength 2");
    alice.send("/resign");
    alice.confirm("Play on");
    alice.reads("down to strength 1");
}

fn taps_against_the_ai_change_one_board(stage: &mut Stage, on: Platform) {
    let alice = stage.loner(on, "Alice", "en");
    alice.send("/play level:1");
    alice.tap("e3-e4");
    alice.reads("Dama played");
    alice.tap("Undo");
    alice.sees("the first position", |seen| !seen.text.contains("Dama played"));
    assert_eq!(alice.screen().len(), 1);
}

fn a_move_is_picked_in_private_and_a_draw_agreed(stage: &mut Stage, on: Platform) {
    let [alice, bob] = begin(stage, on, "position:W:Wa3,e3,h3:Ba6,h6");
    alice.tap("e3");
    assert!(alice.reads("Where does").is_private);
    assert!(bob.screen().iter().all(|seen| !seen.text.contains("Where does")));
    alice.tap("e4");
    alice.accept("Play e3-e4?");
    bob.reads("Alice played e3-e4");
    bob.send("/draw");
    alice.accept("offers");
    bob.reads("by agreement");
}

fn a_live_game_shows_its_clocks(stage: &mut Stage, on: Platform) {
    let [alice, bob] = begin(stage, on, "clock:5+3");
    alice.play("e3-e4", &bob);
    assert!(bob.play("a6-a5", &alice).text.contains("5:00"));
    await_one_board(&alice);
}

fn a_player_learns_in_their_language_and_is_forgotten(stage: &mut Stage, on: Platform) {
    let ayse = stage.loner(on, "Ayşe", "tr");
    ayse.send("/learn");
    assert!(ayse.reads("Ders 1/").picture.is_some());
    ayse.send("/settings language:en");
    ayse.reads("Saved");
    ayse.send("/forget");
    ayse.confirm("Cancel");
    ayse.reads("has forgotten you");
    ayse.send("/settings");
    ayse.reads("Ayarların");
}

fn the_opening_book_is_tapped_through_with_the_results_of_a_game(stage: &mut Stage, on: Platform) {
    let [alice, bob] = begin(stage, on, "");
    alice.play("e3-e4", &bob);
    bob.play("a6-a5", &alice);
    bob.send("/draw");
    alice.accept("offers");
    bob.reads("by agreement");
    alice.send("/openings");
    let start = alice.reads("White 0, drawn 1, Black 0");
    assert!(start.picture.is_some());
    start.press("e3-e4");
    let next = alice
        .sees("the book after e3-e4", |it| it.text.contains("book") && it.text.contains("a6-a5"));
    assert!(next.text.contains("drawn 1"));
}

fn an_ending_is_solved_when_first_wanted_and_again_after_a_kill(stage: &mut Stage, on: Platform) {
    let alice = stage.loner(on, "Alice", "en");
    alice.send("/endgames");
    alice.tap("Study: Two kings catch a man");
    assert!(alice.reads("never catches").picture.is_some());
    alice.tap("Practise");
    assert!(alice.reads("takes 2 moves").picture.is_some());
    for (task, outcome) in [("takes 2 moves", "takes one move"), ("takes one move", "You have won")]
    {
        stage.dama.kill_and_restart();
        alice.reads(task).press("Hint");
        let hint = alice.sees("a hint", |it| it.text.contains(task) && it.text.contains("Play "));
        let best = hint.text.split("Play ").nth(1).unwrap().split('.').next().unwrap();
        alice.send(&format!("/move move:{}", best.trim_matches('`')));
        assert!(alice.reads(outcome).picture.is_some());
    }
}
