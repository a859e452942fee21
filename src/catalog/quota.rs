//! Which quotas a service reports, and how much of them an object takes.

use serde::Deserialize;

use super::{Attributes, Conditions, json, template};

/// Where the object of a type that reports quotas has one of them, as dotted paths.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuotaFields {
    pub limit: String,
    pub used: String,
}

/// One quota of one project.
#[derive(Debug, Clone, Copy)]
pub struct QuotaUsage {
    /// `None` if there is no limit.
    pub limit: Option<u64>,
    pub used: u64,
}

impl QuotaFields {
    /// `None` if the cloud does not report this quota.
    pub fn usage_in(&self, report: &Attributes) -> Option<QuotaUsage> {
        let number = |path: &str| json::field(report, path)?.as_i64();
        Some(QuotaUsage {
            limit: number(&self.limit)?.try_into().ok(),
            used: number(&self.used)?.try_into().ok()?,
        })
    }
}

/// What each object of a type takes of one quota.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuotaUse {
    /// The `service/type` that reports the quota.
    pub of: String,
    /// Its name in that type's `quotas`.
    pub name: String,
    /// The dotted path of the number that it takes. Without one, it takes 1.
    pub amount: Option<String>,
    /// `amount` is an attribute of the object that this attribute refers to.
    pub from: Option<String>,
    /// It takes that for each `item` of this list.
    pub for_each: Option<String>,
    #[serde(default)]
    pub when: Conditions,
}

impl QuotaUse {
    /// What an object with these values takes at least. With `from`, they are those of the referred object.
    pub fn taken_by(&self, values: &Attributes) -> u64 {
        let Some(list) = &self.for_each else {
            return self.taken_once(values);
        };
        let items = json::given(values, list).map_or(&[][..], json::elements);
        let of_item = |item: &serde_json::Value| {
            let mut values = values.clone();
            values.insert(template::ITEM.into(), item.clone());
            self.taken_once(&values)
        };
        let taken = items.iter().filter(|item| item.is_object()).map(of_item);
        taken.fold(0, u64::saturating_add)
    }

    fn taken_once(&self, values: &Attributes) -> u64 {
        let number = |path: &str| json::text(json::field(values, path)?)?.parse::<u64>().ok();
        match &self.amount {
            _ if !self.when.hold(values, values) => 0,
            Some(path) => number(path).unwrap_or(0),
            None => 1,
        }
    }
}
