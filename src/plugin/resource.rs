//! Managed resources.

use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};
use async_trait::async_trait;
use serde_json::Value as Json;

use super::codec::decode_stored;
use super::{Diagnostics, HandlerContext, Path, Schema, SchemaAttribute, Value};

/// A managed resource. A handler's error is shown with its chain of causes, or as it is if it is a
/// [`Diagnostic`](super::Diagnostic).
///
/// The server nulls write-only attributes in every plan and state, and unknowns in every state.
#[async_trait]
pub trait Resource<C>: Send + Sync + 'static {
    fn schema(&self) -> Schema;

    /// Whether its values follow the looser rules of the SDK that Go providers are written with, under which
    /// a state may differ from the configuration. [`Self::upgrade`] then sees every state, whatever its version.
    fn follows_go_sdk(&self) -> bool {
        false
    }

    /// Checks what the schema cannot. `config` may hold unknowns. Runs before the provider is
    /// configured, and again as values become known.
    fn validate(&self, _config: &Value, _diagnostics: &mut Diagnostics) {}

    /// Refines the plan of a create or an update, with no network call. A replacement is planned
    /// twice: as an update that names what forces it, then as a create. Apply plans once more,
    /// with all of the configuration known.
    fn plan(&self, context: &C, plan: &mut Plan<'_>) -> Result<()>;

    /// [`Self::plan`], for a resource that must sometimes ask the cloud first.
    async fn plan_with_look_ups(&self, call: &HandlerContext<C>, plan: &mut Plan<'_>) -> Result<()>
    where
        C: Send + Sync,
    {
        self.plan(&call.context, plan)
    }

    /// What to say of a planned destroy, or of the old half of a replacement. An error stops the plan.
    fn plan_delete(&self, _context: &C, _current: &Instance) -> Diagnostics {
        Diagnostics::new()
    }

    /// Makes the object. Call [`Change::checkpoint`] as soon as it has an id.
    async fn create(&self, call: &HandlerContext<C>, change: &Change) -> Result<Instance>;

    /// The object as it is now, or `None` if it is gone. Also follows an import and a move.
    async fn read(&self, call: &HandlerContext<C>, current: Instance) -> Result<Option<Instance>>;

    /// Changes the object. Call [`Change::checkpoint`] after each step that took effect.
    async fn update(&self, call: &HandlerContext<C>, change: &Change) -> Result<Instance>;

    /// Deletes the object. The CLIs withhold a tainted object's private state, so it may be null.
    async fn delete(&self, call: &HandlerContext<C>, current: &Instance) -> Result<()>;

    /// Returns at least what [`Self::read`] needs.
    async fn import(&self, call: &HandlerContext<C>, target: &Import) -> Result<Instance>;

    /// The attributes that name one object for all its life: `required` or `optional` on import,
    /// each a scalar or a list of scalars. Empty for a resource with no identity.
    fn identity_schema(&self) -> Vec<SchemaAttribute> {
        Vec::new()
    }

    /// The identity of the object in `state`: by default, the attributes of the same names.
    fn identity(&self, state: &Value) -> Value {
        let attributes = self.identity_schema();
        Value::object(
            attributes
                .iter()
                .map(|attribute| (&attribute.name, state.get(&attribute.name))),
        )
    }

    /// Rewrites the stored JSON of an older schema version as the current one.
    fn upgrade(&self, version: i64, _state: Json) -> Result<Json> {
        bail!("no release of this provider wrote schema version {version}")
    }

    /// Takes over another type's state for a `moved` block. The provider is not configured yet.
    fn move_from(&self, source: &Moved) -> Result<Instance> {
        bail!(
            "state cannot be moved here from {}; import the object instead",
            source.type_name
        )
    }

    /// The arguments of this type's `list` block, if `terraform query` can list it. Needs an identity.
    fn list_schema(&self) -> Option<Schema> {
        None
    }

    /// Finds objects for `terraform query`.
    async fn list(&self, _call: &HandlerContext<C>, _query: &ListQuery) -> Result<Vec<Listed>> {
        bail!("this type cannot be listed")
    }
}

/// The key under which a plan's private state carries [`Plan::handover`].
pub(super) const HANDOVER: &str = "handover";

/// What the CLI stores for one object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Instance {
    pub state: Value,
    /// The provider's own notes, null at first. Hidden from plans but readable in the state file.
    pub private: Json,
}

