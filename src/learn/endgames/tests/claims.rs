//! What the ideas say, against the tables.
//!
//! "Always" and "never" are tried on every position of three pieces, and on a sample of four.
//! "Nearly always" is at least 95 in 100, "hardly ever" at most 1, and "mostly" more than half.
//! Advice must nearly always be right where it applies.

use fastrand::Rng;

use super::{position, solved};
use crate::{
    engine::tables::{Verdict, Wdl},
    learn::endgames::{
        Drill, DrillMove, ENDGAMES, EndgameGoal,
        course::TABLES,
        deal::scatter,
        drill::{options, verdict},
    },
    model::Language,
    notation::{Fen, squares_in},
    rules::{
        Colour::{self, Black, White},
        Game, Move, Position,
        RuleSet::{self, Federation, Plyyard},
        Square, Squares,
    },
    text::Span,
};

const SAMPLE: usize = 20_000;

/// Positions of these pieces in which neither side can capture, with White to move.
fn quiet(fen: &str) -> Vec<Position> {
    let (pieces, mut chance) = (position(fen), Rng::with_seed(1));
    TABLES.solve(&pieces);
    let all: Vec<_> = if pieces.occupied().len() > 3 {
        (0..SAMPLE).filter_map(|_| scatter(&pieces, &mut chance)).collect()
    } else {
        let placed = pieces.pieces().fold(vec![Vec::new()], |so_far, (_, piece)| {
            // The mirror images are left out.
            let squares = |placed: &Vec<_>| {
                let files = if placed.is_empty() { 4 } else { 8 };
                Squares::ALL.into_iter().filter(move |square| square.file() < files)
            };
            let longer = so_far.iter().flat_map(|placed| {
                squares(placed).map(move |square| [&placed[..], &[(square, piece)]].concat())
            });
            longer.collect()
        });
        placed.into_iter().filter_map(|it| Position::new(White, it).ok()).collect()
    };
    all.into_iter().filter(|it| !it.must_capture() && !it.passed().must_capture()).collect()
}

/// For White, whoever is to move.
fn result(position: &Position, rules: RuleSet) -> Wdl {
    let result = Wdl::from(verdict(position, rules));
    if position.turn() == White { result } else { -result }
}

/// The percent of the positions that have this result for White.
fn percent(positions: impl IntoIterator<Item = Position>, rules: RuleSet, wanted: Wdl) -> f64 {
    share(positions.into_iter().map(|it| result(&it, rules) == wanted))
}

fn share(cases: impl IntoIterator<Item = bool>) -> f64 {
    let cases: Vec<_> = cases.into_iter().collect();
    assert!(cases.len() >= 10, "too few cases to tell");
    100.0 * cases.iter().filter(|&&holds| holds).count() as f64 / cases.len() as f64
}

#[track_caller]
fn always(positions: impl IntoIterator<Item = Position>, holds: impl Fn(&Position) -> bool) {
    let mut positions = positions.into_iter().peekable();
    assert!(positions.peek().is_some(), "there is no such position");
    assert_eq!(positions.find(|it| !holds(it)).map(|it| Fen(it).to_string()), None);
}

fn those(all: &[Position], fits: impl Fn(&Position) -> bool) -> Vec<Position> {
    all.iter().copied().filter(fits).collect()
}

fn men(position: &Position, colour: Colour) -> Squares {
    position.side(colour) - position.kings()
}

fn king(position: &Position, colour: Colour) -> Square {
    (position.side(colour) & position.kings()).first().unwrap()
}

/// What the leading man needs to crown.
fn steps(position: &Position, colour: Colour) -> u8 {
    let to_go = |man: Square| if colour == White { 7 - man.rank() } else { man.rank() };
    men(position, colour).into_iter().map(to_go).min().unwrap()
}

fn have_passed(position: &Position) -> bool {
    let ranks = |colour| men(position, colour).into_iter().map(Square::rank);
    ranks(White).min() > ranks(Black).max()
}

fn is_on_edge(square: Square) -> bool {
    [square.file(), square.rank()].iter().any(|line| [0, 7].contains(line))
}

fn is_corner(square: Square) -> bool {
    [square.file(), square.rank()].iter().all(|line| [0, 7].contains(line))
}

fn is_in_line(one: Square, other: Square) -> bool {
    one.file() == other.file() || one.rank() == other.rank()
}

fn after(position: &Position, route: &str) -> Position {
    let route = position.legal_route(Plyyard, &squares_in(route)).unwrap();
    position.play(route.as_move())
}

