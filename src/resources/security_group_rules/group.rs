//! Reading a group's rules, and making and deleting some.

use anyhow::{Context as _, Result};
use futures::future::join_all;
use serde_json::{Value as Json, json};

use super::arguments::{GROUP_ID, RULES, group_type, rule_type};
use super::rule::{GroupRule, lacking};
use crate::catalog::{Address, Attributes, TypeRef, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Fate};
use crate::http::Deadline;
use crate::plugin::{Diagnostic, HandlerContext, Value};
use crate::reconcile::{Declared, PrivateState, Record, View};
use crate::resources::lifecycle::{self, Context};
use crate::resources::timeouts::TimeoutKind;

/// The key of the private state that has each rule's id and traffic, as last read.
const RULE_IDS: &str = "rule_ids";

/// As many as the CLIs run at once by default.
const PARALLEL_DELETES: usize = 10;

/// A group as the cloud has it.
pub struct Group<'a> {
    context: Context<'a>,
    pub id: String,
    pub rule_type: TypeRef,
    pub rules: Vec<GroupRule>,
    pub region: Option<String>,
    record: Record,
}

/// The ids of the rules that the last read found with this one's traffic.
pub fn ids_of<'a>(private: &'a Json, rule: &'a GroupRule) -> impl Iterator<Item = &'a str> {
    let ids = private[RULE_IDS].as_object().into_iter().flatten();
    ids.filter(|(_, traffic)| traffic.as_str() == rule.traffic.as_deref())
        .map(|(id, _)| id.as_str())
}

impl<'a> Group<'a> {
    /// The group that a plan or a state names. `None` if it is gone.
    pub async fn read(
        call: &'a HandlerContext<Clouds>,
        settings: &'a Value,
        private: &Json,
    ) -> Result<Option<Self>> {
        let context = Context {
            call,
            settings,
            path_of: |_| RULES.into(),
        };
        let id = settings.get(GROUP_ID).as_str().unwrap_or_default();
        let private = (!private.is_null()).then(|| PrivateState::from_json(private));
        let declared = Declared::new(&group_type()?, []);
        let record = Record::stored(id.into(), declared, View::default(), private.transpose()?);
        // The group's own read has every rule. A list of rules may leave out those that an administrator made.
        let Some(stored) = lifecycle::read(context, record).await? else {
            return Ok(None);
        };
        let rule_type = rule_type()?;
        let shown = json::given(&stored.object, "security_group_rules")
            .with_context(|| format!("the cloud does not show the rules of the group {id}"))?;
        let rules = (json::elements(shown).iter())
            .filter_map(|rule| rule_type.named_item(rule.clone()))
            .map(|rule| GroupRule::shown(&rule_type, &rule));
        Ok(Some(Self {
            context,
            id: id.into(),
            rules: rules.collect(),
            rule_type,
            region: stored.region,
            record: stored.record,
        }))
    }

    /// Like [`Self::read`], for a group that has to be there.
    pub async fn read_existing(
        call: &'a HandlerContext<Clouds>,
        settings: &'a Value,
        private: &Json,
    ) -> Result<Self> {
        Self::read(call, settings, private).await?.ok_or_else(|| {
            let detail = format!(
                "No security group has the id {}. Check the id, the project and the region.",
                settings.get(GROUP_ID).to_json()
            );
            let missing = Diagnostic::error("No such security group", detail);
            missing.at(GROUP_ID).into()
        })
    }

    pub fn private_state(&self) -> Json {
        let ids = self.rules.iter().map(|rule| (&rule.id, &rule.traffic));
        let ids = Json::from_iter(ids.map(|(id, traffic)| (id.clone(), traffic.clone())));
        (self.record.private_state()).to_json_with(&json!({RULE_IDS: ids}))
    }

