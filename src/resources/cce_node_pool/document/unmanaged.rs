//! Finds the settings of a pool that no argument holds, such as those that a cloud has added since
//! this release.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::extra::leaves;
use super::read::{at, keys, read, read_managed};
use super::write::edit;
use crate::clouds::cce::{is_blank, items};
use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{self, Field, Kind};

/// Fields that a create sets by itself, or that only describe the pool as it is.
const NO_SETTING: [&str; 5] = ["uid", "userPassword", "count", "isAutoPay", "chargingMode"];

/// The keys that lead from `spec` to each such setting. `extra_spec` is not counted as holding any.
pub fn unmanaged(document: &Json, state: &Value) -> BTreeSet<Vec<String>> {
    let mut found = BTreeSet::new();
    let fields: Vec<_> = arguments::all()
        .filter(|field| field.is_readable())
        .collect();
    collect(&fields, document, &[], &mut found);
    for field in fields {
        if matches!(field.kind, Kind::Labels | Kind::Tags | Kind::Taints(_)) {
            let ours: BTreeSet<_> = keys(state.get(field.name)).collect();
            let live = read_managed(field, document, &[]);
            let others = keys(&live).filter(|key| !ours.contains(key));
            found.extend(others.map(|key| joined(&[], &[field.wire, &[key]].concat())));
        }
    }
    let spec = ["spec".to_owned()];
    let under_spec = found.iter().filter_map(|keys| keys.strip_prefix(&spec));
    under_spec.map(<[String]>::to_vec).collect()
}

fn collect(fields: &[&Field], object: &Json, path: &[String], found: &mut BTreeSet<Vec<String>>) {
    let mut rest = object.clone();
    for field in fields
        .iter()
        .filter(|field| !matches!(field.kind, Kind::Extra))
    {
        let (wire, path) = (at(object, field.wire), joined(path, field.wire));
        let nested: Vec<_> = field.kind.nested().iter().collect();
        if let Kind::Object(_) = field.kind {
            collect(&nested, wire, &path, found);
        } else if !nested.is_empty() {
            for (index, item) in items(wire).iter().enumerate() {
                collect(&nested, item, &joined(&path, &[&index.to_string()]), found);
            }
        }
        edit(&mut rest, field.wire, |_| Json::Null);
        if let Some((keys, _)) = field.marker.filter(|_| !read(field, object).is_null()) {
            edit(&mut rest, keys, |_| Json::Null);
        }
    }
    for (keys, leaf) in leaves(&rest) {
        let is_setting = !keys.iter().any(|key| NO_SETTING.contains(key));
        let is_unencrypted = keys.ends_with(&["__system__encrypted"]) && leaf == "0";
        if is_setting && !is_blank(leaf) && !is_unencrypted {
            found.insert(joined(path, &keys));
        }
    }
}

fn joined(path: &[String], more: &[&str]) -> Vec<String> {
    let more = more.iter().map(|key| (*key).to_owned());
    path.iter().cloned().chain(more).collect()
}
