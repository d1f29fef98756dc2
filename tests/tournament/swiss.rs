//! Swiss pairings, against a search through all of them.

use dama::tournament::{CrossTable, Pair, pair_swiss};
use fastrand::Rng;
use proptest::prelude::*;

use super::{fields::play, referee::Referee};
use crate::support::property::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pairing_is_found_whenever_one_is_legal_and_none_costs_less(
        players in 1..=9_usize,
        planned in 1..=8_usize,
        seed: u64,
    ) {
        let (mut table, mut rng) = (CrossTable::new(players), Rng::with_seed(seed));
        for round in 1..=planned {
            let strict = Referee { table: &table, colours_lapse: false };
            let colours_lapse = round == planned && strict.least_cost().is_none();
            let referee = Referee { colours_lapse, ..strict };
            let paired = pair_swiss(&table, round == planned);
            let cost = paired.as_ref().map(|paired| referee.cost(paired).expect("it is legal"));
            prop_assert_eq!(cost, referee.least_cost());
            let Some(paired) = paired else { break };
            play(&mut table, &paired, &mut rng);
        }
    }
}

#[test]
fn in_the_first_round_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye() {
    let round = pair_swiss(&CrossTable::new(9), false).unwrap();
    let expected = [(0, 4), (5, 1), (2, 6), (7, 3)].map(|(white, black)| Pair { white, black });
    assert_eq!((round.pairs, round.bye), (expected.into(), Some(8)));
}

#[test]
fn a_large_field_is_paired_legally_round_after_round() {
    let (mut table, mut rng) = (CrossTable::new(101), Rng::with_seed(1));
    for _ in 0..9 {
        let round = pair_swiss(&table, false).unwrap();
        assert!(Referee { table: &table, colours_lapse: false }.cost(&round).is_some());
        play(&mut table, &round, &mut rng);
    }
}
