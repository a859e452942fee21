//! Showing `reconcile`'s decisions as a plan of typed arguments. No I/O.

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use super::layout::{Argument, EXTRA_ATTRIBUTES, ID, Layout, NameArgument, extra_key, path_of};
use super::shape::{Shape, partners_of};
use super::{checks, state, wanted};
use crate::catalog::{Attribute, Attributes, Place, compare};
use crate::plugin::{Diagnostic, Plan, Severity, Value};
use crate::reconcile::{
    self, Decision, Decisions, Declared, DeclaredKey, Reason, Record, Removal, Secrecy,
};
use crate::resources::lifecycle::local_file::{self, CONTENT_SHA256, Checksum};
use crate::resources::lifecycle::{self, Configured};

/// What a plan needs to know besides the state.
pub struct Surroundings<'a> {
    pub layout: &'a Layout,
    /// The configuration, with an id beside each name.
    pub config: &'a Value,
    pub checksum: Checksum<'a>,
    /// False in the second plan that apply makes, which must agree with the first, and under `-refresh=false`.
    pub follows_refresh: bool,
}

pub fn plan(plan: &mut Plan<'_>, surroundings: &Surroundings<'_>) -> Result<()> {
    let Surroundings { layout, config, .. } = *surroundings;
    let type_ = &layout.type_;
    let prior = (!plan.is_create())
        .then(|| state::record(layout, plan.prior, plan.private))
        .transpose()?;
    let mut wanted = wanted::of_configuration(layout, config, prior.as_ref());
    plan.diagnostics
        .extend(checks::of_create(&wanted, config).filter(|_| prior.is_none()));
    if plan
        .diagnostics
        .iter()
        .any(|found| found.severity == Severity::Error)
    {
        return Ok(());
    }
    if type_.can_force_destroy() {
        lifecycle::plan_force_destroy(plan);
    }
    if type_.attribute_at(Place::File).is_some() {
        let before = prior.as_ref().map(|prior| &prior.declared);
        let checksum = local_file::planned(&wanted, before, surroundings.checksum, path_of)?;
        wanted.content_sha256 = (&checksum).into();
        plan.planned.set(CONTENT_SHA256, checksum);
    }
    // The server may return a secret that is given write-only, but the state must not hold it.
    for key in wanted
        .keys_at(&[Secrecy::WriteOnly])
        .filter(|key| type_.is_secret(&key.name))
    {
        let stored = layout
            .giving(&key.name)
            .filter(|stored| config.get(&stored.name).is_null());
        stored.for_each(|stored| plan.planned.set(&stored.name, Value::Null));
    }
    let Some(prior) = prior else {
        if let Some(id) = lifecycle::known_id(&wanted) {
            plan.planned.set(ID, id);
        }
        plan.diagnostics
            .extend(lifecycle::plan_checks(&wanted, config, None, path_of));
        return Ok(());
    };
    // With nothing read, every create-only attribute would seem changed, and the object be replaced.
    ensure!(
        !prior.is_unread() || !type_.is_readable(),
        "this {type_} has not been read since its state was moved. Run this once without -refresh=false."
    );

    let decisions = Decisions::between(&wanted, &prior);
    let planner = Planner {
        layout,
        config,
        state: plan.prior,
        wanted: &wanted,
        prior: &prior,
        decisions: &decisions,
    };
    planner.show_values(plan);
    planner.mark_replacement(plan);
    if plan.requires_replace.is_empty() {
        plan.diagnostics.extend(lifecycle::plan_checks(
            &wanted,
            config,
            Some((&prior, &decisions)),
            path_of,
        ));
        plan.diagnostics.extend(lifecycle::plan_warnings(
            &wanted, &prior, &decisions, path_of,
        ));
        let configured = Configured {
            declared: &wanted,
            config,
            path_of,
        };
        let networks = lifecycle::plan_networks(configured, &prior, &decisions);
        plan.diagnostics.extend(networks.warning);
        for (name, value) in networks.known {
            plan.planned.set(name, value);
        }
        // Apply's plan follows no refresh, and usually repeats one that showed the configuration. But Terraform
        // also repeats the empty plan of an import, to mark its sensitive values.
        planner.keep_spellings(
            plan,
            surroundings.follows_refresh || prior.is_unedited_import(),
        );
        planner.warn_of_keys_that_stay(plan);
    } else {
        plan.diagnostics
            .extend(lifecycle::force_destroy_warning(type_, plan.prior, config));
        (plan.diagnostics).extend(lifecycle::plan_disks(&wanted, &prior, &decisions, path_of));
    }
    Ok(())
}

/// The plan of an existing object.
struct Planner<'a> {
    layout: &'a Layout,
    config: &'a Value,
    state: &'a Value,
    wanted: &'a Declared,
    prior: &'a Record,
    decisions: &'a Decisions,
}

