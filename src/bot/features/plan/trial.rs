//! A line that is being tried.

use crate::{
    bot::{
        Context, Halt,
        control::Control,
        field::ordered_moves,
        game::{Match, find},
    },
    rules::{Colour, Game, Route, Square},
};

/// A game, and a line that is being tried in it.
pub struct Trial {
    pub of: Match,
    /// The place of each move among its position's legal ones.
    pub line: Vec<u16>,
    pub ahead: Game,
}

impl Trial {
    pub fn new(cx: &Context, of: Match, line: Vec<u16>) -> Result<Self, Halt> {
        let mut ahead = of.game.clone();
        for &number in &line {
            let chosen = ordered_moves(&ahead).get(usize::from(number)).copied();
            let route = chosen.and_then(|chosen| ahead.position().route_of(ahead.rules(), chosen));
            route
                .and_then(|route| ahead.play(route.squares()).ok())
                .ok_or_else(|| find::moved_on(cx, &of))?;
        }
        Ok(Self { of, line, ahead })
    }

    pub fn extend(&mut self, route: &Route) {
        let number =
            ordered_moves(&self.ahead).iter().position(|&candidate| candidate == route.as_move());
        if let Some(number) = number
            && self.ahead.play(route.squares()).is_ok()
        {
            self.line.push(number as u16);
        }
    }

    /// The move of `colour` that the line begins with, if it does, and the whole pairs after it.
    pub fn split(&self, colour: Colour) -> (Option<&Route>, &[Route]) {
        let routes = &self.ahead.routes()[self.of.plies()..];
        let (now, rest) = match routes.split_first() {
            Some((first, rest)) if self.of.turn() == colour => (Some(first), rest),
            _ => (None, routes),
        };
        (now, &rest[..rest.len() / 2 * 2])
    }

    pub fn control(&self, line: &[u16], path: Vec<Square>) -> Control {
        Control::Plan {
            game: self.of.record.id,
            revision: self.of.record.revision,
            line: line.to_vec(),
            path,
        }
    }
}
