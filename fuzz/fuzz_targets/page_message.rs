#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| dama::fuzzing::page_message(text));
