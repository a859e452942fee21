//! The provider's `gcp` attribute.

use crate::{
    clouds::gke::{AuthKind, Given, Gke, Setting, Settings},
    clouds::session::Environment,
    http::{Options, Tls},
    plugin::{Attribute, Nested, Type, Value},
};

const NAME: &str = "gcp";

pub fn attribute() -> Attribute {
    Attribute::optional(
        NAME,
        Nested::single(settings().map(|(_, attribute)| attribute)),
        "How to reach Google Kubernetes Engine. Only the GKE data sources use it.",
    )
}

/// `config` is the whole provider block. Its certificates are OpenStack's, and do not apply.
pub fn configure(config: &Value, options: Options) -> Gke {
    let block = settings()
        .into_iter()
        .filter_map(|(Setting { name, .. }, _)| {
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
    let settings = Settings {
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

fn settings() -> [(Setting, Attribute); 13] {
    let typed = |setting: Setting, ty, description| {
        let variables = setting.variables.join("`, `");
        (
            setting,
            Attribute::optional(
                setting.name,
                ty,
                format!("{description} Environment: `{variables}`."),
            ),
        )
    };
    let text = |setting, description| typed(setting, Type::String, description);
    let secret = |(setting, attribute): (Setting, Attribute)| (setting, attribute.sensitive());
    let (_, auth_kind) = text(
        Setting::AUTH_KIND,
        "`application`, `serviceaccount`, `machineaccount` or `accesstoken`. By default the kind of the credential that is set, or else `application`.",
    );
    let auth_kind = auth_kind.check(|kind| match kind.as_str() {
        None | Some("") => Ok(()),
        Some(kind) => AuthKind::parse(kind).map(drop),
    });
    [
        text(
            Setting::PROJECT,
            "The project of a cluster whose data source names none.",
        ),
        text(
            Setting::LOCATION,
            "The zone or region of a cluster whose data source names none.",
        ),
        (Setting::AUTH_KIND, auth_kind),
        text(
            Setting::KEY_FILE,
            "For `serviceaccount`: the path of a JSON key or other credential file. It wins over `service_account_contents`.",
        ),
        secret(text(
            Setting::KEY_CONTENTS,
            "For `serviceaccount`: the text of that file. The variables may hold a path instead.",
        )),
        text(
            Setting::MACHINE_EMAIL,
            "For `machineaccount`: which of the machine's accounts to use, if not its default one.",
        ),
        secret(text(
            Setting::ACCESS_TOKEN,
            "For `accesstoken`: an OAuth 2.0 access token. It cannot be renewed.",
        )),
        text(
            Setting::IMPERSONATE,
            "The address of a service account to act as, after signing in with any kind.",
        ),
        typed(
            Setting::SCOPES,
            Type::list(Type::String),
            "The OAuth scopes to ask for; by default `https://www.googleapis.com/auth/cloud-platform`. The variable separates them with commas.",
        ),
        text(
            Setting::QUOTA_PROJECT,
            "The project whose quota the calls use; by default the credential file's `quota_project_id`.",
        ),
        text(Setting::ENV_TYPE, "Text to add to the `User-Agent` header."),
        text(
            Setting::ENDPOINT,
            "The root of the Container API; by default `https://container.googleapis.com`.",
        ),
        text(
            Setting::IAM_ENDPOINT,
            "The root of the API that `impersonate_service_account` calls; by default `https://iamcredentials.googleapis.com`.",
        ),
    ]
}
