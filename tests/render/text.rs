use dama::{
    render::{self, Mark, Scene, TextStyle, TraceKind},
    rules::{Colour, Game, RuleSet},
};

use super::{
    samples::{latest, long_game, position},
    squares, trace,
};

fn assert_shows(scene: &Scene, lines: [&str; 9]) {
    let shown = render::text(scene, TextStyle::Plain);
    assert_eq!(shown, lines.join("\n"), "\n{shown}");
}

#[test]
fn played_moves_show_their_way_their_victims_and_which_came_last() {
    let mut game = Game::new(position("B:Wd4,Kh1:Bc5,e6,Ka8"), RuleSet::Plyyard);
    game.play(&squares("c5 d5")).unwrap();
    game.play(&squares("d4 d6 f6")).unwrap();
    assert_shows(
        &latest(&game),
        [
            "8  B  .  .  .  .  .  .  .",
            "7  .  .  .  .  .  .  .  .",
            "6  .  .  .  >  x [w] .  .",
            "5  .  .  > 'x' .  .  .  .",
            "4  .  .  .  ^  .  .  .  .",
            "3  .  .  .  .  .  .  .  .",
            "2  .  .  .  .  .  .  .  .",
            "1  .  .  .  .  .  .  .  W",
            "   a  b  c  d  e  f  g  h",
        ],
    );
}

#[test]
fn proposals_mistakes_and_marks_show_from_black_s_side() {
    let start = position("W:Wd4,b2,Kg2:Bd5,a7");
    let scene = Scene::new(start)
        .seen_by(Colour::Black)
        .with_trace(trace(TraceKind::Proposed, start, "d4 d6", "d5"))
        .with_trace(trace(TraceKind::Wrong, start, "b2 c3", ""))
        .with_marks(Mark::Selected, squares("g2"))
        .with_marks(Mark::Target, squares("g3 a7"))
        .with_marks(Mark::Wrong, squares("h8"));
    assert_shows(
        &scene,
        [
            "1  .  .  .  .  .  .  .  .",
            "2  . {W} .  .  .  . /w/ .",
            "3  .  *  .  .  . !.! .  .",
            "4  .  .  .  . vwv .  .  .",
            "5  .  .  .  . xbx .  .  .",
            "6  .  .  .  . (.) .  .  .",
            "7  .  .  .  .  .  .  . *b*",
            "8 !.! .  .  .  .  .  .  .",
            "   h  g  f  e  d  c  b  a",
        ],
    );
}

#[test]
fn a_plain_board_is_narrow_ascii_that_cannot_end_a_code_block() {
    let game = long_game();
    for ply in 0..=100 {
        let shown = render::text(&latest(&game.at_ply(ply)), TextStyle::Plain);
        assert!(shown.is_ascii() && !shown.contains(['`', '\x1b']), "{shown}");
        assert!(shown.lines().all(|line| line.len() <= 26), "{shown}");
    }
}

#[test]
fn a_coloured_board_has_the_same_signs_when_its_colours_are_taken_away() {
    let scene = latest(&long_game().at_ply(60));
    let coloured = render::text(&scene, TextStyle::Coloured);
    let mut parts = coloured.split('\x1b');
    let mut bare = parts.next().unwrap().to_owned();
    bare.extend(parts.map(|part| part.split_once('m').unwrap().1));
    let lettered = [("◉", "w"), ("♛", "W"), ("●", "b"), ("♚", "B")]
        .iter()
        .fold(bare, |text, (sign, letter)| text.replace(sign, letter));
    let plain = render::text(&scene, TextStyle::Plain).replace('.', " ");
    assert!(lettered.lines().map(str::trim_end).eq(plain.lines().map(str::trim_end)), "{lettered}");
}
