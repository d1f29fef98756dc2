//! Glicko-2, with each game as a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    model::Timestamp,
    rules::Colour,
    store::records::{Rating, RatingChange, Sides, Standing},
};

/// Two accounts get only one rated game a day that ends before this ply.
pub const SHORT_GAME_PLIES: usize = 10;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Glicko-2 measures volatility in units of this many rating points.
const SCALE: f64 = 173.7178;
/// Without games, a rating grows less sure by one period's worth in this many days.
const IDLE_DAYS_PER_PERIOD: f64 = 7.0;

pub fn changes(
    standings: &Sides<Standing>,
    winner: Option<Colour>,
    now: Timestamp,
) -> Sides<RatingChange> {
    let before = Sides::from_fn(|colour| current(&standings[colour], now));
    let for_white = match winner {
        Some(Colour::White) => Outcomes::WIN,
        Some(Colour::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (white, black) = play(before.white, before.black, for_white);
    let after = Sides { white, black };
    Sides::from_fn(|colour| RatingChange { before: standings[colour].rating, after: after[colour] })
}

/// Both ratings after a game with this outcome for the first.
pub fn play(first: Rating, second: Rating, outcome: Outcomes) -> (Rating, Rating) {
    let theirs = |Rating { value, deviation, volatility }| Glicko2Rating {
        rating: value,
        deviation,
        volatility,
    };
    let ours = |Glicko2Rating { rating, deviation, volatility }| Rating {
        value: rating,
        deviation,
        volatility,
    };
    let (first, second) = glicko2(&theirs(first), &theirs(second), &outcome, &Glicko2Config::new());
    (ours(first), ours(second))
}

/// The rating, less sure by the time since its last game.
pub fn current(standing: &Standing, now: Timestamp) -> Rating {
    let idle_days = standing.last_rated.map_or(0, |last| now.days().saturating_sub(last.days()));
    let rating = standing.rating;
    let drift = (rating.volatility * SCALE).powi(2) * idle_days as f64 / IDLE_DAYS_PER_PERIOD;
    Rating {
        deviation: (rating.deviation.powi(2) + drift).sqrt().min(Rating::default().deviation),
        ..rating
    }
}

/// The rating as if a game had not been played: exactly so if it was the last, and otherwise
/// less the points that it brought.
pub fn before_game(rating: Rating, change: RatingChange) -> Rating {
    if rating == change.after {
        change.before
    } else {
        Rating { value: rating.value - (change.after.value - change.before.value), ..rating }
    }
}

pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation >= PROVISIONAL_DEVIATION
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_win_between_newcomers_moves_both_alike_and_can_be_taken_back() {
        let changed = changes(&Sides::default(), Some(Colour::Black), Timestamp(0));
        assert_eq!(changed.black.after.value.round() as u32, 1742);
        assert_eq!(changed.white.after.value.round() as u32, 1258);
        assert!(is_provisional(changed.black.after) && is_provisional(changed.white.after));
        assert_eq!(before_game(changed.black.after, changed.black), Rating::default());
    }

    #[test]
    fn a_settled_rating_turns_provisional_after_years_away() {
        let rating = Rating { deviation: 60.0, ..Rating::default() };
        let standing = Standing { rating, last_rated: Some(Timestamp(0)), ..Standing::default() };
        let after = |days| current(&standing, Timestamp(0) + Timestamp::DAY * days);
        assert!(!is_provisional(after(365)));
        assert!(is_provisional(after(2 * 365)));
    }
}
