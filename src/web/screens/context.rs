//! What a screen is made from, and what an action leaves behind.

use crate::{
    rules,
    store::{self, Txn},
    web::{
        action::{Action, BoardAction},
        screen::{ArrowKind, Cue},
    },
};
use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use crate::{
    engine::Engine,
    model::UserId,
    rules::Position,
    service::{GameSummary, Session, sign_ins::SignIn},
    text::Text,
    web::{
        hub::Topic,
        route::Route,
        screen::{Arrow, Block, Board, Button, Link, Screen, Tone},
        site::Site,
    },
};

/// One transaction for one visitor. It stands for its session wherever the service wants one.
pub struct Context<'a, 'store> {
    pub site: &'a Site,
    pub session: Session<'a, 'store>,
    pub sign_in: Option<&'a SignIn>,
    /// The position that the visitor has a note on. The engine is not started for it again.
    pub noted: Option<Position>,
}

/// A screen, with what its socket needs to keep it up to date.
pub struct Page {
    pub screen: Screen,
    /// Where the visitor now is, which may be more exact than what they asked for.
    pub route: Route,
    /// The game that it shows.
    pub game: Option<GameSummary>,
    /// What else it depends on.
    pub topic: Option<Topic>,
    /// It is the same for everyone of this language.
    pub is_public: bool,
    /// No change of it is published, so it is made again every few seconds.
    pub is_polled: bool,
    /// The engine's work that opening it starts, and what is said meanwhile.
    pub work: Option<(UserId, Work)>,
    pub note: Option<Note>,
}

/// What an action has led to, besides a fresh screen.
#[derive(Default)]
pub struct Outcome {
    pub route: Option<Route>,
    pub sign_in: Option<SignInChange>,
    pub note: Option<Note>,
    /// It runs on the engine's pool, on this person's quota.
    pub work: Option<(UserId, Work)>,
}

pub enum SignInChange {
    Token(String),
    Ended,
}

/// Is called for as long as there is more to do. The first step may take the time that it is given.
pub type Work = Box<dyn FnMut(&mut Engine, Duration) -> Step + Send>;

pub enum Step {
    /// Perhaps with word of its progress.
    More(Option<Note>),
    Done(Note),
    /// What it has found is stored, and the screen is then made from that.
    Save(Box<Save>),
}

type Save = dyn Fn(&mut Txn) -> store::Result<()> + Send;

/// Something to tell about a screen that is stored nowhere, such as a hint.
#[derive(Clone)]
pub struct Note {
    /// It is shown for as long as the board has this position.
    pub position: Option<Position>,
    pub text: Text,
    pub tone: Tone,
    pub arrows: Vec<Arrow>,
    pub gauge: Option<f32>,
    pub cue: Option<Cue>,
    pub buttons: Vec<Button>,
}

impl<'a, 'store> Deref for Context<'a, 'store> {
    type Target = Session<'a, 'store>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

impl DerefMut for Context<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.session
    }
}

impl Context<'_, '_> {
    pub fn is_signed_in(&self) -> bool {
        !self.caller.is_nobody()
    }

    pub fn path(&self, route: &Route) -> String {
        route.write(&self.site.addresses)
    }

    pub fn link(&self, route: &Route, label: &Text) -> Link {
        Link { label: label.to_string(), route: self.path(route) }
    }

    pub fn button_to(&self, route: &Route, label: &Text) -> Button {
        Button::to(self.path(route), label)
    }

    pub fn action_at(&self, route: &Route, action: BoardAction) -> Action {
        Action::Board(self.path(route), action)
    }

    /// Empty blocks are left out.
    pub fn page(
        &self,
        route: &Route,
        title: &Text,
        board: Option<Board>,
        panel: impl IntoIterator<Item = Block>,
    ) -> Page {
        let panel = panel.into_iter().filter(|block| !block.is_empty()).collect();
        let screen = Screen { route: self.path(route), title: title.to_string(), board, panel };
        Page {
            screen,
            route: route.clone(),
            work: None,
            note: None,
            game: None,
            topic: None,
            is_public: false,
            is_polled: false,
        }
    }
}

impl Outcome {
    pub fn at(route: Route) -> Self {
        Self { route: Some(route), ..Self::default() }
    }
}

impl Note {
    pub fn new(text: Text, tone: Tone) -> Self {
        Self {
            position: None,
            text,
            tone,
            arrows: Vec::new(),
            gauge: None,
            cue: None,
            buttons: Vec::new(),
        }
    }

    pub fn right(text: Text) -> Self {
        Self { cue: Some(Cue::Right), ..Self::new(text, Tone::Good) }
    }

    /// With the move that was tried, and the answer that shows why it fails.
    pub fn wrong(text: Text, tried: &rules::Route, answer: Option<&rules::Route>) -> Self {
        let arrows =
            [Arrow::along(Some(tried), ArrowKind::Bad), Arrow::along(answer, ArrowKind::Other)];
        let arrows = arrows.into_iter().flatten().collect();
        Self { arrows, cue: Some(Cue::Wrong), ..Self::new(text, Tone::Bad) }
    }

    /// Puts it under the screen's status.
    pub fn add_to(&self, Screen { board, panel, .. }: &mut Screen) {
        if self.position.is_some_and(|it| board.as_ref().is_none_or(|board| board.position != it)) {
            return;
        }
        let status =
            panel.iter().position(|it| matches!(it, Block::Text { tone: Tone::Status, .. }));
        let at = status.map_or(0, |index| index + 1);
        let blocks =
            [Block::text(self.text.clone(), self.tone), Block::buttons(self.buttons.clone())];
        panel.splice(at..at, blocks.into_iter().filter(|block| !block.is_empty()));
        if let Some(board) = board {
            board.arrows.extend(self.arrows.iter().cloned());
            (board.gauge, board.cue) = (self.gauge.or(board.gauge), self.cue.or(board.cue));
            board.announcement = self.text.to_string();
        }
    }
}
