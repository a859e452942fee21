//! The generic resource's arguments.

use crate::plugin::{Schema, SchemaAttribute, Type};
pub use crate::resources::lifecycle::local_file::CONTENT_SHA256;
use crate::resources::lifecycle::{self, local_file};
pub use crate::resources::lifecycle::{ADOPT_EXISTING, FORCE_DESTROY, MICROVERSION, REGION, WAIT};
use crate::resources::timeouts;

pub const NAME: &str = "polystack_generic_resource";
pub const SERVICE: &str = "service";
pub const TYPE: &str = "type";
pub const ATTRIBUTES: &str = "attributes";
pub const SENSITIVE_ATTRIBUTES: &str = "sensitive_attributes";
pub const WRITE_ONLY_ATTRIBUTES: &str = "write_only_attributes";
pub const WRITE_ONLY_VERSION: &str = "write_only_version";
pub const UPDATEABLE: &str = "updateable_attributes";
pub const NON_UPDATEABLE: &str = "non_updateable_attributes";
pub const REPLACE_ON_CHANGE: &str = "replace_on_change";
pub const ID: &str = "id";
pub const IMPORT_ID: &str = "import_id";
pub const RESOURCE: &str = "resource";
pub const SENSITIVE_RESOURCE: &str = "sensitive_resource";

pub fn resource() -> Schema {
    let names = || Type::list(Type::String);
    let [service, type_name] = kind_arguments();
    Schema::new(
        "Manages any OpenStack type. Only what `attributes` names is managed, and what the server adds or respells is no difference.",
        [
            service,
            type_name,
            SchemaAttribute::optional(
                ATTRIBUTES,
                Type::Dynamic,
                "The object's attributes, under openstacksdk's names or the wire names, with any URL parameters such as `zone_id`. \
                 Null clears a value. Removing a key stops managing it. A change to a create-only attribute replaces the object.",
            ),
            SchemaAttribute::optional(SENSITIVE_ATTRIBUTES, Type::Dynamic, "More attributes, hidden in plans and left out of `resource`. They are stored in state.").sensitive(),
            SchemaAttribute::optional(
                WRITE_ONLY_ATTRIBUTES,
                Type::Dynamic,
                "More attributes, stored in neither plan nor state. They are sent on create and when `write_only_version` changes.",
            )
            .sensitive()
            .write_only(),
            SchemaAttribute::optional(WRITE_ONLY_VERSION, Type::String, "Any number or text. Change it to send `write_only_attributes` again."),
            SchemaAttribute::optional(
                UPDATEABLE,
                names(),
                "If not empty, only these attributes are updated, even ones that the catalogue takes for create-only. The others are sent on create and never compared.",
            ),
            SchemaAttribute::optional(NON_UPDATEABLE, names(), "Attributes that are sent on create and never compared. Changing one warns, and writes nothing."),
            SchemaAttribute::optional(REPLACE_ON_CHANGE, names(), "Attributes whose change replaces the object, besides the create-only ones."),
            SchemaAttribute::optional_computed(WAIT, Type::Bool, "Wait for the type's ready status, and on delete for the object to be gone. Default `true`."),
            SchemaAttribute::optional_computed(
                ADOPT_EXISTING,
                Type::Bool,
                "On create, take over the one object that matches by `id` or `name`, or else by the given attributes. Default `false`.",
            ),
            lifecycle::force_destroy_attribute(None),
            microversion(),
            SchemaAttribute::optional_computed(REGION, Type::String, "The region; by default the provider's. Naming another one replaces the object."),
            timeouts::attribute(),
            SchemaAttribute::computed(ID, Type::String, "The object's id."),
            SchemaAttribute::computed(IMPORT_ID, Type::String, "The id that imports this object."),
            SchemaAttribute::computed(RESOURCE, Type::Dynamic, "The whole object under openstacksdk's names, without secrets, without what `sensitive_attributes` and `write_only_attributes` name, and without the free text and map keys of `attributes`."),
            SchemaAttribute::computed(SENSITIVE_RESOURCE, Type::Dynamic, "Secrets that the server made, such as `private_key`. One that is shown only once is kept.").sensitive(),
            local_file::attribute(),
        ],
    )
}

/// The arguments of a `list` block and of the data sources.
pub fn search_arguments() -> Vec<SchemaAttribute> {
    let filter = "Values that an object must have, with any URL parameters such as `zone_id`. A list matches if it holds the given elements.";
    let mut arguments = Vec::from(kind_arguments());
    arguments.extend([
        SchemaAttribute::optional(ATTRIBUTES, Type::Dynamic, filter),
        microversion(),
        SchemaAttribute::optional(
            REGION,
            Type::String,
            "The region; by default the provider's.",
        ),
    ]);
    arguments
}

pub fn identity() -> Vec<SchemaAttribute> {
    let mut attributes = Vec::from(kind_arguments());
    attributes.extend([
        SchemaAttribute::required(
            ID,
            Type::String,
            "The id, after any parents: what follows `service/type/` in an import id.",
        ),
        SchemaAttribute::optional(
            REGION,
            Type::String,
            "The region; by default the provider's.",
        ),
    ]);
    attributes
}

pub fn kind_arguments() -> [SchemaAttribute; 2] {
    [
        SchemaAttribute::required(
            SERVICE,
            Type::String,
            "openstacksdk's name for the service, such as `network`.",
        ),
        SchemaAttribute::required(
            TYPE,
            Type::String,
            "openstacksdk's name for the type, such as `port`. `terraform-provider-polystack types` lists them.",
        ),
    ]
}

fn microversion() -> SchemaAttribute {
    SchemaAttribute::optional(
        MICROVERSION,
        Type::String,
        "The API microversion, such as `\"2.90\"`, in place of the catalogue's choice.",
    )
    .check(|value| {
        let parsed = value
            .as_str()
            .unwrap_or_default()
            .parse::<crate::clouds::session::Microversion>();
        parsed.map(drop).map_err(|error| error.to_string())
    })
}