impl Planner<'_> {
    fn key(&self, argument: &Argument) -> Option<&DeclaredKey> {
        self.wanted.keys.iter().find(|key| key.key == argument.name)
    }

    /// The CLI's own proposal pairs a list's elements by position, so nothing of it is kept.
    fn show_values(&self, plan: &mut Plan<'_>) {
        let altered = reconcile::unknown_after(self.wanted, self.prior, self.decisions);
        for argument in self.layout.shown() {
            let (name, attribute) = (&argument.name, self.layout.attribute(argument));
            let is_altered = altered.contains(&argument.attribute);
            let is_undone = (self.decisions.of(&argument.attribute))
                .is_some_and(|decision| decision.reason == Reason::Undone);
            let is_unset = self.key(argument).is_some_and(DeclaredKey::is_unset);
            match self.config.get(name) {
                Value::Null if is_undone => plan.planned.set(name, self.undone(argument)),
                Value::Null if is_altered => plan.planned.set(name, Value::Unknown),
                Value::Null => {}
                _ if is_unset && !is_undone && !is_altered && !self.state.get(name).is_null() => {
                    plan.planned.set(name, self.state.get(name));
                }
                given => {
                    let earlier = self
                        .prior
                        .applied_keys()
                        .iter()
                        .find(|key| key.key == *name);
                    let known = Known {
                        shown: self
                            .prior
                            .view
                            .resource
                            .get(&argument.attribute)
                            .unwrap_or(&Json::Null),
                        declared: earlier.map_or(&Json::Null, |key| &key.value),
                        is_written: is_altered,
                    };
                    plan.planned
                        .set(name, known.fill(&argument.shape, attribute, given));
                }
            }
            if let Some(all) = argument.all_elements.as_ref().filter(|_| is_altered) {
                plan.planned.set(all, Value::Unknown);
            }
        }
    }

    /// The value of an argument whose deleted line is undone.
    fn undone(&self, argument: &Argument) -> Value {
        let attribute = self.layout.attribute(argument);
        match self.wanted.removed.get(&argument.attribute) {
            Some(Removal::Replace) => Value::Null,
            Some(Removal::Reset(Json::Null)) if attribute.starts_empty => {
                argument.shape.to_state(&attribute.cleared())
            }
            // The server fills in a default of its own, or the other fields of an element.
            Some(Removal::Reset(value))
                if !value.is_null() && argument.shape.fields().is_empty() =>
            {
                argument.shape.to_state(value)
            }
            _ => Value::Unknown,
        }
    }

    fn mark_replacement(&self, plan: &mut Plan<'_>) {
        lifecycle::plan_region_change(plan);
        for cause in self.decisions.names(Decision::replaces) {
            let arguments = (self.layout.giving(cause))
                .map(|argument| argument.version().unwrap_or(argument.name.clone()));
            let names = self
                .layout
                .names
                .iter()
                .filter(|name| name.attribute == cause && name.inside.is_none());
            let mut holders: Vec<String> = arguments
                .chain(names.map(|name| name.name.clone()))
                .collect();
            if self.layout.type_.attribute(cause).place == Place::File {
                holders.push(CONTENT_SHA256.into());
            }
            let key = self.wanted.key(cause).or(self.prior.declared.key(cause));
            if key.and_then(extra_key).is_some() {
                holders.push(EXTRA_ATTRIBUTES.into());
            }
            // The CLI heeds only a path whose value changes.
            holders.retain(|name| plan.changes(name));
            if holders.is_empty() && self.config.get(ID).is_null() {
                plan.planned.set(ID, Value::Unknown);
                holders.push(ID.into());
            }
            plan.requires_replace
                .extend(holders.iter().map(|name| name.as_str().into()));
        }
    }

    /// Shows the state's value where the configuration only spells it another way. Apply plans an update again
    /// with more known, and must show the same elements, so a collection is kept only if that empties the plan.
    fn keep_spellings(&self, plan: &mut Plan<'_>, may_keep_collections: bool) {
        let mut unchanged = plan.planned.clone();
        for argument in self
            .layout
            .settable()
            .filter(|argument| self.is_respelled(argument))
        {
            let (name, before) = (&argument.name, self.state.get(&argument.name));
            let has_same_name = |inner: &NameArgument| {
                inner.inside.as_ref() != Some(name)
                    || inner.name_in(self.config) == inner.name_in(self.state)
            };
            if self.layout.names.iter().all(has_same_name) {
                unchanged.set(name, before);
            }
            if argument.shape.is_scalar() {
                plan.planned.set(name, before);
            }
        }
        let is_empty = unchanged
            .entries()
            .all(|(name, value)| value == self.state.get(name));
        if is_empty
            && may_keep_collections
            && self.decisions.names(Decision::needs_request).is_empty()
        {
            plan.planned = unchanged;
        }
    }

    fn is_respelled(&self, argument: &Argument) -> bool {
        let (given, before) = (
            self.config.get(&argument.name),
            self.state.get(&argument.name),
        );
        let Some(key) = self
            .key(argument)
            .filter(|key| key.is_known && !given.is_null() && !before.is_null())
        else {
            return false;
        };
        let mut state: Attributes = self.prior.view.resource.clone();
        if argument.all_elements.is_none() {
            state.insert(
                key.name.clone(),
                self.layout
                    .key(argument, argument.value_in(self.state))
                    .value,
            );
        }
        match self.decisions.of(&key.name).map(|decision| decision.reason) {
            Some(Reason::Unchanged) if !argument.is_computed() && !key.is_unset() => true,
            Some(Reason::Unchanged | Reason::AlreadySo) => {
                self.wanted.is_met(&key.name, &key.value, &state)
            }
            _ => false,
        }
    }

    /// A map that no apply has set shows all of the server's keys, and one that is set only its own.
    fn warn_of_keys_that_stay(&self, plan: &mut Plan<'_>) {
        let ours = self.prior.declared.values(Secrecy::STORED);
        for key in self
            .wanted
            .keys
            .iter()
            .filter(|key| key.is_known && extra_key(key).is_none())
        {
            let is_ours = |inner: &str| {
                !self.prior.is_unedited_import()
                    && ours
                        .get(&key.name)
                        .is_some_and(|map| map.get(inner).is_some())
            };
            let Value::Map(planned) = plan.planned.get(&key.key) else {
                continue;
            };
            let listed = self.state.get(&key.key).entries().map(|(inner, _)| inner);
            let staying: Vec<&str> = listed
                .filter(|inner| !planned.contains_key(*inner) && !is_ours(inner))
                .collect();
            if !staying.is_empty()
                && self.layout.type_.attribute(&key.name).is_map(&key.value)
                && key.secrecy == Secrecy::Plain
            {
                let detail = format!(
                    "No apply has set {} in `{}`. The plan shows them as removed, but they stay untouched on the server.",
                    staying.join(", "),
                    key.key
                );
                plan.diagnostics
                    .push(Diagnostic::warning(lifecycle::KEYS_STAY, detail).at(path_of(key)));
            }
        }
    }
}

