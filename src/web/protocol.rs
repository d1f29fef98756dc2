//! The messages on the socket, one enum each way. `assets/web/protocol.d.ts` is their other half.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    action::{Action, BoardAction},
    route::{self, Route},
    screen::{Link, RichText, Screen},
    telegram::LaunchKey,
};
use crate::{
    model::{Language, Timestamp},
    notation::{self, MoveError, Unread},
    rules::{self, Game, Square},
    service::{Addresses, Refusal, sign_ins::SignIn},
    text::say,
};

/// No move has more: a start, sixteen victims and an end. One more keeps a longer list wrong.
const MOST_SQUARES: usize = 19;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ClientMessage {
    Hello(Hello),
    Open {
        route: String,
    },
    Act(Act),
    /// A piece of the text of a message that is too large to be sent whole.
    Part {
        text: String,
        is_last: bool,
    },
    Visible {
        visible: bool,
    },
    Ping,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    pub(super) route: String,
    pub(super) sign_in: Option<String>,
    pub(super) languages: Vec<String>,
}

#[derive(Deserialize)]
pub struct Act {
    pub(super) id: u64,
    pub(super) action: Action,
    #[serde(default)]
    squares: Vec<String>,
    #[serde(default)]
    fields: BTreeMap<String, String>,
    /// In milliseconds.
    pub(super) thought: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum ServerMessage<'a> {
    Welcome { language: &'static str, words: Value, menu: Vec<Link> },
    SignIn { token: Option<&'a str> },
    Screen { screen: &'a Screen },
    Done { id: u64, refusal: Option<RichText> },
    Pong,
}

impl ClientMessage {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Runs the readers of all that it holds, for the fuzzer. Panics if one accepts a forgery.
    pub fn read_parts(&self, addresses: &Addresses, key: &LaunchKey) {
        match self {
            Self::Act(act) => drop(act.squares()),
            Self::Open { route } => assert!(Route::read(addresses, route).game().is_none()),
            Self::Hello(Hello { route, sign_in, .. }) => {
                let _ = sign_in.as_deref().and_then(SignIn::read);
                let launch = route::in_fragment(route, "tgWebAppData").unwrap_or_default();
                assert!(key.check(&launch, Timestamp(0)).is_none());
            }
            Self::Part { .. } | Self::Visible { .. } | Self::Ping => {}
        }
    }
}

impl Act {
    pub(super) fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", |value| value.trim())
    }

    /// It is empty unless the field holds Base64.
    pub(super) fn file(&self, name: &str) -> Vec<u8> {
        BASE64.decode(self.field(name).as_bytes()).unwrap_or_default()
    }

    /// The legal move of `game` that this act makes.
    pub(super) fn route_in(&self, game: &Game) -> Result<rules::Route, Refusal> {
        notation::resolve(game.position(), game.rules(), &self.squares()?)
            .map_err(Refusal::IllegalMove)
    }

    /// Those of the move that was made, typed, or offered by a button.
    pub(super) fn squares(&self) -> Result<Vec<Square>, Refusal> {
        let written = match &self.action {
            Action::Board(_, BoardAction::Play(line)) => line.first(),
            _ => self.fields.get("move"),
        };
        let text = written.cloned().unwrap_or_else(|| self.squares.join("-"));
        if text.chars().count() > notation::MAX_MOVE_CHARS {
            let too_long = notation::Refusal::Unreadable { cause: Unread::TooLong };
            return Err(Refusal::IllegalMove(MoveError::Refused(too_long)));
        }
        Ok(notation::squares_in(&text).into_iter().take(MOST_SQUARES).collect())
    }
}

/// The page's own few words.
pub(super) fn words(language: Language) -> Value {
    macro_rules! said {
        ($($key:literal: $id:ident,)*) => { json!({ $($key: say!(language, $id).to_string()),* }) };
    }
    let mut words = said! {
        "board": page_board,
        "moves": page_moves,
        "menu": page_menu,
        "typeMove": page_type_move,
        "play": page_play,
        "flip": page_flip,
        "mute": page_mute,
        "unmute": page_unmute,
        "theme": page_theme,
        "first": page_first,
        "previous": page_previous,
        "next": page_next,
        "last": page_last,
        "cancel": page_cancel,
        "copy": page_copy,
        "copied": page_copied,
        "tooLong": page_too_long,
        "tooLarge": page_too_large,
        "unreadable": page_unreadable,
        "reconnecting": page_reconnecting,
        "empty": page_empty,
        "erase": page_erase,
        "selected": page_selected,
        "target": page_target,
        "premove": page_premove,
    };
    words["pieces"] = said! {
        "w": page_white_man,
        "W": page_white_king,
        "b": page_black_man,
        "B": page_black_king,
    };
    words
}