/// The moves that keep the mover's result.
fn sound(position: &Position, rules: RuleSet) -> impl Iterator<Item = Move> {
    let result = Wdl::from(verdict(position, rules));
    options(position, rules).filter(move |&(_, it)| Wdl::from(it) == result).map(|(it, _)| it)
}

#[test]
fn each_picture_shows_best_play_and_its_mistake_spoils_the_result() {
    for endgame in &ENDGAMES {
        let (rules, game) = (solved(endgame.name).rules, endgame.model_game());
        assert!(!game.routes().is_empty(), "{}", endgame.name);
        for (before, route) in game.history() {
            let played = verdict(&before.play(route.as_move()), rules).before(false);
            assert_eq!(played, verdict(before, rules), "{}: {route}", endgame.name);
        }
        let (goal, spoiled) = match endgame.goal {
            EndgameGoal::Win => (Wdl::Win, Wdl::Draw),
            EndgameGoal::Hold(_) => (Wdl::Draw, Wdl::Loss),
        };
        assert_eq!(result(game.start(), rules), goal, "{}", endgame.name);
        if let Some(mistake) = endgame.model_mistake() {
            assert_eq!(result(&game.start().play(mistake.as_move()), rules), spoiled, "{mistake}");
            let mut drill = Drill::new(endgame, Game::new(*game.start(), rules)).unwrap();
            let played = drill.play(&mistake, &mut Rng::with_seed(1));
            assert!(matches!(played, Some(DrillMove::Mistake(_))), "{mistake}");
        }
    }
}

#[test]
fn each_idea_names_the_moves_of_its_picture_and_no_others_in_every_language() {
    for (endgame, language) in ENDGAMES.iter().flat_map(|it| Language::ALL.map(|l| (it, l))) {
        let (idea, game) = (endgame.idea.say(language), endgame.model_game());
        let code =
            |span: &Span| if let Span::Code(code) = span { Some(code.clone()) } else { None };
        let named: Vec<_> = idea.spans().iter().filter_map(code).collect();
        let drawn = game.routes().iter().cloned().chain(endgame.model_mistake());
        assert_eq!(named, drawn.map(|it| it.to_string()).collect::<Vec<_>>(), "{language:?}");
    }
}

#[test]
fn one_piece_never_beats_another() {
    for pieces in ["W:WKa1:Bh7", "W:Wa2:BKh8", "W:Wa2:Bh7", "W:WKa1:BKh8"] {
        always(quiet(pieces), |it| RuleSet::ALL.map(|rules| result(it, rules)) == [Wdl::Draw; 2]);
    }
}

#[test]
fn two_kings_catch_a_man_by_guarding_one_rank_and_attacking_along_the_other() {
    let all = quiet("W:WKa1,Kb1:Bh7");
    for rules in RuleSet::ALL {
        always(those(&all, |it| steps(it, Black) > 1), |it| result(it, rules) == Wdl::Win);
        assert!(percent(all.clone(), rules, Wdl::Win) >= 95.0);
        for (file, rank) in ('c'..='f').flat_map(|file| (3..=7).map(move |rank| (file, rank))) {
            let net = position(&format!("B:WKa{},Kh{rank}:B{file}{rank}", rank - 1));
            assert_eq!(verdict(&net, rules), Verdict::Loss(2), "{}", Fen(net));
        }
        // On the edge it is safe from the side, and not from behind.
        assert!(!position("W:WKh5,Kh4:Ba5").must_capture());
        assert!(position("W:WKa8,Kh4:Ba5").must_capture());
    }
}

#[test]
fn two_kings_always_beat_one_under_the_standard_rules() {
    always(quiet("W:WKa1,Kb1:BKh8"), |it| result(it, Plyyard) == Wdl::Win);
}

#[test]
fn three_kings_always_beat_one_under_the_federation_rules() {
    always(quiet("W:WKa1,Kb1,Kc1:BKh8"), |it| result(it, Federation) == Wdl::Win);
}

#[test]
fn a_king_that_is_offered_beside_the_corner_king_s_edge_wins_at_once() {
    for (name, spare) in [("two-kings", ""), ("three-kings", ",Kh7")] {
        let rules = solved(name).rules;
        for (file, rank) in ('b'..='g').flat_map(|file| (3..=8).map(move |rank| (file, rank))) {
            let offered = position(&format!("B:WKa1,K{file}2{spare}:BK{file}{rank}"));
            assert!(offered.must_capture());
            assert_eq!(verdict(&offered, rules), Verdict::Loss(2), "{}", Fen(offered));
        }
    }
}

