#![no_main]

use dama::{notation::PdnReader, rules::RuleSet};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for pdn in PdnReader::new(file, RuleSet::Plyyard).into_iter().flatten().flatten() {
        let again = PdnReader::new(pdn.to_string().as_bytes(), RuleSet::Plyyard).unwrap();
        assert_eq!(again.collect::<Vec<_>>(), [Ok(pdn)]);
    }
});
