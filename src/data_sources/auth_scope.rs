//! The `polystack_auth_scope` data source.

use anyhow::Result;

use crate::clouds::Clouds;
use crate::clouds::session::SignIn;
use crate::plugin::{
    DataSource, HandlerContext, Registry, Schema, SchemaAttribute, Type, Value, async_trait,
};
use crate::resources::lifecycle::{REGION, region_in};

type ScopeField = (&'static str, &'static str, fn(&SignIn) -> &Option<String>);

/// The texts that come from the token: name, description and value.
const FIELDS: [ScopeField; 10] = [
    ("user_id", "The user's id.", |token| &token.user_id),
    ("user_name", "The user's name.", |token| &token.user_name),
    ("user_domain_id", "The id of the user's domain.", |token| {
        &token.user_domain_id
    }),
    (
        "user_domain_name",
        "The name of the user's domain.",
        |token| &token.user_domain_name,
    ),
    (
        "project_id",
        "The project's id, if the scope is a project.",
        |token| &token.project_id,
    ),
    ("project_name", "The project's name.", |token| {
        &token.project_name
    }),
    (
        "project_domain_id",
        "The id of the project's domain.",
        |token| &token.project_domain_id,
    ),
    (
        "project_domain_name",
        "The name of the project's domain.",
        |token| &token.project_domain_name,
    ),
    (
        "domain_id",
        "The domain's id, if the scope is a domain.",
        |token| &token.domain_id,
    ),
    (
        "domain_name",
        "The domain's name, if the scope is a domain.",
        |token| &token.domain_name,
    ),
];

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_auth_scope", AuthScope);
}

struct AuthScope;

#[async_trait]
impl DataSource<Clouds> for AuthScope {
    fn schema(&self) -> Schema {
        let texts = FIELDS.map(|(name, description, _)| {
            SchemaAttribute::computed(name, Type::String, description)
        });
        let others = [
            SchemaAttribute::optional_computed(
                REGION,
                Type::String,
                "The region. Defaults to the provider's, or to the cloud's only one.",
            ),
            SchemaAttribute::computed("auth_url", Type::String, "Keystone's URL, ending in `/v3`."),
            SchemaAttribute::computed(
                "is_system_scoped",
                Type::Bool,
                "Whether the scope is the whole system.",
            ),
            SchemaAttribute::computed(
                "roles",
                Type::list(Type::String),
                "The names of the user's roles in this scope, sorted.",
            ),
            SchemaAttribute::computed(
                "endpoints",
                Type::map(Type::String),
                "The URLs that Keystone's catalog lists for the region and the provider's `interface`, by service type, such as `compute` or `load-balancer`.",
            ),
        ];
        Schema::new(
            "Who the provider is signed in as, and where. It holds no secret. A sign-in without a token, such as with an access key, knows only its project.",
            texts.into_iter().chain(others),
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let scope = call.context.session.scope(region_in(config)).await?;
        let mut state =
            Value::object(FIELDS.map(|(name, _, value)| (name, value(&scope.sign_in).as_ref())));
        state.set(
            REGION,
            config.get(REGION).as_str().or(scope.region.as_deref()),
        );
        state.set("auth_url", scope.auth_url);
        state.set("is_system_scoped", scope.sign_in.is_system_scoped);
        state.set("roles", Value::list(&scope.sign_in.roles));
        state.set("endpoints", Value::object(scope.endpoints));
        Ok(state)
    }
}
