//! A match's statistics. The two games of an opening are not independent, so the pair is the unit.

use std::{fmt, str::FromStr, time::Duration};

use crate::referee::Pair;

/// The log-likelihood ratio that decides the SPRT, with both kinds of error at 5 %: ln 19.
const DECISIVE_RATIO: f64 = 2.944;
/// Standard errors that span 95 %.
const CONFIDENCE: f64 = 1.96;

/// The Elo differences that the SPRT takes for "no better" and for "better".
#[derive(Clone, Copy)]
pub struct Hypotheses(f64, f64);

impl FromStr for Hypotheses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        let both = text.split_once(',').and_then(|(low, high)| number(low).zip(number(high)));
        let both = both.filter(|(low, high)| low < high).map(|(low, high)| Self(low, high));
        both.ok_or("give two numbers, the lower first, such as 0,10")
    }
}

pub struct Tally {
    hypotheses: Hypotheses,
    /// Losses, draws and wins.
    games: [usize; 3],
    /// Pairs by their half points.
    pairs: [u32; 5],
    times: [Vec<Duration>; 2],
    time_losses: [usize; 2],
}

impl Tally {
    pub fn new(hypotheses: Hypotheses) -> Self {
        Self {
            hypotheses,
            games: [0; 3],
            pairs: [0; 5],
            times: Default::default(),
            time_losses: [0; 2],
        }
    }

    pub fn add(&mut self, pair: Pair) {
        let [first, second] = pair.half_points;
        self.games[first] += 1;
        self.games[second] += 1;
        self.pairs[first + second] += 1;
        self.times.iter_mut().zip(pair.times).for_each(|(times, more)| times.extend(more));
        self.time_losses.iter_mut().zip(pair.time_losses).for_each(|(lost, more)| *lost += more);
    }

    pub fn games(&self) -> usize {
        self.games.iter().sum()
    }

    pub fn is_decided(&self) -> bool {
        self.likelihood_ratio().abs() >= DECISIVE_RATIO
    }

    /// The games so far, the score, and the Elo difference with its 95 % interval.
    pub fn standing(&self) -> String {
        let [losses, draws, wins] = self.games;
        let (score, margin) = (self.score(), CONFIDENCE * self.variance_of_score().sqrt());
        let [low, elo, high] = [score - margin, score, score + margin].map(elo);
        let percent = 100.0 * score;
        format!(
            "+{wins} ={draws} -{losses}, {percent:.1} %, Elo {elo:+.0} ({low:+.0} to {high:+.0})"
        )
    }

    fn score(&self) -> f64 {
        let [_, draws, wins] = self.games;
        (2 * wins + draws) as f64 / (2 * self.games()) as f64
    }

    /// One more pair, spread over all results, keeps a short or one-sided match from seeming certain.
    fn variance_of_score(&self) -> f64 {
        let deviation = |half_points: u8| f64::from(half_points) / 4.0 - self.score();
        let squares =
            (0..).zip(self.pairs).map(|(at, n)| (f64::from(n) + 0.2) * deviation(at).powi(2));
        let pairs = f64::from(self.pairs.iter().sum::<u32>());
        squares.sum::<f64>() / (pairs + 1.0) / pairs
    }

    /// In the normal approximation.
    fn likelihood_ratio(&self) -> f64 {
        let Hypotheses(low, high) = self.hypotheses;
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (high - low) * (self.score() - low.midpoint(high)) / self.variance_of_score()
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Hypotheses(low, high), ratio) = (self.hypotheses, self.likelihood_ratio());
        let verdict = match self.is_decided() {
            false => "undecided",
            true if ratio > 0.0 => "passed",
            true => "failed",
        };
        writeln!(f, "{} games: {}", self.games(), self.standing())?;
        write!(
            f,
            "SPRT of {low} against {high} Elo: {verdict} (LLR {ratio:.2} of ±{DECISIVE_RATIO:.2})"
        )?;
        if let [first, second] = self.time_losses
            && first + second > 0
        {
            write!(f, "\nLost on time: {first} by the first engine, {second} by the second")?;
        }
        for (name, times) in ["First", "Second"].into_iter().zip(&self.times) {
            let mut times = times.clone();
            times.sort_unstable();
            if let Some(longest) = times.last() {
                let [median, most] = [50, 99].map(|percent| times[times.len() * percent / 100]);
                write!(
                    f,
                    "\n{name} engine's moves: median {median:.1?}, 99 % within {most:.1?}, longest {longest:.1?}"
                )?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::new(Hypotheses(0.0, 10.0));
        for &(half_points, count) in pairs {
            (0..count).for_each(|_| tally.add(Pair { half_points, ..Pair::default() }));
        }
        tally
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let tally = tally(&[([2, 2], 100), ([1, 1], 100)]);
        assert_eq!(tally.standing(), "+200 =200 -0, 75.0 %, Elo +191 (+160 to +225)");
        assert!(tally.to_string().contains("passed"));
    }

    #[test]
    fn a_short_clean_sweep_decides_nothing() {
        assert!(!tally(&[([2, 2], 2)]).is_decided());
    }

    #[test]
    fn a_long_level_match_fails_the_test() {
        let tally = tally(&[([2, 1], 1_000), ([0, 1], 1_000), ([2, 0], 1_000)]);
        assert!(tally.to_string().contains("failed"));
    }
}
