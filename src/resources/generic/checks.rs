//! What can be said against a configuration. Only a replacement asks the cloud.

use super::arguments::{self, argument_for, path_of};
use super::misfits;
use super::schema::{
    ATTRIBUTES, FORCE_DESTROY, NON_UPDATEABLE, REPLACE_ON_CHANGE, SERVICE, TYPE, UPDATEABLE,
};
use crate::catalog::{
    Access, Catalog, Form, LookupError, Operation, Place, TypeRef, suggest, template,
};
use crate::clouds::Clouds;
use crate::plugin::{Diagnostic, Diagnostics, HandlerContext, Path, Plan, Severity, Value};
use crate::reconcile::{Declared, DeclaredKey, Secrecy};
use crate::resources::lifecycle::{self, Configured, value_checks};

/// The type that the arguments name; `None` while they are unknown.
pub fn type_of(catalog: &Catalog, arguments: &Value) -> Result<Option<TypeRef>, Diagnostic> {
    let (Some(service), Some(type_name)) = (
        arguments.get(SERVICE).as_str(),
        arguments.get(TYPE).as_str(),
    ) else {
        return Ok(None);
    };
    catalog
        .type_ref(service, type_name)
        .map(Some)
        .map_err(|error| {
            let (summary, argument) = match error {
                LookupError::Type { .. } => ("Unknown type", TYPE),
                LookupError::Service { .. } | LookupError::Malformed { .. } => {
                    ("Unknown service", SERVICE)
                }
            };
            Diagnostic::error(summary, error.to_string()).at(argument)
        })
}

/// The type that a plan or a state names.
pub fn known_type(call: &HandlerContext<Clouds>, arguments: &Value) -> anyhow::Result<TypeRef> {
    let type_ = type_of(call.context.openstack.catalog(), arguments)?;
    type_.ok_or_else(|| anyhow::anyhow!("`service` and `type` must be known"))
}

/// Runs `check` against the built-in types. What `catalog_files` could mend is only a warning here.
pub fn validate(config: &Value, check: fn(&Declared, &Value) -> Diagnostics) -> Diagnostics {
    let not_an_object = Secrecy::ALL
        .iter()
        .map(|secrecy| argument_for(*secrecy))
        .filter(|argument| {
            let value = config.get(argument);
            value.as_map().is_none() && !value.is_null() && !value.is_unknown()
        });
    let mut diagnostics: Diagnostics = not_an_object
        .map(|argument| {
            Diagnostic::error(
                format!("Invalid value for {argument}"),
                "Write an object, such as { name = \"web\" }.",
            )
            .at(argument)
        })
        .collect();
    let found = match type_of(&Catalog::default(), config) {
        Ok(type_) => type_
            .map(|type_| check(&arguments::declared(&type_, config), config))
            .unwrap_or_default(),
        Err(unknown) => vec![unknown],
    };
    diagnostics.extend(found.into_iter().map(|found| match found.severity {
        Severity::Warning => found,
        Severity::Error => Diagnostic {
            severity: Severity::Warning,
            detail: format!(
                "{}\n\nUnless the provider's `catalog_files` say otherwise, plan will refuse this.",
                found.detail
            ),
            ..found
        },
    }));
    diagnostics
}

/// Drops the warnings that [`validate`] has given already.
pub fn beyond_validation(config: &Value, mut found: Diagnostics) -> Diagnostics {
    if matches!(type_of(&Catalog::default(), config), Ok(Some(_))) {
        found.retain(|found| found.severity == Severity::Error);
    }
    found
}

/// For a data source or a query.
pub fn of_filter(declared: &Declared, _config: &Value) -> Diagnostics {
    let unknown = declared.keys.iter().filter_map(|key| {
        unknown_attribute(
            &declared.type_,
            key,
            "it is compared with the field of that name",
        )
    });
    unknown.chain(duplicates(declared)).collect()
}

pub fn of_resource(declared: &Declared, config: &Value) -> Diagnostics {
    let type_ = &declared.type_;
    if !type_.is_manageable() {
        let detail = format!(
            "{type_} can only be read. Look it up with the data source polystack_generic_resource or polystack_generic_resources."
        );
        return vec![Diagnostic::error("Read-only type", detail).at(TYPE)];
    }
    let mut found = duplicates(declared);
    if config.get(FORCE_DESTROY).as_bool() == Some(true) && !type_.can_force_destroy() {
        let detail = format!(
            "The catalogue knows of nothing to remove along with a {type_}, so it is destroyed as usual."
        );
        found.push(Diagnostic::warning("force_destroy has no effect", detail).at(FORCE_DESTROY));
    }
    for key in &declared.keys {
        found.extend(
            unknown_attribute(type_, key, "it is sent as written")
                .or_else(|| unsettable(declared, config, key)),
        );
        found.extend(misfits::of_key(type_, key));
    }
    for argument in [UPDATEABLE, NON_UPDATEABLE, REPLACE_ON_CHANGE] {
        for (index, listed) in config.get(argument).items().iter().enumerate() {
            let Some(listed) = listed
                .as_str()
                .filter(|name| type_.resolve(name).is_none() && declared.key(name).is_none())
            else {
                continue;
            };
            let detail = format!("{argument} names {listed:?}, which is no attribute of {type_}.");
            let diagnostic = match suggest::closest(listed, spellings(type_)) {
                Some(meant) => Diagnostic::error(
                    "Unknown attribute",
                    format!("{detail} Did you mean {meant:?}?"),
                ),
                None => {
                    Diagnostic::warning("Unknown attribute", format!("{detail} It has no effect."))
                }
            };
            found.push(diagnostic.at(Path::from(argument).index(index)));
        }
    }
    found
}

