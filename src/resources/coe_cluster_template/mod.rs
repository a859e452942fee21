//! The `polystack_coe_cluster_template` resource.

pub mod fields;
mod plan;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail};
use futures::future::join_all;
use serde_json::Value as Json;

use self::fields::{FIELDS, arguments, state_of};
use self::plan::{Notes, changed_arguments};
use super::timeouts::{self, Operation};
use crate::clouds::Clouds;
use crate::clouds::magnum::{Fields, REFERENCES, Templates, Update, other_spelling};
use crate::http::Deadline;
use crate::plugin::{
    Attribute, Change, Diagnostic, HandlerContext, Import, Instance, Listed, Moved, Plan, Query,
    Registry, Resource, Schema, Type, Value, async_trait,
};

const GO_PROVIDER_TYPE: &str = "openstack_containerinfra_clustertemplate_v1";

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_coe_cluster_template", ClusterTemplate);
}

struct ClusterTemplate;

#[async_trait]
impl Resource<Clouds> for ClusterTemplate {
    fn schema(&self) -> Schema {
        let region = Attribute::optional_computed(
            "region_name",
            Type::String,
            "The region. Defaults to the provider's at the time of creation. Changing it forces a new template.",
        )
        .check(|region| if region.as_str() == Some("") { Err("It cannot be empty.".into()) } else { Ok(()) });
        Schema::new(
            "A Magnum cluster template. Arguments change in place, and removing one clears it or restores its default, unless its description says otherwise.",
            FIELDS
                .iter()
                .map(fields::Field::argument)
                .chain([region, timeouts::attribute()]),
        )
    }

    fn plan(&self, _clouds: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        plan::plan(plan);
        Ok(())
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let deadline = deadline(call, &change.planned, Operation::Create);
        let templates = deadline.run(templates(call, &change.planned)).await??;
        // What is left out stays out: older Magnums refuse the fields that they do not know.
        let given = arguments().map(|field| (field, field.to_wire(change.config.get(field.name))));
        let fields: Fields = given
            .filter(|(_, value)| !value.is_null() && value != "")
            .map(|(field, value)| (field.name.into(), value))
            .collect();
        let template = templates.create(&fields, &deadline).await?;
        Ok(as_planned(change, located(&templates, &template, &change.planned)).into())
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let templates = templates(call, &current.state).await?;
        let Some(template) = templates.get(id(&current.state)?).await? else {
            return Ok(None);
        };
        let mut notes = Notes::of(&current.private);
        let (session, region, template) = (&call.context.session, templates.region(), &template);
        let look_ups = notes
            .other_spellings
            .iter_mut()
            .map(|(field, spelling)| async move {
                *spelling = match template[field].as_str() {
                    // Without it the plan shows a change of spelling, which does no harm.
                    Some(written) => other_spelling(session, region, field, written)
                        .await
                        .unwrap_or_default(),
                    None => None,
                };
            });
        join_all(look_ups).await;
        Ok(Some(Instance {
            state: located(&templates, template, &current.state),
            private: notes.to_json(),
        }))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let (prior, planned) = (&change.prior.state, &change.planned);
        let changed = changed_arguments(prior, planned);
        let mut state = prior.clone();
        let mut notes = Notes::of(&change.prior.private);
        // A spelling that the configuration shares with Magnum needs no more look-ups.
        notes
            .other_spellings
            .retain(|field, _| change.config.get(field) != planned.get(field));

        if !changed.is_empty() {
            let wanted = arguments().filter(|field| changed.contains(&field.name));
            let wanted: Fields = wanted
                .map(|field| (field.name.into(), field.to_wire(planned.get(field.name))))
                .collect();
            let deadline = deadline(call, planned, Operation::Update);
            let templates = deadline.run(templates(call, prior)).await??;
            let mut update = Update::begin(&templates, id(prior)?, &deadline).await?;
            let outcome = update.apply(&wanted).await;
            state = state_of(&update.current, prior);
            change.checkpoint(Instance {
                state: state.clone(),
                private: notes.to_json(),
            });
            outcome?;
            if let Some(warning) = update.warning {
                call.report(
                    Diagnostic::warning("Check the template's cluster_distro", warning)
                        .at("image_id"),
                );
            }
        }
        notes.floating_ip_defaults_to_off &= change.config.get("floating_ip_enabled").is_null();
        Ok(Instance {
            state: as_planned(change, state),
            private: notes.to_json(),
        })
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let deadline = deadline(call, &current.state, Operation::Delete);
        let templates = deadline.run(templates(call, &current.state)).await??;
        Ok(deadline
            .finish(templates.delete(id(&current.state)?))
            .await?)
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        let (name_or_id, region) = match target {
            Import::Id(text) => split_import_id(text),
            Import::Identity(identity) => (id(identity)?, identity.get("region_name").as_str()),
        };
        let templates = Templates::new(&call.context.session, region).await?;
        let template = templates.find(name_or_id).await?;
        Ok(Instance {
            state: located(&templates, &template, &Value::Null),
            private: adopted().to_json(),
        })
    }