#[test]
fn a_cornered_king_is_captured_once_the_next_two_corners_are_taken() {
    solved("three-kings");
    let squeezed = position("B:WKa8,Kh1:BKa1");
    assert_eq!(RuleSet::ALL.map(|rules| verdict(&squeezed, rules)), [Verdict::Loss(2); 2]);
    let free = (Squares::ALL - squeezed.occupied()).into_iter();
    let with_third = free.map(|third| position(&format!("B:WKa8,Kh1,K{third}:BKa1")));
    always(with_third, |it| verdict(it, Federation) == Verdict::Loss(2));
}

#[test]
fn under_the_federation_rules_two_kings_beat_only_a_king_on_the_edge_and_hardly_ever() {
    let all = quiet("W:WKa1,Kb1:BKh8");
    assert!(percent(all.clone(), Federation, Wdl::Win) <= 1.0);
    always(those(&all, |it| result(it, Federation) == Wdl::Win), |it| is_on_edge(king(it, Black)));
    let attacked = after(&solved("squeeze").example.position(), "d1-a1");
    let escapes = options(&attacked, Federation).filter(|&(_, it)| it > Verdict::Loss(2));
    assert_eq!(escapes.map(|(it, _)| it.to().to_string()).collect::<Vec<_>>(), ["a8"]);
}

#[test]
fn a_king_on_the_far_rank_always_brings_its_man_home() {
    let all = quiet("W:WKa1,b2:BKh8");
    assert!(percent(all.clone(), Plyyard, Wdl::Win) >= 95.0);
    always(those(&all, |it| king(it, White).rank() == 7), |it| result(it, Plyyard) == Wdl::Win);
    let is_home = |it: &Position| is_corner(king(it, White)) && king(it, White).rank() == 7;
    let black_to_move = those(&all, is_home).into_iter().map(|it| it.passed());
    assert!(percent(black_to_move, Plyyard, Wdl::Win) >= 95.0);
    // The king takes back on the man's file.
    assert_eq!(verdict(&position("B:WKe8,e5:BKe2"), Plyyard), Verdict::Loss(2));

    let hasty = after(&solved("escort").example.position(), "c4-c5");
    assert!(sound(&hasty, Plyyard).all(|it| is_in_line(it.to(), "c5".parse().unwrap())));
}

#[test]
fn an_attacked_man_steps_forward_from_its_rank_and_aside_from_its_file() {
    let (mut forward, mut aside) = (Vec::new(), Vec::new());
    for home in those(&quiet("W:WKa1,b2:BKh8"), |it| king(it, White).to_string() == "a8") {
        let (before, man) = (home.passed(), men(&home, White).first().unwrap());
        let attacks = before.legal_moves(Plyyard).to_vec().into_iter().map(|it| before.play(it));
        for attacked in attacks.filter(|it| it.passed().must_capture() && !it.must_capture()) {
            let is_along_rank = king(&attacked, Black).rank() == man.rank();
            let fits =
                |it: Move| it.from() == man && (it.to().file() == man.file()) == is_along_rank;
            let cases = if is_along_rank { &mut forward } else { &mut aside };
            cases.push(
                sound(&attacked, Plyyard).any(fits) && result(&attacked, Plyyard) == Wdl::Win,
            );
        }
    }
    let shares = [share(forward), share(aside)];
    assert!(shares.iter().all(|&it| it >= 95.0), "{shares:?}");
}

#[test]
fn the_race_is_decided_by_counting_steps() {
    let all = quiet("W:Wa2,b2:Bh7");
    let lead = |it: &Position| i16::from(steps(it, Black)) - i16::from(steps(it, White));
    assert!(percent(those(&all, |it| lead(it) == 0), Plyyard, Wdl::Win) >= 95.0);
    assert!(percent(those(&all, |it| lead(it) > 0), Plyyard, Wdl::Win) >= 95.0);
    assert!(percent(those(&all, |it| lead(it) == -1), Plyyard, Wdl::Win) > 50.0);
    assert_eq!(lead(&solved("race").example.position()), -1);

    assert!(percent(those(&all, |it| lead(it) == 2), Federation, Wdl::Win) >= 95.0);
    let too_late = those(&all, |it| have_passed(it) && lead(it) <= 0);
    always(too_late, |it| result(it, Federation) == Wdl::Draw);
    // Black's man cannot crown while the new king is brought back in front of it.
    let mut drill =
        Drill::new(solved("federation-race"), solved("federation-race").model_game().at_ply(0))
            .unwrap();
    let is_in_front = |it: &Position| {
        (it.side(White) & it.kings()).first().is_some_and(|king| king.rank() < steps(it, Black))
    };
    while !is_in_front(drill.game.position()) {
        drill.play(&drill.best().unwrap(), &mut Rng::with_seed(1)).unwrap();
    }
}

