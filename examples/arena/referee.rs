//! Plays one opening with both colours.

use std::time::Duration;

use dama::{
    notation::{Pdn, PdnResult, squares_in},
    rules::{Colour, Game, Position, RuleSet},
};

use crate::{Result, clock::Clocks, player::Player};

/// An adjudicated game ends once the scores of this many plies agree.
const AGREEING_PLIES: usize = 6;
const WINNING_LEAD: i32 = 450;
const DRAWING_LEAD: i32 = 40;
const DRAWING_QUIET_PLIES: u32 = 30;

/// Two games from one opening.
#[derive(Default)]
pub struct Pair {
    /// What the first engine got in each: 0, 1 or 2.
    pub half_points: [usize; 2],
    /// How long each engine took over each move.
    pub times: [Vec<Duration>; 2],
    /// How many games each engine lost on time.
    pub time_losses: [usize; 2],
    pub records: Vec<Pdn>,
}

pub struct Referee {
    pub players: [Player; 2],
    pub adjudicates: bool,
    /// As they stand when a game begins.
    pub clocks: Option<Clocks>,
}

impl Referee {
    pub fn play_pair(&mut self, opening: &str, rules: RuleSet) -> Result<Pair> {
        let mut game = Game::new(Position::START, rules);
        for route in opening.split_whitespace() {
            play(&mut game, route).map_err(|cause| format!("In the opening {opening}: {cause}"))?;
        }
        let mut pair = Pair::default();
        for (index, first) in Colour::BOTH.into_iter().enumerate() {
            let mut game = game.clone();
            let winner = self.play_game(&mut game, first, &mut pair)?;
            pair.half_points[index] = winner.map_or(1, |winner| 2 * usize::from(winner == first));
            let record = Pdn::new(game).with_result(match winner {
                Some(Colour::White) => PdnResult::WhiteWins,
                Some(Colour::Black) => PdnResult::BlackWins,
                None => PdnResult::Draw,
            });
            let [white, black] = [index, 1 - index].map(|seat| &self.players[seat].name);
            pair.records.push(record.with_tag("White", white).with_tag("Black", black));
        }
        Ok(pair)
    }

    /// The winner of a game in which the first engine has the colour `first`.
    fn play_game(
        &mut self,
        game: &mut Game,
        first: Colour,
        pair: &mut Pair,
    ) -> Result<Option<Colour>> {
        self.players.iter_mut().try_for_each(|player| player.begin_game(game.rules()))?;
        let (mut white_leads, mut clocks) = (Vec::new(), self.clocks);
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner());
            }
            let mover = game.position().turn();
            let seat = usize::from(mover != first);
            let player = &mut self.players[seat];
            let answer = player.best_move(game, clocks.as_ref())?;
            pair.times[seat].push(answer.time);
            if clocks.as_mut().is_some_and(|clocks| !clocks.charge(mover, answer.time)) {
                pair.time_losses[seat] += 1;
                return Ok(Some(!mover));
            }
            play(game, &answer.route).map_err(|cause| format!("\"{}\": {cause}", player.name))?;
            white_leads.push(answer.score.map(|it| if mover == Colour::White { it } else { -it }));
            if let Some(last) = white_leads.last_chunk::<AGREEING_PLIES>()
                && self.adjudicates
            {
                let agree =
                    |holds: fn(i32) -> bool| last.iter().all(|lead| lead.is_some_and(holds));
                if agree(|lead| lead >= WINNING_LEAD) {
                    return Ok(Some(Colour::White));
                } else if agree(|lead| lead <= -WINNING_LEAD) {
                    return Ok(Some(Colour::Black));
                } else if agree(|lead| lead.abs() <= DRAWING_LEAD)
                    && game.quiet_plies() >= DRAWING_QUIET_PLIES
                {
                    return Ok(None);
                }
            }
        }
    }
}

fn play(game: &mut Game, route: &str) -> Result<()> {
    game.play(&squares_in(route)).map_err(|cause| format!("{route}: {cause}."))?;
    Ok(())
}
