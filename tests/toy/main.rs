//! A provider with no cloud behind it. It does on request what no real resource should (panics,
//! hangs, oversized values), so that the plugin layer can be tested through the real CLIs.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use polystack::plugin::{self, *};
use serde_json::{Value as Json, json};

#[tokio::main]
async fn main() -> Result<()> {
    plugin::serve(Toy).await
}

struct Toy;

impl Provider for Toy {
    type Context = ();

    fn schema(&self) -> Schema {
        Schema::new("", [])
    }

    fn register(&self, types: &mut Registry<()>) {
        types.resource("toy_thing", Thing);
    }

    fn configure(&self, _: &Value) -> Result<()> {
        Ok(())
    }
}

struct Thing;

fn stored(id: &str) -> Object {
    Object {
        state: Value::object([("id", id)]),
        private: json!({"made_as": id}),
    }
}

#[async_trait]
impl Resource<()> for Thing {
    fn schema(&self) -> Schema {
        let attributes = [
            Attribute::computed("id", Type::String, ""),
            Attribute::optional("name", Type::String, "Becomes the id; replaces."),
            Attribute::optional("body", Type::Dynamic, ""),
            Attribute::optional("secret", Type::Dynamic, "").write_only(),
            Attribute::optional(
                "fault",
                Type::String,
                "`panic`, `misfit`, or a file to make before hanging.",
            ),
            Attribute::computed(
                "echo",
                Type::Dynamic,
                "The id, the body, and whether a secret came.",
            ),
        ];
        Schema {
            version: 1,
            ..Schema::new("", attributes)
        }
    }

    fn plan(&self, _: &(), plan: &mut Plan<'_>) -> Result<()> {
        ensure!(
            plan.is_create() == plan.private.is_null(),
            "wrong private state in a plan"
        );
        if plan.changes("name") {
            plan.requires_replace.push("name".into());
        }
        if plan.is_create() || plan.changes("body") {
            let echo = [
                ("id", plan.planned.get("id")),
                ("body", &Value::Unknown),
                ("had_secret", &Value::Unknown),
            ];
            plan.planned.set("echo", Value::object(echo));
        }
        Ok(())
    }

    async fn create(&self, call: &Call<()>, change: &Change) -> Result<Object> {
        ensure!(change.prior.private.is_null(), "a create got private state");
        let object = stored(change.config.get("name").as_str().unwrap_or("unnamed"));
        change.checkpoint(object.clone());
        write(call, change, object).await
    }

    async fn read(&self, _: &Call<()>, mut current: Object) -> Result<Option<Object>> {
        current.state.set("name", current.state.get("id").clone());
        Ok(Some(current))
    }

    async fn update(&self, call: &Call<()>, change: &Change) -> Result<Object> {
        write(call, change, change.prior.clone()).await
    }

    async fn delete(&self, call: &Call<()>, current: &Object) -> Result<()> {
        call.report(Diagnostic::warning(
            "Deleted",
            format!("with private state {}", current.private),
        ));
        Ok(())
    }

    async fn import(&self, _: &Call<()>, target: &Import) -> Result<Object> {
        Ok(stored(match target {
            Import::Id(id) => id,
            Import::Identity(identity) => identity.get("id").as_str().unwrap_or_default(),
        }))
    }

    /// Import and move leave `name` to the read that follows, so the identity is completed late.
    fn identity_schema(&self) -> Vec<Attribute> {
        vec![
            Attribute::required("id", Type::String, ""),
            Attribute::optional("name", Type::String, ""),
        ]
    }

    fn upgrade(&self, _: i64, mut state: Json) -> Result<Json> {
        state["id"] = state["old_id"].take();
        Ok(state)
    }

    fn move_from(&self, source: &Moved) -> Result<Object> {
        Ok(stored(
            source.state["input"]["value"].as_str().unwrap_or_default(),
        ))
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(Schema::new(
            "",
            [Attribute::required("names", Type::list(Type::String), "")],
        ))
    }

    async fn list(&self, _: &Call<()>, query: &Query) -> Result<Vec<Listed>> {
        let names = query.config.get("names").items();
        ensure!(!names.is_empty(), "no names were given");
        let names = names.iter().filter_map(Value::as_str);
        Ok(names
            .map(|name| Listed {
                display_name: name.into(),
                state: stored(name).state,
            })
            .collect())
    }
}

async fn write(call: &Call<()>, change: &Change, object: Object) -> Result<Object> {
    let id = object.state.get("id");
    let mut state = change.planned.clone();
    state.set("id", id);
    if !state.get("echo").is_wholly_known() {
        let had_secret = Value::from(!change.config.get("secret").is_null());
        state.set(
            "echo",
            Value::object([
                ("id", id),
                ("body", change.config.get("body")),
                ("had_secret", &had_secret),
            ]),
        );
    }
    state.set("secret", change.config.get("secret"));
    match change.config.get("fault").as_str() {
        None => {}
        Some("panic") => std::panic::resume_unwind(Box::new("on request")),
        Some("misfit") => state.set("fault", 1),
        Some(file) => {
            tokio::fs::write(file, "").await?;
            tokio::time::timeout(Duration::from_secs(600), call.cancel.cancelled()).await?;
            bail!("interrupted");
        }
    }
    Ok(Object { state, ..object })
}
