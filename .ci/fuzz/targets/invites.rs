//! Any bytes as an invite.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| neondrop::internals::net::fuzzing::read_invite(bytes));
