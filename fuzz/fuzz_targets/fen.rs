#![no_main]

use dama::notation::Fen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(fen) = text.parse::<Fen>() {
        assert_eq!(fen.to_string().parse(), Ok(fen));
    }
});
