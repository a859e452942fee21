//! Refresh, plan and apply.

use anyhow::Result;
use serde_json::Value as Json;

use super::{
    managed::ManagedResource,
    service::{PluginService, find, guarded, interruptible},
    wire::{self, pack, pack_private, unpack, unpack_private},
};
use crate::plugin::{
    Change, Diagnostic, Instance, Plan, Provider, Type, Value, codec::TypedValue,
    handler_context::Reports, proto, resource::HANDOVER, schema::edit,
};

impl<P: Provider> PluginService<P> {
    pub(super) async fn read(
        &self,
        request: proto::ReadRequest,
        reports: &Reports,
    ) -> Result<proto::ReadReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let prior = unpack(request.state, resource.ty())?;
        let current = Instance {
            state: prior.value.clone(),
            private: unpack_private(&request.private)?,
        };
        let call = self.call(reports)?;
        let object = interruptible(&call, resource.handler.read(&call, current))
            .await?
            .unwrap_or_default();
        Ok(proto::ReadReply {
            identity: resource.identity_of(&object.state)?,
            state: resource.pack_state(object.state, &[&prior])?,
            private: pack_private(&object.private),
            ..Default::default()
        })
    }

    pub(super) async fn plan(
        &self,
        request: proto::PlanRequest,
        reports: &Reports,
    ) -> Result<proto::PlanReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let prior = unpack(request.prior, resource.ty())?;
        let config = unpack(request.config, resource.ty())?;
        let mut proposed = unpack(request.proposed, resource.ty())?.value;
        let creates = prior.value.is_null();
        let call = self.call(reports)?;
        let plan_delete = || -> Result<()> {
            let current = Instance {
                state: prior.value.clone(),
                private: unpack_private(&request.private)?,
            };
            reports.add(resource.handler.plan_delete(&call.context, &current));
            Ok(())
        };
        if proposed.is_null() {
            plan_delete()?;
            return Ok(proto::PlanReply {
                planned: pack(&Value::Null, resource.ty(), &[])?,
                private: request.private,
                ..Default::default()
            });
        }
        resource.drop_write_only(&mut proposed);
        if creates {
            edit(
                &resource.schema().attributes,
                &mut proposed,
                &|attribute, value| {
                    if attribute.is_computed() && value.is_null() {
                        *value = Value::Unknown;
                    }
                },
            );
        }

        // The create half of a replacement carries the old object's private state. It is hidden
        // from the handler but passed on, because the delete gets it from this plan.
        let mut private = unpack_private(&request.private)?;
        let received = match creates {
            true => private.get(HANDOVER).cloned(),
            false => (private.as_object_mut()).and_then(|keys| keys.remove(HANDOVER)),
        };
        let visible = if creates { &Json::Null } else { &private };
        let mut plan = Plan::new(&prior.value, &config.value, visible, proposed);
        plan.handover = received.filter(|_| creates).unwrap_or_default();
        plan.is_replacement = creates && !request.private.is_empty();
        let outcome = resource.handler.plan_with_look_ups(&call, &mut plan).await;
        let Plan {
            mut planned,
            mut requires_replace,
            handover,
            diagnostics,
            ..
        } = plan;
        reports.add(diagnostics);
        outcome?;
        if !creates && !requires_replace.is_empty() {
            plan_delete()?;
        }

        if !creates && !handover.is_null() && (private.is_object() || private.is_null()) {
            private[HANDOVER] = handover;
        }
        resource.drop_write_only(&mut planned);
        requires_replace.sort();
        requires_replace.dedup();
        // `["a"]` rewritten as `tolist(["a"])` is no change, so a plan that changes nothing keeps
        // the prior types. A null must always have the configuration's.
        let unchanged = (planned == prior.value).then(|| as_precedent(&prior, resource.ty()));
        let precedents: Vec<_> = unchanged.iter().chain([&config, &prior]).collect();
        Ok(proto::PlanReply {
            planned: pack(&planned, resource.ty(), &precedents)?,
            requires_replace: requires_replace.into_iter().map(wire::path).collect(),
            private: pack_private(&private),
            identity: request.identity.filter(|_| !creates),
            legacy_type_system: resource.handler.follows_go_sdk(),
            ..Default::default()
        })
    }

    pub(super) async fn apply(
        &self,
        request: proto::ApplyRequest,
        reports: &Reports,
    ) -> Result<proto::ApplyReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let prior = unpack(request.prior, resource.ty())?;
        let planned = unpack(request.planned, resource.ty())?;
        let config = unpack(request.config, resource.ty())?.value;
        let creates = prior.value.is_null();
        let private = if creates {
            Json::Null
        } else {
            unpack_private(&request.private)?
        };
        let change = Change::new(
            Instance {
                state: prior.value.clone(),
                private,
            },
            config,
            planned.value.clone(),
        );

        let (call, handler) = (self.call(reports)?, &resource.handler);
        let (verb, outcome) = if creates {
            ("create", guarded(handler.create(&call, &change)).await)
        } else if planned.value.is_null() {
            (
                "delete",
                guarded(handler.delete(&call, &change.prior))
                    .await
                    .map(|()| Instance::default()),
            )
        } else {
            ("update", guarded(handler.update(&call, &change)).await)
        };
        let failed = outcome.is_err();
        let Instance { mut state, private } = outcome.unwrap_or_else(|error| {
            reports.add([P::diagnose(
                &format!("Cannot {verb} {}", request.type_name),
                &error,
            )]);
            change.into_reached()
        });

        resource.make_storable(&mut state);
        // A result must have the planned types. What a failure leaves is nearer to the prior ones.
        let precedents = if failed {
            vec![&planned, &prior]
        } else {
            vec![&planned]
        };
        let packed = pack(&state, resource.ty(), &precedents).or_else(|error| {
            reports.add([Diagnostic::from_error(
                "Cannot store all of the object",
                &error,
            )]);
            pack(&storable_part(resource, &state), resource.ty(), &precedents)
        })?;
        Ok(proto::ApplyReply {
            identity: resource.identity_of(&state).unwrap_or(request.identity),
            state: packed,
            legacy_type_system: handler.follows_go_sdk(),
            private: pack_private(&private),
            ..Default::default()
        })
    }
}

/// The attributes that are not null, and whose type the schema leaves open.
fn as_precedent(typed: &TypedValue, schema: &Type) -> TypedValue {
    let is_open = |name: &str| match schema {
        Type::Object(types) => types.get(name).is_some_and(Type::may_be_dynamic),
        _ => true,
    };
    let entries = typed.value.entries();
    TypedValue {
        value: Value::object(entries.filter(|(name, value)| !value.is_null() && is_open(name))),
        ty: typed.ty.clone(),
    }
}

/// The attributes that fit the schema: one bad value must not cost a new object its place in state.
fn storable_part<C: 'static>(resource: &ManagedResource<C>, state: &Value) -> Value {
    Value::object(
        state
            .entries()
            .filter(|entry| pack(&Value::object([*entry]), resource.ty(), &[]).is_ok()),
    )
}
