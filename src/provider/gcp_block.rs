//! The provider's `gcp` attribute.

use crate::{
    clouds::gke::{AuthKind, Given, Gke, GkeSetting, GkeSettings},
    clouds::session::Environment,
    http::{Options, Tls},
    plugin::{Nested, SchemaAttribute, Type, Value},
};

const NAME: &str = "gcp";

pub fn attribute() -> SchemaAttribute {
    SchemaAttribute::optional(
        NAME,
        Nested::single(settings().map(|(_, attribute)| attribute)),
        "How to reach Google Kubernetes Engine. Only the GKE data sources use it.",
    )
}

/// `config` is the whole provider block. Its certificates are OpenStack's, and do not apply.
pub fn configure(config: &Value, options: Options) -> Gke {
    let block = settings()
        .into_iter()
        .filter_map(|(GkeSetting { name, .. }, _)| {
            let given = match config.get(NAME).get(name) {
                Value::Null => return None,
                Value::String(text) => Given::Text(text.clone()),
                list if list.is_wholly_known() => Given::Text(
                    list.items()
                        .iter()
                        .filter_map(Value::as_str)
                        .collect::<Vec<_>>()
                        .join(","),
                ),
                _ => Given::Unknown,
            };
            Some((name, given))
        });
    let settings = GkeSettings {
        block: block.collect(),
        environment: Environment::of_process(),
    };
    Gke::new(
        settings,
        Options {
            tls: Tls::default(),
            ..options
        },
    )
}

fn settings() -> [(GkeSetting, SchemaAttribute); 13] {
    let typed = |setting: GkeSetting, ty, description| {
        let variables = setting.variables.join("`, `");
        (
            setting,
            SchemaAttribute::optional(
                setting.name,
                ty,
                format!("{description} Environment: `{variables}`."),
            ),
        )
    };
    let text = |setting, description| typed(setting, Type::String, description);
    let secret =
        |(setting, attribute): (GkeSetting, SchemaAttribute)| (setting, attribute.sensitive());
    let (_, auth_kind) = text(
        GkeSetting::AUTH_KIND,
        "`application`, `serviceaccount`, `machineaccount` or `accesstoken`. By default the kind of the credential that is set, or else `application`.",
    );
    let auth_kind = auth_kind.check(|kind| match kind.as_str() {
        None | Some("") => Ok(()),
        Some(kind) => AuthKind::parse(kind).map(drop),
    });
    [
        text(
            GkeSetting::PROJECT,
            "The project of a cluster whose data source names none.",
        ),
        text(
            GkeSetting::LOCATION,
            "The zone or region of a cluster whose data source names none.",
        ),
        (GkeSetting::AUTH_KIND, auth_kind),
        text(
            GkeSetting::KEY_FILE,
            "For `serviceaccount`: the path of a JSON key or other credential file. It wins over `service_account_contents`.",
        ),
        secret(text(
            GkeSetting::KEY_CONTENTS,
            "For `serviceaccount`: the text of that file. The variables may hold a path instead.",
        )),
        text(
            GkeSetting::MACHINE_EMAIL,
            "For `machineaccount`: which of the machine's accounts to use, if not its default one.",
        ),
        secret(text(
            GkeSetting::ACCESS_TOKEN,
            "For `accesstoken`: an OAuth 2.0 access token. It cannot be renewed.",
        )),
        text(
            GkeSetting::IMPERSONATE,
            "The address of a service account to act as, after signing in with any kind.",
        ),
        typed(
            GkeSetting::SCOPES,
            Type::list(Type::String),
            "The OAuth scopes to ask for; by default `https://www.googleapis.com/auth/cloud-platform`. The variable separates them with commas.",
        ),
        text(
            GkeSetting::QUOTA_PROJECT,
            "The project whose quota the calls use; by default the credential file's `quota_project_id`.",
        ),
        text(
            GkeSetting::ENV_TYPE,
            "Text to add to the `User-Agent` header.",
        ),
        text(
            GkeSetting::ENDPOINT,
            "The root of the Container API; by default `https://container.googleapis.com`.",
        ),
        text(
            GkeSetting::IAM_ENDPOINT,
            "The root of the API that `impersonate_service_account` calls; by default `https://iamcredentials.googleapis.com`.",
        ),
    ]
}
