//! Anyone tries any action of study and learning, beside a running rated game.

use fastrand::Rng;

use super::{Club, member};
use crate::{
    learn::{
        course::LESSONS,
        puzzles::{Collection, Puzzle},
    },
    model::{AiStrength, GameId, Level},
    notation::Pdn,
    rules::{Colour, Game, Position, Route},
    service::{
        Error, Refusal, Result, Session,
        analysis::{self, BoardPlace, Effort, Mode},
        games, lessons,
        puzzles::{self, PuzzleVerdict},
        quizzes,
    },
    store::records::{Attempt, Line, Subject},
};

/// Mostly a legal move, and now and then one of another position.
fn any_move(chance: &mut Rng, game: &Game) -> Route {
    let legal =
        chance.choice(game.position().legal_routes(game.rules())).filter(|_| chance.u8(..6) > 0);
    legal.unwrap_or_else(|| Position::START.legal_routes(game.rules()).swap_remove(0))
}

/// Returns the position that the engine's help was handed out for, if it was.
fn any_action(
    session: &mut Session,
    chance: &mut Rng,
    rated: GameId,
    places: &mut Vec<BoardPlace>,
) -> Result<Option<Position>> {
    let mut place = places[places.len() - 1 - chance.usize(..places.len().min(4))];
    place.ply = place.ply.saturating_sub(chance.usize(..2));
    let (running, board) = (games::view(session, rated)?, analysis::view(session, place)?);
    let (game, puzzle) = (board.game(), puzzles::current(session)?);
    match (chance.u8(..20), puzzle) {
        (0 | 1, _) => {
            let route = any_move(chance, &running.game);
            games::play(session, rated, running.revision, route.squares())?;
        }
        (2, _) => places.push(analysis::import(session, Ok(Pdn::new(running.game)))?.place),
        (3, _) => places.push(
            analysis::import_position(session, *running.game.position(), game.rules())?.place,
        ),
        (4, _) => {
            places.push(analysis::import_position(session, Position::START, game.rules())?.place);
        }
        (5, _) => places.push(BoardPlace::end_of(Subject::Game(rated))),
        (6, _) => places.push(analysis::play(session, place, &[any_move(chance, &game)])?.place),
        (7..=10, _) => {
            let versus = Mode::Versus(AiStrength::Level(Level::WEAKEST), game.position().turn());
            let mode = [Mode::Engine, versus, Mode::Practice][chance.usize(..3)];
            let help = analysis::help(session, place, mode, Effort::Usual)?;
            return Ok(matches!(help.search, Some(Ok(_))).then(|| *game.position()));
        }
        (11, _) => return analysis::review(session, place).map(|_| Some(*board.line.position())),
        (12 | 13, Some(it)) => {
            let route = any_move(chance, &it.game);
            puzzles::play(session, it.id, it.plies() + chance.usize(..4) / 3, route.squares())?;
        }
        (14, Some(it)) => drop(puzzles::reveal(session, it.id)?),
        (12..=14, None) | (15, _) => drop(puzzles::next(session)?),
        (16, _) => {
            let task = lessons::open(
                session,
                LESSONS[chance.usize(..LESSONS.len())].name,
                chance.usize(..2),
            )?;
            lessons::play(
                session,
                task.lesson.name,
                task.index,
                any_move(chance, &task.game).squares(),
            )?;
        }
        (17, _) => drop(puzzles::open_daily(session, chance.bool().then_some(1))?),
        _ => {
            let round = quizzes::resume(session)?;
            let index = round.answers.len() + chance.usize(..4) / 3;
            quizzes::answer(session, round.number, index, vec![chance.usize(..4)])?;
        }
    }
    Ok(None)
}

/// All that the caller's actions could have changed.
fn state(session: &Session, rated: GameId, places: &[BoardPlace]) -> Result<String> {
    let boards: Vec<_> = places
        .iter()
        .rev()
        .take(4)
        .map(|&it| analysis::view(session, it).ok().map(|it| it.line))
        .collect();
    let course = (lessons::current(session)?, lessons::progress(session)?.unpassed.len());
    let (puzzle, round) = (puzzles::current(session)?, quizzes::round(session)?);
    Ok(format!("{:?}", (session.txn.game(rated)?, boards, course, puzzle, round)))
}

#[test]
fn a_refusal_changes_nothing_and_a_running_rated_game_gets_no_engine() {
    let (mut helped, mut kept_out) = (0, 0);
    for seed in 0..3 {
        let (club, mut chance) = (Club::new(), Rng::with_seed(seed));
        let rated = club.rated_game().id;
        let mut places = [(); 2].map(|()| vec![BoardPlace::end_of(Subject::Game(rated))]);
        for _ in 0..500 {
            let who = chance.usize(..2);
            let (caller, places) = (member(who as u64 + 1, 10), &mut places[who]);
            let state =
                |places: &[_]| club.service.act(&caller, |it| state(it, rated, places)).unwrap();
            let (before, running) = (state(places), club.load(rated));
            match club.service.act(&caller, |it| any_action(it, &mut chance, rated, places)) {
                Ok(position) => {
                    helped += usize::from(position.is_some());
                    assert!(
                        !running.record.is_playing() || position != Some(*running.game.position()),
                        "seed {seed}"
                    );
                }
                Err(Error::Refused(refusal)) => {
                    kept_out += usize::from(refusal == Refusal::PositionFromRatedGame(rated));
                    assert_eq!(state(places), before, "seed {seed}: {refusal:?}");
                }
                Err(error) => panic!("seed {seed}: {error}"),
            }
        }
    }
    assert!(helped > 30 && kept_out > 30, "{helped} {kept_out}");
}

#[test]
fn a_wrong_move_in_a_puzzle_is_not_refuted_in_the_position_of_a_rated_game() {
    let (club, caller) = (Club::new(), member(1, 10));
    let mut record = club.load(club.rated_game().id).record;
    let has_choice = |line: &Game| line.at_ply(2).position().legal_moves(line.rules()).len() > 1;
    let found =
        Collection::embedded().all().iter().find(|it| it.moves() == 2 && has_choice(&it.line));
    let Puzzle { id, line, .. } = found.unwrap();
    (record.terms.set_position, record.terms.rules) = (Some(*line.start()), line.rules());
    record.played = Line::of(&line.routes()[..2]);
    let player = record.player(Colour::White).unwrap();
    let stored = club.service.transact(|txn| {
        txn.save_game(&record)?;
        txn.save_attempt(player, id.0, Attempt::default())
    });
    stored.unwrap();
    let play = |plies, route: &Route| {
        club.service.act(&caller, |it| puzzles::play(it, *id, plies, route.squares())).unwrap()
    };
    let mut routes = play(0, &line.routes()[0]).puzzle.game.position().legal_routes(line.rules());
    routes.retain(|it| it.as_move() != line.routes()[2].as_move());
    let wrong = play(2, &routes[0]);
    assert!(matches!(wrong.verdict, PuzzleVerdict::Wrong(Err(Refusal::PositionFromRatedGame(_)))));
    assert!(wrong.rated.is_some());
}
