//! Plays each strength against the one below.

use dama::{
    engine::{Engine, Strength},
    rules::{Colour, Outcome},
};

use crate::{
    Result,
    games::{openings, play_out},
};

pub fn ladder(strengths: impl Iterator<Item = Strength>, games: usize, seed: u64) -> Result<()> {
    for strength in strengths {
        let Some(below) = Strength::new(strength.number() - 1) else { continue };
        let [losses, draws, wins] = play_match([strength, below], games, seed)?;
        let percent = f64::from(50 * (2 * wins + draws)) / f64::from(wins + draws + losses);
        println!("{strength} against {below}: +{wins} ={draws} -{losses}, {percent:.1} %");
    }
    Ok(())
}

/// The first player's losses, draws and wins. Each opening is played with both colours.
pub fn play_match(players: [Strength; 2], games: usize, seed: u64) -> Result<[u32; 3]> {
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(seed));
    let mut results = [0; 3];
    for opening in openings().take(games.div_ceil(2)) {
        let opening = opening?;
        for first in Colour::BOTH {
            let mut game = opening.clone();
            play_out(&mut engine, &mut game, &mut rng, |mover| {
                players[usize::from(mover != first)]
            })?;
            let winner = game.outcome().and_then(Outcome::winner);
            results[winner.map_or(1, |winner| 2 * usize::from(winner == first))] += 1;
        }
    }
    Ok(results)
}
