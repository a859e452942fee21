//! A managed resource as the server holds it, and the states and identities that it sends.

use std::sync::OnceLock;

use anyhow::Result;

use super::wire::pack;
use crate::plugin::{
    Resource, Schema, Type, Value,
    codec::TypedValue,
    proto,
    schema::{edit, object_type},
};

/// A handler whose schema is built when it is first needed, since a run uses few of the many types.
pub struct ManagedResource<C> {
    pub handler: Box<dyn Resource<C>>,
    built: OnceLock<(Schema, Type)>,
    identity_type: OnceLock<Type>,
}

impl<C: 'static> ManagedResource<C> {
    pub fn new(handler: Box<dyn Resource<C>>) -> Self {
        Self {
            handler,
            built: OnceLock::new(),
            identity_type: OnceLock::new(),
        }
    }

    pub fn schema(&self) -> &Schema {
        &self.built().0
    }

    pub fn ty(&self) -> &Type {
        &self.built().1
    }

    fn built(&self) -> &(Schema, Type) {
        self.built.get_or_init(|| {
            let schema = self.handler.schema();
            let ty = schema.ty();
            (schema, ty)
        })
    }

    pub fn drop_write_only(&self, object: &mut Value) {
        edit(&self.schema().attributes, object, &|attribute, value| {
            if attribute.write_only {
                *value = Value::Null;
            }
        });
    }

    /// Takes out of `state` what no state may hold.
    pub fn make_storable(&self, state: &mut Value) {
        self.drop_write_only(state);
        drop_unknowns(state);
    }

    pub fn pack_state(
        &self,
        mut state: Value,
        precedents: &[&TypedValue],
    ) -> Result<Option<proto::Packed>> {
        self.make_storable(&mut state);
        pack(&state, self.ty(), precedents)
    }

    pub fn identity_type(&self) -> &Type {
        (self.identity_type).get_or_init(|| object_type(&self.handler.identity_schema()))
    }

    pub fn identity_of(&self, state: &Value) -> Result<Option<proto::Identity>> {
        let has_none = matches!(self.identity_type(), Type::Object(keys) if keys.is_empty());
        if state.is_null() || has_none {
            return Ok(None);
        }
        let mut identity = self.handler.identity(state);
        drop_unknowns(&mut identity);
        Ok(Some(proto::Identity {
            data: pack(&identity, self.identity_type(), &[])?,
        }))
    }
}

fn drop_unknowns(value: &mut Value) {
    match value {
        Value::Unknown => *value = Value::Null,
        Value::List(items) => items.iter_mut().for_each(drop_unknowns),
        Value::Map(entries) => entries.values_mut().for_each(drop_unknowns),
        _ => {}
    }
}
