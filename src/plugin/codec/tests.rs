use fastrand::Rng;
use serde_json::json;

use super::typed::MAX_DEPTH;
use super::*;
use crate::plugin::{Type, Value};

fn any_text(rng: &mut Rng) -> String {
    let length = [0, 1, 5, 40, 300][rng.usize(..5)];
    (0..length)
        .map(|_| ['a', 'é', '"', '\\', '\n', '\0', '🦀'][rng.usize(..7)])
        .collect()
}

fn any_type(rng: &mut Rng, depth: usize) -> Type {
    match rng.usize(..if depth == 0 { 3 } else { 8 }) {
        0 => Type::Bool,
        1 => Type::Number,
        2 => Type::String,
        3 => Type::list(any_type(rng, depth - 1)),
        4 => Type::set(any_type(rng, depth - 1)),
        5 => Type::map(any_type(rng, depth - 1)),
        6 => Type::Tuple(
            (0..rng.usize(..4))
                .map(|_| any_type(rng, depth - 1))
                .collect(),
        ),
        _ => Type::object((0..rng.usize(..4)).map(|_| (any_text(rng), any_type(rng, depth - 1)))),
    }
}

fn any_value(rng: &mut Rng, ty: &Type) -> Value {
    match (rng.usize(..10), ty) {
        (0, _) | (_, Type::Dynamic) => Value::Null,
        (1, _) => Value::Unknown,
        (_, Type::Bool) => rng.bool().into(),
        (2..6, Type::Number) => (rng.i64(..) >> rng.u32(..64)).into(),
        (_, Type::Number) => Value::Number(
            format!("{}e{}", rng.i128(..), rng.i32(-500..500))
                .parse()
                .unwrap(),
        ),
        (_, Type::String) => any_text(rng).into(),
        (_, Type::List(element) | Type::Set(element)) => {
            Value::list((0..rng.usize(..4)).map(|_| any_value(rng, element)))
        }
        (_, Type::Map(element)) => {
            Value::object((0..rng.usize(..4)).map(|_| (any_text(rng), any_value(rng, element))))
        }
        (_, Type::Tuple(elements)) => Value::list(elements.iter().map(|ty| any_value(rng, ty))),
        (_, Type::Object(attributes)) => Value::object(
            attributes
                .iter()
                .map(|(name, ty)| (name, any_value(rng, ty))),
        ),
    }
}

fn samples() -> impl Iterator<Item = (Rng, TypedValue)> {
    (0..1000).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let ty = any_type(&mut rng, 3);
        let value = any_value(&mut rng, &ty);
        (rng, TypedValue { value, ty })
    })
}

fn as_dynamic(value: &Value, precedents: &[&TypedValue]) -> TypedValue {
    decode(
        &encode(value, &Type::Dynamic, precedents).unwrap(),
        &Type::Dynamic,
    )
    .unwrap()
}

#[test]
fn any_value_survives_in_its_exact_type() {
    for (_, typed) in samples() {
        let bytes = encode(&typed.value, &typed.ty, &[]).unwrap();
        assert_eq!(decode(&bytes, &typed.ty).unwrap(), typed);
        assert_eq!(as_dynamic(&typed.value, &[&typed]), typed);
    }
}

#[test]
fn any_value_survives_whatever_came_before_it() {
    for (mut rng, earlier) in samples() {
        let other = any_type(&mut rng, 3);
        for value in [
            any_value(&mut rng, &earlier.ty),
            any_value(&mut rng, &other),
        ] {
            assert_eq!(as_dynamic(&value, &[&earlier]).value, value);
            assert_eq!(as_dynamic(&value, &[]).value, value);
        }
    }
}

#[test]
fn any_known_value_survives_state() {
    for (_, typed) in samples().filter(|(_, typed)| typed.value.is_wholly_known()) {
        let text =
            json!({"value": typed.value.to_json(), "type": type_to_json(&typed.ty)}).to_string();
        assert_eq!(
            decode_stored(text.parse().unwrap(), &Type::Dynamic).unwrap(),
            typed
        );
    }
}

