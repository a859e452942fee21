//! The format of `clouds.yaml`, `secure.yaml` and `clouds-public.yaml`.
//!
//! Every setting is read as text, so that a password such as `0123` or `1e5` stays as written.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_saphyr::DuplicateKeyPolicy;

use super::layer::{Layer, plain_key, setting_named};

/// Where one of these is both inside `auth` and beside it, openstacksdk takes the one beside.
const BESIDE_WINS_IN_SDK: [&str; 10] = [
    "project_id",
    "project_name",
    "domain_id",
    "domain_name",
    "user_domain_id",
    "user_domain_name",
    "project_domain_id",
    "project_domain_name",
    "token",
    "passcode",
];

#[derive(Default, Deserialize)]
pub struct File {
    #[serde(alias = "public-clouds")]
    clouds: Option<BTreeMap<String, Option<Entry>>>,
    /// The built-in profiles whose clouds have shut down.
    #[serde(default)]
    closed: Vec<String>,
}

impl File {
    /// The error gives only a position, as the parser's own words may quote a secret.
    pub fn parse(text: &str) -> Result<Self, String> {
        let options = serde_saphyr::options! {
            duplicate_keys: DuplicateKeyPolicy::LastWins,
            // Regions named `no` or `01` stay text.
            strict_booleans: true,
            leading_zero_numbers_as_strings: true,
        };
        let file: Option<Self> = serde_saphyr::from_str_with_options(text, options).map_err(|error| {
            if error.budget_breach().is_some() {
                return "it is too large or too deeply nested".to_owned();
            }
            let place = error.location().map(|at| format!(" at line {}, column {}", at.line(), at.column()));
            format!(
                "it is not a valid clouds file{}. Use plain spaces, not tabs or non-breaking ones, remove what is not YAML (such as ``` lines), and quote a value that holds \": \" or starts with a symbol",
                place.unwrap_or_default()
            )
        })?;
        Ok(file.unwrap_or_default())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.clouds.iter().flatten().map(|(name, _)| name.as_str())
    }

    pub fn is_closed(&self, name: &str) -> bool {
        self.closed.iter().any(|closed| closed == name)
    }

    pub fn take(&mut self, name: &str) -> Option<Entry> {
        self.clouds
            .as_mut()?
            .remove(name)
            .map(Option::unwrap_or_default)
    }
}

/// One cloud or profile, with `auth` flattened into the rest.
#[derive(Default)]
pub struct Entry {
    pub settings: Layer,
    pub regions: Vec<Region>,
}

#[derive(Default, Deserialize)]
pub struct Region {
    pub name: String,
    pub values: Option<Entry>,
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cloud's settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut auth = Self::default();
        while let Some(key) = map.next_key::<String>()? {
            match plain_key(&key).as_str() {
                "auth" => auth = map.next_value::<Option<Self>>()?.unwrap_or_default(),
                "regions" => self.regions = map.next_value::<RegionNames>()?.0,
                "region_name" => self.set_regions(map.next_value::<RegionNames>()?.0),
                "auth_methods" | "interface" | "roles" => {
                    let names: Vec<_> = map
                        .next_value::<RegionNames>()?
                        .0
                        .into_iter()
                        .map(|item| item.name)
                        .collect();
                    self.settings.set(&key, &names.join(","));
                }
                _ if setting_named(&key).is_some() => {
                    let value = map.next_value::<Option<String>>()?.unwrap_or_default();
                    if value.is_empty() {
                        self.settings.blank.extend(setting_named(&key));
                    }
                    self.settings.set(&key, &value);
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let differs = |key: &&str| match (self.settings.get(key), auth.settings.get(key)) {
            (Some(beside), Some(inside)) => beside != inside,
            _ => false,
        };
        let ambiguous = BESIDE_WINS_IN_SDK.into_iter().filter(differs);
        self.settings.ambiguous = ambiguous.map(str::to_owned).collect();
        self.settings.overlay(auth.settings);
        Ok(self)
    }
}

impl Entry {
    /// `region_name` may list several regions, as `regions` does, also with commas between them.
    fn set_regions(&mut self, listed: Vec<Region>) {
        let mut regions = Vec::new();
        for Region { name, mut values } in listed {
            regions.extend(name.split(',').map(|name| Region {
                name: name.trim().to_owned(),
                values: values.take(),
            }));
        }
        match regions.first() {
            Some(first) => self.settings.set("region_name", &first.name),
            None => self.settings.blank.push("region_name".to_owned()),
        }
        if self.regions.is_empty() && regions.iter().any(|region| region.values.is_some()) {
            self.regions = regions;
        }
    }
}

/// A name, a `{name, values}` map, or a list of either.
#[derive(Default)]
struct RegionNames(Vec<Region>);

impl<'de> Deserialize<'de> for RegionNames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for RegionNames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name or a list of names")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self(vec![Region {
            name: name.to_owned(),
            values: None,
        }]))
    }

    fn visit_u64<E: serde::de::Error>(self, name: u64) -> Result<Self, E> {
        self.visit_str(&name.to_string())
    }

    fn visit_f64<E: serde::de::Error>(self, name: f64) -> Result<Self, E> {
        self.visit_str(&name.to_string())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Ok(Self(vec![Region::deserialize(
            MapAccessDeserializer::new(map),
        )?]))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Self(item)) = items.next_element()? {
            self.0.extend(item);
        }
        Ok(self)
    }
}
