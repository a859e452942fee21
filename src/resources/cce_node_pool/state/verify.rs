//! Holds a write against the pool that came of it.

use super::access::{dialect, is_autoscaled};
use crate::clouds::cce::Pool;
use crate::plugin::{Diagnostic, Diagnostics, Value};
use crate::resources::cce_node_pool::arguments::{self, COUNT, Effect, Field, Kind};
use crate::resources::cce_node_pool::compare::satisfies;
use crate::resources::cce_node_pool::document;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

/// A create or an update that CCE has accepted.
pub struct AcceptedWrite<'a> {
    pub fields: &'a [&'static Field],
    /// The values as they were sent, which for `network` is an id.
    pub sent: &'a Value,
    pub prior: &'a Value,
    /// The pool before an update.
    pub before: Option<&'a Pool>,
}

impl AcceptedWrite<'_> {
    /// Whether `pool` no longer shows the old value of anything that was changed.
    pub fn shows_in(&self, pool: &Pool) -> bool {
        !self.fields.iter().any(|field| self.is_ignored(field, pool))
    }

    /// Reports what the cloud did not store as sent. A change that it ignored is an error, and
    /// leaves state; a substitute is a warning, and is remembered so that it is no drift.
    pub fn verify(
        &self,
        pool: &Pool,
        state: &mut Value,
        private: &mut PoolPrivateState,
    ) -> Diagnostics {
        let mut diagnostics = Diagnostics::new();
        // The autoscaler may have rewritten the count already.
        let autoscaled = is_autoscaled(state);
        for field in self
            .fields
            .iter()
            .filter(|field| !(field.name == COUNT && autoscaled))
        {
            let name = field.name;
            private.stored_as.remove(name);
            if self.before.is_some() && document::is_hidden(field, pool.document()) {
                let detail = format!(
                    "CCE accepted the change, but does not show {name}. If new nodes lack it, replace the pool with -replace."
                );
                diagnostics
                    .push(Diagnostic::warning("A change cannot be confirmed", detail).at(name));
            }
            let Some(stored) = self.mismatch(field, pool) else {
                continue;
            };
            let (asked, held) = (self.sent.get(name).to_json(), stored.to_json());
            let detail = match field.effect(dialect(state)) {
                Effect::Ignored => {
                    format!("This cloud has no {name} for pools, so it was not sent.")
                }
                // Its values may be secret.
                _ if matches!(field.kind, Kind::Extra) => {
                    let stored = document::leaves(&held);
                    let differing = document::leaves(&asked)
                        .into_iter()
                        .filter(|leaf| !stored.contains(leaf));
                    let paths: Vec<_> = differing.map(|(keys, _)| keys.join(".")).collect();
                    format!(
                        "CCE does not show these fields of {name} as they were sent: {}.",
                        paths.join(", ")
                    )
                }
                _ => format!("{name} was sent as {asked}, and CCE holds {held}."),
            };
            if self.is_ignored(field, pool) {
                let detail = format!("{detail} To get this value, replace the pool with -replace.");
                diagnostics.push(Diagnostic::error("CCE ignored a change", detail).at(name));
                for name in field.aliases.iter().copied().chain(field.names()) {
                    state.set(name, self.prior.get(name));
                }
                continue;
            }
            // Where a later apply can mend it harmlessly, it stays drift.
            if field.on_otc != Effect::InPlace || matches!(field.kind, Kind::Extra) {
                private.stored_as.insert(name.to_owned(), held);
            }
            if private.configured.contains(name) {
                diagnostics.push(
                    Diagnostic::warning("CCE did not store a value as given", detail).at(name),
                );
            }
        }
        // CCE shows the public half of the new key pair, which must not replace the pool later.
        let changes_key =
            self.before.is_some() && self.fields.iter().any(|field| field.name == "ssh_key");
        if let Some(field) = arguments::named("public_key")
            && changes_key
            && private.configured.contains(field.name)
        {
            let shown = self.read(field, pool).to_json();
            private.stored_as.insert(field.name.to_owned(), shown);
        }
        private.unmanaged = document::unmanaged(pool.document(), state);
        diagnostics
    }

    /// What the pool holds, if that is not what was sent.
    fn mismatch(&self, field: &Field, pool: &Pool) -> Option<Value> {
        let (sent, stored) = (self.sent.get(field.name), self.read(field, pool));
        let is_hidden = !field.is_readable() || document::is_hidden(field, pool.document());
        (!is_hidden && !sent.is_unknown() && !satisfies(field, sent, &stored)).then_some(stored)
    }

    fn is_ignored(&self, field: &Field, pool: &Pool) -> bool {
        let before = self.before.map(|before| self.read(field, before));
        // Huawei swaps a system that the cluster lacks for a related one, maybe the old one.
        field.name != "os" && before.is_some() && self.mismatch(field, pool) == before
    }

    fn read(&self, field: &Field, pool: &Pool) -> Value {
        let known = [self.sent, self.prior].map(|values| values.get(field.name));
        document::read_managed(field, pool.document(), &known)
    }
}
