//! The buttons of the analysis board, of a file's list of games, and of the archive.

use super::{Field, field::controls};
use crate::{
    model::{GameId, PlayerId, StudyId, Timestamp},
    rules::{Colour, Square},
    service::analysis::{BoardPlace, Mode},
    store::{ArchiveRange, records::Subject},
};

controls! {
    pub enum AnalysisControl {
        /// Shows the board in a message of its own, and leaves the pressed one as it is.
        "at-new" => Open { at: Cursor },
        /// Opens what a player has pasted into a channel, on a board of the presser's own.
        "at-pasted" => OpenPasted { by: PlayerId, at: Cursor },
        "at" => Go { at: Cursor },
        "tap" => Pick { at: Cursor, path: Vec<Square> },
        /// A menu of the pieces, where they are too many for buttons.
        "tap-menu" => PieceMenu { at: Cursor },
        /// Judges the squares as if they were typed.
        "try" => Try { at: Cursor, squares: Vec<Square> },
        /// Enters a line of the engine's, which numbers each move among its position's legal ones.
        "line" => Follow { at: Cursor, line: Vec<u16> },
        /// Enters one of the two lines that the review has for this move.
        "at-why" => Explain { at: Cursor, better: bool },
        "at-solution" => Solution { at: Cursor },
        "at-deep" => Deeper { at: Cursor },
        "at-more" => More { at: Cursor },
        /// The whole comment, all variations from here, and the tags.
        "at-notes" => Notes { at: Cursor },
        /// Offers the plies from `first` to `last`.
        "at-jump" => Jump { at: Cursor, first: usize, last: usize },
        "at-levels" => Levels { at: Cursor },
        "at-strengths" => Strengths { at: Cursor },
        "at-export" => Export { at: Cursor },
        "file" => FilePage { file: u32, page: usize },
        "file-game" => FileGame { file: u32, number: usize },
    }
}

controls! {
    pub enum ArchiveControl {
        "archive" => Page { player: PlayerId, range: ArchiveRange },
        "archive-export" => Export,
    }
}

/// A place on an analysis board, and how the board is shown there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub subject: Subject,
    /// None is the game itself.
    pub variation: Option<u32>,
    /// How many plies are on the board.
    pub ply: usize,
    pub bottom: Colour,
    pub mode: Mode,
}

impl Cursor {
    /// The end of a game.
    pub const END: usize = 99_999;

    /// In the game itself.
    pub fn new(subject: Subject, ply: usize, bottom: Colour, mode: Mode) -> Self {
        Self { subject, variation: None, ply, bottom, mode }
    }

    pub fn place(self) -> BoardPlace {
        BoardPlace { subject: self.subject, variation: self.variation, ply: self.ply }
    }

    pub fn moved_to(self, BoardPlace { subject, variation, ply }: BoardPlace) -> Self {
        Self { subject, variation, ply, ..self }
    }
}

impl AnalysisControl {
    /// The place that the control's own message shows, if it tells that.
    pub fn shown(&self) -> Option<Cursor> {
        match *self {
            Self::Pick { at, .. }
            | Self::PieceMenu { at }
            | Self::More { at }
            | Self::Jump { at, .. }
            | Self::Export { at }
            | Self::Solution { at } => Some(at),
            _ => None,
        }
    }
}

/// Such as `#7.2.31.we` or `c0ffee..0.bv3w`.
impl Field for Cursor {
    fn write(&self) -> String {
        let subject = match self.subject {
            Subject::Game(game) => game.write(),
            Subject::Imported(hash) => format!("{hash:x}"),
            Subject::Study(study) => format!("s{}", study.write()),
        };
        let mode = match self.mode {
            Mode::Plain => String::new(),
            Mode::Engine => "e".into(),
            Mode::Practice => "p".into(),
            Mode::Versus(strength, colour) => format!("v{}{}", strength.write(), colour.write()),
        };
        format!("{subject}.{}.{}.{}{mode}", self.variation.write(), self.ply, self.bottom.write())
    }

    fn read(text: &str) -> Option<Self> {
        let [subject, variation, ply, rest] = *text.split('.').collect::<Vec<_>>() else {
            return None;
        };
        let imported = || u32::from_str_radix(subject, 16).ok().map(Subject::Imported);
        let study = || StudyId::read(subject.strip_prefix('s')?).map(Subject::Study);
        let (bottom, mode) = rest.split_at_checked(1)?;
        let mode = match mode {
            "" => Mode::Plain,
            "e" => Mode::Engine,
            "p" => Mode::Practice,
            _ => {
                let versus = mode.strip_prefix('v')?;
                let (strength, colour) = versus.split_at_checked(versus.len().checked_sub(1)?)?;
                Mode::Versus(Field::read(strength)?, Field::read(colour)?)
            }
        };
        Some(Self {
            subject: GameId::read(subject).map(Subject::Game).or_else(imported).or_else(study)?,
            variation: Field::read(variation)?,
            ply: Field::read(ply)?,
            bottom: Field::read(bottom)?,
            mode,
        })
    }

    fn game(&self) -> Option<GameId> {
        if let Subject::Game(game) = self.subject { Some(game) } else { None }
    }
}

/// Sixteen hexadecimal digits, which people also pass on as the study's code.
impl Field for StudyId {
    fn write(&self) -> String {
        format!("{:016x}", self.0)
    }

    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }
}

impl Field for PlayerId {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(text: &str) -> Option<Self> {
        u64::read(text).map(Self)
    }
}

/// Its way as `<` or `>`, and then any bookmark.
impl Field for ArchiveRange {
    fn write(&self) -> String {
        let (way, bookmark) = match self {
            Self::Before(bookmark) => ('<', bookmark),
            Self::After(bookmark) => ('>', bookmark),
        };
        let bookmark = bookmark.map(|(ended, game)| format!("{}.{}", ended.0, game.0));
        format!("{way}{}", bookmark.unwrap_or_default())
    }

    fn read(text: &str) -> Option<Self> {
        let (way, bookmark) = text.split_at_checked(1)?;
        let bookmark = match bookmark.split_once('.') {
            Some((ended, game)) => Some((Timestamp(u64::read(ended)?), GameId(u64::read(game)?))),
            None if bookmark.is_empty() => None,
            None => return None,
        };
        match way {
            "<" => Some(Self::Before(bookmark)),
            ">" => Some(Self::After(bookmark)),
            _ => None,
        }
    }
}
