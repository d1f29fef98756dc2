//! Every kind of picture, and boards beside drawing them without the caches and encoding them with
//! default settings.
//!
//! `cargo bench --bench render`
#![expect(clippy::expect_used, reason = "a benchmark stops where it cannot measure")]

#[path = "../tests/render/samples.rs"]
mod samples;

use std::{
    cmp::Ordering,
    hint::black_box,
    io::Cursor,
    time::{Duration, Instant},
};

use dama::{
    render::{
        self, Animation, Evaluation, Flag, GifOptions, Graph, Mark, Name, RenderError, Scene,
        Series, Theme, Trace, TraceKind,
        results::{self, Bracket, Cell, Heading, Place, Round, Row, Table, Tone},
    },
    rules::{Colour, Game, Position},
};
use fastrand::Rng;
use image::ImageFormat;
use samples::{LONGEST_CAPTURE, caption, captioned, latest, long_game, position, random_game};

const ROUNDS: u64 = 9;
/// So many games are in each round, and no other round has them.
const GAMES: u64 = 1_000;

const LATIN: &str = "Çağrı Işıkoğlu Jürgen Groß Mehmet Yılmaz Ayşe Demir Anna Schmidt DamaMaster";
const ARABIC: &str = "عبد الله الصباح محمد الكندري فاطمة العلي يوسف";

/// Prints the mean time and size in the best of several rounds, and the mean time in the first one,
/// which also draws the parts.
fn measure<T>(
    name: &str,
    inputs: impl Fn(&mut Rng) -> Vec<T>,
    draw: impl Fn(&T) -> Result<Vec<u8>, RenderError>,
) {
    let round = |seed| {
        let inputs = inputs(&mut Rng::with_seed(seed));
        let began = Instant::now();
        let sizes = inputs.iter().map(|input| black_box(draw(input)).expect("a picture").len());
        let bytes: usize = sizes.sum();
        (began.elapsed() / inputs.len() as u32, bytes / inputs.len())
    };
    let rounds: Vec<(Duration, _)> = (0..ROUNDS).map(round).collect();
    let (time, bytes) = rounds.iter().min().expect("a round");
    println!("{name}: {time:.2?}, {bytes} bytes (at first {:.2?})", rounds[0].0);
}

fn baseline(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let mut bytes = Cursor::new(Vec::new());
    let written = render::draw_uncached(scene).write_to(&mut bytes, ImageFormat::Png);
    written.map(|()| bytes.into_inner()).map_err(|_| RenderError::Compression)
}

/// Two of the words, and a number.
fn name(words: &str, random: &mut Rng) -> String {
    let words: Vec<_> = words.split(' ').collect();
    let [first, second] = [(); 2].map(|()| words[random.usize(..words.len())]);
    format!("{first} {second} {}", random.u8(..100))
}

/// Games of 1 to 80 plies.
fn games(random: &mut Rng, count: u64) -> Vec<Game> {
    (0..count).map(|_| random_game(Position::START, random.u64(..), random.usize(1..=80))).collect()
}

/// The boards after a move in each of many games: the mover's, and then the opponent's.
fn moves(random: &mut Rng, count: u64, words: &str) -> Vec<Scene> {
    let games = games(random, count);
    let both_sides = |game: Game| {
        let caption = caption(&name(words, random), &name(words, random));
        let scene = latest(&game).with_caption(caption.at_ply(&game, game.routes().len()));
        Colour::BOTH.map(|side| scene.clone().seen_by(side))
    };
    games.into_iter().flat_map(both_sides).collect()
}

/// The engine's three best moves, and its score.
fn analysis(game: &Game, random: &mut Rng) -> Scene {
    let routes = game.position().legal_routes(game.rules());
    let candidates = (1..=3)
        .zip(&routes)
        .map(|(rank, route)| Trace::new(TraceKind::Candidate(rank), game.position(), route));
    let label = format!("{:+.2}", random.f32() * 4.0 - 2.0);
    let evaluation = Some(Evaluation { white_percent: random.u8(..=100), label });
    Scene { evaluation, ..candidates.fold(captioned(game), Scene::with_trace) }
}

/// A move that is asked about, as in a quiz or a lesson.
fn question(game: &Game) -> Scene {
    let routes = game.position().legal_routes(game.rules());
    routes.iter().take(1).fold(Scene::new(*game.position()), |scene, route| {
        scene
            .with_trace(Trace::new(TraceKind::Questioned, game.position(), route))
            .with_marks(Mark::Selected, route.squares().first().copied())
            .with_marks(Mark::Target, route.squares().last().copied())
    })
}

