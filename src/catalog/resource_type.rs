//! One type of the catalogue.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::action::Action;
use super::call::BatchAdd;
use super::force_destroy::{BlockerRemoval, BulkDelete, Dependents, ForceDestroy};
use super::hooks::extra_headers;
use super::quota::{QuotaFields, QuotaUse};
use super::witness::Witness;
use super::{
    Access, Attribute, Attributes, Conditions, Place, Progress, RequestTemplate, Status, json,
    secrets, template,
};

const DEFAULT_TIMEOUT_MINUTES: u32 = 20;

/// One type, as a catalogue file describes it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResourceType {
    /// The collection, relative to the service's versioned root. Each `{parameter}` is an attribute.
    pub path: String,
    /// The part of the service's URL that `path` is relative to.
    pub root: Root,
    /// Other names of the type.
    pub aliases: Vec<String>,
    /// The name of its typed resource and data source, if it has them.
    pub typed_name: Option<String>,
    /// One step for each version of its typed resource's schema after version 0.
    pub upgrades: Vec<Upgrade>,
    /// What its objects are.
    pub description: String,
    /// Whether its objects have ids.
    pub form: Form,
    /// What the server offers. `None` is all five.
    operations: Option<Vec<Operation>>,
    /// The envelope of one object.
    pub key: Option<String>,
    /// The envelope of a list, as a dotted path.
    pub list_key: Option<String>,
    /// The wire field that holds the id, if that is not `id`.
    id: Option<String>,
    /// That field holds a URL, whose last segment is the id.
    pub id_is_url: bool,
    /// The attribute that a search by name looks at, if that is not `name`.
    name: Option<String>,
    /// The attribute that holds the owning project, if that is not `project_id`.
    project: Option<String>,
    /// A link's identifying attributes, in import order. Empty for the parameters of `path`.
    pub keys: Vec<String>,
    /// A link's other shapes.
    pub variants: Vec<Variant>,
    /// The versions to ask the service for.
    pub microversion: Microversions,
    /// Header templates for every request.
    pub headers: BTreeMap<String, Value>,
    /// How the create differs from `POST path`.
    create: Option<Box<RequestTemplate>>,
    /// How the read differs from `GET path/{id}`.
    read: Option<Box<RequestTemplate>>,
    /// How the update differs from `PUT path/{id}`.
    update: Option<Box<RequestTemplate>>,
    /// How the delete differs from `DELETE path/{id}`.
    delete: Option<Box<RequestTemplate>>,
    /// How the list differs from `GET path`.
    list: Option<Box<RequestTemplate>>,
    /// Steps without which the server refuses the delete.
    pub before_delete: Vec<RequestTemplate>,
    /// What a destroy also removes if the user asks for that.
    pub force_destroy: Option<Box<ForceDestroy>>,
    /// The objects that the error of a refused delete names.
    pub blocked_by: Vec<Dependents>,
    /// What such an error says of one of this type's objects: the first that applies.
    pub removal: Vec<BlockerRemoval>,
    /// The quotas that its one object reports, by name.
    pub quotas: BTreeMap<String, QuotaFields>,
    /// What each of its objects takes of the project's quotas.
    pub uses_quota: Vec<QuotaUse>,
    /// How many of its objects are deleted at once, for another type's `force_destroy`.
    pub bulk_delete: Option<Box<BulkDelete>>,
    /// A file that is too large for one object goes up in segments, as Swift's static large objects do.
    pub has_segments: bool,
    /// The code that does what its other keys cannot say.
    hooks: Vec<Hook>,
    /// What an update sends.
    pub update_style: UpdateStyle,
    /// An envelope around each element of a list.
    pub list_item_key: Option<String>,
    /// What tells this type's objects from others at the same URL.
    pub only_if: Conditions,
    /// What an object that has its data meets. `most_recent` passes over the others.
    pub usable_if: Conditions,
    /// A list shows all that a read shows, so one list can serve many reads.
    pub list_matches_read: bool,
    /// Other objects that together show that this one is unchanged, which spares a refresh its read.
    pub witnesses: Vec<Witness>,
    /// How a list can be asked for many ids at once.
    pub id_filter: Option<IdFilter>,
    /// Pages have no links, and the next is asked for with the last id as `marker`.
    pub page_by_marker: bool,
    /// A long list is cut without a link, and the rest is asked for with `offset`.
    pub page_by_offset: bool,
    /// The query that lists the objects which the usual list leaves out, such as hidden images.
    pub unlisted: Attributes,
    /// `POST {list_key: […]}` creates all or nothing.
    pub bulk_create: bool,
    /// Attributes on which the objects of one bulk create must agree.
    pub bulk_shares: Vec<String>,
    /// A call that adds many objects under one parent.
    pub batch_add: Option<Box<BatchAdd>>,
    /// The server accepts a UUID of the client's choosing as the id.
    pub client_id: bool,
    /// The create obeys `If-None-Match: *`, so it need never overwrite an object.
    pub create_if_absent: bool,
    /// Attributes whose values the server lets only one object have together.
    pub unique: Vec<String>,
    /// Attributes that on every cloud have their `default`, or else no value, after a create that gives neither
    /// them nor what they follow. The project is the signed-in one.
    pub known_on_create: Vec<String>,
    /// Sets of values that mean the same.
    pub equivalents: Vec<Equivalent>,
    /// How to tell that an object is ready, has failed or is gone.
    pub status: Option<Status>,
    /// How long an operation may take unless the user says otherwise.
    timeout_minutes: Option<u32>,
    /// Attributes that refer to an owner (`id` for the object itself) under which writes go one at a time.
    pub queue_under: Vec<String>,
    /// Whose sign-in can find an object.
    pub belongs_to: BelongsTo,
    /// A reply leaves out every attribute that has no value.
    pub omits_empty: bool,
    /// What to do about the refusals that the server does not explain.
    pub(super) advice: Vec<Advice>,
    /// The conformance suite takes it through a life cycle on a real service.
    pub verified: bool,
    /// By the catalogue's names.
    pub attributes: BTreeMap<String, Box<Attribute>>,
    /// What can be done to an object on request, by name.
    pub actions: BTreeMap<String, Action>,
}

