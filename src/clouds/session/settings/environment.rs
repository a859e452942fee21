//! Environment variables as sources of settings.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::layer::Layer;

/// A snapshot of the environment, so that tests can bring their own.
#[derive(Clone, Default)]
pub struct Environment(BTreeMap<String, String>);

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Environment {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(variables: I) -> Self {
        Self(
            variables
                .into_iter()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }
}

impl Environment {
    pub fn of_process() -> Self {
        let variables = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        variables.collect()
    }

    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|name, _| !names.contains(&name.as_str()));
        self
    }

    pub(in crate::clouds) fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|value| value.trim())
            .filter(|value| !value.is_empty())
    }

    pub(in crate::clouds) fn home(&self) -> Option<PathBuf> {
        self.get("HOME")
            .or(self.get("USERPROFILE"))
            .map(PathBuf::from)
    }

    /// A path as a user wrote it, with `~/` for the home folder.
    pub(in crate::clouds) fn path(&self, written: &str) -> PathBuf {
        match (written.strip_prefix("~/"), self.home()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => written.into(),
        }
    }

    /// OpenStack's variables, then Huawei's.
    pub(super) fn layers(&self) -> [Layer; 2] {
        let mut huawei = Layer::new("the HW_* variables");
        self.fill(&mut huawei, "HUAWEICLOUD_SDK_");
        self.fill(&mut huawei, "HW_");
        huawei.set("cce_domain", self.get("HW_CLOUD").unwrap_or_default());
        let has_profile = self.get("HW_PROFILE").or(self.get("HW_SHARED_CONFIG_FILE"));
        if huawei.has_any(&["access_key", "password", "token"]) || has_profile.is_some() {
            huawei.set("cce_dialect", "huawei");
        }
        let mut openstack = Layer::new("the OS_* variables");
        self.fill(&mut openstack, "OS_");
        [openstack, huawei]
    }

    fn fill(&self, layer: &mut Layer, prefix: &str) {
        for (name, value) in &self.0 {
            // In a file `cloud` is an old word for `profile`; these variables mean something else.
            if let Some(key) = name
                .strip_prefix(prefix)
                .filter(|key| !matches!(*key, "CLOUD" | "PROFILE"))
            {
                layer.set(key, value);
            }
        }
    }
}
