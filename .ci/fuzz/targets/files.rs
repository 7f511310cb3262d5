//! Any bytes as a mod's file. `scripts/` is a good corpus to start from.
#![no_main]

use neondrop::internals::support::decode;
use neondrop_fuzz::{exercise, one_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    assert!(!text.contains('\r'));
    exercise(one_file(text), Default::default());
});