/// What is known of a value whose configured form leaves fields to the server.
#[derive(Clone, Copy)]
struct Known<'a> {
    shown: &'a Json,
    declared: &'a Json,
    is_written: bool,
}

impl Known<'_> {
    /// `given`, with each computed field as it is now, or unknown if the update may alter it.
    fn fill(self, shape: &Shape, attribute: &Attribute, given: &Value) -> Value {
        match (shape, given) {
            (Shape::Object(fields), Value::Map(_)) => {
                let wanted = shape.to_catalogue(given);
                let is_kept = !self.is_written
                    || (given.is_wholly_known()
                        && self.shown.is_object()
                        && compare::satisfies(attribute, &wanted, self.shown));
                let mut filled = given.clone();
                for field in fields.iter().filter(|field| field.is_computed) {
                    let inner = Known {
                        shown: &self.shown[&field.key],
                        declared: &self.declared[&field.key],
                        ..self
                    };
                    let value = match given.get(&field.name) {
                        Value::Null
                            if is_kept && (inner.declared.is_null() || !self.is_written) =>
                        {
                            field.shape.to_state(inner.shown)
                        }
                        Value::Null => Value::Unknown,
                        value => inner.fill(&field.shape, attribute.field(&field.key), value),
                    };
                    filled.set(&field.name, value);
                }
                filled
            }
            (Shape::List(element), Value::List(items)) if !shape.fields().is_empty() => {
                let elements = |value: &'_ Json| value.as_array().cloned().unwrap_or_default();
                let (shown, declared) = (elements(self.shown), elements(self.declared));
                // Once an unknown element is known, it may take the partner of one that comes after it.
                let known = items.iter().take_while(|item| item.is_wholly_known());
                let wanted: Vec<Json> = known.map(|item| element.to_catalogue(item)).collect();
                let (partners, earlier) = (
                    partners_of(attribute, &wanted, &shown),
                    compare::partners(attribute, &declared, &shown),
                );
                Value::list(items.iter().enumerate().map(|(position, item)| {
                    let partner = partners.get(position).copied().flatten();
                    let known = Known {
                        shown: partner.and_then(|at| shown.get(at)).unwrap_or(&Json::Null),
                        declared: partner
                            .and_then(|at| declared.get((*earlier.get(at)?)?))
                            .unwrap_or(&Json::Null),
                        ..self
                    };
                    known.fill(element, attribute, item)
                }))
            }
            _ => given.clone(),
        }
    }
}
