#![no_main]

use dama::tournament::{Trf, swiss};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(trf) = Trf::read(file) else { return };
    let again = Trf::read(trf.to_string().as_bytes()).unwrap();
    assert_eq!(swiss::standings(&again.table), swiss::standings(&trf.table));
    assert_eq!(again.pair(), trf.pair());
});