#[test]
fn damaged_bytes_never_panic_and_cut_ones_are_refused() {
    for (mut rng, typed) in samples() {
        let mut bytes = encode(&typed.value, &Type::Dynamic, &[&typed]).unwrap();
        let at = rng.usize(..bytes.len());
        assert!(decode(&bytes[..at], &Type::Dynamic).is_err());
        bytes[at] = rng.u8(..);
        if let Ok(read) = decode(&bytes, &Type::Dynamic) {
            encode(&read.value, &Type::Dynamic, &[&read]).unwrap();
        }
    }
}

#[test]
fn an_edit_keeps_the_types_that_still_fit() {
    let ty = Type::object([
        ("tags", Type::set(Type::String)),
        ("meta", Type::map(Type::Number)),
    ]);
    let earlier = TypedValue {
        value: json!({"tags": ["a"], "meta": {"n": 1}}).into(),
        ty,
    };
    let mut edited = Value::from(json!({"tags": ["b", "c"], "meta": {"n": "one"}}));
    edited.set("new", Value::Unknown);
    let expected = [
        ("tags", Type::set(Type::String)),
        ("meta", Type::object([("n", Type::String)])),
        ("new", Type::Dynamic),
    ];
    assert_eq!(as_dynamic(&edited, &[&earlier]).ty, Type::object(expected));
}

#[test]
fn reads_every_form_of_number_and_unknown() {
    let number = |text: &str| Value::Number(text.parse().unwrap());
    for (bytes, expected) in [
        (&b"\xcb\x3f\xf8\0\0\0\0\0\0"[..], number("1.5")),
        (b"\xa30.1", number("0.1")),
        (
            b"\xcf\xff\xff\xff\xff\xff\xff\xff\xff",
            number("18446744073709551615"),
        ),
        (b"\xff", number("-1")),
        (b"\xd4\0\0", Value::Unknown),
        (b"\xc7\x03\x0c\x81\x01\xc2", Value::Unknown),
    ] {
        assert_eq!(decode(bytes, &Type::Number).unwrap().value, expected);
    }
    assert!(
        decode(b"\xcb\x7f\xf0\0\0\0\0\0\0", &Type::Number).is_err(),
        "infinity"
    );
}

#[test]
fn nesting_is_limited_and_the_deepest_value_can_be_read_from_state() {
    let nested = |depth| (0..depth).fold(Value::from(1), |inner, _| Value::object([("a", inner)]));
    let deepest = as_dynamic(&nested(MAX_DEPTH), &[]);
    let text = json!({"x": {"value": deepest.value.to_json(), "type": type_to_json(&deepest.ty)}})
        .to_string();
    let mut state: serde_json::Value = text.parse().unwrap();
    assert_eq!(
        decode_stored(state["x"].take(), &Type::Dynamic).unwrap(),
        deepest
    );

    let error = encode(&nested(MAX_DEPTH + 1), &Type::Dynamic, &[]).unwrap_err();
    assert!(format!("{error:#}").contains("more than 60 levels"));
    let endless = b"\x92\xc4\x12[\"list\",\"dynamic\"]\x91".repeat(100_000);
    assert!(
        decode(&endless, &Type::Dynamic)
            .unwrap_err()
            .to_string()
            .contains("more than 60 levels")
    );
}

#[test]
fn objects_are_filled_with_nulls_and_mistakes_are_named() {
    let ty = Type::object([("id", Type::String), ("size", Type::Number)]);
    let filled = Value::from(json!({"id": "a", "size": null}));
    let bytes = encode(&json!({"id": "a"}).into(), &ty, &[]).unwrap();
    assert_eq!(decode(&bytes, &ty).unwrap().value, filled);
    assert_eq!(
        decode_stored(json!({"id": "a", "dropped": 1}), &ty)
            .unwrap()
            .value,
        filled
    );

    let error =
        |json: serde_json::Value| format!("{:#}", encode(&json.into(), &ty, &[]).unwrap_err());
    assert_eq!(
        error(json!({"size": "secret"})),
        "size: the value is not of type \"number\""
    );
    assert_eq!(
        error(json!({"sise": 1})),
        "the schema has no attribute \"sise\""
    );
}
