//! One object's random history, with the promises checked at every step.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::Value as Json;

use super::module::Module;
use super::service::{
    CREATE_ONLY, DECLINED_MTU, FOR_ADMINISTRATORS, METADATA_KEYS, SETTABLE, THING, Thing,
    any_value, stored,
};
use crate::catalog::{Address, Attributes, json};
use crate::reconcile::{
    Decision, Decisions, Declared, Ending, Finding, PlannedAction, PrivateState, Reason, Record,
    Secrecy, Update, Written, unknown_after,
};

/// How often each case was reached.
pub type Counts = BTreeMap<&'static str, u32>;

pub struct Run<'a> {
    seed: u64,
    random: Rng,
    counts: &'a mut Counts,
    module: Module,
    /// The create-only values that the user had written when the plan last needed no replacement.
    accepted: Attributes,
    thing: Thing,
    record: Record,
    is_member: bool,
    history: Vec<String>,
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let recent = &self.history[self.history.len().saturating_sub(16)..];
            let (thing, private) = (
                Json::from(self.thing.fields.clone()),
                self.record.private.to_json(),
            );
            eprintln!(
                "seed {}:\n{}\n{thing}\n{private}",
                self.seed,
                recent.join("\n")
            );
        }
    }
}

impl<'a> Run<'a> {
    pub fn new(seed: u64, counts: &'a mut Counts) -> Self {
        let mut run = Self {
            seed,
            random: Rng::with_seed(seed),
            counts,
            module: Module::default(),
            accepted: Attributes::new(),
            thing: Thing::create(&Attributes::new()),
            record: Record::imported(&THING, address()),
            is_member: false,
            history: Vec::new(),
        };
        (0..10).for_each(|_| run.module.edit(&mut run.random));
        run.create();
        run
    }

    pub fn step(&mut self) {
        self.is_member = self.random.u8(..4) == 0;
        if self.random.u8(..12) == 0 && !self.thing.is_between_steps() {
            self.import();
        }
        (0..self.random.u8(..3)).for_each(|_| self.change_outside());
        (0..self.random.u8(..3)).for_each(|_| self.module.edit(&mut self.random));
        self.history.push(format!(
            "member: {}, module: {}, ignored: {:?}",
            self.is_member,
            Json::from(self.module.attributes.clone()),
            self.module.ignored
        ));
        self.refresh();

        let wanted = self.module.declared(Some(&self.record));
        let decisions = Decisions::between(&wanted, &self.record);
        self.history.push(format!(
            "state {}\n{decisions:?}",
            Json::from(self.record.declared.values(Secrecy::STORED))
        ));
        let replaced = decisions.names(Decision::replaces);
        for name in &replaced {
            assert_ne!(
                wanted.values(Secrecy::STORED).get(*name),
                self.accepted.get(*name),
                "{name} replaces with no edit"
            );
        }
        if !replaced.is_empty() {
            self.count("replace");
            return self.create();
        }
        if !decisions
            .names(|decision| decision.reason == Reason::CreateOnlyDrift)
            .is_empty()
        {
            self.count("create-only drift");
        }
        self.check_first_plan(&wanted, &decisions);
        if !(decisions.are_no_change() && self.record.is_unedited_import()) {
            self.apply(&wanted, &decisions);
        }
        self.accepted = wanted.values(Secrecy::STORED);
    }

    fn count(&mut self, case: &'static str) {
        self.history.push(case.into());
        *self.counts.entry(case).or_default() += 1;
    }

    fn reply(&self) -> Attributes {
        self.thing.reply(self.is_member)
    }

    fn create(&mut self) {
        let wanted = self.module.declared(None);
        let values = wanted.values(Secrecy::ALL);
        self.thing = Thing::create(&values);
        self.record = Record::new(address(), &wanted);
        self.accepted = wanted.values(Secrecy::STORED);
        self.record
            .absorb(&self.reply(), Some(&Written::by_create(values, true)));
        self.check_converged();
    }

    /// The user writes a module for the object as it is.
    fn import(&mut self) {
        self.count("import");
        self.record = Record::imported(&THING, address());
        self.refresh();
        for name in CREATE_ONLY {
            self.module
                .attributes
                .insert(name.into(), self.thing.fields[name].clone());
        }
        self.accepted = self.module.attributes.clone();
    }

