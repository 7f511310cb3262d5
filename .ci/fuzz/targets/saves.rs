//! Any bytes as a save. The save kept in `tests/` is a good corpus to start from.
#![no_main]

use neondrop::internals::store::Save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(save) = Save::from_bytes(bytes) {
        neondrop_fuzz::exercise(save.sources, save.record);
    }
});
