//! Whatever decodes from msgpack must encode, and decode to the same again.

#![no_main]

use polystack_fuzz::plugin::{
    Type,
    codec::{TypedValue, decode, encode},
};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (choice, bytes) = input;
    let ty = match choice % 4 {
        0 => Type::Dynamic,
        1 => Type::list(Type::Number),
        2 => Type::map(Type::Tuple(vec![Type::Bool, Type::String])),
        _ => Type::object([("a", Type::set(Type::Number)), ("b", Type::Dynamic)]),
    };
    let Ok(first) = decode(bytes, &ty) else {
        return;
    };
    let again = |typed: &TypedValue| decode(&encode(&typed.value, &ty, &[typed]).unwrap(), &ty).unwrap();
    // The first encoding fills in the attributes that an object lacks.
    let second = again(&first);
    assert_eq!(second.ty, first.ty);
    assert_eq!(again(&second), second);
});