    fn change_outside(&mut self) {
        let name = self.random.choice(SETTABLE).unwrap();
        let value = any_value(&mut self.random, name);
        self.history.push(format!("outside: {name} = {value}"));
        self.thing.set(name, &value);
    }

    /// Also passes the private state through its stored form, and looks for secrets where anyone can read.
    fn refresh(&mut self) {
        self.record.absorb(&self.reply(), None);
        let stored = self.record.private.to_json();
        assert_eq!(
            PrivateState::from_json(&stored).unwrap(),
            self.record.private
        );
        let mut readable = stored.to_string();
        if self
            .record
            .private
            .hidden
            .contains(&vec!["note".to_owned()])
        {
            readable += &Json::from(self.record.view.resource.clone()).to_string();
        }
        assert!(!readable.contains("top-secret"), "{readable}");
    }

    /// A plan made while a value was unknown must have allowed for all that the final one does.
    fn check_first_plan(&mut self, wanted: &Declared, decisions: &Decisions) {
        let mut first = wanted.clone();
        let position = self.random.usize(..first.keys.len());
        let key = &mut first.keys[position];
        if CREATE_ONLY.contains(&key.name.as_str()) {
            return;
        }
        (key.value, key.is_known) = (Json::Null, false);
        self.count("unknown");
        let first_decisions = Decisions::between(&first, &self.record);
        for name in decisions.names(Decision::needs_request) {
            assert!(
                first_decisions
                    .of(name)
                    .is_some_and(Decision::needs_request),
                "{name}"
            );
        }
        let unknown = unknown_after(wanted, &self.record, decisions);
        assert!(unknown.is_subset(&unknown_after(&first, &self.record, &first_decisions)));
    }

    fn apply(&mut self, wanted: &Declared, decisions: &Decisions) {
        let prior = self.record.clone();
        let update = Update::new(wanted, &prior);
        if !update.needs_request() {
            self.record = update.without_request();
            return self.check_converged();
        }
        let is_disturbed = self.random.u8(..4) == 0;
        if is_disturbed {
            self.change_outside();
        }
        let before = self.thing.clone();
        let request = update.request(self.reply());
        self.history.push(format!("sends {:?}", request.changes));
        if request
            .changes
            .keys()
            .any(|name| wanted.is_create_only(name))
        {
            return self.count("refused before any write");
        }
        if before.is_between_steps() && request.changes.contains_key("flavor") {
            self.count("resumed");
        }

        let taken = if self.random.u8(..4) == 0 {
            self.random.usize(..=request.changes.len())
        } else {
            usize::MAX
        };
        let mut written = Vec::new();
        for (name, change) in request.changes.iter().take(taken) {
            self.thing.update(name, change);
            written.push(name.clone());
        }
        let is_interrupted = taken != usize::MAX;
        if is_interrupted && written.contains(&"flavor".to_owned()) {
            self.thing.fields["status"] = "VERIFY".into();
        }
        self.check_only_the_plan_was_written(wanted, &prior, &before);

        let mut object = self.reply();
        let is_settled = is_interrupted || self.random.u8(..5) != 0;
        if !is_settled {
            self.count("not waited for");
            object = request.before.clone();
            object["status"] = "UPDATING".into();
        }
        let ending = match is_interrupted {
            true => Ending::Failed {
                written: &written,
                object: self.random.bool().then_some(&object),
            },
            false => Ending::Succeeded {
                object: &object,
                is_settled,
            },
        };
        let findings;
        (self.record, findings) = update.finish(&request, &ending);
        if is_interrupted {
            return self.count("interrupted");
        }
        if request
            .changes
            .get("mtu")
            .is_some_and(|mtu| *mtu == DECLINED_MTU)
        {
            return self.check_declined(&findings, is_settled);
        }
        assert!(
            !findings
                .iter()
                .any(|finding| matches!(finding, Finding::NotDone(_))),
            "{findings:?}"
        );
        self.count("update");
        if is_disturbed {
            // The first read after an update that was not waited for cannot tell whose change it sees.
            return self.refresh();
        }
        self.check_converged();
        self.check_undone(wanted, &prior);
        let unknown = unknown_after(wanted, &prior, decisions);
        for (name, value) in prior
            .view
            .resource
            .iter()
            .filter(|(name, _)| !unknown.contains(*name))
        {
            assert_eq!(
                self.record.view.resource.get(name),
                Some(value),
                "{name} was planned as known"
            );
        }
    }