#[test]
fn under_the_federation_rules_two_pieces_hardly_ever_beat_a_king() {
    for pieces in ["W:WKa1,b2:BKh8", "W:Wa2,b2:BKh8"] {
        assert!(percent(quiet(pieces), Federation, Wdl::Win) <= 1.0, "{pieces}");
    }
}

#[test]
fn a_king_holds_against_men_by_guarding_its_first_rank_or_else_by_attacking() {
    for (name, crowned) in [("two-men", "W:WKa1:BKh8,h7"), ("three-men", "W:WKa1:BKh8,h7,g7")] {
        let (endgame, rules) = (solved(name), solved(name).rules);
        let example = endgame.example.position();
        let just_crowned = those(&quiet(crowned), |it| king(it, Black).rank() == 0);
        assert!(percent(just_crowned, rules, Wdl::Loss) > 50.0, "{name}");

        let all = quiet(&Fen(example).to_string());
        let guarding = those(&all, |it| king(it, White).rank() == 0);
        assert!(percent(guarding.clone(), rules, Wdl::Draw) >= 95.0, "{name}");
        let crownings = guarding.iter().map(Position::passed).flat_map(|before| {
            let moves = before.legal_moves(rules).to_vec().into_iter();
            let open = moves.filter(|it| it.crowns() && !is_corner(it.to()));
            open.map(move |it| before.play(it))
        });
        always(crownings, Position::must_capture);

        let drawn = those(&all, |it| result(it, rules) == Wdl::Draw);
        let is_in_the_way = |it: &Position, square: Square| {
            let behind = Square::new(square.file(), 1).unwrap();
            square.rank() == 0 && is_corner(square) && men(it, Black).contains(behind)
        };
        let blocks = drawn.iter().flat_map(|it| {
            let blocks = options(it, rules).filter(|(block, _)| is_in_the_way(it, block.to()));
            blocks.map(|(_, verdict)| verdict == Verdict::Draw)
        });
        assert!(share(blocks) >= 95.0, "{name}");

        let unguarded = those(&drawn, |it| sound(it, rules).all(|held| held.to().rank() > 0));
        let attacks = unguarded
            .iter()
            .map(|it| sound(it, rules).any(|held| it.play(held).passed().must_capture()));
        assert!(share(attacks) > 50.0, "{name}");

        let from_behind = after(&example, "h6-c6");
        assert_eq!(result(&after(&from_behind, "c2-c1"), rules), Wdl::Loss, "{name}");
    }
}

#[test]
fn a_king_holds_against_king_and_man_by_attacking_the_man_best_from_right_behind() {
    let all = quiet("W:WKa1:BKh8,h7");
    assert!(percent(all.clone(), Plyyard, Wdl::Loss) > 50.0);
    let is_home = |it: &Position| is_corner(king(it, Black)) && king(it, Black).rank() == 0;
    assert!(percent(those(&all, is_home), Plyyard, Wdl::Loss) >= 95.0);

    let (mut attacks, mut right_behind, mut elsewhere) = (Vec::new(), Vec::new(), Vec::new());
    for drawn in those(&all, |it| result(it, Plyyard) == Wdl::Draw).iter().step_by(7) {
        let man = men(drawn, Black).first().unwrap();
        for (played, verdict) in options(drawn, Plyyard) {
            let (holds, is_attack) = (verdict == Verdict::Draw, is_in_line(played.to(), man));
            attacks.extend(holds.then_some(is_attack));
            let is_behind = Some(played.to()) == Square::new(man.file(), man.rank() + 1);
            if is_behind { &mut right_behind } else { &mut elsewhere }
                .extend(is_attack.then_some(holds));
        }
    }
    assert!(share(attacks) >= 95.0);
    assert!(share(right_behind) > share(elsewhere));
    assert_eq!(sound(&solved("chase").example.position(), Plyyard).count(), 1);
}

#[test]
fn the_last_man_holds_once_it_has_passed_and_is_at_most_a_step_behind() {
    let in_time = |it: &Position| have_passed(it) && steps(it, White) <= steps(it, Black) + 1;
    always(those(&quiet("W:Wa2:Bg7,h7"), in_time), |it| result(it, Federation) == Wdl::Draw);
    assert!(percent(quiet("W:WKa1:Bg7,h7"), Federation, Wdl::Draw) >= 99.0);
    let example = solved("last-man").example.position();
    assert_eq!(
        (have_passed(&example), steps(&example, White), steps(&example, Black)),
        (true, 3, 2)
    );
}
