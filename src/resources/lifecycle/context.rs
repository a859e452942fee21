//! What every handler that talks to the cloud starts with.

use anyhow::Result;

use crate::catalog::hooks::server_interfaces::{INTERFACES, is_interfaces};
use crate::catalog::{Address, Attributes, TypeRef};
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::http::Deadline;
use crate::plugin::{HandlerContext, Path, Plan, Value};
use crate::reconcile::{Caller, Declared, DeclaredKey, Record, Secrecy};
use crate::resources::timeouts::{self, TimeoutKind};

pub const REGION: &str = "region_name";
pub const MICROVERSION: &str = "microversion";
pub const EXTRA_ATTRIBUTES: &str = "extra_attributes";
pub const WAIT: &str = "wait";
pub const ADOPT_EXISTING: &str = "adopt_existing";

/// The region that the arguments name. Empty text names none, like a variable's usual default.
pub fn region_in(arguments: &Value) -> Option<&str> {
    (arguments.get(REGION).as_str()).filter(|region| !region.is_empty())
}

/// An existing object stays where it is unless another region is named, which replaces it.
pub fn plan_region_change(plan: &mut Plan<'_>) {
    if plan.prior.get(REGION).is_null() {
        return;
    }
    if plan.config.get(REGION).as_str() == Some("") {
        plan.planned.set(REGION, plan.prior.get(REGION));
    } else if plan.changes(REGION) {
        plan.requires_replace.push(REGION.into());
    }
}

/// Whether a configuration asks for adoption, or may once it is known.
pub fn may_adopt(config: &Value) -> bool {
    !matches!(config.get(ADOPT_EXISTING), Value::Null | Value::Bool(false))
}

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub call: &'a HandlerContext<Clouds>,
    /// The resource's plan or state, for those of the arguments above and `timeouts` that it has.
    pub settings: &'a Value,
    /// Where the configuration has a key, for messages to point at.
    pub path_of: fn(&DeclaredKey) -> Path,
}

/// What a handler leaves for the state.
pub struct Stored {
    pub record: Record,
    /// The server's last reply, secrets and all. Empty if there was none.
    pub object: Attributes,
    /// The region that was called, if any was.
    pub region: Option<String>,
}

/// Takes what to store should the handler fail from here on.
pub type Checkpoint<'a> = &'a (dyn Fn(&Stored) + Sync);

impl<'a> Context<'a> {
    /// Signs in if that has not happened yet. Errors hide the secrets of `declared`.
    pub async fn connect(&self, declared: &Declared) -> Result<SignedInApi<'a>> {
        let connecting = async {
            let (region, microversion) =
                (self.settings.get(REGION), self.settings.get(MICROVERSION));
            let engine = &self.call.context.openstack;
            let api = engine
                .api(&declared.type_, region.as_str(), microversion.as_str())
                .await?;
            let api = api.suited_to(&declared.values(Secrecy::ALL)).await?;
            let signed_in = api.signed_in().await?;
            anyhow::Ok(SignedInApi {
                caller: Caller {
                    project_id: signed_in.project_id.clone(),
                    user_id: signed_in.user_id.clone(),
                },
                api: api.hiding(declared.secrets()),
            })
        };
        self.until_cancelled().run(connecting).await?
    }

    pub fn deadline(&self, type_: &TypeRef, operation: TimeoutKind) -> Deadline {
        let limit = timeouts::configured(self.settings, operation).unwrap_or(type_.timeout());
        Deadline::new(limit, self.call.cancel.clone())
    }

    pub fn until_cancelled(&self) -> Deadline {
        Deadline::until_cancelled(self.call.cancel.clone())
    }

    pub fn waits(&self) -> bool {
        self.settings.get(WAIT).as_bool().unwrap_or(true)
    }

    /// Whether the server is done with a write by the time that the handler reads the object.
    pub fn settles(&self, type_: &TypeRef) -> bool {
        self.waits() || type_.status.is_none()
    }
}

/// One type in one region, and who is calling it.
pub struct SignedInApi<'a> {
    pub api: Api<'a>,
    pub caller: Caller,
}

impl SignedInApi<'_> {
    /// Adds the declared attributes that take a call of their own to read, and a server's interfaces. `known` is
    /// the object as last seen, where that may spare a call.
    pub async fn complete(
        &self,
        address: &Address,
        declared: &Declared,
        object: &mut Attributes,
        known: &Attributes,
    ) -> Result<()> {
        let type_ = &declared.type_;
        let values = declared.values(Secrecy::STORED);
        let always = (type_.attributes.iter())
            .filter(|(_, attribute)| attribute.via.as_ref().is_some_and(|via| via.is_always_read));
        let names = (values.keys().chain(always.map(|(name, _)| name))).map(String::as_str);
        let names: Vec<&str> = names
            .filter(|name| type_.attribute(name).is_returned())
            .chain(is_interfaces(type_, INTERFACES).then_some(INTERFACES))
            .collect();
        self.api.complete(address, object, &names, known).await?;
        type_.fill_rest(object, &values);
        Ok(())
    }

    pub fn stored(&self, mut record: Record, object: Attributes) -> Stored {
        record.seen_by(&self.caller);
        Stored {
            record,
            object,
            region: self.api.region().map(String::from),
        }
    }
}
