//! Reads msgpack.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use rmp::{Marker, decode as read};

use super::json::type_from_json;
use super::typed::{TypedValue, deeper};
use crate::plugin::{Number, Type, Value};

pub fn decode(bytes: &[u8], ty: &Type) -> Result<TypedValue> {
    let mut reader = Decoder(bytes);
    let typed = reader.typed(ty, 0)?;
    ensure!(reader.0.is_empty(), "bytes follow the value");
    Ok(typed)
}

struct Decoder<'a>(&'a [u8]);

impl<'a> Decoder<'a> {
    /// Reads a value and resolves its dynamic attributes. Schemas have none inside collections.
    fn typed(&mut self, ty: &Type, depth: usize) -> Result<TypedValue> {
        if let Some(value) = self.absent()? {
            return Ok(TypedValue {
                value,
                ty: ty.clone(),
            });
        }
        match ty {
            Type::Dynamic => self.dynamic(depth),
            Type::Object(attributes) => {
                let mut types = attributes.clone();
                let value = self.attributes(attributes, |reader, name, ty| {
                    if !ty.may_be_dynamic() {
                        return reader.value(ty, deeper(depth)?);
                    }
                    let typed = reader.typed(ty, deeper(depth)?)?;
                    if typed.ty != *ty {
                        Arc::make_mut(&mut types).insert(name.to_owned(), typed.ty);
                    }
                    Ok(typed.value)
                })?;
                Ok(TypedValue {
                    value,
                    ty: Type::Object(types),
                })
            }
            _ => Ok(TypedValue {
                value: self.value(ty, depth)?,
                ty: ty.clone(),
            }),
        }
    }

    fn value(&mut self, ty: &Type, depth: usize) -> Result<Value> {
        if let Some(value) = self.absent()? {
            return Ok(value);
        }
        Ok(match ty {
            Type::Bool => read::read_bool(&mut self.0)?.into(),
            Type::Number => self.number()?.into(),
            Type::String => self.text()?.into(),
            Type::Dynamic => self.dynamic(depth)?.value,
            Type::List(element) | Type::Set(element) => {
                let items = 0..read::read_array_len(&mut self.0)?;
                Value::List(
                    items
                        .map(|_| self.value(element, deeper(depth)?))
                        .collect::<Result<_>>()?,
                )
            }
            Type::Tuple(elements) => {
                let length = read::read_array_len(&mut self.0)? as usize;
                ensure!(
                    length == elements.len(),
                    "a tuple's length differs from its type's"
                );
                let items = elements
                    .iter()
                    .map(|element| self.value(element, deeper(depth)?));
                Value::List(items.collect::<Result<_>>()?)
            }
            Type::Map(element) => {
                self.entries(|reader, _| reader.value(element, deeper(depth)?))?
            }
            Type::Object(attributes) => {
                self.attributes(attributes, |reader, _, ty| reader.value(ty, deeper(depth)?))?
            }
        })
    }

    /// Reads a null or an unknown, if one is next. Every extension is an unknown; what it says
    /// about the eventual value is optional, and dropped.
    fn absent(&mut self) -> Result<Option<Value>> {
        use Marker::{Ext8, Ext16, Ext32, FixExt1, FixExt2, FixExt4, FixExt8, FixExt16};
        Ok(match self.peek()? {
            Marker::Null => self.take(1).map(|_| Some(Value::Null))?,
            FixExt1 | FixExt2 | FixExt4 | FixExt8 | FixExt16 | Ext8 | Ext16 | Ext32 => {
                let size = read::read_ext_meta(&mut self.0)?.size;
                self.take(size).map(|_| Some(Value::Unknown))?
            }
            _ => None,
        })
    }

    fn dynamic(&mut self, depth: usize) -> Result<TypedValue> {
        ensure!(
            read::read_array_len(&mut self.0)? == 2,
            "a dynamic value is not a type and a value"
        );
        let length = read::read_bin_len(&mut self.0)?;
        let ty = type_from_json(&super::json::parse(self.take(length)?)?, depth)?;
        ensure!(
            ty != Type::Dynamic,
            "a dynamic value does not name its type"
        );
        Ok(TypedValue {
            value: self.value(&ty, depth)?,
            ty,
        })
    }

    fn attributes(
        &mut self,
        types: &BTreeMap<String, Type>,
        mut attribute: impl FnMut(&mut Self, &str, &Type) -> Result<Value>,
    ) -> Result<Value> {
        // The CLIs send every attribute, sorted by name, so the next one seldom needs a search.
        let mut sorted = types.iter();
        self.entries(|reader, name| {
            let next = sorted.next().filter(|(next, _)| *next == name);
            let ty = (next.map(|(_, ty)| ty).or_else(|| types.get(name)))
                .with_context(|| format!("unexpected attribute {name:?}"))?;
            attribute(reader, name, ty)
        })
    }

    fn entries(
        &mut self,
        mut entry: impl FnMut(&mut Self, &str) -> Result<Value>,
    ) -> Result<Value> {
        let length = read::read_map_len(&mut self.0)? as usize;
        let entries = (0..length).map(|_| {
            let key = self.text()?;
            Ok((key.to_owned(), entry(self, key)?))
        });
        let entries: BTreeMap<_, _> = entries.collect::<Result<_>>()?;
        ensure!(entries.len() == length, "a key is repeated");
        Ok(Value::Map(entries))
    }

    /// The CLIs send a number as text when neither an integer nor a float holds it exactly.
    fn number(&mut self) -> Result<Number> {
        match self.peek()? {
            Marker::F32 => read::read_f32(&mut self.0)?.to_string().parse(),
            Marker::F64 => read::read_f64(&mut self.0)?.to_string().parse(),
            Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32 => {
                self.text()?.parse()
            }
            _ => Ok(read::read_int::<i128, _>(&mut self.0)?.into()),
        }
    }

    fn text(&mut self) -> Result<&'a str> {
        let length = read::read_str_len(&mut self.0)?;
        Ok(str::from_utf8(self.take(length)?)?)
    }

    fn peek(&self) -> Result<Marker> {
        match self.0.first() {
            Some(byte) => Ok(Marker::from_u8(*byte)),
            None => bail!("the value is cut off"),
        }
    }

    fn take(&mut self, length: u32) -> Result<&'a [u8]> {
        self.0
            .split_off(..length as usize)
            .context("the value is cut off")
    }
}
