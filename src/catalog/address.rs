//! Which object is meant: its parameters and id, and their written form, the import id.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Attributes, Form, Operation, ResourceType, TypeRef, Variant, compare, json, template};

/// Where one object of a known type is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Address {
    /// For a singleton or link, this is made of its parameters.
    pub id: String,
    /// The attributes that the type's calls need in order to reach the object.
    #[serde(default, skip_serializing_if = "Attributes::is_empty")]
    pub parameters: Attributes,
}

/// `[region:]service/type[/parent…][/id-or-name]`
#[derive(Debug, PartialEq)]
pub struct ImportId<'a> {
    /// `None` for the provider's.
    pub region: Option<&'a str>,
    /// As written, so perhaps an alias.
    pub service: &'a str,
    /// As written too.
    pub type_name: &'a str,
    /// The parents and the id or name.
    pub rest: &'a str,
}

impl<'a> ImportId<'a> {
    /// Spaces at the end are kept: the containers `logs` and `logs ` are two objects.
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut parts = text.trim_start().splitn(3, '/');
        let (Some(head), Some(type_name)) = (parts.next(), parts.next()) else {
            return Err(format!(
                "{text:?} is no import id. Write service/type/id-or-name, with any parents before the id, \
                 such as network/network/web or dns/recordset/ZONE/ID."
            ));
        };
        let (region, service) = head
            .rsplit_once(':')
            .map_or((None, head), |(region, service)| (Some(region), service));
        Ok(Self {
            region,
            service,
            type_name,
            rest: parts.next().unwrap_or_default(),
        })
    }
}

impl Address {
    /// The address of an object that has no parents.
    pub fn of(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            parameters: Attributes::new(),
        }
    }

    /// The values for the type's templates.
    pub fn values(&self) -> Attributes {
        let mut values = self.parameters.clone();
        values.insert(template::ID.into(), self.id.clone().into());
        values
    }
}

impl ResourceType {
    /// `path` itself, then a link's variants.
    fn shapes(&self) -> impl Iterator<Item = (&str, Option<&Attributes>)> {
        let own = Some((self.path.as_str(), None)).filter(|_| !self.path.is_empty());
        own.into_iter().chain(
            self.variants
                .iter()
                .map(|Variant { path, when }| (path.as_str(), Some(when))),
        )
    }

    fn keys_of<'a>(&'a self, path: &'a str) -> Vec<&'a str> {
        if self.keys.is_empty() {
            template::parameters(path).collect()
        } else {
            self.keys.iter().map(String::as_str).collect()
        }
    }

    /// The shape that uses exactly the identifying values that are given.
    fn shape_for(&self, values: &Attributes) -> Option<(&str, Option<&Attributes>)> {
        if self.variants.is_empty() {
            return self.shapes().next();
        }
        let is_set = |name: &str| {
            values.get(name).is_some_and(|value| {
                !json::is_empty(value) && !compare::same_scalar(value, &false.into())
            })
        };
        self.shapes().find(|(path, when)| {
            let parameters: Vec<&str> = template::parameters(path).collect();
            let is_used = |name: &str| {
                parameters.contains(&name) || when.is_some_and(|when| when.contains_key(name))
            };
            let is_met =
                |(name, wanted): (&String, &Value)| match values.get(name).filter(|_| is_set(name))
                {
                    Some(value) => compare::same_scalar(value, wanted),
                    None => *wanted == Value::Bool(false),
                };
            parameters.iter().all(|name| is_set(name))
                && when.is_none_or(|when| when.iter().all(is_met))
                && values
                    .keys()
                    .all(|name| is_used(name) || !is_set(name) || !self.is_identifying(name))
        })
    }

    /// The collection's path, or the whole path of a singleton or link.
    pub fn path_for(&self, values: &Attributes) -> Result<&str, String> {
        self.shape_for(values).map(|(path, _)| path).ok_or_else(|| {
            let forms: Vec<String> = (self.shapes())
                .map(|(path, when)| {
                    self.keys_of(path)
                        .into_iter()
                        .map(String::from)
                        .chain(conditions(when))
                        .collect::<Vec<_>>()
                        .join(" + ")
                })
                .collect();
            format!(
                "give exactly one of these sets of attributes: {}",
                forms.join("; ")
            )
        })
    }

