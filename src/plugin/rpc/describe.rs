//! The calls that ask for schemas.

use std::collections::HashMap;

use anyhow::Result;

use super::service::PluginService;
use crate::plugin::{
    AttributeType, Nesting, Presence, Provider, Schema, SchemaAttribute, Signature, Type, codec,
    handler_context::Reports, proto,
};

const MARKDOWN: i32 = proto::Markup::Markdown as i32;

impl<P: Provider> PluginService<P> {
    pub(super) async fn schemas(&self, _: proto::Empty, _: &Reports) -> Result<proto::SchemaReply> {
        Ok(proto::SchemaReply {
            provider: Some(schema(&self.block)),
            resources: by_name(&self.resources, |resource| {
                Some(schema(&resource.handler.schema()))
            }),
            lists: by_name(&self.resources, |resource| {
                resource.handler.list_schema().as_ref().map(schema)
            }),
            data_sources: by_name(&self.types.data_sources, |handler| {
                Some(schema(&handler.schema()))
            }),
            ephemerals: by_name(&self.types.ephemerals, |handler| {
                Some(schema(&handler.schema()))
            }),
            actions: by_name(&self.types.actions, |handler| {
                let schema = Some(schema(&handler.schema()));
                Some(proto::ActionSchema { schema })
            }),
            functions: self.signatures(),
            capabilities: Some(proto::ServerCapabilities {
                plan_destroy: true,
                schema_call_optional: true,
                move_state: true,
            }),
            diagnostics: Vec::new(),
        })
    }

    pub(super) async fn identity_schemas(
        &self,
        _: proto::Empty,
        _: &Reports,
    ) -> Result<proto::IdentitySchemasReply> {
        let identities = by_name(&self.resources, |resource| {
            let attributes: Vec<_> = resource
                .handler
                .identity_schema()
                .into_iter()
                .map(identity_attribute)
                .collect();
            (!attributes.is_empty()).then_some(proto::IdentitySchema { attributes })
        });
        Ok(proto::IdentitySchemasReply {
            identities,
            ..Default::default()
        })
    }

    pub(super) async fn functions(
        &self,
        _: proto::Empty,
        _: &Reports,
    ) -> Result<proto::FunctionsReply> {
        Ok(proto::FunctionsReply {
            functions: self.signatures(),
            ..Default::default()
        })
    }

    fn signatures(&self) -> HashMap<String, proto::Function> {
        by_name(&self.types.functions, |handler| {
            Some(function(handler.signature()))
        })
    }
}

fn by_name<'a, T: 'a, D>(
    types: impl IntoIterator<Item = (&'a &'static str, &'a T)>,
    describe: impl Fn(&T) -> Option<D>,
) -> HashMap<String, D> {
    types
        .into_iter()
        .filter_map(|(name, item)| Some((name.to_string(), describe(item)?)))
        .collect()
}

fn schema(schema: &Schema) -> proto::Schema {
    proto::Schema {
        version: schema.version,
        block: Some(block(&schema.attributes, &schema.description)),
    }
}

fn block(attributes: &[SchemaAttribute], description: &str) -> proto::Block {
    let mut block = proto::Block {
        description: description.to_owned(),
        markup: MARKDOWN,
        ..Default::default()
    };
    for source in attributes {
        match (source.block, &source.shape) {
            (Some(max), AttributeType::Nested(nested)) => block.blocks.push(proto::InnerBlock {
                name: source.name.clone(),
                block: Some(self::block(&nested.attributes, &source.description)),
                nesting: nesting(nested.nesting),
                min: (source.presence == Presence::Required).into(),
                max: max.unwrap_or_default(),
            }),
            _ => block.attributes.push(attribute(source)),
        }
    }
    block
}

fn nesting(nesting: Nesting) -> i32 {
    match nesting {
        Nesting::Single => proto::Nesting::Single,
        Nesting::List => proto::Nesting::List,
        Nesting::Set => proto::Nesting::Set,
        Nesting::Map => proto::Nesting::Map,
    }
    .into()
}

fn attribute(source: &SchemaAttribute) -> proto::Attribute {
    let (r#type, nested) = match &source.shape {
        AttributeType::Plain(ty) => (type_bytes(ty), None),
        AttributeType::Nested(nested) => {
            let attributes = nested.attributes.iter().map(attribute).collect();
            (
                Vec::new(),
                Some(proto::Nested {
                    attributes,
                    nesting: nesting(nested.nesting),
                }),
            )
        }
    };
    proto::Attribute {
        name: source.name.clone(),
        r#type,
        nested,
        description: source.description.clone(),
        markup: MARKDOWN,
        required: source.presence == Presence::Required,
        optional: matches!(
            source.presence,
            Presence::Optional | Presence::OptionalComputed
        ),
        computed: source.is_computed(),
        sensitive: source.sensitive,
        write_only: source.write_only,
    }
}

fn identity_attribute(source: SchemaAttribute) -> proto::IdentityAttribute {
    proto::IdentityAttribute {
        r#type: type_bytes(&source.shape.ty()),
        required: source.presence == Presence::Required,
        optional: source.presence != Presence::Required,
        name: source.name,
        description: source.description,
    }
}

fn function(signature: Signature) -> proto::Function {
    let parameters = signature
        .parameters
        .into_iter()
        .map(|parameter| proto::Parameter {
            name: parameter.name,
            r#type: type_bytes(&parameter.ty),
            description: parameter.description,
            markup: MARKDOWN,
        });
    proto::Function {
        parameters: parameters.collect(),
        returns: Some(proto::Returns {
            r#type: type_bytes(&signature.returns),
        }),
        summary: signature.summary,
        description: signature.description,
        markup: MARKDOWN,
    }
}

fn type_bytes(ty: &Type) -> Vec<u8> {
    codec::type_to_json(ty).to_string().into_bytes()
}
