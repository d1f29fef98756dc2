//! The small pieces that a tournament's messages are made of.

use super::state::Tournament;
use crate::{
    bot::{
        controls::{Page, TournamentControl},
        game_ui::tournaments,
        protocol::{Button, Message},
        ui::options,
    },
    model::{Language, PlayerId},
    rules::{Colour, RuleSet},
    store::{
        self, Txn,
        records::{
            Format, Notices, PairingResult, PlayerRecord, Sides, TimeControl, TournamentTerms,
        },
    },
    text::{Span, Text, say},
    tournament::{Entry, Points},
};

/// Longer names are cut, so that a page of them fits a message.
const NAME_LENGTH: usize = 32;

/// A tournament as it is shown in one language, with its entrants' names.
pub struct View<'a> {
    pub of: &'a Tournament,
    pub language: Language,
    players: Vec<Option<PlayerRecord>>,
}

impl<'a> View<'a> {
    pub fn new(txn: &Txn, of: &'a Tournament, language: Language) -> store::Result<Self> {
        let players =
            of.record.entrants.iter().map(|it| it.player.map_or(Ok(None), |id| txn.player(id)));
        Ok(Self { of, language, players: players.collect::<store::Result<_>>()? })
    }

    pub fn title(&self) -> Text {
        tournaments::name(self.language, &self.of.record)
    }

    /// The title, and what the message is about.
    pub fn heading(&self, about: Text) -> Text {
        Text::words("🏆 ").then(Text::join([self.title().strong(), about], " · "))
    }

    pub fn round_name(&self, round: usize) -> Text {
        tournaments::round_name(self.language, &self.of.record, round)
    }

    pub fn plain_name(&self, entrant: usize) -> String {
        self.name_in(self.players.get(entrant).and_then(Option::as_ref))
    }

    pub fn name(&self, entrant: usize) -> Text {
        Text::quoted(self.plain_name(entrant))
    }

    /// The name, and that they play no more if that is so.
    pub fn name_and_exit(&self, entrant: usize) -> Text {
        let has_left = self.of.record.entrants[entrant].exit.is_some();
        say!(self.language, tournament_entrant, player = self.name(entrant), has_left)
    }

    /// Of someone who need not be an entrant.
    pub fn name_of(&self, txn: &Txn, player: Option<PlayerId>) -> store::Result<Text> {
        Ok(Text::quoted(self.name_in(player.map_or(Ok(None), |id| txn.player(id))?.as_ref())))
    }

    /// Mentions an entrant and has the message notify them, unless they want no notices.
    pub fn ping(&self, entrant: usize, message: &mut Message) -> Text {
        match self.players.get(entrant) {
            Some(Some(player)) if player.preferences.notices != Notices::Off => {
                message.pings.push(player.user);
                Span::Mention { user: player.user, name: self.plain_name(entrant) }.into()
            }
            _ => self.name(entrant),
        }
    }

    /// As "Alice 1–0 Bob".
    pub fn game(&self, entrants: Sides<usize>, result: Option<PairingResult>) -> Text {
        let between = Text::words(result.map_or("–", result_sign));
        Text::join([self.name(entrants.white), between, self.name(entrants.black)], " ")
    }

    pub fn message(&self, lines: impl IntoIterator<Item = Text>) -> Message {
        Message::new(self.language, Text::lines(lines))
    }

    pub fn control(&self, page: Page) -> TournamentControl {
        TournamentControl::Show { id: self.of.record.id, page }
    }

    pub fn button(&self, page: Page, label: impl ToString) -> Button {
        Button::new(self.control(page), label)
    }

    pub fn back_button(&self) -> Button {
        self.button(Page::Overview, say!(self.language, button_back))
    }

    fn name_in(&self, player: Option<&PlayerRecord>) -> String {
        match player {
            Some(it) => it.name_on(Some(self.of.record.server)).chars().take(NAME_LENGTH).collect(),
            None => say!(self.language, name_forgotten).to_string(),
        }
    }
}

pub const fn result_sign(result: PairingResult) -> &'static str {
    match result {
        PairingResult::Played(Some(Colour::White)) => "1–0",
        PairingResult::Played(None) => "½–½",
        PairingResult::Played(Some(Colour::Black)) => "0–1",
        PairingResult::Forfeit(Some(Colour::White)) => "+/–",
        PairingResult::Forfeit(Some(Colour::Black)) => "–/+",
        PairingResult::Forfeit(None) => "–/–",
    }
}

/// One character for what a player got from a round.
pub fn entry_sign(entry: Entry) -> String {
    match entry {
        Entry::Blank => "·".into(),
        Entry::Pending { .. } => "…".into(),
        Entry::Forfeit { is_won, .. } => if is_won { "+" } else { "–" }.into(),
        Entry::Game { .. } | Entry::Bye(_) => entry.points().to_string(),
    }
}

pub fn points(points: Points) -> Text {
    Text::words(points)
}

pub fn format(language: Language, format: Format) -> Text {
    match format {
        Format::RoundRobin { is_double, is_all_at_once } => {
            say!(language, tournament_round_robin, is_double, is_all_at_once)
        }
        Format::Swiss { rounds } => say!(language, tournament_swiss, rounds = rounds.unwrap_or(0)),
        Format::Knockout => say!(language, tournament_knockout),
    }
}

/// The terms in one line.
pub fn terms(
    language: Language,
    TournamentTerms { format: kind, games, .. }: TournamentTerms,
) -> Text {
    let is_slow = matches!(games.time_control, TimeControl::DaysPerMove(_));
    let parts = [
        Some(format(language, kind)),
        Some(options::describe_time(language, games.time_control)),
        Some(say!(language, tournament_rated, rated = games.rated)),
        Some(rules(language, games.rules)),
        (is_slow && games.forbids_time_off)
            .then(|| say!(language, tournament_time_off, allowed = false)),
    ];
    Text::join(parts.into_iter().flatten(), " · ")
}

pub fn rules(language: Language, rules: RuleSet) -> Text {
    say!(language, tournament_rules, rules)
}

/// How the winner is found.
pub fn how_ties_are_broken(language: Language, format: Format) -> Text {
    match format {
        Format::RoundRobin { .. } => say!(language, tournament_round_robin_ties),
        Format::Swiss { .. } => say!(language, tournament_swiss_ties),
        Format::Knockout => say!(language, tournament_knockout_ties),
    }
}
