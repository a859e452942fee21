//! The `polystack_generic_action` action: whatever the catalogue says can be done to an object.

use anyhow::{Context as _, Result};
use async_trait::async_trait;

use crate::catalog::action::{self, INPUTS};
use crate::catalog::{Attributes, TypeRef, json};
use crate::clouds::Clouds;
use crate::http::Deadline;
use crate::plugin::{
    ActionHandler, Diagnostic, HandlerContext, Registry, Schema, SchemaAttribute, ShowProgress,
    Title, Type, Value,
};
use crate::resources::generic::checks;
use crate::resources::generic::schema::{ID, REGION, kind_arguments};
use crate::resources::timeouts;

const NAME: &str = "name";
const TIMEOUT: &str = "timeout";

pub fn register(types: &mut Registry<Clouds>) {
    types.action("polystack_generic_action", GenericAction);
}

struct GenericAction;

#[async_trait]
impl ActionHandler<Clouds> for GenericAction {
    fn schema(&self) -> Schema {
        let own = [
            SchemaAttribute::required(
                ID,
                Type::String,
                "The object's id or name, after any parents, as in an import id.",
            ),
            SchemaAttribute::required(NAME, Type::String, "The action, such as `reboot`."),
            SchemaAttribute::optional(
                INPUTS,
                Type::Dynamic,
                "The action's inputs, such as `{ type = \"HARD\" }`.",
            ),
            SchemaAttribute::optional(
                REGION,
                Type::String,
                "The region; by default the provider's.",
            ),
            timeouts::duration(
                TIMEOUT,
                "How long to wait for its end, such as `90s` or `1h`. By default, as long as for a change of the type.",
            ),
        ];
        Schema::new(
            "Does something to an OpenStack object that no attribute describes, such as a reboot, and waits for its end. \
             It needs Terraform 1.14; OpenTofu has no actions yet.",
            kind_arguments().into_iter().chain(own),
        )
    }

    fn plan(&self, clouds: &Clouds, config: &Value) -> Result<()> {
        let type_ = checks::type_of(clouds.openstack.catalog(), config)?;
        if let Some(type_) = type_.filter(|_| !config.get(NAME).is_unknown()) {
            chosen(&type_, config)?;
        }
        Ok(())
    }

    async fn invoke(
        &self,
        call: &HandlerContext<Clouds>,
        config: &Value,
        progress: ShowProgress<'_>,
    ) -> Result<()> {
        let type_ = checks::known_type(call, config)?;
        let action = chosen(&type_, config)?;
        let text = |argument| config.get(argument).as_str().unwrap_or_default();
        let inputs = config.get(INPUTS).entries();
        let inputs: Attributes = inputs
            .map(|(name, value)| (name.to_owned(), value.to_json()))
            .collect();
        let limit = timeouts::parse(text(TIMEOUT)).unwrap_or(type_.timeout());
        let deadline = Deadline::new(limit, call.cancel.clone());
        let running = async {
            let connecting = call
                .context
                .openstack
                .api(&type_, config.get(REGION).as_str(), None);
            let api = deadline
                .run(connecting)
                .await??
                .hiding(secrets(action, &inputs));
            let found = deadline.run(api.find(text(ID))).await??;
            api.run_action(found, action, &inputs, progress, &deadline)
                .await
        };
        (running.await).with_context(|| Title(format!("Cannot run {} on {type_}", text(NAME))))
    }
}

/// The action that the configuration names, if its inputs suit it as far as they are known.
fn chosen<'a>(type_: &'a TypeRef, config: &Value) -> Result<&'a action::Action, Diagnostic> {
    let name = config.get(NAME).as_str().unwrap_or_default();
    let Some(action) = type_.actions.get(name) else {
        let names: Vec<&str> = type_.actions.keys().map(String::as_str).collect();
        let hint = match names.is_empty() {
            true => "It has none, but `catalog_files` can add some.".to_owned(),
            false => format!("It has: {}.", names.join(", ")),
        };
        let detail = format!("{type_} has no action {name:?}. {hint}");
        return Err(Diagnostic::error("Unknown action", detail).at(NAME));
    };
    let inputs = config.get(INPUTS);
    let checked = if inputs.is_unknown() {
        Ok(())
    } else if inputs.is_null() || inputs.as_map().is_some() {
        let given = inputs.entries().filter(|(_, value)| !value.is_null());
        action.check_inputs(&given.map(|(name, _)| name).collect::<Vec<_>>())
    } else {
        Err("takes its inputs as an object, such as { name = \"backup\" }.".to_owned())
    };
    checked.map(|()| action).map_err(|problem| {
        Diagnostic::error(
            "Invalid inputs",
            format!("The action {name} of {type_} {problem}"),
        )
        .at(INPUTS)
    })
}

fn secrets(action: &action::Action, inputs: &Attributes) -> Vec<String> {
    let mut texts = Vec::new();
    for (name, value) in inputs {
        if action.inputs.get(name).is_some_and(|input| input.secret) {
            json::strings(value, &mut texts);
        }
    }
    texts
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(String::from)
        .collect()
}
