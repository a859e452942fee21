//! What a planned delete or create would lose or give away, beyond what the plan itself shows. No I/O.

use super::messages;
use crate::catalog::hooks::server_disks::{self, DISKS};
use crate::catalog::{Address, TypeRef, json, secrets};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Hazard, Hazards, Intent};
use crate::plugin::{Diagnostic, Diagnostics, Path, Plan};
use crate::reconcile::{Decision, Decisions, Declared, DeclaredKey, Record, Secrecy};

const KEEP_VOLUME: &str = "To keep the volume, first set its `delete_on_termination = false` and apply that alone, which changes the server in place.";

/// Remembers the volumes that would go with the object. `is_planned` says that this plan deletes it.
pub(super) fn note_volumes(hazards: &Hazards, record: &Record, is_planned: bool) -> Vec<String> {
    let volumes = server_disks::deleted_along(record.type_(), &record.view.resource);
    for id in &volumes {
        let owner = record.import_id();
        hazards.note(volume(id), Hazard::DeletedWith { owner, is_planned });
    }
    volumes
}

fn volume(id: &str) -> String {
    format!("{}/{id}", server_disks::VOLUME)
}

/// For the plan of a destroy, or of the old half of a replacement.
pub fn plan_delete(hazards: &Hazards, record: &Record) -> Diagnostics {
    let name = record.import_id();
    if let Some(Hazard::OtherUser(owner)) = hazards.of(&name) {
        return vec![messages::other_users_object(&name, &owner)];
    }
    // A volume that the server made for itself belongs to no other resource.
    let declared = record.declared.values(Secrecy::STORED);
    let given = server_disks::given_volumes(record.type_(), &declared);
    let mut lost = note_volumes(hazards, record, true);
    lost.retain(|id| given.iter().any(|disk| disk.volume_id == *id));
    let warning = |id: &String| {
        let detail = format!(
            "Deleting {name} also deletes {} and its data, although the volume was made apart from it. {KEEP_VOLUME}",
            volume(id)
        );
        Diagnostic::warning("A volume is deleted with its server", detail)
    };
    lost.iter().map(warning).collect()
}

/// For the first plan of a server's replacement, if its disks are the only cause. Other edits of them are made in
/// place, so their owner may expect that of this one too.
pub fn plan_disks(
    wanted: &Declared,
    prior: &Record,
    decisions: &Decisions,
    path_of: fn(&DeclaredKey) -> Path,
) -> Option<Diagnostic> {
    let key = wanted.key(DISKS).or(prior.declared.key(DISKS))?;
    if decisions.names(Decision::replaces) != [DISKS] {
        return None;
    }
    let name = prior.import_id();
    if let Some((at, size)) = prior.shrinking_disk(wanted) {
        let detail = format!(
            "A volume cannot shrink, and disk {at} of {name} has {size} GiB. Write at least that. \
             For a new server with new and empty disks, mark this one with the `taint` command."
        );
        return Some(Diagnostic::error("A disk cannot shrink", detail).at(path_of(key)));
    }
    let lost = server_disks::deleted_along(prior.type_(), &prior.view.resource);
    let lost = Vec::from_iter(lost.iter().map(|id| volume(id)));
    let detail = format!(
        "Only a larger `volume_size` and `delete_on_termination` change in place. This edit replaces {name}, \
         and so deletes {} with all data. {KEEP_VOLUME}",
        lost.join(", ")
    );
    (!lost.is_empty())
        .then(|| Diagnostic::warning("The server's volumes are deleted", detail).at(path_of(key)))
}

/// An error if one resource keeps an object that another, which lists all of its kind, deletes.
/// The CLI plans the two in either order, so both ask.
pub fn plan_intent(
    clouds: &Clouds,
    type_: &TypeRef,
    id: &str,
    intent: Intent,
) -> Option<Diagnostic> {
    (!clouds.openstack.note_intent(type_, id, intent)).then(|| {
        let detail = format!(
            "{type_}/{id} is managed by one resource, and another, which lists all of its kind, would delete it. \
             Add it to that list, and remove the other resource."
        );
        Diagnostic::error("Two resources disagree about an object", detail)
    })
}

/// [`plan_intent`] for the plan of a resource that has one object.
pub fn plan_kept(clouds: &Clouds, type_: &TypeRef, plan: &Plan<'_>) -> Option<Diagnostic> {
    let id = (plan.prior.get("id").as_str()).filter(|_| plan.requires_replace.is_empty())?;
    plan_intent(clouds, type_, id, Intent::Keep)
}

/// For the plan of a new object, or of the new half of a replacement.
pub fn plan_create(hazards: &Hazards, wanted: &Declared) -> Diagnostics {
    let (type_, values) = (&wanted.type_, wanted.values(Secrecy::STORED));
    let mut found = Diagnostics::new();
    // A block that names a user says whose object it means.
    if let Some(id) = type_.chosen_id(&values)
        && json::given(&values, "user_id").is_none()
        && let name = type_.import_id(&Address::of(id))
        && let Some(Hazard::OtherUser(owner)) = hazards.of(&name)
    {
        found.push(messages::other_users_object(&name, &owner));
    }
    found.extend(password_in_url(wanted));
    for disk in server_disks::given_volumes(type_, &values) {
        let name = volume(&disk.volume_id);
        let Some(Hazard::DeletedWith { owner, is_planned }) = hazards.of(&name) else {
            continue;
        };
        let detail = format!(
            "The new server needs {name}, but deleting {owner} also deletes that volume and its data. \
             {KEEP_VOLUME} To start from a new volume, replace the volume too."
        );
        // Two servers may share a data disk, so the other one need not be on its way out.
        found.push(match is_planned || disk.is_boot {
            true => Diagnostic::error(
                "The replacement would delete a volume that it needs",
                detail,
            ),
            false => Diagnostic::warning("A volume is deleted with another server", detail),
        });
    }
    found
}

/// A plan prints every open argument, so a download's password has to be in the attribute that hides it.
fn password_in_url(wanted: &Declared) -> Option<Diagnostic> {
    wanted.keys_at(&[Secrecy::Plain]).find_map(|key| {
        let mut steps = wanted.type_.attribute(&key.name).own_writes()?.set.iter();
        let download = steps.find_map(|step| step.download.as_deref())?;
        secrets::password_in(key.value.as_str()?)?;
        let [username, password] = [download.username.as_deref()?, download.password.as_deref()?]
            .map(|template| template.trim_matches(['{', '}']));
        let detail = format!(
            "`{}` holds a password, which the plan would print. Take the user and the password out of the URL, \
             and give them as `{username}` and `{password}`.",
            key.key
        );
        Some(Diagnostic::error("A password is part of a URL", detail))
    })
}
