//! The page's addresses, and what each shows.

use crate::{
    learn::{course::Lesson, endgames::Endgame, puzzles::PuzzleId},
    model::{GameId, StudyId, TournamentId},
    notation::{Fen, squares_in},
    rules::{Game, Position, RuleSet, Square},
    service::{Addresses, Target, analysis::BoardPlace},
    store::records::Subject,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Where a visitor arrives if they were sent nowhere in particular.
    Start,
    Games,
    NewGame,
    /// After this many plies, or else as it stands.
    Game(GameId, Option<usize>),
    /// The invitation with this code.
    Join(String),
    Tournament(TournamentId),
    /// A round's results, and the standings after it.
    TournamentRound(TournamentId, usize),
    /// The player's unfinished puzzle, or else a new one.
    OpenPuzzle,
    DailyPuzzle,
    /// After this many plies of its solution, once that may be seen.
    Puzzle(PuzzleId, Option<usize>),
    Lessons,
    /// A lesson's task by its number, and for the last one perhaps the move that has solved it.
    Lesson(&'static str, usize, Vec<Square>),
    /// The course of these rules, or else of the usual ones.
    Endgames(Option<RuleSet>),
    /// An ending's idea.
    Endgame(&'static Endgame),
    /// The player's position in an ending. An action names the revision that was on the screen.
    Drill(&'static Endgame, Option<u32>),
    /// An analysis board with the starting position.
    NewAnalysis,
    Analysis {
        place: BoardPlace,
        has_engine: bool,
    },
    Review(BoardPlace),
    /// A board as PDN.
    Export(BoardPlace),
    Studies,
    /// At its start.
    Study(StudyId),
    /// Wherever its author is.
    LiveStudy(StudyId),
    ManageStudy(BoardPlace),
    Editor(Position),
    /// The games that were pasted together, or the one of this number.
    File(u32, Option<usize>),
    /// The opening explorer at the start.
    Openings,
    Opening(OpeningPlace),
    Account,
    NotFound,
}

/// A line from the start, which may not be legal, and how many of its moves are on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningPlace {
    pub rules: RuleSet,
    pub moves: Vec<Vec<Square>>,
    pub ply: usize,
}

impl OpeningPlace {
    pub fn end_of(line: &Game) -> Self {
        let moves: Vec<_> = line.routes().iter().map(|it| it.squares().to_vec()).collect();
        Self { rules: line.rules(), ply: moves.len(), moves }
    }
}

/// The value of a key in an address's fragment, which is written as a query is.
pub fn in_fragment(address: &str, key: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(address.split_once('#')?.1.as_bytes());
    pairs.find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
}

impl Route {
    pub fn read(addresses: &Addresses, address: &str) -> Self {
        let path = address.split(['#', '?']).next().unwrap_or_default();
        let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
        let known = match parts[..] {
            [] => Some(Self::Start),
            ["games"] => Some(Self::Games),
            ["new"] => Some(Self::NewGame),
            ["account"] => Some(Self::Account),
            ["join"] => in_fragment(address, "code").map(Self::Join),
            ["game" | "tournament" | "study", token] => addresses.target(token).map(Self::of),
            ["study", token, "live"] => match addresses.target(token) {
                Some(Target::Study(id)) => Some(Self::LiveStudy(id)),
                _ => None,
            },
            ["game", token, ply] => match addresses.target(token) {
                Some(Target::Game(id)) => ply.parse().ok().map(|ply| Self::Game(id, Some(ply))),
                _ => None,
            },
            ["tournament", token, round] => match addresses.target(token) {
                Some(Target::Tournament(id)) => {
                    round.parse().ok().map(|round| Self::TournamentRound(id, round))
                }
                _ => None,
            },
            _ => Self::of_study(addresses, &parts),
        };
        known.unwrap_or(Self::NotFound)
    }

    /// These need no signature, since the service shows a caller only their own.
    fn of_study(addresses: &Addresses, parts: &[&str]) -> Option<Self> {
        let puzzle = |id| u64::from_str_radix(id, 16).ok().map(PuzzleId);
        Some(match *parts {
            ["puzzle"] => Self::OpenPuzzle,
            ["puzzle", "daily"] => Self::DailyPuzzle,
            ["puzzle", id] => Self::Puzzle(puzzle(id)?, None),
            ["puzzle", id, ply] => Self::Puzzle(puzzle(id)?, Some(ply.parse().ok()?)),
            ["learn"] => Self::Lessons,
            ["learn", name, step, ref solved @ ..] => {
                let squares = solved.first().map(|it| squares_in(it)).unwrap_or_default();
                Self::Lesson(Lesson::named(name)?.name, step.parse().ok()?, squares)
            }
            ["endgames"] => Self::Endgames(None),
            ["endgames", rules] => Self::Endgames(Some(RuleSet::from_name(rules)?)),
            ["endgame", name] => Self::Endgame(Endgame::named(name)?),
            ["endgame", name, "play"] => Self::Drill(Endgame::named(name)?, None),
            ["endgame", name, "play", revision] => {
                Self::Drill(Endgame::named(name)?, Some(revision.parse().ok()?))
            }
            ["analysis"] => Self::NewAnalysis,
            ["studies"] => Self::Studies,
            [
                kind @ ("analysis" | "board" | "review" | "export" | "manage"),
                subject,
                line,
                ply,
            ] => {
                let subject = match addresses.target(subject) {
                    Some(Target::Game(id)) => Subject::Game(id),
                    Some(Target::Study(id)) => Subject::Study(id),
                    _ => Subject::Imported(subject.parse().ok()?),
                };
                let variation = Some(line.parse().ok()?).filter(|&number| number != 0);
                let place = BoardPlace { subject, variation, ply: ply.parse().ok()? };
                match kind {
                    "review" => Self::Review(place),
                    "export" => Self::Export(place),
                    "manage" => Self::ManageStudy(place),
                    _ => Self::Analysis { place, has_engine: kind == "analysis" },
                }
            }
            ["openings"] => Self::Openings,
            ["openings", rules, ref moves @ .., ply] => Self::Opening(OpeningPlace {
                rules: RuleSet::from_name(rules)?,
                moves: moves.iter().map(|it| squares_in(it)).collect(),
                ply: ply.parse().ok()?,
            }),
            ["editor"] => Self::Editor(Position::START),
            ["editor", fen] => Self::Editor(fen.parse::<Fen>().ok()?.0),
            ["file", file] => Self::File(file.parse().ok()?, None),
            ["file", file, game] => Self::File(file.parse().ok()?, Some(game.parse().ok()?)),
            _ => return None,
        })
    }

    pub fn of(target: Target) -> Self {
        match target {
            Target::Game(id) => Self::Game(id, None),
            Target::Tournament(id) => Self::Tournament(id),
            Target::Study(id) => Self::Study(id),
        }
    }

    pub fn write(&self, addresses: &Addresses) -> String {
        let board = |kind, &BoardPlace { subject, variation, ply }| {
            let subject = match subject {
                Subject::Game(id) => addresses.token(Target::Game(id)),
                Subject::Imported(hash) => hash.to_string(),
                Subject::Study(id) => addresses.token(Target::Study(id)),
            };
            format!("/{kind}/{subject}/{}/{ply}", variation.unwrap_or(0))
        };
        match self {
            Self::Start => "/".into(),
            Self::Games => "/games".into(),
            Self::NewGame => "/new".into(),
            Self::Game(id, None) => addresses.path(Target::Game(*id)),
            Self::Game(id, Some(ply)) => format!("{}/{ply}", addresses.path(Target::Game(*id))),
            Self::Join(code) => {
                format!(
                    "/join#code={}",
                    form_urlencoded::byte_serialize(code.as_bytes()).collect::<String>()
                )
            }
            Self::Tournament(id) => addresses.path(Target::Tournament(*id)),
            Self::TournamentRound(id, round) => {
                format!("{}/{round}", addresses.path(Target::Tournament(*id)))
            }
            Self::OpenPuzzle => "/puzzle".into(),
            Self::DailyPuzzle => "/puzzle/daily".into(),
            Self::Puzzle(id, None) => format!("/puzzle/{:x}", id.0),
            Self::Puzzle(id, Some(ply)) => format!("/puzzle/{:x}/{ply}", id.0),
            Self::Lessons => "/learn".into(),
            Self::Lesson(name, step, solved) if solved.is_empty() => {
                format!("/learn/{name}/{step}")
            }
            Self::Lesson(name, step, solved) => format!("/learn/{name}/{step}/{}", spell(solved)),
            Self::Endgames(None) => "/endgames".into(),
            Self::Endgames(Some(rules)) => format!("/endgames/{rules}"),
            Self::Endgame(endgame) => format!("/endgame/{}", endgame.name),
            Self::Drill(endgame, None) => format!("/endgame/{}/play", endgame.name),
            Self::Drill(endgame, Some(revision)) => {
                format!("/endgame/{}/play/{revision}", endgame.name)
            }
            Self::NewAnalysis => "/analysis".into(),
            Self::Analysis { place, has_engine: true } => board("analysis", place),
            Self::Analysis { place, has_engine: false } => board("board", place),
            Self::Review(place) => board("review", place),
            Self::Export(place) => board("export", place),
            Self::Studies => "/studies".into(),
            Self::Study(id) => addresses.path(Target::Study(*id)),
            Self::LiveStudy(id) => format!("{}/live", addresses.path(Target::Study(*id))),
            Self::ManageStudy(place) => board("manage", place),
            Self::Editor(position) if *position == Position::START => "/editor".into(),
            Self::Editor(position) => format!("/editor/{}", Fen(*position)),
            Self::File(file, None) => format!("/file/{file}"),
            Self::File(file, Some(game)) => format!("/file/{file}/{game}"),
            Self::Openings => "/openings".into(),
            Self::Opening(OpeningPlace { rules, moves, ply }) => {
                let parts = moves.iter().map(|squares| spell(squares)).chain([ply.to_string()]);
                format!("/openings/{rules}/{}", parts.collect::<Vec<_>>().join("/"))
            }
            Self::Account => "/account".into(),
            Self::NotFound => "/not-found".into(),
        }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Self::Game(id, _) = self { Some(*id) } else { None }
    }
}

fn spell(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}
