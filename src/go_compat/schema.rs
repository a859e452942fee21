//! The Go provider's schemas, built from the mapping, and what they refuse.

use super::hooks;
use super::mapping::{GO_REGION, GoArgument, GoKind, GoTarget, GoType, ID, LazyGoType};
use crate::plugin::{
    Diagnostic, Diagnostics, Nested, Path, Presence, Schema, SchemaAttribute, Type, Value,
};
use crate::resources::timeouts::{self, TIMEOUTS};

pub fn of(mapping: &LazyGoType) -> Schema {
    let go = match mapping.build() {
        Ok(go)
            if go
                .keys
                .hook
                .as_deref()
                .is_some_and(|name| hooks::named(name).is_none()) =>
        {
            return Schema::new(format!("the hook of {} does not exist", go.name), []);
        }
        Ok(go) => go,
        Err(error) => return Schema::new(format!("{error:#}"), []),
    };
    let mut attributes: Vec<SchemaAttribute> = go.arguments.iter().map(attribute).collect();
    let common = [
        SchemaAttribute::computed(ID, Type::String, "Its id."),
        SchemaAttribute::optional_computed(GO_REGION, Type::String, "By default the provider's."),
    ];
    let is_free = |one: &SchemaAttribute| go.arguments.iter().all(|own| own.name != one.name);
    attributes.extend(common.into_iter().filter(is_free));
    if !go.keys.timeouts.is_empty() {
        let limits = (go.keys.timeouts.iter()).map(|name| timeouts::duration(name, ""));
        let description = "Time limits such as `90s` or `1h30m`.";
        attributes.push(
            SchemaAttribute::optional(TIMEOUTS, Nested::single(limits), description).block(None),
        );
    }
    Schema {
        version: go.keys.version,
        ..Schema::new(&go.type_.description, attributes)
    }
}

fn attribute(argument: &GoArgument) -> SchemaAttribute {
    let keys = &argument.keys;
    let description = match (&keys.refused, &keys.needless) {
        (Some(why), _) => format!("It cannot be set: {why}."),
        (_, Some(why)) => format!("It needs no request: {why}."),
        _ => (keys
            .description
            .as_ref()
            .unwrap_or(&argument.ours.description))
        .clone(),
    };
    let presence = match argument.presence {
        Presence::Required if keys.env.is_some() => Presence::Optional,
        presence => presence,
    };
    if !argument.fields.is_empty() && !argument.is_read_only() {
        let fields = argument.fields.iter().map(attribute);
        let nested = match argument.kind {
            GoKind::Set => Nested::set(fields),
            _ => Nested::list(fields),
        };
        return SchemaAttribute::new(presence, &argument.name, nested, description).block(keys.max);
    }
    let mut own = SchemaAttribute::new(presence, &argument.name, type_of(argument), description);
    own.sensitive = keys.sensitive.unwrap_or(argument.ours.is_secret);
    own
}

fn type_of(argument: &GoArgument) -> Type {
    let fields = (argument.fields.iter()).map(|field| (&field.name, type_of(field)));
    let element = match argument.fields.is_empty() {
        true => with_elements(argument.items, Type::String),
        false => Type::object(fields),
    };
    with_elements(argument.kind, element)
}

fn with_elements(kind: GoKind, element: Type) -> Type {
    match kind {
        GoKind::String => Type::String,
        GoKind::Number => Type::Number,
        GoKind::Bool => Type::Bool,
        GoKind::List => Type::list(element),
        GoKind::Set => Type::set(element),
        GoKind::Map => Type::map(element),
    }
}

/// The arguments that cannot be honoured, and those that exclude each other.
pub fn validate(mapping: &LazyGoType, config: &Value) -> Diagnostics {
    let mut found = Diagnostics::new();
    match mapping.get() {
        Ok(go) => {
            refuse(&go.arguments, config, None, &mut found);
            found.extend(hooks::of(go).validate(config));
            found.extend(conflicts(go, config).filter(|_| !go.is_data_source()));
        }
        Err(error) => found.push(Diagnostic::from_error("Unknown type", &error)),
    }
    found
}

fn is_given(argument: &GoArgument, values: &Value) -> bool {
    let value = values.get(&argument.name);
    !value.is_unknown() && !argument.is_unset(value)
}

fn refuse(arguments: &[GoArgument], values: &Value, block: Option<&str>, found: &mut Diagnostics) {
    for argument in arguments.iter().filter(|one| is_given(one, values)) {
        let (name, value) = (argument.name.as_str(), values.get(&argument.name));
        let at = Path::from(block.unwrap_or(name));
        let label = block.map_or(name.to_owned(), |block| format!("{block}.{name}"));
        if let Some(why) = &argument.keys.refused
            && !argument.is_same(value, &argument.fallback())
        {
            let detail = format!(
                "This provider cannot honour `{label}`: {why}. Remove it, or manage this resource with terraform-provider-openstack."
            );
            found.push(Diagnostic::error("Unsupported argument", detail).at(at));
        } else if let Some(max) = argument
            .keys
            .max
            .filter(|max| value.items().len() as i64 > *max)
        {
            let detail = format!("`{label}` takes at most {max}.");
            found.push(Diagnostic::error("Too many elements", detail).at(at));
        } else {
            for element in value.items() {
                refuse(&argument.fields, element, block.or(Some(name)), found);
            }
        }
    }
}

fn conflicts<'a>(go: &'a GoType, config: &'a Value) -> impl Iterator<Item = Diagnostic> {
    let given = move || {
        go.arguments.iter().filter(move |one| {
            matches!(one.target, GoTarget::Path(_)) && !one.keys.by_name && is_given(one, config)
        })
    };
    given().filter_map(move |argument| {
        let first = given().find(|other| other.target == argument.target)?;
        let detail = format!("Give only one of `{}` and `{}`.", first.name, argument.name);
        (first.name != argument.name)
            .then(|| Diagnostic::error("Conflicting arguments", detail).at(argument.name.as_str()))
    })
}
