//! Any bytes as a message of the network protocol. docs/network.md has examples to start from.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| neondrop::internals::net::fuzzing::read_message(bytes));