    /// The path of one object.
    pub fn item_path_for(&self, values: &Attributes) -> Result<String, String> {
        let path = self.path_for(values)?;
        Ok(match self.form {
            Form::Collection => format!("{}/{{id}}", path.trim_end_matches('/')),
            Form::Singleton | Form::Link => path.to_owned(),
        })
    }

    /// The attributes that come before the id in an import id.
    pub fn parents(&self, values: &Attributes) -> Vec<&str> {
        self.shape_for(values)
            .map(|(path, _)| self.keys_of(path))
            .unwrap_or_default()
    }

    /// The names that the calls on an existing object use. `in_paths` leaves out the optional ones.
    pub fn call_parameters(&self, in_paths: bool) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for operation in [
            Operation::Read,
            Operation::Update,
            Operation::Delete,
            Operation::List,
        ] {
            let call = self.call(operation);
            // An update's other templates say what the object is to hold, and not where it is.
            if in_paths || operation == Operation::Update {
                names.extend(call.path.iter().flat_map(|path| template::names(path)));
            } else {
                names.extend(call.placeholders());
            }
        }
        self.headers
            .values()
            .for_each(|header| template::collect_names(header, &mut names));
        names.retain(|name| {
            *name != template::ID && self.attributes.contains_key(*name) && !self.is_secret(name)
        });
        names
    }

    /// The values among `attributes` that say where objects are, as opposed to what they hold.
    pub fn parameters_in(&self, attributes: &Attributes) -> Attributes {
        let used = self.call_parameters(false);
        let is_own_id =
            |name: &str| self.form == Form::Collection && !self.parents(attributes).contains(&name);
        let is_parameter =
            |name: &str| used.contains(&name) || (self.is_identifying(name) && !is_own_id(name));
        (attributes.iter())
            .filter(|(name, value)| !value.is_null() && is_parameter(name))
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect()
    }

    /// The id that the attributes choose for an object of a collection.
    pub fn chosen_id(&self, attributes: &Attributes) -> Option<String> {
        if let Some(parts) = self.id_template() {
            let value = |name: &str| {
                let value =
                    json::given(attributes, name).or(self.attribute(name).default.as_deref());
                Some((name.to_owned(), value?.clone()))
            };
            return template::render_text(
                parts,
                &template::names(parts).filter_map(value).collect(),
            );
        }
        let named = self
            .resolve(self.id_field())
            .and_then(|name| json::given(attributes, name));
        named
            .or_else(|| json::given(attributes, template::ID))
            .and_then(json::text)
    }
}

impl TypeRef {
    /// The address of the object that these attributes describe. A collection also needs the `id`.
    pub fn address(&self, attributes: &Attributes, id: Option<String>) -> Option<Address> {
        let parameters = self.parameters_in(attributes);
        let id = match self.form {
            Form::Collection => id?,
            Form::Singleton | Form::Link => {
                let tail = self.tail(&parameters, None)?;
                if tail.is_empty() {
                    self.type_name.clone()
                } else {
                    tail
                }
            }
        };
        Some(Address { id, parameters })
    }

    /// What follows `service/type/` in an import id.
    pub fn import_tail(&self, address: &Address) -> String {
        match self.form {
            Form::Collection => self
                .tail(&address.parameters, Some(&address.id))
                .unwrap_or_else(|| address.id.clone()),
            Form::Singleton | Form::Link => address.id.clone(),
        }
    }

    pub fn import_id(&self, address: &Address) -> String {
        format!("{self}/{}", self.import_tail(address))
    }

    fn tail(&self, parameters: &Attributes, id: Option<&str>) -> Option<String> {
        let (path, when) = self.shape_for(parameters)?;
        let keys = self
            .keys_of(path)
            .into_iter()
            .map(|name| parameters.get(name).and_then(json::text));
        let mut segments: Vec<String> = keys.collect::<Option<_>>()?;
        segments.extend(id.map(String::from));
        // Only the last segment may hold a slash as it is.
        for segment in segments.iter_mut().rev().skip(1) {
            *segment = segment.replace('%', "%25").replace('/', "%2F");
        }
        segments.extend(conditions(when));
        Some(segments.join("/"))
    }

    /// Every address that the tail of an import id can mean. A link's shapes may share one written form.
    pub fn addresses_in(&self, tail: &str) -> Result<Vec<Address>, String> {
        let found: Vec<Address> = self
            .shapes()
            .filter_map(|(path, when)| self.address_in(tail, path, when))
            .collect();
        if found.is_empty() {
            return Err(format!(
                "{tail:?} does not name a {self}. Write {}.",
                self.import_forms().join(" or ")
            ));
        }
        Ok(found)
    }