/// Each is a file in `hooks/`, which says what it is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hook {
    AttachedPort,
    FlavorByName,
    PortAddresses,
    /// In `clouds/openstack/ordering/positions.rs`, since it makes requests.
    Positions,
    ExtraHeaders,
    OtherProject,
    ProviderSegments,
    ServerDisks,
    ServerInterfaces,
    SharedPort,
}

/// How a type's objects are addressed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// Objects with ids, at `path/{id}`.
    #[default]
    Collection,
    /// One object at `path`, such as a project's quota.
    Singleton,
    /// A relation that is no more than its keys, such as a role assignment.
    Link,
}

/// The five requests that a type may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Create,
    Read,
    Update,
    Delete,
    List,
}

/// Whose sign-in can find an object.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BelongsTo {
    #[default]
    Project,
    User,
    /// The object is the same from every project, as a flavor or a role is.
    Nobody,
}

impl Operation {
    pub const ALL: [Self; 5] = [
        Self::Create,
        Self::Read,
        Self::Update,
        Self::Delete,
        Self::List,
    ];
}

/// What an update's body holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UpdateStyle {
    /// The attributes that change.
    #[default]
    Changed,
    /// All configured attributes, since the server resets those that are left out.
    Configured,
    /// The object as read, with the changes.
    Whole,
    /// The changes as RFC 6902 operations.
    JsonPatch,
}

/// How a list takes many ids.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IdFilter {
    /// `id=a&id=b`
    Repeated,
    /// `id=in:a,b`
    In,
}

/// The microversions that a type asks for.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Microversions {
    /// The oldest that has the type.
    pub minimum: Option<String>,
    /// The newest that the catalogue describes.
    pub preferred: Option<String>,
}

/// The part of the service's URL that a type's paths are relative to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Root {
    /// With the version, and with the project where the endpoint has one.
    #[default]
    Full,
    Versioned,
    Unversioned,
}

/// The next step after a refusal that the server does not explain.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advice {
    pub status: u16,
    /// A pattern for the server's message, which may hold `*`.
    pub message: Option<String>,
    pub next_step: String,
    /// A write is repeated for this long first, since another resource of the run may remove the cause.
    pub retry_seconds: Option<u32>,
}

/// How a typed resource's state gets from one schema version to the next.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrade {
    /// New names of arguments, by their old dotted paths.
    pub renamed: BTreeMap<String, String>,
}

/// One of a link's shapes.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// The link's URL in this shape.
    pub path: String,
    /// Values that choose this shape, beside the parameters of `path`.
    #[serde(default)]
    pub when: Attributes,
}

/// Values that the server turns into others when they are given together.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equivalent {
    /// What the user writes.
    pub given: Attributes,
    /// What a read may show in its place.
    pub reads_as: Attributes,
    /// The server keeps either as it was written, so a search tells the two apart.
    #[serde(default)]
    pub kept: bool,
    /// If this holds of an imported object, its state has the `given` values where a read shows none.
    #[serde(default)]
    pub imported_as_given: Option<Conditions>,
}