    fn check_only_the_plan_was_written(
        &mut self,
        wanted: &Declared,
        prior: &Record,
        before: &Thing,
    ) {
        let (planned, state) = (
            wanted.values(Secrecy::STORED),
            prior.declared.values(Secrecy::STORED),
        );
        let keys = METADATA_KEYS.map(|key| format!("metadata.{key}"));
        let whole = SETTABLE.into_iter().filter(|name| *name != "metadata");
        for path in whole.chain(keys.iter().map(String::as_str)) {
            let name = path.split('.').next().unwrap();
            // A null for a map shows as the removal of all of it.
            let is_cleared = planned.get(name).is_some_and(Json::is_null)
                && state.get(name) != planned.get(name);
            let is_resumed = prior.private.memory(name).is_unfinished;
            let is_in_plan = planned.contains_key(name)
                && (is_cleared
                    || is_resumed
                    || json::field(&planned, path) != json::field(&state, path));
            let (was, is) = (
                json::field(&before.fields, path),
                json::field(&self.thing.fields, path),
            );
            assert!(
                is_in_plan || was == is,
                "{path} went from {was:?} to {is:?}, which the plan did not show"
            );
        }
        if wanted.write_only_version == prior.declared.write_only_version {
            assert_eq!(
                self.thing.fields.get("password"),
                before.fields.get("password")
            );
        }
        if !self.module.heeded(prior).is_empty() {
            self.count("ignored");
        }
    }

    /// A deleted line leaves what a create without it gives, unless someone else had a hand in the value.
    fn check_undone(&mut self, wanted: &Declared, prior: &Record) {
        let sibling = Thing::create(&Attributes::new());
        for name in ["description", "level", "tags"] {
            let was_ours = prior
                .applied_keys()
                .iter()
                .any(|key| key.name == name && !key.is_unset());
            let was_shown = !(self.is_member && FOR_ADMINISTRATORS.contains(&name));
            if was_ours
                && was_shown
                && wanted.removed.contains_key(name)
                && !prior.has_drifted(name)
            {
                self.count("undone");
                assert_eq!(self.thing.fields[name], sibling.fields[name], "{name}");
            }
        }
    }

    fn check_declined(&mut self, findings: &[Finding], is_settled: bool) {
        self.count("declined");
        assert_eq!(
            findings.contains(&Finding::NotDone("mtu".into())),
            is_settled
        );
        self.refresh();
        self.module.ignored.remove("mtu");
        let decisions = Decisions::between(&self.module.declared(Some(&self.record)), &self.record);
        assert_eq!(
            decisions.of("mtu").map(|decision| decision.action),
            Some(PlannedAction::Write),
            "the next plan still shows it"
        );
        self.module.attributes.remove("mtu");
    }

    /// The next plan is empty, and rightly so.
    fn check_converged(&mut self) {
        self.refresh();
        let wanted = self.module.declared(Some(&self.record));
        let decisions = Decisions::between(&wanted, &self.record);
        assert!(decisions.are_no_change(), "{decisions:?}");
        for (name, value) in wanted.values(Secrecy::STORED) {
            let is_hidden = self.is_member && FOR_ADMINISTRATORS.contains(&name.as_str());
            if value.is_null() || is_hidden || CREATE_ONLY.contains(&name.as_str()) {
                continue;
            }
            let actual = &self.thing.fields[&name];
            let is_met = match (&value, name.as_str()) {
                (Json::Object(keys), _) => keys.iter().all(|(key, value)| actual[key] == *value),
                // A field that an element leaves out is not managed.
                (_, "pairs") if value[0]["mac"].is_null() => value[0]["ip"] == actual[0]["ip"],
                _ => stored(&name, &value) == *actual,
            };
            assert!(
                is_met,
                "{name} is {actual}, and the plan is empty for {value}"
            );
        }
    }
}

fn address() -> Address {
    Address {
        id: "the-id".into(),
        ..Address::default()
    }
}