impl Instance {
    /// The [`Plan::handover`] of a replacement, for a delete that comes before its create. Else null.
    pub fn handover(&self) -> &Json {
        &self.private[HANDOVER]
    }
}

impl From<Value> for Instance {
    fn from(state: Value) -> Self {
        Self {
            state,
            private: Json::Null,
        }
    }
}

/// A plan in the making.
pub struct Plan<'a> {
    /// Null for a create.
    pub prior: &'a Value,
    /// The only place that holds write-only values.
    pub config: &'a Value,
    /// The prior object's private state; null for a create. A plan cannot change it, because the
    /// CLIs drop a no-op plan's copy and give a replacement's copy to both objects.
    pub private: &'a Json,
    /// This create follows or precedes the destruction of an older object. False for a tainted one, which
    /// the CLIs plan as they do a new one.
    pub is_replacement: bool,
    /// Starts as the configuration. Computed attributes that it leaves out are unknown for a
    /// create, and keep their prior value for an update: set those that will change to unknown.
    pub planned: Value,
    /// The attributes whose change forces a new object.
    pub requires_replace: Vec<Path>,
    /// What the plan of an existing object leaves for the create that may replace it, `-replace`
    /// included. That create finds it here. It is null for a tainted object, and at apply.
    pub handover: Json,
    pub diagnostics: Diagnostics,
}

impl<'a> Plan<'a> {
    pub fn new(prior: &'a Value, config: &'a Value, private: &'a Json, planned: Value) -> Self {
        Self {
            prior,
            config,
            private,
            is_replacement: false,
            planned,
            requires_replace: Vec::new(),
            handover: Json::Null,
            diagnostics: Diagnostics::new(),
        }
    }

    pub fn is_create(&self) -> bool {
        self.prior.is_null()
    }

    /// Whether the attribute's planned value is unknown or differs from its prior one.
    pub fn changes(&self, name: &str) -> bool {
        self.planned.get(name) != self.prior.get(name)
    }
}

/// A create or an update to carry out.
pub struct Change {
    /// Null, with null private state, for a create.
    pub prior: Instance,
    /// The only place that holds write-only values.
    pub config: Value,
    /// The result must keep every value that is known here.
    pub planned: Value,
    reached: Mutex<Option<Instance>>,
}

impl Change {
    pub fn new(prior: Instance, config: Value, planned: Value) -> Self {
        Self {
            prior,
            config,
            planned,
            reached: Mutex::default(),
        }
    }

    /// Records what to store should the handler fail or panic from here on. Without a checkpoint a
    /// failed create stores nothing and a failed update keeps the prior object. A failed create
    /// that stored one is tainted, and the next apply replaces it.
    pub fn checkpoint(&self, object: impl Into<Instance>) {
        *self.reached.lock().unwrap_or_else(PoisonError::into_inner) = Some(object.into());
    }

    /// What to store after a failure: the last checkpoint, or else the prior object.
    pub fn into_reached(self) -> Instance {
        self.reached
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .unwrap_or(self.prior)
    }
}

/// How an import names its object.
#[derive(Debug)]
pub enum Import {
    Id(String),
    Identity(Value),
}

/// The source of a `moved` block.
pub struct Moved {
    /// Such as `registry.opentofu.org/terraform-provider-openstack/openstack`.
    pub provider: String,
    pub type_name: String,
    pub schema_version: i64,
    /// The attributes as the state file holds them.
    pub state: Json,
    /// Null if the source has none, or none that is JSON.
    pub private: Json,
}

impl Moved {
    /// The source as its own handlers would get it, given its schema.
    pub fn instance(&self, schema: &Schema) -> Result<Instance> {
        Ok(Instance {
            state: decode_stored(self.state.clone(), &schema.ty())?.value,
            private: self.private.clone(),
        })
    }
}

/// A `list` block of `terraform query`.
pub struct ListQuery {
    pub config: Value,
    /// Results past this many are dropped.
    pub limit: usize,
    /// Whether whole states are wanted. If not, a state needs only what its identity is made from.
    pub include_resource: bool,
}

/// One object that a query found.
pub struct Listed {
    pub display_name: String,
    pub state: Value,
}
