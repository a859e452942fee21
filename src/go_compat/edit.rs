//! What a configuration asks for, beside what the state had asked for. Plan and apply both start here.

use anyhow::Result;

use super::asked;
use super::cloud::GoCloud;
use super::hooks;
use super::mapping::{GoArgument, GoType};
use super::names::{self, NameLookUp};
use super::proposal::configured_part;
use super::state::{GoState, is_only_shown, is_sent_once};
use crate::catalog::Attributes;
use crate::plugin::Value;

/// The attributes of a new object. `values` is the configuration with its defaults.
pub async fn of_create(
    go: &GoType,
    cloud: GoCloud<'_>,
    (values, config): (&Value, &Value),
    look_up: NameLookUp,
) -> Result<Value> {
    let (hook, mut values) = (
        hooks::of(go),
        configured_part(&go.arguments, values, config),
    );
    hook.prepare(&mut values, true);
    let values = names::with_ids(
        go,
        cloud,
        &values,
        (&Value::Null, &Attributes::new()),
        look_up,
    )
    .await?;
    let mut asked = asked::gathered(go, &values, |one| !one.is_read_only());
    hook.ask(&values, &mut asked);
    asked::add_constants(go, &mut asked);
    Ok(asked)
}

/// The attributes of an existing object, before and after.
pub struct GoEdit {
    pub before: Value,
    pub now: Value,
}

impl GoEdit {
    /// `values` is the proposal or the plan. Under `ignore_changes`, apply's `config` has other values, so
    /// it only says what is left to the object.
    pub async fn new(
        prior: &GoState<'_>,
        cloud: GoCloud<'_>,
        (values, config): (&Value, &Value),
        look_up: NameLookUp,
    ) -> Result<Self> {
        let (go, hook) = (prior.go, hooks::of(prior.go));
        let earlier = configured_part(&go.arguments, prior.values, config);
        let before = prior.asked(&earlier, |one| !is_only_shown(one));

        let mut values = configured_part(&go.arguments, values, config);
        hook.prepare(&mut values, false);
        let values =
            names::with_ids(go, cloud, &values, (prior.values, &prior.known), look_up).await?;
        let is_compared = |one: &GoArgument| !one.is_read_only() && !is_sent_once(go, one);
        let mut now = asked::gathered(go, &values, is_compared);
        hook.ask(&values, &mut now);
        asked::add_constants(go, &mut now);
        asked::add_emptied(go, &before, &mut now);
        // Of `zone:host`, the state has only the zone.
        for argument in go.arguments.iter().filter(|one| is_only_shown(one)) {
            if let [name] = argument.path() {
                let part = Value::from(
                    go.type_
                        .attribute(name)
                        .readable_part(&now.get(name).to_json()),
                );
                if part.as_str().is_some() && part == *prior.values.get(&argument.name) {
                    now.set(name, part);
                }
            }
        }
        Ok(Self { before, now })
    }

    /// With the elements that others have put in the lists that are shared. `all` is the object as last seen.
    #[must_use]
    pub fn beside_others(mut self, go: &GoType, values: &Value, all: &Attributes) -> Self {
        if hooks::of(go).shares(values) {
            asked::add_others_elements(go, all, &mut self.before, &mut self.now);
        } else {
            let shared = all
                .iter()
                .filter(|(name, _)| go.is_shared(name) && !self.now.get(name).is_null());
            shared.for_each(|(name, elements)| self.before.set(name, elements));
        }
        self
    }
}