/// Values that start at `from` and change by up to `step`.
fn random_walk(random: &mut Rng, length: usize, from: f32, step: f32) -> Vec<f32> {
    let next = |last: &f32| Some(last + step * (2.0 * random.f32() - 1.0));
    std::iter::successors(Some(from), next).take(length).collect()
}

fn review(random: &mut Rng, plies: usize) -> Graph {
    let flags = [Flag::Slight, Flag::Inaccuracy, Flag::Mistake, Flag::Blunder].into_iter().cycle();
    Graph {
        advantages: random_walk(random, plies + 1, 0.0, 0.15),
        first_mover: Colour::White,
        flagged: (5..plies).step_by(11).zip(flags).collect(),
        white_label: name(LATIN, random),
        black_label: name(LATIN, random),
    }
}

fn heading() -> Heading {
    Heading { title: Name::new("Winter Cup", ""), subtitle: "Final standings".into() }
}

/// A full page of 16 players.
fn table(random: &mut Rng, rounds: usize) -> Table {
    let row = |number| {
        let cell = |_| {
            let results = [("0", Ordering::Less), ("½", Ordering::Equal), ("1", Ordering::Greater)];
            let (text, result) = results[random.usize(..3)];
            Cell {
                text: text.into(),
                note: random.u8(1..40).to_string(),
                tone: Tone::Score(result),
            }
        };
        Row {
            rank: number,
            number,
            is_winner: number == 1,
            has_left: false,
            cells: (0..rounds).map(cell).collect(),
            name: Name::new(&name(LATIN, random), ""),
            totals: [20 - number, 90 - number].map(|total| total.to_string()),
        }
    };
    let totals = ["Pts", "Buch"].map(String::from);
    Table { heading: heading(), totals, rows: (1..=16).map(row).collect() }
}

/// A full page of four rounds.
fn bracket(random: &mut Rng) -> Bracket {
    let mut place = |has_won| {
        let (name, points) = (Name::new(&name(LATIN, random), ""), u8::from(has_won).to_string());
        Some(Place { name, points, has_won: Some(has_won) })
    };
    let rounds = [8, 4, 2, 1].map(|ties| Round {
        name: format!("Last {}", 2 * ties),
        ties: (0..ties).map(|_| [true, false].map(&mut place)).collect(),
        is_final: ties == 1,
    });
    Bracket { heading: heading(), rounds: rounds.into() }
}

fn boards() {
    measure("the first board", |_| vec![captioned(&long_game())], render::png);
    measure("a board of a game", |random| moves(random, GAMES, LATIN), render::png);
    measure("  the baseline", |random| moves(random, 10, LATIN), baseline);
    measure("  with Arabic names", |random| moves(random, GAMES, ARABIC), render::png);
    let bare = |random: &mut _| games(random, GAMES).iter().map(latest).collect();
    measure("  without a caption", bare, render::png);
    let analysed = |random: &mut _| {
        games(random, GAMES / 5).iter().map(|game| analysis(game, random)).collect()
    };
    measure("an analysis", analysed, render::png);
    let questions = |random: &mut _| games(random, GAMES / 5).iter().map(question).collect();
    measure("a question", questions, render::png);
    let capture = |_: &mut _| vec![captioned(&random_game(position(LONGEST_CAPTURE), 0, 1))];
    measure("a capture of 16", capture, render::png);
    measure("  the baseline", capture, baseline);
}

fn animations() {
    let options = GifOptions { caption: captioned(&long_game()).caption, ..GifOptions::default() };
    for (name, max_bytes) in [("a GIF of 100 plies", usize::MAX), ("  at half size", 500_000)] {
        let options = GifOptions { max_bytes, ..options.clone() };
        let gif = |game: &Game| Animation::new(game.clone(), options.clone()).finish();
        measure(name, |_| vec![long_game()], gif);
    }
}

fn charts() {
    let theme = Theme::Wood;
    for plies in [80, 800] {
        let name = format!("a review's graph of {plies} plies");
        measure(&name, |random| vec![review(random, plies)], |it| render::graph(it, theme));
    }
    for games in [100, 1_000] {
        let series = |random: &mut _| {
            let ratings = random_walk(random, games, 1500.0, 15.0);
            vec![[Series { label: "Rating".into(), ratings }]]
        };
        measure(&format!("a rating over {games} games"), series, |it| {
            render::rating_chart(it, theme)
        });
    }
    for rounds in [7, 16] {
        let name = format!("a cross table of {rounds} columns");
        measure(&name, |random| vec![table(random, rounds)], |it| results::table(it, theme));
    }
    measure("a bracket of 16", |random| vec![bracket(random)], |it| results::bracket(it, theme));
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        boards();
        animations();
        charts();
    }
}
