//! Warning that a plan's creates and resizes together pass a quota.

use std::time::Duration;

use anyhow::Result;
use futures::future::join_all;
use tokio::time::timeout;

use super::context::{REGION, may_adopt, region_in};
use super::given::{Configured, UNKNOWN};
use crate::catalog::quota::{QuotaUsage, QuotaUse};
use crate::catalog::{Address, Attributes, TypeRef, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Engine};
use crate::plugin::{Diagnostic, Diagnostics, HandlerContext, Plan, Severity, Value};
use crate::reconcile::Record;

/// A plan that only creates works without the cloud, so it does not wait long for one that is out of reach.
const TIME_TO_SIGN_IN: Duration = Duration::from_secs(5);

/// Added to a report, since the objects of another project take nothing of its quotas.
const OWN_PROJECT: &str = "own_project_id";

/// The name that a configuration gives in place of an attribute's id.
pub type NameOf<'a> = &'a (dyn Fn(&str) -> Option<String> + Sync);

/// For the plan of any resource that changes. `prior` is `None` for a create.
pub async fn plan_quotas(
    call: &HandlerContext<Clouds>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
    prior: Option<&Record>,
    name_of: NameOf<'_>,
) -> Diagnostics {
    let type_ = &configured.declared.type_;
    // The first of a replacement's two plans has counted the difference.
    let is_counted = plan.is_replacement || (plan.is_create() && may_adopt(plan.config));
    let has_failed = (plan.diagnostics.iter()).any(|found| found.severity == Severity::Error);
    let counter = QuotaCounter::of(call, type_, plan.config);
    let Some(counter) = counter.filter(|_| !is_counted && !has_failed) else {
        return Diagnostics::new();
    };
    let before = prior.map(Record::last_known);
    let mut after = before.clone().unwrap_or_default();
    after.extend(configured.values());
    let check = |one| counter.check_change(one, before.as_ref(), &after, name_of);
    let checks = join_all(Vec::from_iter(type_.uses_quota.iter().map(check)));
    let warnings = call.cancel.run_until_cancelled(checks).await;
    warnings.into_iter().flatten().flatten().collect()
}

/// For a resource that makes `count` objects of a type whose values do not matter to its quotas.
pub async fn plan_quota_for_new(
    call: &HandlerContext<Clouds>,
    type_: &TypeRef,
    config: &Value,
    count: usize,
) -> Diagnostics {
    let mut warnings = Diagnostics::new();
    if let Some(counter) = QuotaCounter::of(call, type_, config) {
        for one in &type_.uses_quota {
            warnings.extend(counter.add(one, count as u64).await);
        }
    }
    warnings
}

struct QuotaCounter<'a> {
    engine: &'a Engine,
    type_: &'a TypeRef,
    /// The provider's own is spelt out, so that it has one sum.
    region: Option<String>,
}

impl<'a> QuotaCounter<'a> {
    fn of(call: &'a HandlerContext<Clouds>, type_: &'a TypeRef, config: &Value) -> Option<Self> {
        let (engine, region) = (&call.context.openstack, config.get(REGION));
        // An apply plans each object again, when a warning is too late.
        let is_due = engine.quotas.are_checked && !engine.has_made_any();
        (is_due && !type_.uses_quota.is_empty() && !region.is_unknown()).then_some(Self {
            engine,
            type_,
            region: (region_in(config).map(String::from)).or(call.context.session.default_region()),
        })
    }

