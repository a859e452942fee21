//! The calls that check a configuration.

use anyhow::{Context, Result};

use super::{
    service::{PluginService, find},
    wire::unpack,
};
use crate::plugin::{
    Diagnostic, Diagnostics, Path, Provider, Schema, Value,
    handler_context::Reports,
    proto::{self, ConfigRequest, DiagnosticsReply},
    schema::visit,
};

impl<P: Provider> PluginService<P> {
    pub(super) async fn validate_block(
        &self,
        request: proto::ValidateProviderRequest,
        reports: &Reports,
    ) -> Result<proto::ValidateProviderReply> {
        check(&self.block, request.config, reports, |_, _| {})
    }

    pub(super) async fn validate_resource(
        &self,
        request: proto::ValidateResourceRequest,
        reports: &Reports,
    ) -> Result<DiagnosticsReply> {
        let resource = find(&self.resources, &request.type_name)?;
        let config = unpack(request.config, resource.ty())?.value;
        let mut diagnostics = resource.schema().check(&config);
        if !request.capabilities.is_some_and(|can| can.write_only) {
            refuse_write_only(resource.schema(), &config, &mut diagnostics);
        }
        resource.handler.validate(&config, &mut diagnostics);
        reports.add(diagnostics);
        Ok(DiagnosticsReply::default())
    }

    pub(super) async fn validate_data_source(
        &self,
        request: ConfigRequest,
        reports: &Reports,
    ) -> Result<DiagnosticsReply> {
        let handler = find(&self.types.data_sources, &request.type_name)?;
        check(
            &handler.schema(),
            request.config,
            reports,
            |config, diagnostics| handler.validate(config, diagnostics),
        )
    }

    pub(super) async fn validate_ephemeral(
        &self,
        request: ConfigRequest,
        reports: &Reports,
    ) -> Result<DiagnosticsReply> {
        let handler = find(&self.types.ephemerals, &request.type_name)?;
        check(&handler.schema(), request.config, reports, |_, _| {})
    }

    pub(super) async fn validate_action(
        &self,
        request: ConfigRequest,
        reports: &Reports,
    ) -> Result<DiagnosticsReply> {
        let handler = find(&self.types.actions, &request.type_name)?;
        check(&handler.schema(), request.config, reports, |_, _| {})
    }

    pub(super) async fn validate_list(
        &self,
        request: ConfigRequest,
        reports: &Reports,
    ) -> Result<DiagnosticsReply> {
        let schema = find(&self.resources, &request.type_name)?
            .handler
            .list_schema();
        check(
            &schema.context("this type cannot be listed")?,
            request.config,
            reports,
            |_, _| {},
        )
    }
}

/// Runs the attributes' own checks and then `further`.
fn check<Reply: Default>(
    schema: &Schema,
    config: Option<proto::Packed>,
    reports: &Reports,
    further: impl FnOnce(&Value, &mut Diagnostics),
) -> Result<Reply> {
    let config = unpack(config, &schema.ty())?.value;
    let mut diagnostics = schema.check(&config);
    further(&config, &mut diagnostics);
    reports.add(diagnostics);
    Ok(Reply::default())
}

/// An older CLI takes a write-only attribute for an ordinary one, and would store its value.
fn refuse_write_only(schema: &Schema, config: &Value, diagnostics: &mut Diagnostics) {
    visit(
        &schema.attributes,
        config,
        &Path::default(),
        &mut |attribute, value, path| {
            if attribute.write_only && !value.is_unknown() {
                let detail = format!(
                    "{path} needs Terraform or OpenTofu 1.11 or later. Upgrade the CLI, or leave the argument out."
                );
                diagnostics.push(
                    Diagnostic::error("Write-only arguments are not supported", detail)
                        .at(path.clone()),
                );
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::plugin::{Nested, SchemaAttribute, Type};

    #[test]
    fn an_older_cli_is_refused_write_only_values_at_any_depth() {
        let secret = SchemaAttribute::optional("secret", Type::String, "").write_only();
        let schema = Schema::new(
            "",
            [
                secret.clone(),
                SchemaAttribute::optional("users", Nested::list([secret]), ""),
            ],
        );
        let mut diagnostics = Diagnostics::new();
        let config = json!({"secret": null, "users": [{"secret": null}, {"secret": "x"}]});
        refuse_write_only(&schema, &config.into(), &mut diagnostics);
        let paths: Vec<_> = diagnostics
            .into_iter()
            .map(|found| found.path.unwrap().to_string())
            .collect();
        assert_eq!(paths, ["users[1].secret"]);
    }
}
