//! What a game, its players and its result are called.

use crate::{
    model::{GameId, Language},
    render::{Caption, Name},
    rules::{Colour, Game},
    service::{GameView, Occupant, lists::Transcript},
    store::records::{End, EndReason, Fischer, TimeControl},
    text::{Text, describe, say},
};

pub trait Names {
    fn id(&self) -> GameId;

    fn occupant(&self, colour: Colour) -> &Occupant;

    /// Two players of one name are told apart by their colours.
    fn name(&self, language: Language, colour: Colour) -> Text {
        let name = name(language, self.occupant(colour));
        match (self.occupant(colour), self.occupant(!colour)) {
            (Occupant::Person(own), Occupant::Person(other))
                if own.to_lowercase() == other.to_lowercase() =>
            {
                say!(language, name_with_colour, name, colour)
            }
            _ => name,
        }
    }

    /// The name, and the AI's with its strength.
    fn full_name(&self, language: Language, colour: Colour) -> Text {
        match *self.occupant(colour) {
            Occupant::Ai(of) => {
                say!(language, name_ai_at, strength = describe::ai_strength(language, of))
            }
            _ => self.name(language, colour),
        }
    }

    /// The full name where its colour is plain already, as in a picture or a file.
    fn own_name(&self, language: Language, colour: Colour) -> String {
        match self.occupant(colour) {
            Occupant::Person(name) => name.clone(),
            _ => self.full_name(language, colour).plain(),
        }
    }

    /// The players' names for a picture, where the font can draw them, and otherwise their colours.
    fn drawn_names(&self, language: Language) -> [Name; 2] {
        let fallbacks = [say!(language, choice_white), say!(language, choice_black)];
        Colour::BOTH.map(|colour| {
            Name::new(&self.own_name(language, colour), &fallbacks[colour as usize].to_string())
        })
    }

    /// What a picture says around the board, as it stands in `game`: this one, or a line of it.
    fn caption(&self, language: Language, game: &Game) -> Caption {
        let [white, black] = self.drawn_names(language);
        Caption::new(white, black, say!(language, caption_move).to_string())
            .at_ply(game, game.routes().len())
    }

    /// Its number and players.
    fn title(&self, language: Language) -> Text {
        let [white, black] = Colour::BOTH.map(|colour| self.full_name(language, colour));
        say!(language, game_title, game = self.id(), white, black)
    }

    /// The title, for a button, a suggestion or a thread.
    fn label(&self, language: Language) -> String {
        self.title(language).to_string()
    }
}

impl Names for GameView {
    fn id(&self) -> GameId {
        self.id
    }

    fn occupant(&self, colour: Colour) -> &Occupant {
        &self.sides[colour].occupant
    }
}

impl Names for Transcript {
    fn id(&self) -> GameId {
        self.summary.id
    }

    fn occupant(&self, colour: Colour) -> &Occupant {
        &self.occupants[colour]
    }
}

pub(super) fn name(language: Language, occupant: &Occupant) -> Text {
    match occupant {
        Occupant::Person(name) => Text::quoted(name),
        Occupant::Ai(_) => say!(language, name_ai),
        &Occupant::Channel(colour) => say!(language, name_team, colour),
        Occupant::Open => say!(language, name_anyone),
        Occupant::Forgotten => say!(language, name_forgotten),
    }
}

/// Who has won, and how.
pub fn verdict(language: Language, game: &GameView, end: &End) -> Text {
    let colour = end.winner.unwrap_or(Colour::White);
    let (winner, loser) = (game.name(language, colour), game.name(language, !colour));
    match end.reason {
        EndReason::NoPieces => say!(language, end_no_pieces, winner, loser),
        EndReason::NoMoves => say!(language, end_no_moves, winner, loser),
        EndReason::Resigned => say!(language, end_resigned, winner, loser),
        EndReason::Claimed | EndReason::OutOfTime => say!(language, end_claimed, winner, loser),
        EndReason::Forfeited if end.winner.is_none() => say!(language, end_both_forfeited),
        EndReason::Forfeited => say!(language, end_forfeited, winner, loser),
        EndReason::Withdrew => say!(language, end_withdrew, winner, loser),
        EndReason::Adjudicated if end.winner.is_some() => say!(language, end_awarded, winner),
        EndReason::Adjudicated => say!(language, end_adjudicated),
        EndReason::Agreed => say!(language, end_agreed),
        EndReason::NoProgress => {
            say!(language, end_no_progress, plies = game.game.quiet_limit())
        }
        EndReason::OneAgainstOne => say!(language, end_one_against_one),
        EndReason::Repetition => say!(language, end_repetition),
        EndReason::Aborted => say!(language, end_aborted),
        EndReason::Abandoned => say!(language, end_abandoned),
        EndReason::Stopped => say!(language, end_stopped),
        EndReason::Voided => say!(language, end_voided),
    }
}

pub fn time_control(language: Language, control: TimeControl) -> Text {
    match control {
        TimeControl::None => Text::default(),
        TimeControl::DaysPerMove(days) => say!(language, time_days, days),
        TimeControl::Clock(clock @ Fischer { minutes, increment }) => {
            say!(language, time_clock, clock = Text::words(clock), minutes, seconds = increment)
        }
    }
}
