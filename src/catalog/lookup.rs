//! Finding a type by its names, in the built-in files and the user's.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::embedded::SERVICES;
use super::{Microversion, ResourceType, Service, suggest};

/// Each built-in file is parsed when its service is first used.
static PARSED: [OnceLock<Result<Arc<Service>, String>>; SERVICES.len()] =
    [const { OnceLock::new() }; SERVICES.len()];

/// A file named by `catalog_files`.
pub struct UserFile {
    /// Its path, for errors.
    pub name: String,
    /// Its YAML or JSON.
    pub text: String,
}

/// The default is the built-in types alone.
#[derive(Debug, Default)]
pub struct Catalog {
    /// The services that the user has added or added to, by name.
    from_user: BTreeMap<String, Arc<Service>>,
    /// Some of the user's files are not known yet.
    pub lacks_files: bool,
}

/// A type together with its service and name.
#[derive(Debug, Clone)]
pub struct TypeRef {
    /// The service that has the type.
    pub service: Arc<Service>,
    /// Its name in that service, never an alias.
    pub type_name: String,
    /// Its description, which a `TypeRef` dereferences to.
    entry: Arc<ResourceType>,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum LookupError {
    #[error("There is no service {given:?}. {hint}")]
    Service { given: String, hint: String },
    #[error("The service {service} has no type {given:?}. {hint}")]
    Type {
        service: String,
        given: String,
        hint: String,
    },
    #[error("The catalogue file {file} cannot be used: {problem}")]
    Malformed { file: String, problem: String },
}

impl Catalog {
    pub fn with_files(files: impl IntoIterator<Item = UserFile>) -> Result<Self, LookupError> {
        let mut catalog = Self::default();
        for file in files {
            let malformed = |problem| LookupError::Malformed {
                file: file.name.clone(),
                problem,
            };
            let mut service = Service::parse(&file.text).map_err(malformed)?;
            if let Ok(known) = catalog.service(&service.name) {
                let added = std::mem::replace(&mut service, (*known).clone());
                service.extend(added);
            }
            if service.endpoint.is_none() {
                return Err(malformed(format!(
                    "{} is a new service, so it needs an `endpoint`",
                    service.name
                )));
            }
            catalog
                .from_user
                .insert(service.name.clone(), Arc::new(service));
        }
        Ok(catalog)
    }

