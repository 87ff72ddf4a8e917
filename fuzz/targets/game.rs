//! An imported game survives being exported and imported again.
#![no_main]

use luzhanqi_rules::formats::read_game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_game(bytes) {
        Ok(record) => assert_eq!(read_game(record.to_string().as_bytes()), Ok(record)),
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});
