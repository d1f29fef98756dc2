//! One transaction for a socket: perhaps an action, and then the screen as it stands.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;

use super::wire::encode;
use crate::{
    model::{GameId, Language, UserId},
    service::{GameSummary, Result, Service, Session, sign_ins::SignIn, transport},
    store::Txn,
    web::{
        action::Action,
        hub::Topic,
        protocol::{self, Act, ServerMessage},
        route::Route,
        screens::{self, Context, Note, Page, SignInChange, Work},
        site::Site,
        visitor::Visitor,
    },
};

/// What decides a socket's screen.
#[derive(Clone)]
pub struct State {
    pub site: Arc<Site>,
    pub visitor: Visitor,
    pub route: Route,
    pub note: Option<Note>,
    /// Who was last welcomed, and in which language.
    pub welcomed: Option<(Option<UserId>, Language)>,
    /// The visitor's own. Once it is met, they are taken to its board from wherever they are.
    pub live_seek: Option<GameId>,
}

/// An act, with when it arrived and how much lag before that is forgiven.
pub struct Arrived {
    pub act: Act,
    pub at: Instant,
    pub forgiven: Duration,
}

pub struct Turn {
    pub state: State,
    /// What is to be sent before the screen.
    pub preface: Vec<Utf8Bytes>,
    pub screen: Utf8Bytes,
    pub game: Option<GameSummary>,
    pub topic: Option<Topic>,
    pub is_public: bool,
    pub is_polled: bool,
    pub work: Option<(UserId, Work)>,
}

impl State {
    /// Who is signed in, if anyone is.
    pub fn user(&self) -> Option<UserId> {
        self.welcomed?.0
    }

    pub fn language(&self) -> Language {
        self.welcomed.map_or(self.visitor.language(), |(_, language)| language)
    }

    pub fn take_turn(
        mut self,
        service: &Service,
        txn: &mut Txn,
        arrived: Option<&Arrived>,
    ) -> Result<Turn> {
        let (site, mut preface, mut work) = (self.site.clone(), Vec::new(), None);
        if let Some(Arrived { act, at, forgiven }) = arrived {
            let game = if let Action::Game(id, ..) = act.action { Some(id) } else { None };
            let caller = self.visitor.caller(&site, txn, game, at.elapsed() + *forgiven)?;
            let session = Session::new(service, &caller, txn)?;
            let outcome = screens::perform(
                &mut Context {
                    site: &site,
                    session,
                    sign_in: self.visitor.sign_in.as_ref(),
                    noted: None,
                },
                act,
            )?;
            (self.route, self.note, work) =
                (outcome.route.unwrap_or(self.route), outcome.note, outcome.work);
            if let Some(change) = outcome.sign_in {
                let token = if let SignInChange::Token(token) = &change {
                    Some(token.as_str())
                } else {
                    None
                };
                self.visitor.sign_in = token.and_then(SignIn::read);
                preface.push(encode(&ServerMessage::SignIn { token }));
            }
        }

        let caller = self.visitor.caller(&site, txn, self.route.game(), Duration::ZERO)?;
        let session = Session::new(service, &caller, txn)?;
        let noted = self.note.as_ref().and_then(|note| note.position);
        let mut cx =
            Context { site: &site, session, sign_in: self.visitor.sign_in.as_ref(), noted };
        if self.route == Route::Start {
            self.route = screens::start(&mut cx)?;
        }
        if let Some(id) = self.live_seek {
            let seek = transport::summary(cx.txn, id)?;
            if seek.as_ref().is_some_and(GameSummary::is_playing) {
                self.route = Route::Game(id, None);
            }
            self.live_seek.take_if(|_| seek.is_none_or(|it| it.challenger().is_none()));
        }
        let Page { mut screen, route, note, work: opened, game, topic, is_public, is_polled } =
            screens::show(&mut cx, &self.route)?;
        (self.route, self.note, work) = (route, note.or(self.note), opened.or(work));
        let is_own_seek = |it: &&GameSummary| {
            it.is_live() && it.challenger().is_some_and(|by| it.own_side == Some(by))
        };
        self.live_seek = game.as_ref().filter(is_own_seek).map(|it| it.id).or(self.live_seek);
        let topic = topic.or(self.live_seek.map(Topic::Game));
        self.note.iter().for_each(|note| note.add_to(&mut screen));
        let welcome = (cx.is_signed_in().then(|| cx.user()), cx.language);
        if self.welcomed.replace(welcome) != Some(welcome) {
            let (language, words, menu) =
                (cx.language.code(), protocol::words(cx.language), screens::menu(&cx));
            preface.push(encode(&ServerMessage::Welcome { language, words, menu }));
        }
        let (screen, is_public) =
            (encode(&ServerMessage::Screen { screen: &screen }), is_public && self.note.is_none());
        Ok(Turn { state: self, preface, screen, game, topic, is_public, is_polled, work })
    }
}
