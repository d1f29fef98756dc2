//! The buttons of tournaments.

use super::{Field, field::controls};
use crate::{
    model::{PlayerId, TournamentId},
    rules::RuleSet,
    store::records::{Fischer, Format, PairingResult, TimeControl},
};

controls! {
    pub enum TournamentControl {
        "t-list" => List,
        /// Shows the terms of a new tournament, or the values that one of them can have.
        "t-draft" => Draft { draft: Draft, question: Option<Question> },
        "t-create" => Create { draft: Draft },
        "t-show" => Show { id: TournamentId, page: Page },
        "t-wish" => Wish { id: TournamentId, wish: Wish },
        /// Asks whether the act is meant.
        "t-ask" => Ask { id: TournamentId, act: Act },
        "t-act" => Act { id: TournamentId, act: Act },
    }
}

controls! {
    pub enum Question {
        "format" => Format,
        "rounds" => Rounds,
        "time" => Time,
        "start" => Start,
    }
}

controls! {
    /// What anyone can look at.
    pub enum Page {
        "card" => Overview,
        "players" => Players { page: usize },
        "player" => Player { player: PlayerId },
        "games" => Games { round: usize, page: usize },
        "game" => Game { round: usize, board: usize },
        "standings" => Standings { page: usize },
        "table" => TextTable { page: usize },
        /// The standings, for everyone in the channel.
        "post" => PostStandings { page: usize },
        "log" => Log { page: usize },
        /// Without a format, it offers them all.
        "export" => Export { format: String },
        "manage" => Manage,
    }
}

controls! {
    /// What a player can do about their own part.
    pub enum Wish {
        "join" => Join,
        /// Once the tournament runs, this only asks.
        "leave" => Leave,
        "withdraw" => Withdraw,
        "bye" => Bye { round: usize, is_wanted: bool },
    }
}

controls! {
    /// What an organiser can do. An act names its round, so that a late press cannot hit the next.
    pub enum Act {
        "start" => Start,
        "remove" => Remove { player: PlayerId },
        "result" => SetResult { round: usize, board: usize, result: PairingResult },
        "extend" => Extend { round: usize },
        "force" => Force { round: usize },
        "cancel" => Cancel,
        "season" => NextSeason,
        "move" => MoveHere,
    }
}

/// The terms of a tournament that is being put together. They live only in its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub format: Format,
    pub time_control: TimeControl,
    pub rules: RuleSet,
    pub rated: bool,
    pub threads: bool,
    pub time_off: bool,
    /// Counted from when it is created.
    pub start_in_minutes: Option<u16>,
}

impl Draft {
    pub const MOST_ROUNDS: u8 = 15;
}

/// Makes a control a field of another, with dots for its colons.
macro_rules! nested {
    ($($type:ty),+) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                self.to_string().replace(':', ".")
            }

            fn read(text: &str) -> Option<Self> {
                Self::read(&text.replace('.', ":"))
            }

            fn game(&self) -> Option<crate::model::GameId> {
                self.game()
            }
        }
    )+};
}

nested!(Question, Page, Wish, Act);

impl Field for TournamentId {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(text: &str) -> Option<Self> {
        u64::read(text).map(Self)
    }
}

impl Field for PairingResult {
    fn write(&self) -> String {
        match self {
            Self::Played(winner) => format!("p{}", winner.write()),
            Self::Forfeit(winner) => format!("f{}", winner.write()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("p", winner) => Field::read(winner).map(Self::Played),
            ("f", winner) => Field::read(winner).map(Self::Forfeit),
            _ => None,
        }
    }
}

impl Field for Format {
    fn write(&self) -> String {
        match self {
            Self::RoundRobin { is_double, is_all_at_once } => {
                format!("r{}{}", is_double.write(), is_all_at_once.write())
            }
            Self::Swiss { rounds } => format!("s{}", rounds.write()),
            Self::Knockout => "k".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("r", flags) => {
                let (double, at_once) = flags.split_at_checked(1)?;
                Some(Self::RoundRobin {
                    is_double: bool::read(double)?,
                    is_all_at_once: bool::read(at_once)?,
                })
            }
            ("s", rounds) => Option::<u8>::read(rounds)
                .filter(|it| it.is_none_or(|rounds| (1..=Draft::MOST_ROUNDS).contains(&rounds)))
                .map(|rounds| Self::Swiss { rounds }),
            ("k", "") => Some(Self::Knockout),
            _ => None,
        }
    }
}

impl Field for Draft {
    fn write(&self) -> String {
        let time = match self.time_control {
            TimeControl::None => String::new(),
            TimeControl::DaysPerMove(days) => days.write(),
            TimeControl::Clock(clock) => clock.write(),
        };
        let [rated, threads, time_off] =
            [self.rated, self.threads, self.time_off].map(|it| it.write());
        let (format, rules) = (self.format.write(), self.rules.write());
        [format, time, rules, rated, threads, time_off, self.start_in_minutes.write()].join(",")
    }

    fn read(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.split(',').collect();
        let [format, time, rules, rated, threads, time_off, start] = fields[..] else {
            return None;
        };
        let days = |days| {
            Some(TimeControl::DaysPerMove(days))
                .filter(|_| (1..=TimeControl::MOST_DAYS).contains(&days))
        };
        Some(Self {
            format: Field::read(format)?,
            time_control: u8::read(time)
                .map_or_else(|| Fischer::read(time).map(TimeControl::Clock), days)?,
            rules: Field::read(rules)?,
            rated: Field::read(rated)?,
            threads: Field::read(threads)?,
            time_off: Field::read(time_off)?,
            start_in_minutes: Field::read(start)?,
        })
    }
}