    fn identity_schema(&self) -> Vec<Attribute> {
        vec![
            Attribute::required("id", Type::String, "The template's UUID."),
            Attribute::optional(
                "region_name",
                Type::String,
                "The template's region. Defaults to the provider's.",
            ),
        ]
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        let Some(id) = source.state["id"]
            .as_str()
            .filter(|_| source.type_name == GO_PROVIDER_TYPE)
        else {
            bail!(
                "state moves here only from {GO_PROVIDER_TYPE}, not from {}. Use a `removed` block, and import the template by its name or id ({}).",
                source.type_name,
                source.state["id"]
            );
        };
        let mut template = source.state.clone();
        template["uuid"] = id.into();
        // That provider stores zero for a number that is not set.
        for number in ["apiserver_port", "docker_volume_size"] {
            if template[number] == 0 {
                template[number] = Json::Null;
            }
        }
        let mut state = state_of(&template, &Value::Null);
        state.set(
            "region_name",
            template["region"]
                .as_str()
                .filter(|region| !region.is_empty()),
        );
        let notes = Notes {
            floating_ip_defaults_to_off: template["floating_ip_enabled"] == false,
            ..adopted()
        };
        Ok(Instance {
            state,
            private: notes.to_json(),
        })
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(Schema::new(
            "Lists the cluster templates that the signed-in project owns.",
            [
                Attribute::optional("name", Type::String, "Only templates with this name."),
                Attribute::optional(
                    "region_name",
                    Type::String,
                    "The region. Defaults to the provider's.",
                ),
            ],
        ))
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &Query) -> Result<Vec<Listed>> {
        let templates = templates(call, &query.config).await?;
        let sign_in = call.context.session.signed_in().await?;
        let filters = [
            ("project_id", sign_in.project_id.as_deref()),
            ("name", query.config.get("name").as_str()),
        ];
        let mut found = templates.list().await?;
        found.retain(|template| {
            filters
                .iter()
                .all(|(field, wanted)| wanted.is_none_or(|wanted| template[field] == wanted))
        });
        let listed = found.iter().map(|template| Listed {
            display_name: template["name"].as_str().unwrap_or_default().to_owned(),
            state: located(&templates, template, &Value::Null),
        });
        Ok(listed.collect())
    }
}

/// The templates of the region that a state or a configuration names.
pub async fn templates<'a>(
    call: &'a HandlerContext<Clouds>,
    object: &Value,
) -> Result<Templates<'a>> {
    Ok(Templates::new(&call.context.session, object.get("region_name").as_str()).await?)
}

/// The state of a template, with the region that it was found in.
pub fn located(templates: &Templates<'_>, template: &Json, spelled: &Value) -> Value {
    let mut state = state_of(template, spelled);
    state.set("region_name", templates.region());
    state
}

/// The plan, with what it left unknown taken from `state`.
fn as_planned(change: &Change, state: Value) -> Value {
    Value::object(change.planned.entries().map(|(name, planned)| {
        (
            name,
            if planned.is_unknown() {
                state.get(name)
            } else {
                planned
            },
        )
    }))
}

fn adopted() -> Notes {
    let other_spellings = REFERENCES
        .iter()
        .map(|(field, ..)| ((*field).to_owned(), None))
        .collect();
    Notes {
        other_spellings,
        ..Notes::default()
    }
}

/// `ID@REGION`. A name may hold an `@` itself, so only an id can be followed by a region.
fn split_import_id(text: &str) -> (&str, Option<&str>) {
    match text.split_once('@') {
        Some((id, region)) if uuid::Uuid::try_parse(id).is_ok() => (id, Some(region)),
        _ => (text, None),
    }
}

fn id(state: &Value) -> Result<&str> {
    state
        .get("id")
        .as_str()
        .context("the template has no id; remove it from state and import it again")
}

fn deadline(call: &HandlerContext<Clouds>, resource: &Value, operation: Operation) -> Deadline {
    Deadline::new(
        timeouts::configured(resource, operation).unwrap_or(timeouts::DEFAULT),
        call.cancel.clone(),
    )
}
