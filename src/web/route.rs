//! The page's addresses, and what each shows.

use crate::{
    model::{GameId, TournamentId},
    service::{Addresses, Target},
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
    Account,
    NotFound,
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
            ["game" | "tournament", token] => addresses.target(token).map(Self::of),
            ["game", token, ply] => match addresses.target(token) {
                Some(Target::Game(id)) => ply.parse().ok().map(|ply| Self::Game(id, Some(ply))),
                _ => None,
            },
            _ => None,
        };
        known.unwrap_or(Self::NotFound)
    }

    pub fn of(target: Target) -> Self {
        match target {
            Target::Game(id) => Self::Game(id, None),
            Target::Tournament(id) => Self::Tournament(id),
        }
    }

    pub fn write(&self, addresses: &Addresses) -> String {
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
            Self::Account => "/account".into(),
            Self::NotFound => "/not-found".into(),
        }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Self::Game(id, _) = self { Some(*id) } else { None }
    }
}
