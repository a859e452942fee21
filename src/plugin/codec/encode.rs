//! Writes msgpack.

use anyhow::{Context, Result, bail};
use rmp::encode as write;

use super::{
    dynamic::{Precedent, choose_type},
    type_to_json,
    typed::{TypedValue, deeper},
};
use crate::plugin::{Type, Value};

/// Encodes `value` as `ty`. Its dynamic attributes take their types from `precedents`, which are
/// values of the same schema that the CLI sent.
pub fn encode(value: &Value, ty: &Type, precedents: &[&TypedValue]) -> Result<Vec<u8>> {
    let precedents: Vec<_> = precedents
        .iter()
        .map(|typed| (&typed.value, &typed.ty))
        .collect();
    let mut out = Vec::new();
    put(&mut out, value, ty, &precedents, 0)?;
    Ok(out)
}

fn put(
    out: &mut Vec<u8>,
    value: &Value,
    ty: &Type,
    precedents: &[Precedent],
    depth: usize,
) -> Result<()> {
    if *ty == Type::Dynamic {
        let chosen = choose_type(value, precedents);
        if chosen != Type::Dynamic {
            write::write_array_len(out, 2)?;
            write::write_bin(out, type_to_json(&chosen).to_string().as_bytes())?;
            return put(out, value, &chosen, &[], depth);
        }
    }
    match (value, ty) {
        (Value::Null, _) => write::write_nil(out)?,
        (Value::Unknown, _) => {
            write::write_ext_meta(out, 1, 0)?;
            out.push(0);
        }
        (Value::Bool(flag), Type::Bool) => write::write_bool(out, *flag)?,
        (Value::Number(number), Type::Number) => match number.as_i64() {
            Some(whole) => drop(write::write_sint(out, whole)?),
            None => write::write_str(out, number.as_str())?,
        },
        (Value::String(text), Type::String) => write::write_str(out, text)?,
        (Value::List(items), Type::List(element) | Type::Set(element)) => {
            write::write_array_len(out, items.len().try_into()?)?;
            for item in items {
                put(out, item, element, &[], deeper(depth)?)?;
            }
        }
        (Value::List(items), Type::Tuple(elements)) if items.len() == elements.len() => {
            write::write_array_len(out, items.len().try_into()?)?;
            for (item, element) in items.iter().zip(elements) {
                put(out, item, element, &[], deeper(depth)?)?;
            }
        }
        (Value::Map(entries), Type::Map(element)) => {
            write::write_map_len(out, entries.len().try_into()?)?;
            for (key, item) in entries {
                write::write_str(out, key)?;
                put(out, item, element, &[], deeper(depth)?)?;
            }
        }
        (Value::Map(entries), Type::Object(attributes)) => {
            write::write_map_len(out, attributes.len().try_into()?)?;
            // Both are sorted by name.
            let mut entries = entries.iter().peekable();
            for (name, ty) in attributes.iter() {
                write::write_str(out, name)?;
                let entry = entries.next_if(|(next, _)| *next == name);
                let value = entry.map_or(&Value::Null, |(_, value)| value);
                let precedents = match ty.may_be_dynamic() {
                    true => attribute_of(precedents, name),
                    false => Vec::new(),
                };
                put(out, value, ty, &precedents, deeper(depth)?).with_context(|| name.clone())?;
            }
            if let Some((stray, _)) = entries.next() {
                bail!("the schema has no attribute {stray:?}");
            }
        }
        _ => bail!("the value is not of type {}", type_to_json(ty)),
    }
    Ok(())
}

fn attribute_of<'a>(precedents: &[Precedent<'a>], name: &str) -> Vec<Precedent<'a>> {
    let attribute = |&(value, ty): &Precedent<'a>| match ty {
        Type::Object(attributes) => Some((value.as_map()?.get(name)?, attributes.get(name)?)),
        _ => None,
    };
    precedents.iter().filter_map(attribute).collect()
}
