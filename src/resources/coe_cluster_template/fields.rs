//! Each attribute of a template, declared once for the schemas, the docs and the wire.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, TypeRef, secrets};
use crate::plugin::{Presence, SchemaAttribute, Type, Value};

pub struct TemplateField {
    pub name: &'static str,
    pub format: Format,
    pub unset: Unset,
    description: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    /// Text that may hold a password.
    ProxyUrl,
    Time,
    Flag,
    /// A whole number within these bounds.
    Whole(i64, i64),
    Labels,
    /// A set here, and comma-separated text in Magnum.
    Tags,
}

/// What leaving a field out of the configuration means.
#[derive(Clone, Copy, PartialEq)]
pub enum Unset {
    Refused,
    Cleared,
    DefaultFlag(bool),
    DefaultText(&'static str),
    /// The server chooses on create, and cannot be made to choose again.
    Chosen,
    ReadOnly,
}

const fn field(
    name: &'static str,
    format: Format,
    unset: Unset,
    description: &'static str,
) -> TemplateField {
    TemplateField {
        name,
        format,
        unset,
        description,
    }
}

#[rustfmt::skip]
pub const FIELDS: &[TemplateField] = {
    use Format::{Flag, Labels, ProxyUrl, Tags, Text, Time, Whole};
    use Unset::{Chosen, Cleared, DefaultFlag, DefaultText, ReadOnly, Refused};
    &[
        field("name", Text, Refused, "The template's name. Magnum does not keep names unique."),
        field("coe", Text, Refused, "The container orchestration engine, such as `kubernetes`. The cloud decides which exist."),
        field("image_id", Text, Refused, "The nodes' image, by name or id. It needs an `os_distro` property."),
        field("keypair_id", Text, Cleared, "The name of the SSH key pair for the nodes. Magnum checks it only when a cluster is created."),
        field("flavor_id", Text, Cleared, "The worker nodes' flavor, by name or id. Magnum may refuse every change that leaves a template without one."),
        field("master_flavor_id", Text, Cleared, "The control plane nodes' flavor, by name or id. Magnum may refuse every change that leaves a template without one."),
        field("external_network_id", Text, Cleared, "The external network, by name or id."),
        field("fixed_network", Text, Cleared, "The nodes' network, by name or id. Without one, each cluster gets its own."),
        field("fixed_subnet", Text, Cleared, "The nodes' subnet, by name or id."),
        field("dns_nameserver", Text, Cleared, "The addresses of the nodes' name servers, separated by commas."),
        field("docker_storage_driver", Text, Cleared, "The container runtime's storage driver, such as `overlay2`."),
        field("docker_volume_size", Whole(1, i32::MAX as i64), Cleared, "The size of each node's container volume, in GB."),
        field("floating_ip_enabled", Flag, DefaultFlag(true), "Whether nodes get floating addresses."),
        field("master_lb_enabled", Flag, DefaultFlag(false), "Whether the control plane is behind a load balancer."),
        field("http_proxy", ProxyUrl, Cleared, "The URL of the nodes' proxy for HTTP."),
        field("https_proxy", ProxyUrl, Cleared, "The URL of the nodes' proxy for HTTPS."),
        field("no_proxy", Text, Cleared, "The hosts that nodes reach without a proxy, separated by commas."),
        field("labels", Labels, Cleared, "Settings for the cluster driver, such as `kube_tag`."),
        field("network_driver", Text, Chosen, "The container network, such as `flannel` or `calico`."),
        field("volume_driver", Text, Cleared, "The driver for persistent volumes, such as `cinder`."),
        field("public", Flag, DefaultFlag(false), "Whether every project can use the template. Only an administrator may set it."),
        field("hidden", Flag, DefaultFlag(false), "Whether the template is left out of other projects' lists. Only an administrator may set it."),
        field("registry_enabled", Flag, DefaultFlag(false), "Whether clusters run their own image registry."),
        field("insecure_registry", Text, Cleared, "A registry that nodes may use without TLS."),
        field("server_type", Text, DefaultText("vm"), "What nodes run on: `vm` or `bm`."),
        field("tls_disabled", Flag, DefaultFlag(false), "Whether the cluster's API is served without TLS."),
        field("apiserver_port", Whole(1024, 65535), Cleared, "The port of the cluster's API."),
        field("tags", Tags, Cleared, "Tags, none of which holds a comma."),
        field("driver", Text, Chosen, "The name of Magnum's cluster driver."),
        field("id", Text, ReadOnly, "The template's UUID."),
        field("cluster_distro", Text, ReadOnly, "The `os_distro` of the image."),
        field("project_id", Text, ReadOnly, "The project that owns the template."),
        field("user_id", Text, ReadOnly, "The user who created the template."),
        field("created_at", Time, ReadOnly, "When the template was created."),
        field("updated_at", Time, ReadOnly, "When the template was last changed."),
    ]
};

pub fn arguments() -> impl Iterator<Item = &'static TemplateField> {
    FIELDS.iter().filter(|field| field.unset != Unset::ReadOnly)
}

