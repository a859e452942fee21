//! Listing a typed resource's objects for `terraform query`.

use anyhow::{Context as _, Result, bail, ensure};

use super::import;
use super::layout::{ID, Layout};
use super::schema::is_looked_up;
use crate::catalog::{Attributes, Form, Operation, ResourceType, json, template};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, ListQuery, Listed, Schema, SchemaAttribute, Type, Value};
use crate::reconcile::Secrecy;
use crate::resources::lifecycle::{self, REGION};

const FILTER: &str = "filter";

/// One dynamic filter in place of an argument for each attribute, since the CLI loads these schemas in every run.
pub fn schema(type_: &ResourceType) -> Option<Schema> {
    if !type_.allows(Operation::List) || type_.form == Form::Singleton {
        return None;
    }
    let parents = parents(type_).map(|(_, argument)| {
        SchemaAttribute::required(argument, Type::String, "What they are listed under.")
    });
    let others = [
        SchemaAttribute::optional(
            FILTER,
            Type::Dynamic,
            "The values that each object must have, named as in the resource.",
        ),
        SchemaAttribute::optional(REGION, Type::String, "The region, if not the provider's."),
    ];
    Some(Schema::new(
        "Lists the objects, to import them.",
        parents.chain(others),
    ))
}

/// The attributes without which the list has no URL, each with its argument.
fn parents(type_: &ResourceType) -> impl Iterator<Item = (&str, &str)> {
    let call = type_.call(Operation::List);
    let path = call.path.as_deref().unwrap_or(&type_.path);
    template::parameters(path)
        .filter(|name| type_.attribute(name).defaults_to.is_none())
        .map(|name| {
            (
                name,
                type_.attribute(name).argument.as_deref().unwrap_or(name),
            )
        })
}

pub async fn list(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    query: &ListQuery,
) -> Result<Vec<Listed>> {
    let (type_, given) = (&layout.type_, query.config.get(FILTER));
    let mut filter = filter(layout, given)?;
    for (name, argument) in parents(type_) {
        filter.insert(name.into(), query.config.get(argument).to_json());
    }
    let region = lifecycle::region_in(&query.config);
    let api = call.context.openstack.api(type_, region, None).await?;
    let found = (api.search(&filter).await).with_context(|| format!("cannot look up {type_}"))?;
    let listed = lifecycle::list(&api, found, query, |stored| {
        import::instance(layout, stored).state
    });
    listed.await
}

fn filter(layout: &Layout, given: &Value) -> Result<Attributes> {
    ensure!(
        given.is_null() || given.as_map().is_some(),
        "`{FILTER}` must be an object, such as {{ name = \"web\" }}."
    );
    ensure!(given.is_wholly_known(), "`{FILTER}` is not known yet.");
    let open = || {
        (layout.arguments.iter())
            .filter(|argument| argument.secrecy == Secrecy::Plain && is_looked_up(layout, argument))
    };
    let mut filter = Attributes::new();
    for (key, value) in given.entries().filter(|(_, value)| !value.is_null()) {
        match open().find(|argument| argument.name == key) {
            Some(argument) => filter.insert(argument.attribute.clone(), argument.value_in(given)),
            None if key == ID => filter.insert(ID.into(), value.to_json()),
            None => bail!(
                "`{FILTER}` cannot have `{key}`. It takes: {}.",
                Vec::from_iter(open().map(|argument| argument.name.as_str())).join(", ")
            ),
        };
    }
    // A value of the wrong shape converts to nothing, which must not list everything.
    if let Some((name, _)) = filter
        .iter()
        .find(|(name, _)| json::given(&filter, name).is_none())
    {
        bail!("`{FILTER}` has a value of the wrong type for `{name}`.");
    }
    Ok(filter)
}