    /// Sorted.
    pub fn service_names(&self) -> Vec<&str> {
        let built_in = SERVICES.iter().map(|file| file.name);
        let mut names: Vec<&str> = built_in
            .chain(self.from_user.keys().map(String::as_str))
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub fn service(&self, given: &str) -> Result<Arc<Service>, LookupError> {
        let wanted = normalised(given);
        let mut from_user = self.from_user.values();
        if let Some(service) =
            from_user.find(|service| is_called(&wanted, &service.name, &service.aliases))
        {
            return Ok(service.clone());
        }
        let mut built_in = SERVICES.iter().zip(&PARSED);
        let Some((file, parsed)) =
            built_in.find(|(file, _)| is_called(&wanted, file.name, file.aliases))
        else {
            let aliases = SERVICES
                .iter()
                .flat_map(|file| file.aliases.iter().copied());
            let hint =
                match suggest::closest(given, self.service_names().into_iter().chain(aliases)) {
                    Some(name) => format!("Did you mean {name:?}?"),
                    None => format!("The services are: {}.", self.service_names().join(", ")),
                };
            return Err(LookupError::Service {
                given: given.into(),
                hint: self.with_caveat(hint),
            });
        };
        let parse = || {
            serde_json::from_str(file.text)
                .map(Arc::new)
                .map_err(|error| error.to_string())
        };
        parsed
            .get_or_init(parse)
            .clone()
            .map_err(|problem| LookupError::Malformed {
                file: file.name.into(),
                problem,
            })
    }

    pub fn type_ref(&self, service: &str, given: &str) -> Result<TypeRef, LookupError> {
        let service = self.service(service)?;
        let wanted = normalised(given);
        let found = (service.types.get_key_value(&wanted)).or_else(|| {
            service
                .types
                .iter()
                .find(|(name, entry)| is_called(&wanted, name, &entry.aliases))
        });
        if let Some((name, entry)) = found {
            return Ok(TypeRef {
                type_name: name.clone(),
                entry: entry.clone(),
                service: service.clone(),
            });
        }
        let names = (service.types.iter())
            .flat_map(|(name, entry)| std::iter::once(name).chain(&entry.aliases))
            .map(String::as_str);
        let hint = match suggest::closest(given, names) {
            Some(name) => format!("Did you mean {name:?}?"),
            None => format!(
                "`terraform-provider-polystack types {}` lists its types.",
                service.name
            ),
        };
        Err(LookupError::Type {
            service: service.name.clone(),
            given: given.into(),
            hint: self.with_caveat(hint),
        })
    }

    fn with_caveat(&self, hint: String) -> String {
        if self.lacks_files {
            format!(
                "{hint} If it is in one of `catalog_files`, that path must be known when planning."
            )
        } else {
            hint
        }
    }

    /// Whether the entry is the provider's own, and not from one of the user's files.
    pub fn is_built_in(type_: &TypeRef) -> bool {
        let built_in = Self::default().type_ref(&type_.service.name, &type_.type_name);
        built_in.is_ok_and(|built_in| Arc::ptr_eq(&built_in.entry, &type_.entry))
    }

    /// Looks up `service/type`.
    pub fn qualified(&self, name: &str) -> Result<TypeRef, LookupError> {
        let (service, type_name) = name.split_once('/').unwrap_or((name, ""));
        self.type_ref(service, type_name)
    }

    /// Every type of a service, sorted by name.
    pub fn types_of(&self, service: &str) -> Result<Vec<TypeRef>, LookupError> {
        let service = self.service(service)?;
        service
            .types
            .keys()
            .map(|name| self.type_ref(&service.name, name))
            .collect()
    }
}

fn normalised(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

fn is_called(wanted: &str, name: &str, aliases: &[impl AsRef<str>]) -> bool {
    normalised(name) == wanted
        || aliases
            .iter()
            .any(|alias| normalised(alias.as_ref()) == wanted)
}

impl TypeRef {
    /// The type as a cloud at this microversion has it.
    pub fn at(&self, version: Option<Microversion>) -> Self {
        let entry = self
            .older_form(version)
            .map_or_else(|| self.entry.clone(), Arc::new);
        Self {
            entry,
            ..self.clone()
        }
    }
}

impl Deref for TypeRef {
    type Target = ResourceType;

    fn deref(&self) -> &ResourceType {
        &self.entry
    }
}

impl PartialEq for TypeRef {
    fn eq(&self, other: &Self) -> bool {
        self.service.name == other.service.name && self.type_name == other.type_name
    }
}

impl fmt::Display for TypeRef {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.service.name, self.type_name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(text: &str) -> Result<Catalog, LookupError> {
        Catalog::with_files([UserFile {
            name: "own.yaml".into(),
            text: text.into(),
        }])
    }

    #[test]
    fn every_built_in_file_parses_and_every_reference_leads_to_a_type() {
        let catalog = Catalog::default();
        for service in catalog.service_names() {
            for type_ in catalog.types_of(service).unwrap() {
                let nested = type_
                    .attributes
                    .values()
                    .flat_map(|attribute| attribute.fields.values());
                for reference in type_
                    .attributes
                    .values()
                    .chain(nested)
                    .flat_map(|attribute| &attribute.reference)
                {
                    assert!(catalog.qualified(reference).is_ok(), "{type_}: {reference}");
                }
            }
        }
    }

    #[test]
    fn aliases_lead_to_one_type_and_slips_get_a_suggestion() {
        let catalog = Catalog::default();
        assert_eq!(
            catalog.type_ref("network", "floating_ip").unwrap(),
            catalog.type_ref("Network", "ip").unwrap()
        );
        let message = |service, name| catalog.type_ref(service, name).unwrap_err().to_string();
        assert!(message("netwrok", "port").contains("Did you mean \"network\""));
        assert!(message("network", "subnets").contains("Did you mean \"subnet\""));
    }

    #[test]
    fn a_file_saved_on_windows_adds_to_a_built_in_service() {
        let catalog = with(
            "\u{feff}service: network\r\n\r\ntypes:\r\n  gadget: {path: '/a/{a_id}/gadgets'}\r\n",
        )
        .unwrap();
        assert!(
            catalog
                .type_ref("network", "gadget")
                .unwrap()
                .is_create_only("a_id")
        );
        assert!(catalog.type_ref("network", "port").is_ok());
    }

    #[test]
    fn a_malformed_file_is_named_with_its_line() {
        for entry in [
            "{path: /b, colour: red}",
            "{path: b}",
            "{path: /b, unique: [name]}",
        ] {
            let message = with(&format!(
                "service: network\ntypes:\n  a: {{path: /a}}\n  b: {entry}\n"
            ))
            .unwrap_err()
            .to_string();
            assert!(
                message.contains("own.yaml") && message.contains("line 4"),
                "{message}"
            );
        }
    }
}