pub fn of_create(declared: &Declared, config: &Value) -> Option<Diagnostic> {
    let missing = value_checks::of_create(declared, lifecycle::may_adopt(config));
    missing.map(|missing| missing.at(ATTRIBUTES))
}

/// Ends a plan.
pub async fn with_cloud(call: &HandlerContext<Clouds>, plan: &mut Plan<'_>) -> anyhow::Result<()> {
    let (config, catalog) = (plan.config, call.context.openstack.catalog());
    let Some(type_) = type_of(catalog, config)? else {
        return Ok(());
    };
    plan.diagnostics
        .extend(lifecycle::plan_kept(&call.context, &type_, plan));
    if plan.planned == *plan.prior {
        return Ok(());
    }
    let configured = Configured {
        declared: &arguments::declared(&type_, config),
        config,
        path_of,
    };
    let is_same_type = type_of(catalog, plan.prior).is_ok_and(|old| old.as_ref() == Some(&type_));
    let prior = (!plan.is_create() && is_same_type)
        .then(|| arguments::record(&type_, plan.prior, plan.private))
        .transpose()?;
    let warnings = lifecycle::plan_quotas(call, plan, configured, prior.as_ref(), &|_| None).await;
    plan.diagnostics.extend(warnings);
    lifecycle::check_with_cloud(call, plan, configured).await
}

fn spellings(type_: &TypeRef) -> impl Iterator<Item = &str> {
    let others = type_
        .attributes
        .values()
        .flat_map(|attribute| attribute.aliases.iter().chain(&attribute.wire));
    type_.attributes.keys().chain(others).map(String::as_str)
}

fn unknown_attribute(type_: &TypeRef, key: &DeclaredKey, fate: &str) -> Option<Diagnostic> {
    if type_.attributes.contains_key(&key.name) || key.name == template::ID {
        return None;
    }
    let detail = format!("{type_} has no attribute {:?}", key.key);
    let diagnostic = match suggest::closest(&key.key, spellings(type_)) {
        Some(meant) => Diagnostic::error(
            "Unknown attribute",
            format!("{detail}. Did you mean {meant:?}?"),
        ),
        None if type_.attribute_at(Place::Rest).is_some() => return None,
        None => Diagnostic::warning(
            "Unknown attribute",
            format!(
                "{detail} in the catalogue, so {fate}. `terraform-provider-polystack types {type_}` lists the known ones."
            ),
        ),
    };
    Some(diagnostic.at(path_of(key)))
}

fn unsettable(declared: &Declared, config: &Value, key: &DeclaredKey) -> Option<Diagnostic> {
    let type_ = &declared.type_;
    if key.secrecy == Secrecy::WriteOnly && type_.is_identifying(&key.name) {
        let detail = format!(
            "{:?} says which {type_} this is, so it has to be stored. Move it to `attributes`.",
            key.key
        );
        return Some(Diagnostic::error("Attribute cannot be write-only", detail).at(path_of(key)));
    }
    let adopts = !type_.allows(Operation::Create) || lifecycle::may_adopt(config);
    let finds_it = adopts && type_.form == Form::Collection && type_.is_identifying(&key.name);
    if type_.attribute(&key.name).access != Access::ReadOnly || finds_it {
        return None;
    }
    let settable = type_
        .attributes
        .iter()
        .filter(|(_, attribute)| attribute.access != Access::ReadOnly);
    let hint = match suggest::closest(&key.key, settable.map(|(name, _)| name.as_str())) {
        Some(meant) => format!("Did you mean {meant:?}?"),
        None if key.name == template::ID => {
            "To take over an existing object, import it or set `adopt_existing = true`.".into()
        }
        None => format!("Remove it; its value is in `resource.{}`.", key.name),
    };
    Some(
        Diagnostic::error(
            "Read-only attribute",
            format!(
                "{:?} of {type_} is read-only: the server sets it. {hint}",
                key.key
            ),
        )
        .at(path_of(key)),
    )
}

fn duplicates(declared: &Declared) -> Diagnostics {
    let twice = |(earlier, key)| {
        let detail = format!(
            "{} and {} set the same attribute of {}. Remove one of them.",
            path_of(earlier),
            path_of(key),
            declared.type_
        );
        Diagnostic::error("Attribute given twice", detail).at(path_of(key))
    };
    value_checks::given_twice(declared).map(twice).collect()
}
