//! What a plan shows and says of a group's rules. No I/O.

use super::arguments::{GROUP_ID, ID, RULES};
use super::rule::{DESCRIPTION, GroupRule, lacking};
use crate::catalog::TypeRef;
use crate::plugin::{Diagnostic, Plan};
use crate::resources::lifecycle;

/// The key of the private state that is true from an import until the first update.
pub const IS_IMPORTED: &str = "has_imported_spelling";

pub fn plan(plan: &mut Plan<'_>, type_: &TypeRef) {
    plan.planned.set(ID, plan.config.get(GROUP_ID));
    lifecycle::plan_region_change(plan);
    if !plan.is_create() && plan.changes(GROUP_ID) {
        plan.requires_replace.push(GROUP_ID.into());
    }
    if !plan.requires_replace.is_empty() || plan.config.get(RULES).is_unknown() {
        return;
    }
    let wanted = GroupRule::all_in(type_, plan.config.get(RULES));
    let before = GroupRule::all_in(type_, plan.prior.get(RULES));
    let (new, old) = (lacking(&wanted, &before), lacking(&before, &wanted));

    // What the cloud has is right whatever the catalogue thinks.
    let mut found: Vec<Diagnostic> = new.iter().flat_map(|rule| rule.checks(type_)).collect();
    let had_egress = plan.is_create() || before.iter().any(GroupRule::may_be_egress);
    if had_egress && !wanted.iter().any(GroupRule::may_be_egress) {
        found.push(no_egress());
    }
    let description_stays = description_warning(&wanted, &before);
    // Apply plans again and must agree, though it cannot tell whether the first plan had unknowns. So another
    // spelling is recorded like any edit, and the state is kept only where an update would be noise or never end.
    let keeps_state = description_stays.is_some() || plan.private[IS_IMPORTED] == true;
    if new.is_empty() && old.is_empty() && keeps_state {
        plan.planned.set(RULES, plan.prior.get(RULES));
    }
    found.extend(description_stays);
    (plan.diagnostics).extend(found.into_iter().map(|found| found.at(RULES)));
}

fn no_egress() -> Diagnostic {
    Diagnostic::warning(
        "The group will let no traffic out",
        "`rules` has no egress rule, and the ones that the cloud gives a new group are deleted like any other. \
         A server that is in this group alone can then open no connection, not even for DNS or updates. To allow all, add \
         `{ direction = \"egress\" }` and `{ direction = \"egress\", ether_type = \"IPv6\" }`.",
    )
}

/// For the rules that stay although another description is wanted.
pub fn description_warning(wanted: &[GroupRule], present: &[GroupRule]) -> Option<Diagnostic> {
    let keeps_another = |rule: &&GroupRule| {
        let is_other =
            |old: &GroupRule| old.is_same(rule) && old.description() != rule.description();
        !rule.written.get(DESCRIPTION).is_unknown() && present.iter().any(is_other)
    };
    let rules = Vec::from_iter(wanted.iter().filter(keeps_another));
    (!rules.is_empty()).then(|| {
        let detail = format!(
            "These rules keep the description that they have:{}\n\
             Neutron can neither edit a rule nor hold two for the same traffic, so a new description would interrupt it. \
             Write the present one, or remove the rule in one apply and add it in the next.",
            one_a_line(&rules)
        );
        Diagnostic::warning("A rule's description stays", detail).at(RULES)
    })
}

/// A create's plan cannot show what the group has now.
pub fn deletion_warning(wanted: &[GroupRule], doomed: &[&GroupRule]) -> Option<Diagnostic> {
    let doubt = match wanted.iter().all(|rule| rule.traffic.is_some()) {
        true => "",
        false => ", unless they turn out to be among those that are not known yet",
    };
    (!doomed.is_empty()).then(|| {
        let detail = format!(
            "The group has rules that `rules` lacks. Apply deletes them{doubt}:{}",
            one_a_line(doomed)
        );
        Diagnostic::warning("Rules will be deleted", detail).at(RULES)
    })
}

fn one_a_line(rules: &[&GroupRule]) -> String {
    let lines = rules.iter().map(|rule| format!("\n  {}", rule.label()));
    lines.collect()
}
