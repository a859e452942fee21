//! Standing in for terraform-provider-openstack, "the Go provider": its schemas and its state in front of
//! `lifecycle`. What differs between its types is data, under `go` in the catalogue.

mod asked;
mod auth_scope;
mod block;
mod cloud;
mod conflicts;
mod data_source;
mod edit;
mod hook;
mod hooks;
mod ids;
mod mapping;
mod names;
mod part;
mod plan;
mod proposal;
mod resource;
mod schema;
mod shown;
mod state;
mod temp_url;
mod upgrade;
mod values;

use std::path::Path;

use self::data_source::StandInDataSource;
use self::mapping::{DATA, LazyGoType};
use self::resource::StandInResource;
use crate::clouds::Clouds;
use crate::plugin::{Diagnostic, Diagnostics, Provider, Registry, Schema, Value};
use crate::provider::Polystack;

/// The namespace and type in the stand-in's source address.
pub const SOURCE: &str = "polystack/openstack";

/// Whether this program was started under the Go provider's name.
pub fn is_called_for() -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    (name.to_string_lossy()).starts_with("terraform-provider-openstack")
}

pub struct StandIn;

impl Provider for StandIn {
    type Context = Clouds;

    fn schema(&self) -> Schema {
        let description = "Runs the modules and the state of terraform-provider-openstack.";
        Schema::new(description, block::attributes())
    }

    fn register(&self, types: &mut Registry<Clouds>) {
        types.data_source("openstack_identity_auth_scope_v3", auth_scope::GoAuthScope);
        types.resource("openstack_objectstorage_tempurl_v1", temp_url::TempUrl);
        for mapping in LazyGoType::all() {
            match mapping.name.strip_prefix(DATA) {
                Some(name) => types.data_source(name, StandInDataSource(mapping)),
                None => types.resource(mapping.name, StandInResource(mapping)),
            }
        }
    }

    fn diagnose(summary: &str, error: &anyhow::Error) -> Diagnostic {
        let mut found = Diagnostic::from_error(summary, error);
        // The other advice names arguments that the Go provider lacks.
        let advised = Polystack::diagnose(summary, error).detail;
        if advised.contains("`timeouts`") || advised.contains("max_retries") {
            found.detail = advised;
        }
        found
    }

    fn configure(&self, config: &Value) -> anyhow::Result<Clouds> {
        block::configure(config)
    }

    fn take_warnings(&self, clouds: &Clouds) -> Diagnostics {
        Polystack.take_warnings(clouds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mapping_fits_its_type() {
        for mapping in LazyGoType::all() {
            let schema = schema::of(&mapping);
            let names: Vec<&str> = schema.attributes.iter().map(|one| &*one.name).collect();
            assert!(!names.is_empty(), "{}", schema.description);
            let distinct = std::collections::BTreeSet::from_iter(&names);
            assert_eq!(distinct.len(), names.len(), "{}", mapping.name);
        }
    }
}
