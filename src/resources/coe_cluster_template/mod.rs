//! The `polystack_coe_cluster_template` resource.

mod advice;
pub mod fields;
mod plan;
mod references;
pub mod stored;
#[cfg(test)]
mod tests;
mod update;

use anyhow::{Result, bail, ensure};
use futures::future::join_all;
use serde_json::Value as Json;

use self::fields::{FIELDS, arguments, state_of};
use self::references::{REFERENCES, other_spelling};
use self::stored::{FLOATING_IP, TemplateMemory, context, template_type};
use super::lifecycle::{self, Configured, REGION, Stored};
use super::timeouts::{self, TIMEOUTS};
use super::{generic, moves};
use crate::catalog::Attributes;
use crate::clouds::Clouds;
use crate::plugin::{
    Change, HandlerContext, Import, Instance, ListQuery, Listed, Moved, Plan, Registry, Resource,
    Schema, SchemaAttribute, Type, Value, async_trait,
};
use crate::reconcile::PrivateState;

const GO_PROVIDER_TYPE: &str = "openstack_containerinfra_clustertemplate_v1";

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_coe_cluster_template", ClusterTemplate);
}

struct ClusterTemplate;

#[async_trait]
impl Resource<Clouds> for ClusterTemplate {
    fn schema(&self) -> Schema {
        let region = SchemaAttribute::optional_computed(
            "region_name",
            Type::String,
            "The region. Defaults to the provider's at the time of creation. Changing it forces a new template.",
        )
        .check(|region| if region.as_str() == Some("") { Err("It cannot be empty.".into()) } else { Ok(()) });
        Schema::new(
            "A Magnum cluster template. Arguments change in place, and removing one clears it or restores its default, unless its description says otherwise.",
            FIELDS
                .iter()
                .map(fields::TemplateField::argument)
                .chain([region, timeouts::attribute()]),
        )
    }