    pub async fn api(&self) -> Result<Api<'a>> {
        let engine = &self.context.call.context.openstack;
        let region = lifecycle::region_in(self.context.settings);
        let connecting = engine.api(&self.rule_type, region, None);
        Ok(self.context.until_cancelled().run(connecting).await??)
    }

    pub fn deadline(&self, operation: TimeoutKind) -> Deadline {
        self.context.deadline(&self.rule_type, operation)
    }

    /// Makes the `wanted` rules that it lacks, and keeps this run's deletes away from the others.
    /// After a failure, it deletes what it has made.
    pub async fn add(&mut self, wanted: &[GroupRule], deadline: &Deadline) -> Result<()> {
        let api = &self.api().await?;
        let nothing = Attributes::new();
        for rule in std::mem::take(&mut self.rules) {
            let mut fate = deadline.run(api.lock_fate(&Address::of(&rule.id))).await?;
            if fate.get(&nothing) == Some(Fate::Deleted) {
                continue;
            }
            if rule.is_among(wanted) {
                fate.set(&nothing, Fate::Taken);
            }
            self.rules.push(rule);
        }

        // Creates that run at once share a request.
        let group_id = &self.id;
        let creates = lacking(wanted, &self.rules).into_iter().map(|rule| {
            let rule = rule.clone();
            async move {
                let mut values = rule.values.clone();
                values.insert(GROUP_ID.into(), group_id.as_str().into());
                let created = api.create(&values, deadline).await;
                let created =
                    created.with_context(|| format!("cannot make the rule {}", rule.label()))?;
                let id = created.address.id;
                anyhow::Ok(GroupRule { id, ..rule })
            }
        });
        let (mut made, mut failure) = (Vec::new(), None);
        for outcome in join_all(Vec::from_iter(creates)).await {
            match outcome {
                Ok(rule) => made.push(rule),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        let Some(failure) = failure else {
            self.rules.extend(made);
            return Ok(());
        };
        let undone = delete_all(api, &made, &Deadline::for_cleanup()).await;
        Err(failure.context(match undone {
            Ok(()) => format!("the group {group_id} keeps the rules that it had"),
            Err(error) => format!(
                "the group {group_id} keeps the rules that it had, and some new ones too ({error:#})"
            ),
        }))
    }

    /// Deletes the rules that are `unwanted`, unless another resource has made or taken them in this run.
    pub async fn remove(
        &mut self,
        unwanted: impl Fn(&GroupRule) -> bool,
        deadline: &Deadline,
    ) -> Result<()> {
        let api = self.api().await?;
        let nothing = Attributes::new();
        let mut doomed: Vec<GroupRule> = self.rules.clone();
        let engine = &self.context.call.context.openstack;
        doomed.retain(|rule| unwanted(rule) && !engine.has_made(&self.rule_type, &rule.id));
        let mut fates = Vec::new();
        // One order for all, so that two resources cannot wait for each other.
        doomed.sort_by(|left, right| left.id.cmp(&right.id));
        for rule in std::mem::take(&mut doomed) {
            let fate = deadline.run(api.lock_fate(&Address::of(&rule.id))).await?;
            if fate.get(&nothing) != Some(Fate::Taken) {
                fates.push(fate);
                doomed.push(rule);
            }
        }
        let deleted = delete_all(&api, &doomed, deadline).await;
        for mut fate in fates {
            match deleted {
                Ok(()) => fate.set(&nothing, Fate::Deleted),
                Err(_) => fate.set(&nothing, Fate::NotDeleted),
            }
        }
        deleted?;
        (self.rules).retain(|rule| doomed.iter().all(|gone| gone.id != rule.id));
        Ok(())
    }
}

async fn delete_all(api: &Api<'_>, rules: &[GroupRule], deadline: &Deadline) -> Result<()> {
    for some in rules.chunks(PARALLEL_DELETES) {
        let deletes = Vec::from_iter(some.iter().map(|rule| delete(api, rule, deadline)));
        join_all(deletes)
            .await
            .into_iter()
            .collect::<Result<()>>()?;
    }
    Ok(())
}

async fn delete(api: &Api<'_>, rule: &GroupRule, deadline: &Deadline) -> Result<()> {
    let address = Address::of(&rule.id);
    let deleted = api.delete(&address, &rule.values, true, deadline).await;
    deleted.with_context(|| format!("cannot delete the rule {} {}", rule.id, rule.label()))
}
