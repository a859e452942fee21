//! Reading the source of a `moved` block: the Go provider's resource, the generic one or a typed one.

use anyhow::{Context, Result};

use super::generic::{arguments, schema};
use super::lifecycle::REGION;
use super::typed::layout::{Layout, extra_key};
use super::typed::{schema as typed_schema, state};
use crate::catalog::{Catalog, moves};
use crate::plugin::{Instance, Moved, Value};
use crate::reconcile::Record;

/// An object on its way to another resource. Its keys are spelt as the generic resource spells them.
pub struct Source {
    pub record: Record,
    /// The arguments that are about the resource, such as its region and timeouts.
    pub settings: Value,
}

pub fn source(moved: &Moved) -> Result<Source> {
    match moved.type_name.as_str() {
        schema::NAME => from_generic(moved),
        name => match Layout::by_name(name) {
            Ok(layout) => from_typed(&layout, moved),
            Err(_) => from_go_provider(moved),
        },
    }
}

fn from_generic(moved: &Moved) -> Result<Source> {
    let Instance { state, private } = moved.instance(&schema::resource())?;
    let text = |name| state.get(name).as_str().unwrap_or_default();
    let type_ = Catalog::default().type_ref(text(schema::SERVICE), text(schema::TYPE));
    let type_ = type_.context("only a built-in type has a typed resource")?;
    Ok(Source {
        record: arguments::record(&type_, &state, &private)?,
        settings: state,
    })
}

fn from_typed(layout: &Layout, moved: &Moved) -> Result<Source> {
    let Instance { state, private } = moved.instance(&typed_schema::resource(layout))?;
    let mut record = state::record(layout, &state, &private)?;
    let declared = &mut record.declared;
    for key in declared.keys.iter_mut() {
        key.key = extra_key(key).unwrap_or(&key.name).to_owned();
    }
    declared.write_only_version = std::mem::take(&mut declared.own_versions)
        .into_values()
        .next()
        .unwrap_or_default();
    Ok(Source {
        record,
        settings: state,
    })
}

/// Takes only the address and what no read shows. The read that follows fills in the rest.
fn from_go_provider(moved: &Moved) -> Result<Source> {
    let found = moves::destination(&moved.type_name, &moved.state).map_err(anyhow::Error::msg)?;
    let text = |name: &str| moved.state[name].as_str().filter(|text| !text.is_empty());
    let project = text("tenant_id").or(text("project_id")).map(String::from);
    let mut record = Record::imported(&found.type_, found.address).moved(
        project,
        found.user_parameter,
        found.unreadable,
    );
    record.view.secrets = found.secrets;
    Ok(Source {
        record,
        settings: Value::object([(REGION, text("region"))]),
    })
}