    fn plan(&self, _clouds: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        plan::plan(plan)
    }

    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        plan::plan(plan)?;
        let config = plan.config;
        let given = arguments().filter(|field| !config.get(field.name).is_null());
        let configured = Configured {
            declared: &stored::declared(given, config)?,
            config,
            path_of: context(call, config).path_of,
        };
        lifecycle::check_with_cloud(call, plan, configured).await
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        // What is left out stays out: older Magnums refuse the fields that they do not know.
        let given = arguments()
            .filter(|field| !field.is_equivalent(change.config.get(field.name), &Value::Null));
        let wanted = stored::declared(given, &change.planned)?;
        let as_planned = |stored: &Stored| {
            let instance = stored::instance(stored, &change.planned, &TemplateMemory::default());
            Instance {
                state: change.planned.filled_from(&instance.state),
                ..instance
            }
        };
        let checkpoint = |stored: &Stored| change.checkpoint(as_planned(stored));
        let created = lifecycle::create(context(call, &change.planned), &wanted, &checkpoint).await;
        Ok(as_planned(&created.map_err(advice::explained)?))
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let record = stored::record(&current, [])?;
        let mut memory = TemplateMemory::of(&current.private)?;
        let Some(read) = lifecycle::read(context(call, &current.state), record).await? else {
            return Ok(None);
        };
        let (engine, region, template) = (
            &call.context.openstack,
            read.region.as_deref(),
            &read.object,
        );
        let look_ups = (memory.other_spellings.iter_mut()).map(|(field, spelling)| async move {
            *spelling = match template.get(field).and_then(Json::as_str) {
                // Without it the plan shows a change of spelling, which does no harm.
                Some(written) => other_spelling(engine, region, field, written)
                    .await
                    .unwrap_or_default(),
                None => None,
            };
        });
        join_all(look_ups).await;
        Ok(Some(stored::instance(&read, &current.state, &memory)))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        update::update(call, change).await
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let deleted =
            lifecycle::delete(context(call, &current.state), &stored::record(current, [])?).await;
        deleted.map_err(advice::explained_delete)
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        let (name_or_id, region) = match target {
            Import::Id(text) => split_import_id(text),
            Import::Identity(identity) => (
                identity.get("id").as_str().unwrap_or_default(),
                identity.get("region_name").as_str(),
            ),
        };
        let found = lifecycle::import(call, &template_type()?, region, name_or_id).await?;
        Ok(stored::instance(&found, &Value::Null, &taken_over()))
    }

    fn identity_schema(&self) -> Vec<SchemaAttribute> {
        vec![
            SchemaAttribute::required("id", Type::String, "The template's UUID."),
            SchemaAttribute::optional(
                "region_name",
                Type::String,
                "The template's region. Defaults to the provider's.",
            ),
        ]
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        if source.type_name == generic::schema::NAME {
            return from_generic(source);
        }
        let Some(id) = source.state["id"]
            .as_str()
            .filter(|_| source.type_name == GO_PROVIDER_TYPE)
        else {
            bail!(
                "state moves here only from {GO_PROVIDER_TYPE} or the generic resource, not from {}. Use a `removed` block, and import the template by its name or id ({}).",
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
        let type_ = template_type()?;
        let named = type_.named(template.as_object().cloned().unwrap_or_default(), &[]);
        let mut state = state_of(&type_, &named, &Value::Null);
        state.set(
            "region_name",
            template["region"]
                .as_str()
                .filter(|region| !region.is_empty()),
        );
        let mut memory = taken_over();
        // It also sends false for this when it is left out.
        if template[FLOATING_IP] == false {
            memory
                .moved_defaults
                .insert(FLOATING_IP.into(), false.into());
        }
        Ok(Instance {
            state,
            private: memory.beside(&PrivateState::default()),
        })
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(Schema::new(
            "Lists the cluster templates that the signed-in project owns.",
            [
                SchemaAttribute::optional("name", Type::String, "Only templates with this name."),
                SchemaAttribute::optional(
                    "region_name",
                    Type::String,
                    "The region. Defaults to the provider's.",
                ),
            ],
        ))
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
        let (type_, region) = (template_type()?, query.config.get("region_name").as_str());
        let api = call.context.openstack.api(&type_, region, None).await?;
        let project = api.signed_in().await?.project_id.clone();
        let filters = [
            ("project_id", project.as_deref()),
            ("name", query.config.get("name").as_str()),
        ];
        let filter: Attributes = filters
            .into_iter()
            .filter_map(|(name, wanted)| Some((name.into(), wanted?.into())))
            .collect();
        let located = Value::object([("region_name", api.region())]);
        let listed = api.search(&filter).await?.into_iter().map(|found| Listed {
            display_name: api.name_of(&found.object).unwrap_or_default(),
            state: state_of(&type_, &found.object, &located),
        });
        Ok(listed.collect())
    }
}

fn from_generic(source: &Moved) -> Result<Instance> {
    let moves::Source { record, settings } = moves::source(source)?;
    ensure!(
        *record.type_() == template_type()?,
        "this {} is a {}, and not a cluster template.",
        source.type_name,
        record.type_()
    );
    let mut object = record.last_known();
    object.extend(record.view.secrets.clone());
    let stored = Stored {
        record,
        object,
        region: settings.get(REGION).as_str().map(String::from),
    };
    let timeouts = Value::object([(TIMEOUTS, settings.get(TIMEOUTS))]);
    Ok(stored::instance(&stored, &timeouts, &taken_over()))
}

/// For a template that came by import or move, whose configuration may give an id where Magnum holds a name, or the reverse.
fn taken_over() -> TemplateMemory {
    TemplateMemory {
        other_spellings: REFERENCES
            .iter()
            .map(|(field, _)| ((*field).to_owned(), None))
            .collect(),
        ..TemplateMemory::default()
    }
}

/// `ID@REGION`. A name may hold an `@` itself, so only an id can be followed by a region.
fn split_import_id(text: &str) -> (&str, Option<&str>) {
    match text.split_once('@') {
        Some((id, region)) if uuid::Uuid::try_parse(id).is_ok() => (id, Some(region)),
        _ => (text, None),
    }
}
