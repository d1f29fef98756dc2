//! Plays engines of fixed strengths against the adaptive opponent.

use std::cmp::Ordering;

use dama::{
    engine::{Engine, Strength},
    model::AdaptiveStrength,
    rules::{Colour, Game, Outcome, Position, RuleSet},
};

use crate::{Result, games::play_out};

/// These are the adaptive opponent's to find a player's strength, and are not scored.
const FIRST_GAMES: usize = 10;

/// For each strength, `players` newcomers each play their first games and then `games` more.
pub fn table(strengths: &[u8], players: usize, games: usize, seed: u64) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(seed));
    for &number in strengths {
        let own = Strength::new(number).ok_or("a strength is from 1 to 20")?;
        let mut scored = Vec::new();
        for rules in RuleSet::ALL.into_iter().cycle().take(players) {
            let career = career(&mut engine, &mut rng, own, rules, FIRST_GAMES + games)?;
            scored.extend(career.into_iter().skip(FIRST_GAMES));
        }
        let [wins, draws, losses] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| scored.iter().filter(|(_, result)| *result == wanted).count());
        let percent = (50 * (2 * wins + draws)) as f64 / scored.len() as f64;
        let met = scored.iter().map(|(opponent, _)| f64::from(opponent.number()));
        let met = met.sum::<f64>() / scored.len() as f64;
        println!("{own}: +{wins} ={draws} -{losses}, {percent:.1} %, against {met:.1} on average");
    }
    Ok(())
}

/// One player's opponents and results, from the usual start and with the colours taken in turn.
fn career(
    engine: &mut Engine,
    rng: &mut fastrand::Rng,
    own: Strength,
    rules: RuleSet,
    games: usize,
) -> Result<Vec<(Strength, Ordering)>> {
    let (mut adaptive_strength, mut career) = (AdaptiveStrength::default(), Vec::new());
    for colour in Colour::BOTH.into_iter().cycle().take(games) {
        let (mut game, opponent) = (Game::new(Position::START, rules), adaptive_strength.strength);
        play_out(engine, &mut game, rng, |mover| if mover == colour { own } else { opponent })?;
        let result = match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == colour => Ordering::Greater,
            Some(_) => Ordering::Less,
            None => Ordering::Equal,
        };
        adaptive_strength = adaptive_strength.after(opponent, result);
        career.push((opponent, result));
    }
    Ok(career)
}
