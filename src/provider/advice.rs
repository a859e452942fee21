//! Naming the argument that mends an error. The clients below know nothing of Terraform, so they only say
//! which kind of setting it is.

use crate::clouds::openstack::Obstacle;
use crate::http::{self, Setting, Stopped};

/// A sentence to follow the error.
pub fn for_error(error: &anyhow::Error) -> Option<&'static str> {
    error.chain().find_map(|cause| {
        if let Some(obstacle) = cause.downcast_ref::<Obstacle>() {
            return Some(for_obstacle(obstacle));
        }
        let setting = match cause.downcast_ref::<Stopped>() {
            Some(stopped) => http::Error::from(*stopped).setting(),
            None => cause.downcast_ref::<http::Error>()?.setting(),
        };
        setting.map(for_setting)
    })
}

fn for_setting(setting: Setting) -> &'static str {
    match setting {
        Setting::Certificates => {
            "Set ca_cert for the server's authority, and client_cert and client_key for your own certificate."
        }
        Setting::RequestTimeout => "The provider's api_timeout limits each request.",
        Setting::Retries => "Lower -parallelism, or raise the provider's max_retries.",
        Setting::OperationTimeout => "Raise `timeouts` if the cloud needs longer.",
    }
}

fn for_obstacle(obstacle: &Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Exists(_) => "Or set `adopt_existing = true`.",
        Obstacle::NoUpdate(_) => {
            "Name the attribute in `replace_on_change` to have the object replaced."
        }
    }
}
