//! The terms that a player asks for in a challenge, an invitation or a seek.

use super::{Refusal, Session, ai_games, refusal::ensure, settings};
use crate::{
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{BasicTerms, Terms, TimeControl},
    },
};

/// What a game between people is to be like.
#[derive(Clone, Copy)]
pub struct Proposal {
    /// The challenger's. None takes either.
    pub colour: Option<Colour>,
    pub rules: RuleSet,
    pub position: Option<Position>,
    pub time_control: TimeControl,
    pub rated: bool,
}

impl From<BasicTerms> for Proposal {
    fn from(BasicTerms { time_control, rules, rated }: BasicTerms) -> Self {
        Self { colour: None, rules, position: None, time_control, rated }
    }
}

impl Proposal {
    pub(super) fn terms(&self, session: &Session) -> Result<Terms, Refusal> {
        let terms = ai_games::terms(session, self.rules, self.position, self.time_control)?;
        ensure(!self.rated || terms.set_position.is_none(), Refusal::RatedFromPosition)?;
        Ok(Terms { rated: self.rated, ..terms })
    }

    /// The challenger's colour, by lot unless they have chosen.
    pub(super) fn draw_colour(&self, session: &mut Session) -> Colour {
        self.colour.unwrap_or_else(|| Colour::BOTH[session.chance.usize(..2)])
    }
}

/// The terms to offer the caller first: those that they last asked for, or else the usual ones.
pub fn last_terms(session: &Session) -> store::Result<BasicTerms> {
    if let Some(last) = session.player.as_ref().and_then(|player| player.last_terms) {
        return Ok(last);
    }
    let rules = settings::of_server(session)?.rules;
    Ok(BasicTerms { time_control: TimeControl::USUAL, rules, rated: false })
}

/// A game without any time limit is none that buttons could offer, so it is not remembered.
pub(super) fn remember(session: &mut Session, terms: Terms) -> store::Result<()> {
    let (mut player, terms) = (session.enrol()?, terms.basic());
    if player.last_terms == Some(terms) || terms.time_control == TimeControl::None {
        return Ok(());
    }
    player.last_terms = Some(terms);
    session.txn.save_player_unless_unreadable(&player)?;
    session.player = Some(player);
    Ok(())
}
