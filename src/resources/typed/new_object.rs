//! What is certain of an object before it is created. No I/O.

use serde_json::Value as Json;

use super::layout::{EXTRA_ATTRIBUTES, Layout};
use crate::catalog::{Attribute, Operation, Rule, ValueType};
use crate::plugin::{Plan, Value};
use crate::reconcile::Declared;
use crate::resources::lifecycle;

/// Shows what the configuration leaves out and no cloud fills in otherwise, such as what a rule does not match on.
/// `project_id` is the one that the provider's settings give.
pub fn show_what_is_certain(
    plan: &mut Plan<'_>,
    layout: &Layout,
    wanted: &Declared,
    project_id: Option<&str>,
) {
    let type_ = &layout.type_;
    let may_exist = lifecycle::may_adopt(plan.config) || !type_.allows(Operation::Create);
    if may_exist || !plan.config.get(EXTRA_ATTRIBUTES).is_wholly_known() {
        return;
    }
    for argument in layout.shown() {
        let (name, attribute) = (&argument.attribute, layout.attribute(argument));
        let is_matched_on = attribute.null_replaces && type_.unique.contains(name);
        let is_listed = is_matched_on || type_.known_on_create.contains(name);
        let mut causes = attribute.follows.iter().chain([name]);
        if !is_listed || causes.any(|cause| wanted.key(cause).is_some()) {
            continue;
        }
        let value = match name == type_.project_attribute() {
            true => project_id.map_or(Value::Unknown, Value::from),
            false => argument.shape.to_state(&when_left_out(attribute)),
        };
        plan.planned.set(&argument.name, value);
    }
}

fn when_left_out(attribute: &Attribute) -> Json {
    match (&attribute.default, attribute.value_type) {
        (Some(default), _) => (**default).clone(),
        (None, ValueType::List | ValueType::Set | ValueType::Map) => attribute.cleared(),
        (None, _) if attribute.compare.contains(&Rule::Empty) => "".into(),
        (None, _) => Json::Null,
    }
}
