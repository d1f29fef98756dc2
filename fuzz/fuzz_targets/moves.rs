#![no_main]

use dama::{
    notation::{Fen, read_chat, read_move},
    rules::{Position, RuleSet},
};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (fen, typed) = input.split_once('\n').unwrap_or(("", input));
    let Fen(position) = fen.parse().unwrap_or(Fen(Position::START));
    read_chat(typed);
    for rules in RuleSet::ALL {
        if let Ok(route) = read_move(&position, rules, typed) {
            assert!(position.legal_moves(rules).contains(&route.as_move()));
            assert_eq!(read_move(&position, rules, &route.to_string()), Ok(route));
        }
    }
});