    async fn check_change(
        &self,
        one: &QuotaUse,
        before: Option<&Attributes>,
        after: &Attributes,
        name_of: NameOf<'_>,
    ) -> Option<Diagnostic> {
        let (old, new) = match &one.from {
            Some(attribute) => {
                let id_in = |values: &Attributes| {
                    json::text(json::given(values, attribute)?).filter(|id| id != UNKNOWN)
                };
                let (old_id, new_id) = (before.map(id_in), id_in(after));
                if old_id.as_ref() == Some(&new_id) {
                    return None;
                }
                let new = match new_id {
                    Some(id) => self.referred(attribute, &id, false).await?,
                    None => self.referred(attribute, &name_of(attribute)?, true).await?,
                };
                let old = match old_id {
                    Some(id) => one.taken_by(&self.referred(attribute, &id?, false).await?),
                    None => 0,
                };
                (old, one.taken_by(&new))
            }
            None => {
                // An import does not show such a list as a server's disks.
                if let (Some(before), Some(list)) = (before, &one.for_each) {
                    json::given(before, list)?;
                }
                let old = before.map_or(0, |before| one.taken_by(before));
                (old, one.taken_by(after))
            }
        };
        let more = new.checked_sub(old).filter(|more| *more > 0)?;
        if let Some(project) = json::given(after, self.type_.project_attribute()) {
            let report = self.report(one).await?;
            report.get(OWN_PROJECT).filter(|own| *own == project)?;
        }
        self.add(one, more).await
    }

    async fn connect(&self, qualified: &str) -> Result<Api<'a>> {
        let type_ = self.engine.catalog().qualified(qualified)?;
        let connecting = self.engine.api(&type_, self.region.as_deref(), None);
        Ok(timeout(TIME_TO_SIGN_IN, connecting).await??)
    }

    /// The object that an attribute refers to by this id or name.
    async fn referred(&self, attribute: &str, word: &str, is_name: bool) -> Option<Attributes> {
        let reference = self.type_.attribute(attribute).reference.as_ref()?;
        let look_up = async {
            let api = self.connect(reference).await?;
            let id = match is_name {
                true => api.id_of(word).await?,
                false => word.to_owned(),
            };
            anyhow::Ok(api.read(&Address::of(id)).await?)
        };
        let key = format!("{reference} {:?} {word:?} {is_name}", self.region);
        self.engine.quotas.look_up_once(key, look_up).await
    }

    /// What the service reports of the signed-in project's quotas.
    async fn report(&self, one: &QuotaUse) -> Option<Attributes> {
        let key = format!("{} {:?}", one.of, self.region);
        let look_up = self.read_report(one);
        self.engine.quotas.look_up_once(key, look_up).await
    }

    async fn read_report(&self, one: &QuotaUse) -> Result<Option<Attributes>> {
        let api = self.connect(&one.of).await?;
        let mut report = api.read_own(false).await?;
        let project = api.signed_in().await?.project_id.clone();
        report.insert(OWN_PROJECT.into(), project.into());
        Ok(Some(report))
    }

    /// Warns if this is the amount with which the run passes the quota.
    async fn add(&self, one: &QuotaUse, amount: u64) -> Option<Diagnostic> {
        if amount == 0 {
            return None;
        }
        let type_ = self.engine.catalog().qualified(&one.of).ok()?;
        let report = self.report(one).await?;
        let QuotaUsage { limit, used } = type_.quotas.get(&one.name)?.usage_in(&report)?;
        let (limit, name, service) = (limit?, &one.name, &type_.service.name);
        let key = format!("{} {:?} {name}", one.of, self.region);
        let earlier = self.engine.quotas.add(key, amount);
        let (need, free) = (earlier.saturating_add(amount), limit.saturating_sub(used));
        (earlier <= free && need > free).then(|| {
            let region = self.region.as_ref().map(|region| format!(" in {region}"));
            let detail = format!(
                "This plan needs at least {need} more of the {service} quota `{name}`{}, and the project uses {used} of {limit}. \
                 The apply may fail halfway. Have the quota raised, or free some of it first.\n\
                 What the plan destroys is not counted. A replacement counts by its difference, and needs more \
                 with `create_before_destroy`.",
                region.unwrap_or_default()
            );
            Diagnostic::warning(format!("The plan passes the quota of {name}"), detail)
        })
    }
}
