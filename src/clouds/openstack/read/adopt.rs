//! Finding the existing object that a configuration describes, in order to manage it.

use anyhow::{Result, bail};

use super::Reader;
use super::key::{self, Key};
use super::ownership::Ownership;
use super::search;
use crate::catalog::{Access, Attributes, Form, Operation, ResourceType, json, template};
use crate::clouds::openstack::wire::listing::Found;

/// What an existing object is looked up by.
enum LookUp {
    /// Its id, or the values in its URL.
    Address(Attributes),
    /// Its name, or else all the values that a read shows.
    Values(Attributes),
    UniqueKey(Key),
}

/// `None` if there is no such object, and one can be created.
pub async fn find(reader: &Reader<'_>, wanted: &Attributes) -> Result<Option<Found>> {
    let type_ = &reader.client.type_;
    let id = (type_.chosen_id(wanted)).filter(|_| type_.form == Form::Collection);
    let look_up = LookUp::of(type_, wanted, id.as_deref());
    let found = if type_.is_readable() {
        ours_among(reader, wanted, &look_up).await?
    } else {
        Vec::new()
    };

    let may_choose_id = type_.attribute(template::ID).access != Access::ReadOnly
        || json::given(wanted, template::ID).is_none();
    if found.is_empty() && type_.allows(Operation::Create) && may_choose_id {
        return Ok(None);
    }
    // A singleton may not show until it is first set.
    if found.is_empty()
        && (type_.form == Form::Singleton || !type_.is_readable())
        && let Some(address) = type_.address(wanted, id)
    {
        let object = Attributes::new();
        return Ok(Some(Found { address, object }));
    }
    let names: Vec<&str> = look_up.values().keys().map(String::as_str).collect();
    let wanted_text = format!("the given {}", names.join(", "));
    let mut found = search::only(&reader.client, found, &wanted_text)?;
    found.address.parameters.extend(type_.parameters_in(wanted));
    Ok(Some(found))
}

impl LookUp {
    fn of(type_: &ResourceType, wanted: &Attributes, id: Option<&str>) -> Self {
        let mut filter = type_.parameters_in(wanted);
        filter.retain(|name, _| type_.is_identifying(name) || name == type_.project_attribute());
        filter.extend(id.map(|id| (template::ID.to_owned(), id.into())));
        if type_.form != Form::Collection || id.is_some() {
            return Self::Address(filter);
        }
        if let Some(name) = type_.name_attribute()
            && let Some(value) = json::given(wanted, name)
        {
            filter.insert(name.into(), value.clone());
        } else if let Some(key) = Key::of(type_, wanted).filter(|key| key.is_unique) {
            return Self::UniqueKey(key);
        } else {
            let shown = wanted.iter().filter(|(name, value)| {
                type_.attribute(name).is_returned() && !type_.is_secret(name) && !value.is_null()
            });
            filter.extend(shown.map(|(name, value)| (name.clone(), value.clone())));
        }
        Self::Values(filter)
    }

    fn values(&self) -> &Attributes {
        match self {
            Self::Address(values) | Self::Values(values) => values,
            Self::UniqueKey(key) => &key.values,
        }
    }
}

/// The objects that the look-up finds, without those of other projects.
async fn ours_among(
    reader: &Reader<'_>,
    wanted: &Attributes,
    look_up: &LookUp,
) -> Result<Vec<Found>> {
    let (client, type_) = (&reader.client, &reader.client.type_);
    let (mut found, names_parent) = match look_up {
        LookUp::Address(filter) | LookUp::Values(filter) => {
            let mut found = search::matching_anywhere(reader, filter).await?;
            found.retain(|found| type_.has_values(filter, &found.object));
            let names_parent = type_.form != Form::Collection || !type_.parents(wanted).is_empty();
            (found, names_parent)
        }
        LookUp::UniqueKey(key) => {
            let mut found = key::list_holders(client, &type_.parameters_in(wanted), &[key]).await?;
            found.retain(|found| key::is_held_by(type_, &key.values, &found.object));
            (found, key.names_parent)
        }
    };
    // An object under a parent that the configuration names is meant, whichever project it shows.
    if names_parent {
        return Ok(found);
    }
    let ownership = Ownership::of(client, wanted).await;
    if let (LookUp::Address(_), [only]) = (look_up, &found[..])
        && let Some(project) = ownership.other_project(type_, &only.object)
    {
        bail!(
            "{} belongs to the project {project}, so it is not adopted. To manage it all the same, import it.",
            type_.import_id(&only.address)
        );
    }
    found.retain(|found| ownership.other_project(type_, &found.object).is_none());
    Ok(found)
}
