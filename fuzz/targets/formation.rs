//! An imported formation survives every format that it can be exported in.
#![no_main]

use luzhanqi_rules::formats::{read_formation, write_formation_text, write_jql};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_formation(bytes) {
        Ok(formation) => {
            assert_eq!(formation.to_string().parse(), Ok(formation));
            assert_eq!(read_formation(write_formation_text(&formation).as_bytes()), Ok(formation));
            assert_eq!(read_formation(&write_jql(&formation)), Ok(formation));
        }
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});
