use super::{MOVES, resigned_after, shuffle};
use crate::{
    chat::{
        Action, Audience, Row,
        tests::world::{CAPABILITIES, World, assert_says},
    },
    model::{Language, MessageId, Platform},
    notation::PdnReader,
    rules::{Colour, Position, RuleSet},
    store::MOST_BOARDS,
};

/// White wins a king and two men with h6-b6.
const SHOT: &str = "W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8";

#[test]
fn the_start_opens_in_private_with_three_moves_as_arrows_and_in_words() {
    let mut world = World::new();
    let text = world.analyse(&[]);
    assert!(["①", "②", "③", "White to move", "depth"].iter().all(|it| text.contains(it)), "{text}");
    assert_eq!((world.scene().position, world.candidates()), (Position::START, 3));
    assert!((30..70).contains(&world.scene().evaluation.as_ref().unwrap().white_percent));
    assert!(world.channel().is_empty());
}

#[test]
fn a_forced_result_is_called_exact_and_scores_are_whites() {
    let mut world = World::new();
    let text = world.analyse(&[("position", "B:Wd4:Bd5,h7")]);
    assert_says!(text.clone(), "Exact: Black wins in one move");
    assert_says!(text, "① 0-1 #1 (1) … d5xd3");
    assert_eq!(world.scene().evaluation.as_ref().unwrap().white_percent, 0);
    assert_says!(world.press("Alice", "① d5xd3"), "Black has won");
}

#[test]
fn moves_for_both_sides_are_tapped_and_typed_in_one_message_and_can_be_stepped_through() {
    let mut world = World::new();
    world.analyse(&[]);
    assert_says!(world.taps(&["e3-e4", "a6-a5"]), "(1) e3-e4 ▸a6-a5");
    assert_eq!(world.messages.len(), 1);
    assert_says!(world.run("Alice", "move move=h3-h4"), "▸h3-h4");
    assert_says!(world.reply("Alice", "b6-c5"), "diagonally");
    assert_says!(world.reply("Alice", "b6-b5"), "▸b6-b5");
    assert_says!(world.taps(&["Previous", "Previous"]), "▸a6-a5 (2) h3-h4 b6-b5");
    assert_says!(world.say("Alice", "g3-g4"), "a6-a5 (2) ▸g3-g4\n");
    assert_eq!(world.suggestions("Alice", "move move=h6"), ["h6-h5"]);
}

#[test]
fn a_line_of_the_engine_s_is_followed_to_its_end() {
    let mut world = World::new();
    world.analyse(&[("position", SHOT)]);
    assert_says!(world.taps(&["Think longer", "① h6-b6", "Next", "Next"]), "▸a4xa6xa8xh8");
}

#[test]
fn a_variation_leaves_the_game_as_it_is_and_leads_back_to_it() {
    let mut world = resigned_after(MOVES);
    let before = world.game(1);
    assert_says!(world.run("Alice", "plan"), "Step 6 of 6");
    world.taps(&["Start", "Next"]);
    assert_says!(world.run("Alice", "move move=h6-h5"), "A variation, from move 1");
    let variation = world.find("Previous").unwrap();
    assert_says!(world.press("Alice", "↩ Game"), "▸e3-e4 a6-a5");
    assert_says!(world.run("Alice", "move move=a6-a5"), "Step 2 of 6");
    assert_says!(world.press_id("Alice", variation), "▸e3-e4 h6-h5");
    assert_eq!(world.game(1), before);
}

#[test]
fn any_move_of_a_long_game_is_three_taps_away() {
    let mut world = resigned_after(&shuffle(90));
    world.run("Alice", "history");
    assert_says!(world.taps(&["Jump", "Moves 21–30", "(23) …"]), "Step 46 of 90");
    assert_eq!(world.candidates(), 0);
    world.press("Alice", "Engine");
    assert_eq!(world.candidates(), 3);
}

#[test]
fn the_board_is_flipped_and_its_line_exported() {
    let mut world = World::new();
    world.analyse(&[("moves", "e3-e4 a6-a5"), ("rules", "federation")]);
    world.taps(&["More", "Flip"]);
    assert_eq!(world.scene().bottom, Colour::Black);
    world.run("Alice", "move move=h3-h4");
    let fen = world.fen();
    assert_says!(world.taps(&["More", "Export"]), &fen);
    let file = &world.shown().attachment.as_ref().unwrap().bytes;
    let pdn = PdnReader::new(file, RuleSet::Plyyard).unwrap().next().unwrap().unwrap();
    assert_eq!((pdn.game().routes().len(), pdn.game().rules()), (3, RuleSet::Federation));
}

