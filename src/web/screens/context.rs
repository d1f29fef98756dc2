//! What a screen is made from, and what an action leaves behind.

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
}

/// A screen, with what its socket needs to keep it up to date.
pub struct Page {
    pub screen: Screen,
    /// The game that it shows.
    pub game: Option<GameSummary>,
    /// What else it depends on.
    pub topic: Option<Topic>,
    /// It is the same for everyone of this language.
    pub is_public: bool,
    /// No change of it is published, so it is made again every few seconds.
    pub is_polled: bool,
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

/// Is called until it gives a note. The first step may take the time that it is given.
pub type Work = Box<dyn FnMut(&mut Engine, Duration) -> Option<Note> + Send>;

/// Something to tell about a screen that is stored nowhere, such as a hint.
#[derive(Clone)]
pub struct Note {
    /// It is shown for as long as the board has this position.
    pub position: Option<Position>,
    pub text: Text,
    pub tone: Tone,
    pub arrows: Vec<Arrow>,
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
        Page { screen, game: None, topic: None, is_public: false, is_polled: false }
    }
}

impl Outcome {
    pub fn at(route: Route) -> Self {
        Self { route: Some(route), ..Self::default() }
    }
}

impl Note {
    pub fn new(text: Text, tone: Tone) -> Self {
        Self { position: None, text, tone, arrows: Vec::new() }
    }

    /// Puts it under the screen's status.
    pub fn add_to(&self, Screen { board, panel, .. }: &mut Screen) {
        if self.position.is_some_and(|it| board.as_ref().is_none_or(|board| board.position != it)) {
            return;
        }
        let status =
            panel.iter().position(|it| matches!(it, Block::Text { tone: Tone::Status, .. }));
        panel
            .insert(status.map_or(0, |index| index + 1), Block::text(self.text.clone(), self.tone));
        if let Some(board) = board {
            board.arrows.extend(self.arrows.iter().cloned());
            board.announcement = self.text.to_string();
        }
    }
}