impl ResourceType {
    pub fn allows(&self, operation: Operation) -> bool {
        self.operations
            .as_ref()
            .is_none_or(|all| all.contains(&operation))
    }

    /// Whether it can be a resource, as opposed to a data source only.
    pub fn is_manageable(&self) -> bool {
        self.allows(Operation::Create) || self.allows(Operation::Update)
    }

    /// False for an action, which leaves nothing to look at.
    pub fn is_readable(&self) -> bool {
        self.allows(Operation::Read) || self.allows(Operation::List)
    }

    pub fn call(&self, operation: Operation) -> &RequestTemplate {
        static USUAL: std::sync::LazyLock<RequestTemplate> =
            std::sync::LazyLock::new(RequestTemplate::default);
        let call = match operation {
            Operation::Create => &self.create,
            Operation::Read => &self.read,
            Operation::Update => &self.update,
            Operation::Delete => &self.delete,
            Operation::List => &self.list,
        };
        call.as_deref().unwrap_or(&USUAL)
    }

    pub(super) fn set_call(&mut self, operation: Operation, call: Box<RequestTemplate>) {
        *match operation {
            Operation::Create => &mut self.create,
            Operation::Read => &mut self.read,
            Operation::Update => &mut self.update,
            Operation::Delete => &mut self.delete,
            Operation::List => &mut self.list,
        } = Some(call);
    }

    /// The wire field that holds the id.
    pub fn id_field(&self) -> &str {
        self.id.as_deref().unwrap_or(template::ID)
    }

    /// How the id is put together from attributes, where no one field holds it.
    pub fn id_template(&self) -> Option<&str> {
        self.id.as_deref().filter(|id| id.contains('{'))
    }

    /// The attribute that a search by name looks at, if the type has one.
    pub fn name_attribute(&self) -> Option<&str> {
        self.resolve(self.name.as_deref().unwrap_or("name"))
    }

    /// The object's name, if it has one.
    pub fn name_of(&self, object: &Attributes) -> Option<String> {
        let name = json::text(json::given(object, self.name_attribute()?)?);
        name.filter(|name| !name.is_empty())
    }

    /// The attribute that holds the id of the object's project, in the types that show it.
    pub fn project_attribute(&self) -> &str {
        self.project.as_deref().unwrap_or("project_id")
    }

    /// What the object's own status says. One that has none is always ready.
    pub fn progress(&self, object: &Attributes) -> Progress {
        (self.own_status()).map_or(Progress::Ready, |status| status.progress(object))
    }

    /// `None` also where another object holds the status.
    pub fn own_status(&self) -> Option<&Status> {
        self.status.as_ref().filter(|status| status.of.is_none())
    }

    /// Whether the reply says only that the service cannot reach the object.
    pub fn is_unreachable(&self, object: &Attributes) -> bool {
        (self.own_status()).is_some_and(|status| status.is_among(&status.unreachable, object))
    }

    /// Refuses a value that the server would take for something else, such as a slash in a container's name.
    pub fn check_values(&self, values: &Attributes) -> Result<(), String> {
        for (given, value) in values {
            let id = self
                .resolve(self.id_field())
                .filter(|_| given == template::ID);
            let name = id.unwrap_or(given);
            let excluded = &self.attribute(name).excludes;
            let text = value.as_str().unwrap_or_default();
            if let Some(character) = text.chars().find(|character| excluded.contains(*character)) {
                return Err(format!(
                    "`{name}` cannot hold {character:?}, but is {text:?}"
                ));
            }
        }
        Ok(())
    }

    /// The attribute that blocks other writes while it is true.
    pub fn lock_attribute(&self) -> Option<&str> {
        let is_lock = |attribute: &Attribute| attribute.own_writes().is_some_and(|via| via.is_lock);
        let mut attributes = self.attributes.iter();
        attributes.find_map(|(name, attribute)| is_lock(attribute).then_some(name.as_str()))
    }

    pub fn has_hook(&self, hook: Hook) -> bool {
        self.hooks.contains(&hook)
    }

    pub fn can_force_destroy(&self) -> bool {
        self.force_destroy.is_some()
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(60 * u64::from(self.timeout_minutes.unwrap_or(DEFAULT_TIMEOUT_MINUTES)))
    }

