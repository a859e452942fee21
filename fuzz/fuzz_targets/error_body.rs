//! Any error body gives a message of one line.

#![no_main]

use polystack_fuzz::replies::fault::parse_fault;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    assert!(!parse_fault(body).message.contains(['\n', '\r']));
});
