//! Where code can step in for what no key of the mapping can say.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::Value as Json;

use super::cloud::GoCloud;
use crate::catalog::{Attributes, TypeRef};
use crate::clouds::openstack::Found;
use crate::plugin::{Diagnostic, Value};
use crate::resources::lifecycle::Context;

/// `values`, `before`, `planned` and `state` have the Go provider's names. `asked`, `shown` and `known` have ours.
#[async_trait]
pub trait GoHook: Sync {
    /// Rewrites a state of an older schema version. Types and defaults are seen to afterwards.
    fn upgrade(&self, _version: i64, _state: &mut Json) {}

    /// What is wrong with a configuration, which may hold unknowns.
    fn validate(&self, _config: &Value) -> Option<Diagnostic> {
        None
    }

    /// Gives planned values the form that the state has them in. A create is still sent the configured ones.
    fn stored_form(&self, _before: &Value, _planned: &mut Value) {}

    /// Edits the arguments before they are translated.
    fn prepare(&self, _values: &mut Value, _is_create: bool) {}

    /// Edits the translation of a configuration, or of a state. Either may hold unknowns.
    fn ask(&self, _values: &Value, _asked: &mut Value) {}

    /// Whether the elements that others put in a shared list stay.
    fn shares(&self, _values: &Value) -> bool {
        true
    }

    /// Adds to the object as last seen what the state says of it in another form.
    fn recall(&self, _state: &Value, _known: &mut Attributes) {}

    /// Edits what an object shows before it is translated. For an attribute in `asked`, that value is taken.
    fn amend(&self, _type: &TypeRef, _asked: &mut Attributes, _shown: &mut Attributes) {}

    /// Completes the address in `known`, for an import or a state that the Go provider wrote.
    async fn locate(&self, _: GoCloud<'_>, _state: &Value, _known: &mut Attributes) -> Result<()> {
        Ok(())
    }

    /// Completes a state. Setting it to null says that the object is gone.
    async fn show(
        &self,
        _: GoCloud<'_>,
        _before: &Value,
        _shown: &Attributes,
        _state: &mut Value,
    ) -> Result<()> {
        Ok(())
    }

    /// Before a create, whose `before` is null, or an update.
    async fn before_write(
        &self,
        _: GoCloud<'_>,
        _before: &Value,
        _planned: &Value,
        _asked: &mut Value,
    ) -> Result<()> {
        Ok(())
    }

    async fn after_write(
        &self,
        _: Context<'_>,
        _before: &Value,
        _planned: &Value,
        _id: &str,
    ) -> Result<()> {
        Ok(())
    }

    async fn before_delete(&self, _: Context<'_>, _state: &Value) -> Result<()> {
        Ok(())
    }

    async fn after_delete(&self, _: Context<'_>, _state: &Value) -> Result<()> {
        Ok(())
    }

    /// The `service/type` that a data source searches if policy forbids listing its own.
    fn type_when_forbidden(&self) -> Option<&'static str> {
        None
    }

    /// Filters the matches of a data source further.
    async fn narrow(
        &self,
        _: GoCloud<'_>,
        _values: &Value,
        found: Vec<Found>,
    ) -> Result<Vec<Found>> {
        Ok(found)
    }
}
