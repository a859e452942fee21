//! From an object's attributes to the Go provider's state. No I/O.

use serde_json::Value as Json;

use super::mapping::{EVERY, GoArgument, GoKind, GoTarget};
use crate::catalog::{compare, json, template};
use crate::plugin::Value;

/// Why a state is being written.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Refresh,
    Apply,
    /// Or a data source's look-up: nothing was known before.
    Import,
}

/// An object, or an element of one of its lists.
#[derive(Clone, Copy)]
pub struct Sighted<'a> {
    /// What was asked of it, with any drift. Its spelling is the user's.
    pub asked: &'a Json,
    pub shown: &'a Json,
    pub occasion: Occasion,
    /// It is an element that the configuration has, whose optional fields are not the server's to fill.
    pub is_configured: bool,
}

impl Sighted<'_> {
    /// `base`, with each argument as the object has it.
    pub fn state(self, arguments: &[GoArgument], base: &Value) -> Value {
        let mut state = match base {
            Value::Map(_) => base.clone(),
            _ => GoKind::Map.zero(),
        };
        for argument in arguments {
            let before = match base.get(&argument.name) {
                Value::Unknown => &Value::Null,
                before => before,
            };
            let is_new = before.is_null();
            // An apply fills the fields that a block leaves null.
            let is_filled = self.occasion == Occasion::Apply && !argument.fields.is_empty();
            let value = match self.value(argument, before) {
                Some(value) if is_new || is_filled || !argument.is_same(&value, before) => value,
                None if is_new && !argument.fields.is_empty() => argument.kind.zero(),
                None if is_new && self.occasion == Occasion::Import => argument.fallback(),
                _ => before.clone(),
            };
            state.set(&argument.name, value);
        }
        state
    }

    /// `None` where the object says nothing of the argument.
    fn value(self, argument: &GoArgument, before: &Value) -> Option<Value> {
        if let Some(form) = &argument.keys.value {
            let value = template::render(form, self.shown.as_object()?);
            return Some(argument.to_go(&value.unwrap_or_default()));
        }
        if argument.keys.read_if_set
            && self.occasion != Occasion::Import
            && argument.is_unset(before)
        {
            return None;
        }
        let path = match &argument.target {
            _ if argument.keys.unread || argument.keys.by_name => return None,
            GoTarget::Path(path) => path,
            GoTarget::Flat if argument.is_computed() || !before.items().is_empty() => {
                let base = before.items().first().unwrap_or(&Value::Null);
                return Some(Value::list([self.state(&argument.fields, base)]));
            }
            _ => return None,
        };
        let (asked, shown) = (
            at(self.asked, path),
            at(self.shown, path).unwrap_or_default(),
        );
        let asked = asked.filter(|_| !argument.is_read_only());
        if !argument.ours.is_returned {
            // A secret that was shown once, or data that has changed outside.
            let once = Some(shown).filter(|shown| argument.is_computed() && !shown.is_null());
            let text = asked.filter(|asked| asked.is_string() && argument.kind == GoKind::String);
            return text.or(once).map(|value| argument.to_go(&value));
        }
        let is_import = self.occasion == Occasion::Import;
        let is_the_servers = argument.keys.when_true.is_some()
            || (argument.is_computed()
                && (argument.kind == GoKind::Map || argument.ours.is_create_only));
        // Taking these from the server would replace the object, or remove what others have added.
        let stays_unset = !argument.is_computed()
            && (self.is_configured
                || (!is_import && (argument.ours.is_create_only || argument.kind == GoKind::Map)));
        let value = match asked {
            _ if argument.keys.time.is_some() && shown.is_null() && !before.is_null() => {
                return None;
            }
            Some(asked) if !is_the_servers && !argument.fields.is_empty() => {
                return Some(self.elements(argument, Some(&asked), &shown, before));
            }
            Some(asked) if !is_the_servers => asked,
            None if stays_unset && !is_the_servers => {
                return argument.kind.is_scalar().then(|| argument.normal(before));
            }
            _ if !argument.fields.is_empty() => {
                return Some(self.elements(argument, None, &shown, before));
            }
            _ => shown,
        };
        Some(argument.to_go(&value))
    }

    fn elements(
        self,
        block: &GoArgument,
        asked: Option<&Json>,
        shown: &Json,
        before: &Value,
    ) -> Value {
        let listed = |value: &Json| match value {
            Json::Null => Vec::new(),
            Json::Object(fields) if fields.values().all(Json::is_null) => Vec::new(),
            value => json::elements(value).to_vec(),
        };
        let mut unpaired = listed(shown);
        let pairs: Vec<(Json, Json)> = match asked {
            None => unpaired
                .into_iter()
                .map(|shown| (Json::Null, shown))
                .collect(),
            Some(asked) => (listed(asked).into_iter())
                .map(|asked| {
                    let found = unpaired.iter().position(|shown| agrees(&asked, shown));
                    let found = found.or((unpaired.len() == 1).then_some(0));
                    (
                        asked,
                        found.map(|at| unpaired.remove(at)).unwrap_or_default(),
                    )
                })
                .collect(),
        };
        Value::list(pairs.iter().enumerate().map(|(position, (own, shown))| {
            let element = Sighted {
                asked: own,
                shown,
                is_configured: asked.is_some(),
                occasion: match asked {
                    Some(_) => self.occasion,
                    None => Occasion::Import,
                },
            };
            let base = before.items().get(position).filter(|_| asked.is_some());
            element.state(&block.fields, base.unwrap_or(&Value::Null))
        }))
    }
}

/// Whether an element that the server shows has the fields of one that was asked for.
fn agrees(asked: &Json, shown: &Json) -> bool {
    let mut fields = asked.as_object().into_iter().flatten();
    fields.all(|(name, value)| *value == shown[name] || compare::same_scalar(value, &shown[name]))
}

fn at(value: &Json, path: &[String]) -> Option<Json> {
    let Some((step, rest)) = path.split_first() else {
        return Some(value.clone());
    };
    match value {
        Json::Array(items) if step == EVERY => {
            Some(items.iter().filter_map(|item| at(item, rest)).collect())
        }
        Json::Array(items) => at(items.get(step.parse::<usize>().ok()?)?, rest),
        value => at(value.get(step)?, rest),
    }
}
