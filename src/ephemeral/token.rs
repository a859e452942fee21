//! The `polystack_token` ephemeral resource.

use anyhow::{Context, Result};
use secrecy::ExposeSecret;

use crate::clouds::Clouds;
use crate::clouds::session::ServiceUrl;
use crate::plugin::{
    EphemeralResource, HandlerContext, Nested, Registry, Schema, SchemaAttribute, Type, Value,
    async_trait,
};

pub fn register(types: &mut Registry<Clouds>) {
    types.ephemeral("polystack_token", TokenResource);
}

struct TokenResource;

#[async_trait]
impl EphemeralResource<Clouds> for TokenResource {
    fn schema(&self) -> Schema {
        let text = |name, description| SchemaAttribute::computed(name, Type::String, description);
        let endpoint = Nested::list([
            text("type", "The service's type, such as `network`."),
            text("name", "The service's name, such as `neutron`."),
            text("interface", "`public`, `internal` or `admin`."),
            text(
                "region",
                "The region, or null for an endpoint that serves all.",
            ),
            text("url", "The endpoint's URL."),
        ]);
        Schema::new(
            "The provider's own Keystone token, to hand to another provider. It is stored in neither plan nor state.",
            [
                text("token", "The token.").sensitive(),
                text("expires_at", "When the token expires, in RFC 3339 form."),
                text("auth_url", "The URL of the Keystone that issued it."),
                text("user_id", "The user who is signed in."),
                text(
                    "project_id",
                    "The project that the token is scoped to, if any.",
                ),
                text(
                    "domain_id",
                    "The domain that the token is scoped to, if any.",
                ),
                SchemaAttribute::computed(
                    "catalog",
                    endpoint,
                    "The service catalog, with one element for each endpoint.",
                ),
            ],
        )
    }

    async fn open(&self, call: &HandlerContext<Clouds>, _config: &Value) -> Result<Value> {
        let session = &call.context.session;
        let sign_in = session.signed_in().await?;
        let token = sign_in.token.as_ref().context(
            "this provider block gets no token from Keystone: it uses an access key or a service without Keystone. Use a provider block that signs in with a password, a token or an application credential.",
        )?;
        Ok(Value::object([
            ("token", Value::from(token.expose_secret())),
            (
                "expires_at",
                sign_in.expires_at.map(|time| time.to_string()).into(),
            ),
            ("auth_url", session.auth_url()?.into()),
            ("user_id", sign_in.user_id.as_ref().into()),
            ("project_id", sign_in.project_id.as_ref().into()),
            ("domain_id", sign_in.domain_id.as_ref().into()),
            (
                "catalog",
                Value::list(sign_in.catalog.0.iter().map(endpoint)),
            ),
        ]))
    }
}

fn endpoint(endpoint: &ServiceUrl) -> Value {
    Value::object([
        ("type", Some(&endpoint.service_type)),
        ("name", Some(&endpoint.service_name)),
        ("interface", Some(&endpoint.interface)),
        ("region", endpoint.region.as_ref()),
        ("url", Some(&endpoint.url)),
    ])
}