#[test]
fn playing_on_against_the_ai_touches_no_open_game() {
    let mut world = World::new();
    world.run("Alice", "play level=1");
    world.run("Alice", "move move=a3-a4");
    let open = world.game(1);
    world.analyse(&[("position", SHOT)]);
    assert_says!(world.taps(&["More", "Play on", "Level 1"]), "as White against level 1");
    assert_says!(world.run("Alice", "move move=h6-b6"), "h6-b6 ▸a6xc6\nWhite to move");
    assert_says!(world.run("Alice", "move move=a4xh8"), "a4xa6xa8xh8 ▸");
    assert_says!(world.press("Alice", "Undo"), "▸a6xc6\nWhite to move");
    assert_eq!(world.game(1), open);
}

#[test]
fn a_move_that_fits_the_board_and_a_game_is_asked_about() {
    let mut world = World::with_game("");
    world.analyse(&[]);
    assert_says!(world.run("Alice", "move move=e3-e4"), "Where do you want to play it?");
    assert_says!(world.press("Alice", "On the analysis board"), "▸e3-e4");
    assert!(world.game(1).played.0.is_empty());
}

#[test]
fn a_move_of_the_wrong_side_on_the_board_does_not_slip_into_a_game() {
    let mut world = World::with_game("rated=true");
    world.analyse(&[("moves", "h3-h4")]);
    assert_says!(world.run("Alice", "move move=d3-d4"), "Where do you want to play it?");
    assert!(world.game(1).played.0.is_empty());
}

#[test]
fn the_end_of_a_game_shows_its_result_however_that_came_about() {
    let mut world = super::resigned_after("e3-e4 a6-a5");
    assert_says!(world.run("Alice", "history"), "Black has won");
    assert_says!(world.press("Alice", "Start"), "White to move");
    assert_says!(world.analyse(&[("moves", "1. e3-e4 a6-a5 1/2-1/2")]), "The game is drawn");
}

#[test]
fn looking_back_in_a_running_game_leaves_typed_moves_with_the_game() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "history");
    world.press("Alice", "Start");
    world.reply("Alice", "h3-h4");
    assert_eq!(world.game(1).played.0.len(), 3);
}

#[test]
fn sixteen_pieces_that_can_move_are_offered_in_a_menu() {
    let mut world = World::new();
    let men = "a2,b2,c2,d2,e2,f2,g2,h2,a4,b4,c4,d4,e4,f4,g4,h4";
    world.analyse(&[("position", &format!("W:W{men}:Ba7")), ("moves", "a4-a5 a7-b7")]);
    assert!(CAPABILITIES.lay_out(&world.shown().rows).len() <= 5);
    let Row::Menu(menu) = world.shown().rows[0].clone() else { panic!("no menu") };
    assert_eq!(menu.choices.len(), 16);
    let (picks, message) = (vec!["c2".into()], MessageId::new(Platform::Discord, 1));
    world.act("Alice", Action::Press { id: menu.id, picks, message, audience: Audience::Caller });
    assert_says!(world.press("Alice", "↑ c3"), "▸c2-c3");
}

#[test]
fn a_board_is_its_owner_s_and_goes_when_it_is_the_oldest_or_they_are_forgotten() {
    let mut world = World::new();
    world.analyse(&[("position", SHOT)]);
    let oldest = world.find("More").unwrap();
    assert_says!(world.press_id("Bob", oldest.clone()), "someone else's");
    world.wait(1);
    for plies in 2..2 + MOST_BOARDS {
        world.say("Alice", &shuffle(plies));
    }
    let newest = world.find("Analyse").unwrap();
    assert_says!(world.press_id("Alice", oldest), "no longer among your last 30");
    assert_says!(world.press_id("Alice", newest.clone()), "Step 31 of 31");
    world.run("Alice", "forget");
    world.press("Alice", "Delete my data");
    assert_says!(world.press_id("Alice", newest), "no longer");
}

#[test]
fn it_speaks_the_caller_s_language() {
    for (language, words) in
        [(Language::German, "Exakt: Weiß gewinnt"), (Language::Turkish, "Beyaz 1 hamlede kazanır")]
    {
        let mut world = World::new();
        world.language = language;
        assert_says!(world.analyse(&[("position", "W:Wd4:Bd5")]), words);
    }
}
