//! The calls that bring an existing object into the current schema: upgrade, move and import.

use anyhow::{Result, ensure};

use super::{
    service::{PluginService, find, interruptible},
    wire::{pack, pack_private, stored_json, unpack, unpack_private},
};
use crate::plugin::{
    Import, Moved, Provider, codec::decode_stored, handler_context::Reports, proto,
};

impl<P: Provider> PluginService<P> {
    pub(super) async fn upgrade(
        &self,
        request: proto::UpgradeRequest,
        _: &Reports,
    ) -> Result<proto::ValueReply> {
        let resource = find(&self.resources, &request.type_name)?;
        refuse_newer(request.version, resource.schema().version)?;
        let mut json = stored_json(request.stored)?;
        if request.version < resource.schema().version || resource.handler.follows_go_sdk() {
            json = resource.handler.upgrade(request.version, json)?;
        }
        let state = decode_stored(json, resource.ty())?;
        Ok(proto::ValueReply {
            value: resource.pack_state(state.value.clone(), &[&state])?,
            ..Default::default()
        })
    }

    pub(super) async fn upgrade_identity(
        &self,
        request: proto::UpgradeRequest,
        _: &Reports,
    ) -> Result<proto::IdentityReply> {
        refuse_newer(request.version, 0)?;
        let ty = find(&self.resources, &request.type_name)?.identity_type();
        let identity = decode_stored(stored_json(request.stored)?, ty)?;
        let data = pack(&identity.value, ty, &[])?;
        Ok(proto::IdentityReply {
            identity: Some(proto::Identity { data }),
            ..Default::default()
        })
    }

    pub(super) async fn take_over(
        &self,
        request: proto::MoveRequest,
        _: &Reports,
    ) -> Result<proto::MoveReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let object = resource.handler.move_from(&Moved {
            provider: request.source_provider,
            type_name: request.source_type_name,
            schema_version: request.source_version,
            state: stored_json(request.source)?,
            private: unpack_private(&request.source_private).unwrap_or_default(),
        })?;
        Ok(proto::MoveReply {
            identity: resource.identity_of(&object.state)?,
            state: resource.pack_state(object.state, &[])?,
            private: pack_private(&object.private),
            ..Default::default()
        })
    }

    pub(super) async fn import(
        &self,
        request: proto::ImportRequest,
        reports: &Reports,
    ) -> Result<proto::ImportReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let identity = unpack(
            request.identity.and_then(|identity| identity.data),
            resource.identity_type(),
        )?
        .value;
        let target = if identity.is_null() {
            Import::Id(request.id)
        } else {
            Import::Identity(identity)
        };
        let call = self.call(reports)?;
        let object = interruptible(&call, resource.handler.import(&call, &target)).await?;
        let imported = proto::Imported {
            type_name: request.type_name,
            identity: resource.identity_of(&object.state)?,
            state: resource.pack_state(object.state, &[])?,
            private: pack_private(&object.private),
        };
        Ok(proto::ImportReply {
            objects: vec![imported],
            ..Default::default()
        })
    }
}

fn refuse_newer(stored: i64, current: i64) -> Result<()> {
    ensure!(
        stored <= current,
        "a newer release of the provider wrote it (schema version {stored}, while this release knows {current}); upgrade the provider"
    );
    Ok(())
}
