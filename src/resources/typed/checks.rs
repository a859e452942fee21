//! What can be said against a typed configuration beyond its types. Only a replacement asks the cloud.

use super::layout::{EXTRA_ATTRIBUTES, Layout, extra_key, path_of};
use super::{misspellings, state, wanted};
use crate::catalog::json;
use crate::clouds::Clouds;
use crate::plugin::{Diagnostic, Diagnostics, HandlerContext, Path, Plan, Severity, Value};
use crate::reconcile::{Declared, Secrecy};
use crate::resources::lifecycle::{self, Configured, value_checks};

/// What only a plan can refuse is a warning here, since mocked values and generated configurations must pass.
pub fn validate(layout: &Layout, config: &Value) -> Diagnostics {
    let misspelt = misspellings::in_configuration(layout, config);
    if !misspelt.is_empty() {
        return misspelt;
    }
    let mut with_ids = config.clone();
    for name in layout
        .names
        .iter()
        .filter(|name| !name.name_in(config).is_null())
    {
        name.set(&mut with_ids, &name.id, Value::Unknown);
    }
    let declared = wanted::of_configuration(layout, &with_ids, None);
    let configured = Configured {
        declared: &declared,
        config: &with_ids,
        path_of,
    };
    let doubts = (value_checks::of_values(configured).into_iter())
        .chain(of_create(&declared, config))
        .map(|mut found| {
            // OpenTofu crashes in the plan of a null element whose fields could be sensitive.
            if found.severity == Severity::Error && found.summary != value_checks::NULL_OBJECT {
                found.severity = Severity::Warning;
                found.detail += "\n\nA plan that would send this fails.";
            }
            found
        });
    let mut found = conflicts(layout, &declared, config);
    found.extend(doubts.chain(open_secrets(layout, &declared)));
    found
}

/// What a new object lacks.
pub fn of_create(declared: &Declared, config: &Value) -> Option<Diagnostic> {
    let is_whole = !config.get(EXTRA_ATTRIBUTES).is_unknown();
    value_checks::of_create(declared, lifecycle::may_adopt(config)).filter(|_| is_whole)
}

/// Ends a plan. `config` has an id, if only an unknown one, beside each name.
pub async fn with_cloud(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    config: &Value,
    plan: &mut Plan<'_>,
) -> anyhow::Result<()> {
    plan.diagnostics
        .extend(lifecycle::plan_kept(&call.context, &layout.type_, plan));
    if plan.planned == *plan.prior {
        return Ok(());
    }
    let configured = Configured {
        declared: &wanted::of_configuration(layout, config, None),
        config,
        path_of,
    };
    let prior = (!plan.is_create())
        .then(|| state::record(layout, plan.prior, plan.private))
        .transpose()?;
    let name_of = |attribute: &str| {
        let name = (layout.names.iter()).find(|name| name.attribute == attribute)?;
        name.name_in(config).as_str().map(String::from)
    };
    let warnings = lifecycle::plan_quotas(call, plan, configured, prior.as_ref(), &name_of).await;
    plan.diagnostics.extend(warnings);
    lifecycle::check_with_cloud(call, plan, configured).await
}

fn conflicts(layout: &Layout, declared: &Declared, config: &Value) -> Diagnostics {
    let is_set = |value: &Value| !value.is_null() && !value.is_unknown();
    let twice = |one: &Path, other: Path| {
        Diagnostic::error(
            "Conflicting arguments",
            format!("{one} and {other} set the same thing. Remove one of them."),
        )
        .at(other)
    };
    let mut found = Diagnostics::new();
    for name in layout
        .names
        .iter()
        // A generated configuration has both if the object shows the name too.
        .filter(|name| !layout.shows(name))
        .filter(|name| is_set(name.name_in(config)) && is_set(name.id_in(config)))
    {
        found.push(twice(&name.id.as_str().into(), name.path()));
    }
    found.extend(
        value_checks::given_twice(declared)
            .map(|(one, other)| twice(&path_of(one), path_of(other))),
    );
    for argument in &layout.arguments {
        let Some(version) = argument.version() else {
            continue;
        };
        if is_set(config.get(&argument.name)) && config.get(&version).is_null() {
            let detail = format!(
                "The value of `{}` is never stored, so only a change to `{version}` can send a new one. Add `{version} = 1`.",
                argument.name
            );
            found.push(Diagnostic::error("Missing version", detail).at(argument.name.as_str()));
        }
    }
    let extra = config.get(EXTRA_ATTRIBUTES);
    if is_set(extra) && extra.as_map().is_none() {
        let detail = "Write an object, such as { \"vendor:colour\" = \"red\" }.";
        found.push(
            Diagnostic::error(format!("Invalid value for {EXTRA_ATTRIBUTES}"), detail)
                .at(EXTRA_ATTRIBUTES),
        );
    }
    found
}

/// Secret keys in an argument that plans show.
fn open_secrets<'a>(
    layout: &'a Layout,
    declared: &'a Declared,
) -> impl Iterator<Item = Diagnostic> {
    declared.keys_at(&[Secrecy::Plain]).filter_map(|key| {
        let sensitive = layout
            .giving(&key.name)
            .find(|argument| argument.secrecy == Secrecy::Sensitive)?;
        let attribute = layout.attribute(sensitive);
        let is_open = attribute.secret && extra_key(key).is_some() && !json::is_empty(&key.value)
            || attribute.without_secret_keys(&key.value) != key.value;
        let detail = format!(
            "{} holds a secret, which plans show. Move it to `{}`.",
            path_of(key),
            sensitive.name
        );
        is_open.then(|| Diagnostic::warning("A secret is on show", detail).at(path_of(key)))
    })
}
