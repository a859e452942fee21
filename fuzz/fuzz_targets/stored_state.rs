//! Stored state, and any JSON that a server sends, must reach the CLI unchanged.

#![no_main]

use polystack_fuzz::plugin::{
    Type, Value,
    codec::{decode, decode_stored, encode},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(json) = serde_json::from_slice::<serde_json::Value>(bytes) else {
        return;
    };
    let ty = Type::Dynamic;
    if let Ok(stored) = decode_stored(json.clone(), &ty) {
        let sent = encode(&stored.value, &ty, &[&stored]).unwrap();
        assert_eq!(decode(&sent, &ty).unwrap().value, stored.value);
    }
    let value = Value::from(json);
    assert_eq!(Value::from(value.to_json()), value);
    match encode(&value, &ty, &[]) {
        Ok(sent) => assert_eq!(decode(&sent, &ty).unwrap().value, value),
        Err(error) => assert!(format!("{error:#}").contains("levels deep")),
    }
});
