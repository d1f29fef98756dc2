//! How the adaptive opponent finds a player's strength.

use std::cmp::Ordering;

use super::Strength;

/// The strength at which the adaptive opponent meets one player. It goes up after their win and down
/// after their loss, and so settles where they win as often as they lose. This is the staircase
/// method: the steps are long at first, and shrink to one as wins and losses alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AdaptiveStrength {
    /// Of the next game.
    pub strength: Strength,
    /// By how many strengths the next result moves it.
    pub(crate) stride: u8,
    /// The latest wins in a row, or below zero the losses.
    pub(crate) streak: i8,
}

/// From strength 2, four wins lead to 18.
const LONGEST_STRIDE: u8 = 4;
/// So many wins or losses in a row say that the player's strength is somewhere else.
const LONG_STREAK: u8 = 4;

impl Default for AdaptiveStrength {
    /// Gentle, since a few easy wins harm a master less than a few routs do a beginner.
    fn default() -> Self {
        Self::starting_at(Strength::WEAKEST.offset(1))
    }
}

impl AdaptiveStrength {
    pub fn starting_at(strength: Strength) -> Self {
        Self { strength, stride: LONGEST_STRIDE, streak: 0 }
    }

    /// After a game against `played`, in which the player did better, as well or worse.
    ///
    /// It steps from the strength that was played, so that two games side by side do not move it
    /// twice as far. A win never lowers it, and a loss never raises it.
    #[must_use]
    pub fn after(self, played: Strength, result: Ordering) -> Self {
        let direction = result as i8;
        let goes_on = direction != 0 && self.streak.signum() != -direction;
        let streak = if goes_on { self.streak.saturating_add(direction) } else { direction };
        let stride = match streak.unsigned_abs() {
            _ if !goes_on => self.stride / 2,
            LONG_STREAK.. => self.stride.saturating_mul(2),
            _ => self.stride,
        };
        let stride = stride.clamp(1, LONGEST_STRIDE);
        let reached = played.offset(direction * stride.cast_signed());
        let strength = match result {
            Ordering::Greater => reached.max(self.strength),
            Ordering::Equal => self.strength,
            Ordering::Less => reached.min(self.strength),
        };
        let is_at_end = [Strength::WEAKEST, Strength::STRONGEST].contains(&strength);
        Self { strength, stride: if is_at_end { 1 } else { stride }, streak }
    }

    /// A win with the engine's help says little, and is worth one strength.
    #[must_use]
    pub fn after_aided_win(self, played: Strength) -> Self {
        Self { strength: played.offset(1).max(self.strength), streak: 0, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strength(number: u8) -> Strength {
        Strength::new(number).unwrap()
    }

    /// The strengths that follow from a newcomer's results, written as `+`, `=` and `-`.
    fn path(results: &str) -> Vec<u8> {
        let step = |adaptive: &mut AdaptiveStrength, sign| {
            let result = "-=+".find(sign).unwrap().cmp(&1);
            *adaptive = adaptive.after(adaptive.strength, result);
            Some(adaptive.strength.number())
        };
        results.chars().scan(AdaptiveStrength::default(), step).collect()
    }

    #[test]
    fn the_stride_shrinks_at_a_turn_or_a_draw_and_grows_with_a_streak() {
        assert_eq!(path("++-+-"), [6, 10, 8, 9, 8]);
        assert_eq!(path("+=+=+"), [6, 6, 8, 8, 9]);
        assert_eq!(path("--+++++"), [1, 1, 2, 3, 4, 6, 10]);
        assert_eq!(path("++++++-"), [6, 10, 14, 18, 20, 20, 19]);
        assert_eq!(path(&"+".repeat(300)).last(), Some(&20));
    }

    #[test]
    fn games_side_by_side_move_it_once_and_never_the_wrong_way() {
        let (adaptive, played) = (AdaptiveStrength::starting_at(strength(10)), strength(10));
        let twice = adaptive.after(played, Ordering::Greater).after(played, Ordering::Greater);
        assert_eq!(twice.strength, strength(14));
        assert_eq!(adaptive.after(strength(2), Ordering::Greater).strength, played);
        assert_eq!(adaptive.after(strength(19), Ordering::Less).strength, played);
        assert_eq!(adaptive.after_aided_win(strength(2)).strength, played);
    }

    /// A model of the scale: each step multiplies the odds alike, and `draws` of even games are drawn.
    fn score(player: u8, step: f64, draws: f64, rng: &mut fastrand::Rng) -> f64 {
        let (mut adaptive, mut half_points) = (AdaptiveStrength::default(), 0);
        for game in 0..30 {
            let lead = i32::from(player) - i32::from(adaptive.strength.number());
            let expected = 1.0 / (1.0 + ((1.0 - step) / step).powi(lead));
            let (band, luck) = (2.0 * draws * expected.min(1.0 - expected), rng.f64());
            let earned =
                u8::from(luck < expected - band / 2.0) + u8::from(luck < expected + band / 2.0);
            half_points += if game >= 10 { earned } else { 0 };
            adaptive = adaptive.after(adaptive.strength, earned.cmp(&1));
        }
        f64::from(half_points) / 40.0
    }

    #[test]
    fn modelled_players_score_about_half_after_ten_games() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (step, draws) in [(0.6, 0.0), (0.7, 0.1), (0.8, 0.0), (0.7, 0.5)] {
            // At the very ends there is no weaker or stronger opponent to offer.
            for player in 2..=19 {
                let mean =
                    (0..100).map(|_| score(player, step, draws, &mut rng)).sum::<f64>() / 100.0;
                assert!((0.4..=0.6).contains(&mean), "{mean} for {player}, with steps of {step}");
            }
        }
    }
}
