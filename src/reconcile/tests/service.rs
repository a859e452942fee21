//! A service with OpenStack's habits: it respells, fills in, hides, declines and works in steps.

use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, Catalog, TypeRef, UserFile, json};

const TYPES: &str = "
service: network
types:
  thing:
    path: /things
    verified: true
    status: {ready: [ACTIVE, VERIFY], failed: [ERROR]}
    attributes:
      id: {access: read_only}
      status: {access: read_only, follows: ['*']}
      revision: {access: read_only, follows: ['*']}
      address: {access: read_only}
      label: {access: read_only, follows: [name]}
      name: {type: string}
      description: {type: string, clear: '', starts_empty: true}
      note: {type: string, clear: ''}
      mtu: {type: int, refuses_null: true}
      level: {type: int, refuses_null: true, default: 1}
      tags: {type: set, items: string, starts_empty: true}
      metadata: {type: map, items: string, starts_empty: true}
      pairs: {type: set, fields: {ip: {type: string}, mac: {type: string}}}
      zone: {type: string, access: create_only}
      segment: {type: string, access: create_only}
      password: {type: string, never_returned: true, secret: true}
      flavor:
        refuses_null: true
        via:
          inline_on_create: true
          set:
            - {body: {resize: '{value}'}, until: {status: [VERIFY]}}
            - {body: {confirm: null}, when: {status: [VERIFY]}, until: {status: [ACTIVE]}}
";

pub static THING: LazyLock<TypeRef> = LazyLock::new(|| {
    let file = UserFile {
        name: "model".into(),
        text: TYPES.into(),
    };
    Catalog::with_files([file])
        .unwrap()
        .qualified("network/thing")
        .unwrap()
});

pub const SETTABLE: [&str; 11] = [
    "name",
    "description",
    "note",
    "mtu",
    "level",
    "tags",
    "metadata",
    "pairs",
    "zone",
    "segment",
    "flavor",
];
pub const CREATE_ONLY: [&str; 2] = ["zone", "segment"];
/// What policy keeps from a member.
pub const FOR_ADMINISTRATORS: [&str; 2] = ["level", "segment"];
pub const METADATA_KEYS: [&str; 3] = ["a", "b", "c"];
/// The service accepts an update to this and does nothing.
pub const DECLINED_MTU: i64 = 9000;
const DEFAULT_MAC: &str = "default-mac";

/// A value that someone might give the attribute.
pub fn any_value(random: &mut Rng, name: &str) -> Json {
    let number = random.u8(..4);
    match name {
        "name" if random.bool() => format!("Name-{number}").into(),
        "mtu" | "level" => (1400 + i64::from(number)).into(),
        "note" | "password" => format!("top-secret-{number}").into(),
        "tags" => (0..number)
            .rev()
            .map(|tag| json!(format!("tag-{tag}")))
            .collect(),
        "metadata" => {
            let mut map = Attributes::new();
            for key in METADATA_KEYS {
                if random.bool() {
                    map.insert(key.into(), random.u8(..3).to_string().into());
                }
            }
            map.into()
        }
        "pairs" if random.bool() => json!([{"ip": format!("ip-{number}"), "mac": "own-mac"}]),
        "pairs" => json!([{"ip": format!("ip-{number}")}]),
        _ => format!("{name}-{number}").into(),
    }
}

/// What the service stores for a value that it is sent.
pub fn stored(name: &str, value: &Json) -> Json {
    match (name, value) {
        ("name", Json::String(text)) => text.to_lowercase().into(),
        ("description" | "note", Json::Null) => "".into(),
        ("tags" | "pairs", Json::Null) => json!([]),
        ("metadata", Json::Null) => json!({}),
        ("tags", Json::Array(tags)) => {
            let mut tags = tags.clone();
            tags.sort_by_key(Json::to_string);
            tags.into()
        }
        ("pairs", Json::Array(pairs)) => (pairs
            .iter()
            .map(|pair| json::patched(&json!({"mac": DEFAULT_MAC}), pair)))
        .collect(),
        _ => value.clone(),
    }
}

#[derive(Debug, Clone)]
pub struct Thing {
    pub fields: Attributes,
}

impl Thing {
    pub fn create(values: &Attributes) -> Self {
        let defaults = json!({
            "id": "the-id", "status": "ACTIVE", "revision": 0, "address": "10.0.0.1", "label": "", "name": "", "description": "",
            "note": "", "mtu": 1500, "level": 1, "tags": [], "metadata": {}, "pairs": [], "zone": "chosen", "segment": "chosen",
            "flavor": "chosen",
        });
        let mut thing = Self {
            fields: serde_json::from_value(defaults).unwrap(),
        };
        for (name, value) in values.iter().filter(|(_, value)| !value.is_null()) {
            thing.set(name, value);
        }
        thing
    }

    pub fn set(&mut self, name: &str, value: &Json) {
        self.fields.insert(name.into(), stored(name, value));
        self.fields["label"] = format!("label of {}", self.fields["name"]).into();
        self.fields["revision"] = (self.fields["revision"].as_i64().unwrap() + 1).into();
    }

    /// Takes one attribute of an update, as the engine sends it.
    pub fn update(&mut self, name: &str, change: &Json) {
        assert!(!CREATE_ONLY.contains(&name), "{name} cannot be updated");
        assert!(
            !change.is_null() || !THING.attribute(name).refuses_null,
            "{name} cannot be null"
        );
        match name {
            "mtu" if *change == DECLINED_MTU => {}
            "metadata" => self.set(name, &json::patched(&self.fields[name], change)),
            "flavor" => {
                self.set(name, change);
                self.fields["status"] = "ACTIVE".into();
            }
            _ => self.set(name, change),
        }
    }

    pub fn is_between_steps(&self) -> bool {
        self.fields["status"] == "VERIFY"
    }

    pub fn reply(&self, is_member: bool) -> Attributes {
        let mut reply = self.fields.clone();
        reply.retain(|name, _| {
            name != "password" && !(is_member && FOR_ADMINISTRATORS.contains(&name.as_str()))
        });
        reply
    }
}
