//! Which search of a review is the likeliest to be wrong about a blunder.

use super::{Grade, SCALE, advantage_of};

/// What two searches of a level position differ by, in hundredths of a man.
const ERROR_WHEN_LEVEL: f32 = 30.0;
/// The same once a longer search has confirmed the score.
const ERROR_WHEN_SETTLED: f32 = 15.0;
/// The error grows by this share of the score.
const ERROR_OF_A_LEAD: f32 = 0.2;
/// A longer search seldom shrinks a lead of this size, so a fall counts as so many times as far.
const CLEAR_LEAD: f32 = 60.0;
const SHRINKING: f32 = 3.0;

/// What the searches of a move have come to.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub centimen: i32,
    /// The last of them has changed next to nothing.
    pub is_settled: bool,
}

/// The advantages between which a figure can move without making or unmaking a blunder.
#[derive(Clone, Copy)]
struct Leeway {
    low: f32,
    high: f32,
}

impl Leeway {
    const ANY: Self = Self { low: f32::NEG_INFINITY, high: f32::INFINITY };

    /// A position is worth the better of two moves. From its leeway follows that of the move with
    /// the advantage `own`, which must also stay on its side of `turning_point`.
    fn of_move(self, own: f32, other: f32, turning_point: f32) -> Self {
        let low = if other < self.low { self.low } else { Self::ANY.low };
        if own < turning_point {
            Self { low, high: self.high.min(turning_point) }
        } else {
            Self { low: low.max(turning_point), high: self.high }
        }
    }

    fn for_opponent(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    /// From 0 to 4: the nearer a score is to an end of its leeway, the greater. It falls off slowly,
    /// since a longer search now and then finds a whole combination.
    fn doubt(self, Estimate { centimen, is_settled }: Estimate) -> f32 {
        let score = centimen as f32;
        let [low, high] = [self.low, self.high].map(|it| SCALE * it.clamp(-1.0, 1.0).atanh());
        let down = (score - low).abs() * if score > CLEAR_LEAD { SHRINKING } else { 1.0 };
        let up = (high - score).abs() * if score < -CLEAR_LEAD { SHRINKING } else { 1.0 };
        let least_error = if is_settled { ERROR_WHEN_SETTLED } else { ERROR_WHEN_LEVEL };
        let errors = down.min(up) / (least_error + ERROR_OF_A_LEAD * score.abs());
        (errors + 0.5).powi(-2)
    }
}

/// For each position of a game, given the scores of its rival and of its played move: how likely a
/// longer search of the rival is to make or unmake a blunder, there or earlier.
pub fn doubts(scores: impl Iterator<Item = (Option<Estimate>, i32)>) -> impl Iterator<Item = f32> {
    let (blunder, mut position) = (Grade::Blunder.least_loss(), Leeway::ANY);
    scores.map(move |(estimate, played_score)| {
        let Some(estimate) = estimate else {
            position = position.for_opponent();
            return 0.0;
        };
        let [rival, played] = [estimate.centimen, played_score].map(advantage_of);
        let doubt = position.of_move(rival, played, played + blunder).doubt(estimate);
        position = position.of_move(played, rival, rival - blunder).for_opponent();
        doubt
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(scores: &[(Option<i32>, i32)]) -> Vec<f32> {
        let estimate = |centimen| Estimate { centimen, is_settled: false };
        doubts(scores.iter().map(|&(rival, played)| (rival.map(estimate), played))).collect()
    }

    #[test]
    fn a_settled_score_is_less_in_doubt_unless_it_is_on_the_line() {
        let ratio = |centimen| {
            let settled = (Some(Estimate { centimen, is_settled: true }), 0);
            doubts([settled].into_iter()).sum::<f32>() / of(&[(Some(centimen), 0)])[0]
        };
        assert!(ratio(0) < 0.5 && ratio(185) > 0.9, "{} {}", ratio(0), ratio(185));
    }

    #[test]
    fn a_loss_is_the_more_in_doubt_the_nearer_it_is_to_a_blunders() {
        let [level, near, beyond, far] = [0, 170, 200, 900].map(|it| of(&[(Some(it), 0)])[0]);
        assert!(near > level && beyond > level && level > far, "{level} {near} {beyond} {far}");
    }

    #[test]
    fn the_search_that_refutes_a_move_shares_its_doubt_even_beyond_forced_moves() {
        // The last rival is far better than the move beside it, so its own verdict is safe.
        let alone = of(&[(Some(180), -900)])[0];
        let after_a_move = of(&[(Some(0), -180), (None, 180), (None, -180), (Some(180), -900)]);
        assert!(after_a_move[3] > 10.0 * alone, "{alone} {after_a_move:?}");
        assert_eq!(after_a_move[1..3], [0.0; 2]);
    }

    #[test]
    fn proven_results_leave_no_doubt_that_is_not_a_number() {
        let ends = [-30_000, 0, 30_000];
        let pairs = ends.into_iter().flat_map(|rival| ends.map(|played| (Some(rival), played)));
        assert!(of(&pairs.collect::<Vec<_>>()).iter().all(|doubt| (0.0..=4.0).contains(doubt)));
    }
}
