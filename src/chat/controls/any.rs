//! A control of any feature.

use std::fmt;

use super::{
    AnalysisControl, ArchiveControl, EndgameControl, GameControl, LessonControl, OpeningControl,
    PuzzleControl, QuizControl, ReviewControl, RulebookControl, StudyControl, TournamentControl,
};
use crate::{
    chat::protocol::{Action, RepliedTo},
    model::GameId,
    rules::Square,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameControl),
    Review(ReviewControl),
    Analysis(AnalysisControl),
    Archive(ArchiveControl),
    Opening(OpeningControl),
    Study(StudyControl),
    Rulebook(RulebookControl),
    Quiz(QuizControl),
    Lesson(LessonControl),
    Endgame(EndgameControl),
    Puzzle(PuzzleControl),
    Tournament(TournamentControl),
}

/// Evaluates `$body` for whichever kind of control it is.
macro_rules! for_any {
    ($control:expr, $inner:ident => $body:expr) => {
        match $control {
            Control::Game($inner) => $body,
            Control::Review($inner) => $body,
            Control::Analysis($inner) => $body,
            Control::Archive($inner) => $body,
            Control::Opening($inner) => $body,
            Control::Study($inner) => $body,
            Control::Rulebook($inner) => $body,
            Control::Quiz($inner) => $body,
            Control::Lesson($inner) => $body,
            Control::Endgame($inner) => $body,
            Control::Puzzle($inner) => $body,
            Control::Tournament($inner) => $body,
        }
    };
}

impl Control {
    pub fn read(id: &str) -> Option<Self> {
        (GameControl::read(id).map(Self::Game))
            .or_else(|| ReviewControl::read(id).map(Self::Review))
            .or_else(|| AnalysisControl::read(id).map(Self::Analysis))
            .or_else(|| ArchiveControl::read(id).map(Self::Archive))
            .or_else(|| OpeningControl::read(id).map(Self::Opening))
            .or_else(|| StudyControl::read(id).map(Self::Study))
            .or_else(|| RulebookControl::read(id).map(Self::Rulebook))
            .or_else(|| QuizControl::read(id).map(Self::Quiz))
            .or_else(|| LessonControl::read(id).map(Self::Lesson))
            .or_else(|| EndgameControl::read(id).map(Self::Endgame))
            .or_else(|| PuzzleControl::read(id).map(Self::Puzzle))
            .or_else(|| TournamentControl::read(id).map(Self::Tournament))
    }

    /// The controls of a message, which tell what it is about.
    pub fn all_of(message: &RepliedTo) -> impl Iterator<Item = Self> {
        message.controls.iter().filter_map(|id| Self::read(id))
    }

    /// The game that it names.
    pub fn game(&self) -> Option<GameId> {
        for_any!(self, control => control.game())
    }

    /// The squares so far, if it picks a piece or a target.
    pub fn tapped_path(&self) -> Option<&[Square]> {
        match self {
            Self::Game(GameControl::Pick { path, .. } | GameControl::Plan { path, .. })
            | Self::Analysis(AnalysisControl::Pick { path, .. })
            | Self::Lesson(LessonControl::Tap { path, .. })
            | Self::Endgame(EndgameControl::Tap { path, .. })
            | Self::Puzzle(PuzzleControl::Pick { path, .. }) => Some(path),
            _ => None,
        }
    }

    /// The same picker's control for another piece.
    pub fn tapping(&self, piece: Square) -> Option<Self> {
        let mut other = self.clone();
        let (Self::Game(GameControl::Pick { path, .. } | GameControl::Plan { path, .. })
        | Self::Lesson(LessonControl::Tap { path, .. })
        | Self::Endgame(EndgameControl::Tap { path, .. })
        | Self::Puzzle(PuzzleControl::Pick { path, .. })) = &mut other
        else {
            return None;
        };
        *path = vec![piece];
        Some(other)
    }

    /// As a link that starts the private chat can carry it.
    pub fn to_link(&self) -> String {
        self.to_string().replace(':', "_")
    }

    /// Anyone can make such a link for someone else to open, so it can only lead to a puzzle or
    /// a study.
    pub fn from_link(parameter: &str) -> Option<Self> {
        let control = Self::read(&parameter.replace('_', ":"));
        control.filter(|it| {
            matches!(
                it,
                Self::Puzzle(PuzzleControl::Daily { .. }) | Self::Study(StudyControl::Open { .. })
            )
        })
    }

    /// Whether an inline message can have it.
    pub fn fits_inline(&self) -> bool {
        use GameControl::{AcceptInline, WithdrawInline};
        self.game().is_some()
            || matches!(self, Self::Game(AcceptInline { .. } | WithdrawInline { .. }))
    }

    /// Whether anyone may press it, though its message answers one person.
    pub fn is_for_anyone(&self) -> bool {
        matches!(
            self,
            Self::Analysis(AnalysisControl::OpenPasted { .. })
                | Self::Study(StudyControl::Open { .. } | StudyControl::Web { .. })
        )
    }

    /// Whether it answers a question to one person, which is of no use once something is started.
    pub fn is_guide(&self) -> bool {
        matches!(
            self,
            Self::Game(
                GameControl::Guide { .. }
                    | GameControl::Terms { .. }
                    | GameControl::Resume { .. }
                    | GameControl::StartAnew { .. }
            ) | Self::Tournament(TournamentControl::Create { .. })
        )
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for_any!(self, control => control.fmt(f))
    }
}

impl Action {
    /// Whether a front end should drop what it keeps about the caller itself.
    pub fn forgets_caller(&self) -> bool {
        matches!(self, Self::Press { id, .. } if GameControl::read(id) == Some(GameControl::Forget))
    }
}
