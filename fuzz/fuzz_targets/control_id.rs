#![no_main]

libfuzzer_sys::fuzz_target!(|id: &str| dama::fuzzing::control_id(id));
