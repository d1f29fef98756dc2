//! The buttons of tournaments.

use super::{Field, field::controls};
use crate::{
    model::{PlayerId, TournamentId},
    service::tournaments::{create::TournamentDraft, organise::OrganiserAction},
    store::records::{Format, Pace, PairingResult, PointSystem},
};

controls! {
    pub enum TournamentControl {
        "t-list" => List,
        /// Shows the terms of a new tournament, or the values that one of them can have.
        "t-draft" => Draft { draft: TournamentDraft, question: Option<DraftQuestion> },
        "t-create" => Create { draft: TournamentDraft },
        /// As `Draft` and `Create`, for a tournament that is open already.
        "t-edit" => Edit { id: TournamentId, draft: TournamentDraft, question: Option<DraftQuestion> },
        "t-save" => Save { id: TournamentId, draft: TournamentDraft },
        "t-show" => Show { id: TournamentId, page: TournamentPage },
        "t-wish" => Entry { id: TournamentId, action: EntryAction },
        /// Asks the organiser to confirm an action.
        "t-ask" => Confirm { id: TournamentId, action: OrganiserAction },
        "t-act" => Organise { id: TournamentId, action: OrganiserAction },
    }
}

controls! {
    /// The term of a draft whose values are on offer.
    pub enum DraftQuestion {
        "format" => Format,
        "rounds" => Rounds,
        "time" => Time,
        "start" => Start,
        "points" => Points,
        "pace" => Pace,
    }
}

controls! {
    /// What anyone can look at.
    pub enum TournamentPage {
        "card" => Overview,
        "players" => Players { page: usize },
        "player" => Player { player: PlayerId },
        "games" => Games { round: usize, page: usize },
        "game" => Game { round: usize, board: usize },
        "standings" => Standings { page: usize },
        "rounds" => Rounds { page: usize },
        "after" => StandingsAfter { round: usize, page: usize },
        "season" => Season { page: usize },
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
    pub enum EntryAction {
        /// While the check-in is open, it also checks an entrant in.
        "join" => Join,
        "ready" => Ready { is_ready: bool },
        "answer" => Answer { player: PlayerId, accepts: bool },
        /// Once the tournament runs, this asks for a confirmation, which is `Withdraw`.
        "leave" => Leave,
        "withdraw" => Withdraw,
        "bye" => Bye { round: usize, is_wanted: bool },
    }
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

nested!(DraftQuestion, TournamentPage, EntryAction);

impl Field for OrganiserAction {
    fn write(&self) -> String {
        match self {
            Self::Start => "start".into(),
            Self::Pause => "pause".into(),
            Self::Resume => "resume".into(),
            Self::PairAgain(round) => format!("pair.{round}"),
            Self::Remove(player) => format!("remove.{}", player.write()),
            Self::SetResult { round, board, result } => {
                format!("result.{round}.{board}.{}", result.write())
            }
            Self::ExtendRound(round) => format!("extend.{round}"),
            Self::ForceRound(round) => format!("force.{round}"),
            Self::Cancel => "cancel".into(),
            Self::NextSeason => "season".into(),
            Self::MoveHere => "move".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split('.').collect::<Vec<_>>()[..] {
            ["remove", player] => Field::read(player).map(Self::Remove),
            ["result", round, board, result] => Some(Self::SetResult {
                round: Field::read(round)?,
                board: Field::read(board)?,
                result: Field::read(result)?,
            }),
            ["pair", round] => Field::read(round).map(Self::PairAgain),
            ["extend", round] => Field::read(round).map(Self::ExtendRound),
            ["force", round] => Field::read(round).map(Self::ForceRound),
            _ => [
                Self::Start,
                Self::Pause,
                Self::Resume,
                Self::Cancel,
                Self::NextSeason,
                Self::MoveHere,
            ]
            .into_iter()
            .find(|it| it.write() == text),
        }
    }
}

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
            ("s", rounds) => Field::read(rounds).map(|rounds| Self::Swiss { rounds }),
            ("k", "") => Some(Self::Knockout),
            _ => None,
        }
    }
}

impl Field for Pace {
    fn write(&self) -> String {
        match self {
            Self::Continuous => "c".into(),
            Self::Break(seconds) => format!("b{seconds}"),
            Self::Manual => "m".into(),
            Self::Every(seconds) => format!("e{seconds}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_at_checked(1)? {
            ("b", seconds) => Field::read(seconds).map(Self::Break),
            ("m", "") => Some(Self::Manual),
            ("e", seconds) => Field::read(seconds).map(Self::Every),
            ("c", "") => Some(Self::Continuous),
            _ => None,
        }
    }
}

impl Field for TournamentDraft {
    fn write(&self) -> String {
        let time = self.time_control.write();
        let [rated, threads, time_off] =
            [self.rated, self.threads, self.time_off].map(|it| it.write());
        let (format, rules) = (self.format.write(), self.rules.write());
        let fields = [format, time, rules, rated, threads, time_off, self.start_in_minutes.write()];
        let points = (self.points != PointSystem::default()).then(|| self.points.name().to_owned());
        let later = [points, self.pace.map(|it| it.write()), self.is_weekly.then(|| true.write())];
        let later = later.map(Option::unwrap_or_default).map(|field| format!(",{field}")).concat();
        fields.join(",") + later.trim_end_matches(',')
    }

    /// The last three fields are left out while they have their defaults.
    fn read(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.splitn(10, ',').collect();
        let [format, time, rules, rated, threads, time_off, start, ref later @ ..] = fields[..]
        else {
            return None;
        };
        let later = |index: usize| later.get(index).filter(|field| !field.is_empty());
        Some(Self {
            format: Field::read(format)?,
            time_control: Field::read(time)?,
            rules: Field::read(rules)?,
            rated: Field::read(rated)?,
            threads: Field::read(threads)?,
            time_off: Field::read(time_off)?,
            points: later(0)
                .map_or(Some(PointSystem::default()), |it| PointSystem::from_name(it))?,
            pace: later(1).map_or(Some(None), |it| Field::read(it))?,
            is_weekly: later(2).map_or(Some(false), |it| Field::read(it))?,
            start_in_minutes: Field::read(start)?,
        })
        .filter(Self::is_valid)
    }
}
