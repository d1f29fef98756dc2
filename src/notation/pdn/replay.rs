//! Plays a written game through on the board.

use super::{
    Pdn, PdnFault, PdnResult, WrittenMove,
    record::{Fault, Record},
    tag,
};
use crate::{
    notation::{Fen, letters::excerpt, read_move},
    rules::{Colour, Game, Position, RuleSet},
};

impl Record<'_> {
    /// The game, under `rules` unless a tag names others. A fault is the first in the text.
    pub fn replay(self, rules: RuleSet) -> Result<Pdn, Fault> {
        let mut game = self.set_up(rules)?;
        self.play(&mut game)?;
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let result = self.stated_result()?.unwrap_or_else(|| game.outcome().into());
        let pdn = Pdn::new(game).with_result(result);
        Ok(self.tags.iter().fold(pdn, |pdn, (tag, _)| pdn.with_tag(tag.name, &tag.value)))
    }

    fn set_up(&self, default_rules: RuleSet) -> Result<Game, Fault> {
        self.read_tag(tag::GAME_TYPE, |value| {
            is_turkish(value).then_some(()).ok_or_else(|| PdnFault::GameType(excerpt(value)))
        })?;
        let rules = self.read_tag(tag::RULES, |value| {
            RuleSet::from_name(value).ok_or_else(|| PdnFault::Rules(excerpt(value)))
        })?;
        let quiet_limit = self.read_tag(tag::QUIET_LIMIT, |value| {
            value.parse().map_err(|_| PdnFault::QuietLimit(excerpt(value)))
        })?;
        let fen = self.read_tag(tag::FEN, |value| value.parse().map_err(PdnFault::Fen))?;
        let Fen(start) = fen.unwrap_or(Fen(Position::START));
        Ok(Game::new(start, rules.unwrap_or(default_rules))
            .with_quiet_limit(quiet_limit.unwrap_or(Game::DEFAULT_QUIET_LIMIT)))
    }

    fn play(&self, game: &mut Game) -> Result<(), Fault> {
        let mut number = 1;
        for ply in &self.plies {
            number = ply.number.unwrap_or(number);
            let mover = game.position().turn();
            let written = || WrittenMove { number, mover, text: excerpt(&ply.text) };
            let game_over = || (PdnFault::GameOver(written()), ply.line);
            match read_move(game.position(), game.rules(), &ply.text) {
                Ok(route) => game.play(route.squares()).map_err(|_| game_over())?,
                Err(_) if game.outcome().is_some() => return Err(game_over()),
                Err(error) => return Err((PdnFault::Move(written(), error), ply.line)),
            };
            number = number.saturating_add(usize::from(mover == Colour::Black));
        }
        Ok(())
    }

    fn stated_result(&self) -> Result<Option<PdnResult>, Fault> {
        let tagged = self.read_tag(tag::RESULT, |value| {
            PdnResult::read(value).ok_or_else(|| PdnFault::Result(excerpt(value)))
        })?;
        match (tagged, self.result) {
            // PDN 3.0 ends every game with `*`, so there it says nothing.
            (_, None | Some((PdnResult::Unfinished, _))) => Ok(tagged),
            (Some(tagged), Some((written, line)))
                if tagged != written && tagged != PdnResult::Unfinished =>
            {
                Err((PdnFault::TwoResults(tagged, written), line))
            }
            (_, Some((written, _))) => Ok(Some(written)),
        }
    }

    /// The meaning of a tag. An empty value, or PDN's `?` for an unknown one, is as good as none.
    fn read_tag<T: PartialEq>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, PdnFault>,
    ) -> Result<Option<T>, Fault> {
        let mut meaning = None;
        for (tag, line) in &self.tags {
            let value = tag.value.trim();
            if tag.is(name) && !matches!(value, "" | "?") {
                let new = read(value).map_err(|fault| (fault, *line))?;
                if meaning.is_some_and(|old| old != new) {
                    return Err((PdnFault::TagTwice(name), *line));
                }
                meaning = Some(new);
            }
        }
        Ok(meaning)
    }
}

fn is_turkish(game_type: &str) -> bool {
    let kind = game_type.split(',').next().unwrap_or_default().trim().to_lowercase();
    kind == "30" || kind.starts_with("turk") || kind.starts_with("türk")
}