    /// The catalogue's name for an attribute that is given by that name, an alias or a wire name.
    pub fn resolve(&self, given: &str) -> Option<&str> {
        if let Some((name, _)) = self.attributes.get_key_value(given) {
            return Some(name);
        }
        let is_other_name = |attribute: &Attribute| {
            (attribute
                .aliases
                .iter()
                .chain(&attribute.wire)
                .chain(&attribute.create_wire))
            .any(|other| other == given)
        };
        (self.attributes.iter())
            .filter(|(_, attribute)| is_other_name(attribute))
            .min_by_key(|(_, attribute)| attribute.access == Access::ReadOnly)
            .map(|(name, _)| name.as_str())
    }

    /// An attribute by the catalogue's name. One that it lacks is sent and read as written.
    pub fn attribute(&self, name: &str) -> &Attribute {
        match self.attributes.get(name) {
            Some(attribute) => attribute,
            None if self.has_hook(Hook::ExtraHeaders) => {
                extra_headers::attribute(name).unwrap_or(Attribute::plain())
            }
            None => Attribute::plain(),
        }
    }

    pub fn attribute_at(&self, place: Place) -> Option<&str> {
        let mut attributes = self.attributes.iter();
        attributes
            .find(|(_, attribute)| attribute.place == place)
            .map(|(name, _)| name.as_str())
    }

    pub fn is_secret(&self, name: &str) -> bool {
        match self.attributes.get(name) {
            Some(attribute) => attribute.secret,
            None => secrets::ends_in_secret_name(name),
        }
    }

    /// Whether the attribute says which object this is, so that no update can change it.
    pub fn is_identifying(&self, name: &str) -> bool {
        let is_id = self.form == Form::Collection
            && (name == template::ID || self.attribute(name).wire_name(name) == self.id_field());
        is_id
            || template::names(self.id_field()).any(|part| part == name)
            || self.keys.iter().any(|key| key == name)
            || self
                .variants
                .iter()
                .any(|variant| variant.when.contains_key(name))
            || self
                .paths()
                .any(|path| template::parameters(path).any(|parameter| parameter == name))
    }

    pub fn is_create_only(&self, name: &str) -> bool {
        let attribute = self.attribute(name);
        match attribute.access {
            Access::ReadOnly => false,
            Access::CreateOnly => true,
            _ if attribute.place == Place::Local => false,
            Access::Writable | Access::UpdateOnly => {
                self.is_identifying(name)
                    || (!self.allows(Operation::Update) && attribute.own_writes().is_none())
            }
        }
    }

    /// Whether the attribute can be both set and read, and an import should list it.
    pub fn is_settable(&self, name: &str) -> bool {
        let attribute = self.attributes.get(name);
        attribute.is_some_and(|attribute| {
            attribute.access != Access::ReadOnly && attribute.is_returned() && !attribute.opt_in
        })
    }

    /// Whether a reply without the attribute says that it has no value. Otherwise it says nothing:
    /// a policy, a lower microversion or a cell that is down may have left it out.
    pub fn lacks_only_when_empty(&self, name: &str) -> bool {
        let attribute = self.attribute(name);
        let is_omitted =
            self.omits_empty || attribute.omits_empty || self.attribute_at(Place::Rest).is_some();
        // Many secrets are shown only once. Swift shows its keys to whoever may set them.
        let is_header = attribute.place == Place::Header;
        (is_header || is_omitted && !self.is_secret(name)) && attribute.own_read().is_none()
    }

    /// Whether the id is a name that the user chose, so that another object can come to have it.
    pub fn is_addressed_by_name(&self) -> bool {
        let id = self.resolve(self.id_field());
        self.form == Form::Collection && id.is_some() && id == self.name_attribute()
    }

    /// Whether the same address leads to another object for another project or user.
    pub fn has_local_name(&self) -> bool {
        let mut parents = self.paths().flat_map(template::parameters);
        (self.is_addressed_by_name() || self.form == Form::Singleton)
            && self.belongs_to != BelongsTo::Nobody
            && !parents.any(|parent| parent.ends_with("id"))
    }

    /// The attribute that holds the reason for a failed status.
    pub fn reason_attribute(&self) -> Option<&str> {
        self.status.as_ref()?.reason.as_ref()?.split('.').next()
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let own = Some(self.path.as_str()).filter(|path| !path.is_empty());
        own.into_iter()
            .chain(self.variants.iter().map(|variant| variant.path.as_str()))
    }

    /// Makes an attribute of each path parameter that the file did not list.
    pub(super) fn declare_parameters(&mut self) {
        let parameters: Vec<String> = self
            .paths()
            .flat_map(template::parameters)
            .map(String::from)
            .collect();
        for name in parameters {
            let declared = || Attribute {
                place: Place::Path,
                ..Attribute::default()
            };
            self.attributes
                .entry(name)
                .or_insert_with(|| Box::new(declared()));
        }
    }
}
