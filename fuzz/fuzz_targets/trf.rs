#![no_main]

use dama::tournament::{PairingError, Trf, round_robin, swiss};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(trf) = Trf::read(file) else { return };
    let again = Trf::read(trf.to_string().as_bytes()).unwrap();
    assert_eq!(swiss::standings(&again.table), swiss::standings(&trf.table));
    assert_eq!(round_robin::standings(&again.table), round_robin::standings(&trf.table));
    // An obstacle names a line, which the written file need not have.
    let paired = trf.pair();
    if !matches!(paired, Err(PairingError::Obstacle(_))) {
        assert_eq!(again.pair(), paired);
    }
});