    fn address_in(&self, tail: &str, path: &str, when: Option<&Attributes>) -> Option<Address> {
        let suffix: String = conditions(when)
            .map(|condition| format!("/{condition}"))
            .collect();
        let tail = tail.strip_suffix(&suffix)?;
        let keys = self.keys_of(path);
        let count = keys.len() + usize::from(self.form == Form::Collection);
        if count == 0 {
            return (tail.is_empty() || tail == self.type_name)
                .then(|| self.address(&Attributes::new(), None))?;
        }
        let mut segments: Vec<String> = tail.splitn(count, '/').map(String::from).collect();
        let has_stray_condition = !self.variants.is_empty()
            && segments.iter().any(|segment| segment.contains(['/', '=']));
        if segments.len() != count || segments.iter().any(String::is_empty) || has_stray_condition {
            return None;
        }
        for segment in segments.iter_mut().rev().skip(1) {
            *segment = percent_decode_str(segment).decode_utf8_lossy().into_owned();
        }
        let id = segments.get(keys.len()).cloned();
        let mut values = when.cloned().unwrap_or_default();
        values.extend(
            keys.into_iter()
                .map(String::from)
                .zip(segments.into_iter().map(Value::String)),
        );
        self.address(&values, id)
    }

    /// How to write an import id, for people.
    pub fn import_forms(&self) -> Vec<String> {
        let id = (self.form == Form::Collection).then(|| {
            if self.name_attribute().is_some() {
                "ID_OR_NAME"
            } else {
                "ID"
            }
        });
        (self.shapes())
            .map(|(path, when)| {
                let keys = self
                    .keys_of(path)
                    .into_iter()
                    .chain(id)
                    .map(str::to_uppercase);
                std::iter::once(self.to_string())
                    .chain(keys)
                    .chain(conditions(when))
                    .collect::<Vec<_>>()
                    .join("/")
            })
            .collect()
    }
}

fn conditions(when: Option<&Attributes>) -> impl Iterator<Item = String> {
    (when.into_iter().flatten())
        .filter(|(_, value)| **value != Value::Bool(false))
        .filter_map(|(name, value)| Some(format!("{name}={}", json::text(value)?)))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    fn type_ref(name: &str) -> TypeRef {
        Catalog::default().qualified(name).unwrap()
    }

    #[test]
    fn an_import_id_may_name_a_region_and_hold_slashes_and_colons() {
        let parsed = ImportId::parse("RegionTwo:object_store/object/logs/a:b/c").unwrap();
        assert_eq!(
            parsed,
            ImportId {
                region: Some("RegionTwo"),
                service: "object_store",
                type_name: "object",
                rest: "logs/a:b/c"
            }
        );
        assert_eq!(
            ImportId::parse("object_store/container/logs ")
                .unwrap()
                .rest,
            "logs "
        );
        assert!(ImportId::parse("1234").is_err());
    }

    #[test]
    fn parents_come_before_the_id_and_survive_being_written() {
        let recordset = type_ref("dns/recordset");
        let attributes = serde_json::from_value(json!({"zone_id": "a/%b", "ttl": 1})).unwrap();
        let address = recordset.address(&attributes, Some("x/y".into())).unwrap();
        assert_eq!(recordset.import_id(&address), "dns/recordset/a%2F%25b/x/y");
        assert_eq!(recordset.addresses_in("a%2F%25b/x/y").unwrap(), [address]);
        assert!(
            recordset
                .addresses_in("only")
                .unwrap_err()
                .contains("dns/recordset/ZONE_ID/ID_OR_NAME")
        );
    }

    #[test]
    fn a_link_takes_the_shape_of_exactly_what_is_given() {
        let assignment = type_ref("identity/role_assignment");
        let path = |value| {
            assignment
                .path_for(&serde_json::from_value(value).unwrap())
                .map(String::from)
        };
        let on_domain =
            path(json!({"role_id": "r", "group_id": "g", "domain_id": "d", "user_id": null}));
        assert_eq!(
            on_domain.unwrap(),
            "/domains/{domain_id}/groups/{group_id}/roles/{role_id}"
        );
        assert!(
            path(json!({"role_id": "r", "user_id": "u", "group_id": "g", "project_id": "p"}))
                .is_err()
        );
        assert!(path(json!({"role_id": "r", "user_id": "u"})).is_err());
    }
}
