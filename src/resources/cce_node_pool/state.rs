//! Makes state from a live pool: after a read, and after a write.

use super::arguments::{self, COUNT};
use super::compare::{is_none, satisfies};
use super::field::{Effect, Field};
use super::notes::Notes;
use super::wire;
use crate::clouds::cce::{Dialect, Pool};
use crate::plugin::{Diagnostic, Diagnostics, Value};

/// Import and `moved` leave the reading to the refresh that follows them.
pub fn has_been_read(state: &Value) -> bool {
    !state.get("status").is_null()
}

pub fn dialect(state: &Value) -> Dialect {
    match state.get("dialect").as_str() {
        Some("huawei") => Dialect::Huawei,
        _ => Dialect::Otc,
    }
}

pub fn set_dialect(state: &mut Value, dialect: Dialect) {
    let name = match dialect {
        Dialect::Otc => "otc",
        Dialect::Huawei => "huawei",
    };
    state.set("dialect", name);
}

/// Brings `state` up to date, keeping its spelling wherever the pool still agrees with it.
pub fn refresh(state: &mut Value, notes: &mut Notes, pool: &Pool) {
    let first = !has_been_read(state);
    let subnet = Value::from(pool.subnet_id());
    let same_subnet = *state.get("network_id") == subnet;
    for field in arguments::all().filter(|field| field.is_readable()) {
        let known = state.get(field.name);
        let live = wire::read_managed(field, pool.document(), &[known]);
        let stored_as = notes.stored_as.get(field.name).map(Value::from);
        let stands = match field.name {
            _ if known.is_null() => false,
            COUNT => true,
            "network" => same_subnet && !is_none(field, known),
            _ if stored_as.is_some_and(|stored| satisfies(field, &stored, &live)) => true,
            _ => !is_none(field, known) && satisfies(field, known, &live),
        };
        if !stands {
            notes.stored_as.remove(field.name);
            state.set(field.name, live);
        }
    }
    if !same_subnet {
        state.set("network_id", subnet);
        state.set("network_name", Value::Null);
        notes.former_network_names.clear();
    }
    if first {
        notes.count_is_inherited = state.get("autoscaling_enabled").as_bool() == Some(true);
        state.set("annotations", Value::Map(Default::default()));
    }
    state.set("id", pool.id());
    state.set("status", pool.status());
    state.set("current_node_count", pool.current_nodes());
}

pub fn set_network_name(state: &mut Value, notes: &mut Notes, name: Option<String>) {
    let former = state
        .get("network_name")
        .as_str()
        .filter(|old| Some(*old) != name.as_deref());
    notes.former_network_names.extend(former.map(str::to_owned));
    state.set("network_name", name);
}

/// Fills in what the plan left unknown.
pub fn fill_unknowns(state: &mut Value, pool: &Pool) {
    let settings = arguments::all().map(|field| (field.name, wire::read(field, pool.document())));
    let facts = [
        ("id", pool.id().into()),
        ("network_id", pool.subnet_id().into()),
        ("network_name", Value::Null),
        ("status", pool.status().into()),
        ("current_node_count", pool.current_nodes().into()),
    ];
    for (name, live) in settings.chain(facts) {
        if state.get(name).is_unknown() {
            state.set(name, live);
        }
    }
}

/// A write that has been carried out, to be held against the pool that came of it.
pub struct Written<'a> {
    pub fields: &'a [&'static Field],
    /// The planned values, with `network` as an id.
    pub sent: &'a Value,
    pub prior: &'a Value,
    /// The pool before an update.
    pub before: Option<&'a Pool>,
    pub after: &'a Pool,
}

impl Written<'_> {
    /// Reports what the cloud did not store as sent. A change that it ignored is an error, and
    /// leaves state; a substitute is a warning, and is remembered so that it is no drift.
    pub fn verify(&self, state: &mut Value, notes: &mut Notes) -> Diagnostics {
        let mut diagnostics = Diagnostics::new();
        // The autoscaler may have rewritten the count already.
        let autoscaled = state.get("autoscaling_enabled").as_bool() == Some(true);
        let checked = |field: &&&Field| field.is_readable() && !(field.name == COUNT && autoscaled);
        for field in self.fields.iter().filter(checked) {
            let (name, sent) = (field.name, self.sent.get(field.name));
            let read = |pool: &Pool| {
                wire::read_managed(field, pool.document(), &[sent, self.prior.get(name)])
            };
            let stored = read(self.after);
            notes.stored_as.remove(name);
            if sent.is_unknown() || satisfies(field, sent, &stored) {
                continue;
            }
            let (asked, held) = (sent.to_json(), stored.to_json());
            let detail = match field.effect(dialect(state)) {
                Effect::Ignored => {
                    format!("This cloud has no {name} for pools, so it was not sent.")
                }
                _ => format!("{name} was sent as {asked}, and CCE holds {held}."),
            };
            // Huawei swaps a system that the cluster lacks for a related one, maybe the old one.
            if self.before.is_some_and(|before| read(before) == stored) && name != "os" {
                let detail = format!("{detail} To get this value, replace the pool with -replace.");
                diagnostics.push(Diagnostic::error("CCE ignored a change", detail).at(name));
                for name in field.aliases.iter().chain([&name]) {
                    state.set(*name, self.prior.get(name));
                }
                continue;
            }
            // Where a later apply can mend it harmlessly, it stays drift.
            if field.on_otc != Effect::InPlace {
                notes.stored_as.insert(name.to_owned(), held);
            }
            if notes.configured.contains(name) {
                diagnostics.push(
                    Diagnostic::warning("CCE did not store a value as given", detail).at(name),
                );
            }
        }
        diagnostics
    }
}
