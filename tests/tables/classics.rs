//! What the five-piece tables show, for the manual.

use std::iter;

use dama::{
    engine::tables::Verdict,
    rules::{Colour, Kind, Piece, Position, RuleSet, Square},
};
use fastrand::Rng;

use super::five_pieces;

const SAMPLE: usize = 20_000;

/// Random positions of a material such as `KKm v K`, with White to move and neither side able to
/// capture.
fn quiet_positions(material: &str) -> Vec<Position> {
    let sides = iter::zip(Colour::BOTH, material.split(" v "));
    let kind = |letter| if letter == 'K' { Kind::King } else { Kind::Man };
    let pieces: Vec<_> = sides
        .flat_map(|(colour, letters)| {
            letters.chars().map(move |it| Piece { colour, kind: kind(it) })
        })
        .collect();
    let mut rng = Rng::with_seed(1);
    let attempts = iter::repeat_with(|| {
        let place = |&piece| (Square::from_index(rng.u8(..64)).unwrap(), piece);
        let placed: Vec<_> = pieces.iter().map(place).collect();
        let [white, black] = Colour::BOTH.map(|turn| Position::new(turn, placed.clone()).ok());
        (!white?.must_capture() && !black?.must_capture()).then_some(white?)
    });
    attempts.flatten().take(SAMPLE).collect()
}

#[test]
#[ignore = "reads the five-piece tables that FIVE_PIECES names; run it with --release"]
fn the_classic_endings() {
    let tables = five_pieces();
    let materials = [
        "KK v K", "Km v K", "mm v K", "KKK v K", "KK v KK", "KKK v KK", "KKm v KK", "Kmm v KK",
        "mmm v KK", "KKK v Km", "KKm v Km", "Kmm v Km", "Kmm v mm", "mmm v mm", "mmmm v K",
    ];
    for material in materials {
        let positions = quiet_positions(material);
        let shares = RuleSet::ALL.map(|rules| {
            let mut counts = [0; 3];
            for position in &positions {
                match tables.probe(position, rules).unwrap() {
                    Verdict::Win(_) => counts[0] += 1,
                    Verdict::Draw => counts[1] += 1,
                    Verdict::Loss(_) => counts[2] += 1,
                }
            }
            counts.map(|count| format!("{:.1}", f64::from(100 * count) / SAMPLE as f64)).join(" / ")
        });
        println!("| {material} | {} |", shares.join(" | "));
    }
}