/// `spelled`, with every field that `template` shows. An equivalent spelling in `spelled` is kept.
pub fn state_of(type_: &TypeRef, template: &Attributes, spelled: &Value) -> Value {
    let mut state = spelled.clone();
    for field in FIELDS {
        let own = spelled.get(field.name);
        let shown = template.get(type_.resolve(field.name).unwrap_or(field.name));
        let mut open = shown.cloned().unwrap_or_default();
        if let Json::Object(labels) = &mut open {
            labels.retain(|key, value| {
                !own.get(key).is_null() || !secrets::is_secret_element(key, value)
            });
        }
        let held = field.read(&open);
        // An older Magnum does not show every field.
        let keeps_own = shown.is_none() && !own.is_null() && !own.is_unknown();
        if !keeps_own && !field.is_equivalent(own, &held) {
            state.set(field.name, held);
        }
    }
    state
}

impl TemplateField {
    pub fn argument(&self) -> SchemaAttribute {
        let (presence, note) = match self.unset {
            Unset::Refused => (Presence::Required, String::new()),
            Unset::Cleared if self.name == "external_network_id" => (Presence::Optional, " Removing it forces a new template.".into()),
            Unset::Cleared => (Presence::Optional, String::new()),
            Unset::DefaultFlag(flag) => (Presence::OptionalComputed, format!(" Defaults to `{flag}`.")),
            Unset::DefaultText(text) => (Presence::OptionalComputed, format!(" Defaults to `{text}`.")),
            Unset::Chosen => (Presence::OptionalComputed, " Left out, Magnum chooses it for a new template, and an existing one keeps its own.".into()),
            Unset::ReadOnly => (Presence::Computed, String::new()),
        };
        let (format, unset) = (self.format, self.unset);
        self.attribute(presence, &note)
            .check(move |value| check(format, unset, value))
    }

    pub fn attribute(&self, presence: Presence, note: &str) -> SchemaAttribute {
        let ty = match self.format {
            Format::Text | Format::ProxyUrl | Format::Time => Type::String,
            Format::Flag => Type::Bool,
            Format::Whole(..) => Type::Number,
            Format::Labels => Type::map(Type::String),
            Format::Tags => Type::set(Type::String),
        };
        let attribute = SchemaAttribute::new(
            presence,
            self.name,
            ty,
            format!("{}{note}", self.description),
        );
        if self.format == Format::ProxyUrl {
            attribute.sensitive()
        } else {
            attribute
        }
    }

    pub fn default(&self) -> Option<Value> {
        match self.unset {
            Unset::DefaultFlag(flag) => Some(flag.into()),
            Unset::DefaultText(text) => Some(text.into()),
            _ => None,
        }
    }

    /// The one form in which Magnum is sent this value and its equivalents.
    pub fn to_wire(&self, value: &Value) -> Json {
        match self.format {
            Format::Labels if value.is_null() => json!({}),
            // Empty text rather than null, which a template in use refuses.
            Format::Tags => {
                let mut tags: Vec<_> = value.items().iter().filter_map(Value::as_str).collect();
                tags.sort_unstable();
                tags.join(",").into()
            }
            _ if value.as_str() == Some("") => Json::Null,
            _ => value.to_json(),
        }
    }

    pub fn is_equivalent(&self, one: &Value, other: &Value) -> bool {
        let time = |value: &Value| value.as_str()?.parse::<Timestamp>().ok();
        match (self.format, time(one), time(other)) {
            // The answer to a write has fractions of a second, which the database then rounds or drops.
            (Format::Time, Some(one), Some(other)) => one.duration_since(other).as_secs() == 0,
            _ => {
                one.is_wholly_known()
                    && other.is_wholly_known()
                    && self.to_wire(one) == self.to_wire(other)
            }
        }
    }

    fn read(&self, held: &Json) -> Value {
        match (self.format, held) {
            (_, Json::Null) => self.default().into(),
            (Format::Labels, Json::Object(labels)) if labels.is_empty() => Value::Null,
            (Format::Labels, Json::Object(labels)) => {
                Value::object(labels.iter().map(|(key, value)| {
                    (
                        key,
                        value
                            .as_str()
                            .map_or_else(|| value.to_string(), str::to_owned),
                    )
                }))
            }
            (Format::Tags, Json::String(text)) => {
                let tags: BTreeSet<_> = text
                    .split(',')
                    .map(str::trim)
                    .filter(|tag| !tag.is_empty())
                    .collect();
                if tags.is_empty() {
                    Value::Null
                } else {
                    Value::list(tags)
                }
            }
            _ => held.into(),
        }
    }
}

fn check(format: Format, unset: Unset, value: &Value) -> Result<(), String> {
    let is_plain_tag = |tag: &Value| {
        tag.as_str()
            .is_some_and(|tag| !tag.is_empty() && !tag.contains(',') && tag.trim() == tag)
    };
    match format {
        Format::Text if unset != Unset::Cleared && value.as_str() == Some("") => Err("It cannot be empty.".into()),
        Format::Text | Format::ProxyUrl if value.as_str().is_some_and(|text| text.chars().count() > 255) => {
            Err("Magnum takes at most 255 characters.".into())
        }
        Format::Whole(least, most) if !value.as_i64().is_some_and(|number| (least..=most).contains(&number)) => {
            Err(format!("It must be a whole number from {least} to {most}."))
        }
        Format::Labels => match value.entries().find(|(_, label)| label.is_null()) {
            Some((key, _)) => Err(format!("The label {key:?} is null. Give it a value, or leave it out.")),
            None => Ok(()),
        },
        Format::Tags if !value.items().iter().all(is_plain_tag) => {
            Err("Magnum keeps tags as comma-separated text, so a tag cannot be empty, hold a comma, or start or end with a space.".into())
        }
        _ => Ok(()),
    }
}
