//! The disks that a server starts with, and the volumes that they have become.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalog::{Attributes, Hook, ResourceType, compare, json};

pub const VOLUME: &str = "block_storage/volume";
pub const DISKS: &str = "block_device_mapping";
pub const DELETE_FLAG: &str = "delete_on_termination";
const SIZE: &str = "volume_size";

/// The change that an update is given for the disks: as they were last applied, and as they are configured.
#[derive(Serialize, Deserialize)]
pub struct DiskWrites {
    pub before: Value,
    pub after: Value,
}

/// What changes about one volume.
#[derive(Debug, PartialEq)]
pub struct VolumeEdit {
    pub volume_id: String,
    pub is_deleted_along: Option<bool>,
    pub size: Option<i64>,
}

pub fn is_disks(type_: &ResourceType, name: &str) -> bool {
    name == DISKS && type_.has_hook(Hook::ServerDisks)
}

/// A disk that is a volume which existed before the server.
pub struct GivenVolume {
    pub volume_id: String,
    pub is_boot: bool,
}

/// The existing volumes that the configured `values` start a server with.
pub fn given_volumes(type_: &ResourceType, values: &Attributes) -> Vec<GivenVolume> {
    let given = |disk: &Value| {
        Some(GivenVolume {
            volume_id: given_id(disk)?.to_owned(),
            is_boot: is_boot(disk),
        })
    };
    list(type_, values, DISKS)
        .iter()
        .filter_map(given)
        .collect()
}

/// The ids of the volumes that Nova would delete with this server.
pub fn deleted_along(type_: &ResourceType, server: &Attributes) -> Vec<String> {
    let attached = list(type_, server, "attached_volumes").iter();
    let going = attached.filter(|volume| is_deleted_along(volume));
    going
        .filter_map(|volume| json::text(&volume["id"]))
        .collect()
}

/// The disks, each saying whether it goes with the server.
pub fn with_delete_flags(disks: &Value) -> Value {
    let mut disks = disks.clone();
    for disk in disks.as_array_mut().into_iter().flatten() {
        if disk.is_object() && disk[DELETE_FLAG].is_null() {
            disk[DELETE_FLAG] = false.into();
        }
    }
    disks
}

/// The disks without the fields that may change in place.
pub fn fixed_part(disks: &Value) -> Value {
    let mut disks = json::elements(disks).to_vec();
    for disk in &mut disks {
        let can_grow = is_volume(disk);
        if let Some(fields) = disk.as_object_mut() {
            fields.retain(|key, _| key != DELETE_FLAG && !(can_grow && key == SIZE));
        }
    }
    disks.into()
}

/// Of two lists with one [`fixed_part`]: the position and the present size of a volume that would have to shrink.
pub fn shrinking(before: &Value, after: &Value) -> Option<(usize, i64)> {
    let pairs = json::elements(before).iter().zip(json::elements(after));
    pairs.enumerate().find_map(|(at, (before, after))| {
        let present = size(before)?;
        (given_id(after).is_none() && size(after)? < present).then_some((at, present))
    })
}

/// Of two lists with one [`fixed_part`]: whether they differ, and no volume would have to shrink.
pub fn changes_in_place(before: &Value, after: &Value) -> bool {
    let mut pairs = json::elements(before).iter().zip(json::elements(after));
    before.is_array()
        && shrinking(before, after).is_none()
        && pairs.any(|(before, after)| {
            is_deleted_along(before) != is_deleted_along(after)
                || (size(after).is_some() && size(after) != size(before))
        })
}

/// `attachments` are the server's. Fails with the position of an edited disk whose volume cannot be told.
pub fn edits(
    before: &Value,
    after: &Value,
    attachments: &[Attributes],
) -> Result<Vec<VolumeEdit>, usize> {
    let (before, after) = (json::elements(before), json::elements(after));
    let volumes = volumes_of(after, attachments);
    let mut edits = Vec::new();
    for (at, (before, after)) in before.iter().zip(after).enumerate() {
        let flag = Some(is_deleted_along(after)).filter(|flag| *flag != is_deleted_along(before));
        // Nova ignores the size of a volume that it is given, which has a resource of its own.
        let grown =
            size(after).filter(|new| Some(*new) > size(before) && given_id(after).is_none());
        if is_volume(after) && (flag.is_some() || grown.is_some()) {
            edits.push(VolumeEdit {
                volume_id: volumes[at].clone().ok_or(at)?,
                is_deleted_along: flag,
                size: grown,
            });
        }
    }
    Ok(edits)
}

/// For each disk, the id of its attached volume. Nova does not say which volume it made from which disk, but it
/// gives the first device to the boot disk and the next ones to the others in turn.
fn volumes_of(disks: &[Value], attachments: &[Attributes]) -> Vec<Option<String>> {
    let text = |attachment: &Attributes, name: &str| attachment.get(name).and_then(json::text);
    let mut free: Vec<&Attributes> = attachments.iter().collect();
    free.sort_by_cached_key(|attachment| {
        let device = text(attachment, "device");
        (device.is_none(), device.as_ref().map(String::len), device)
    });
    let mark = |disk: &Value| match (given_id(disk), disk["tag"].as_str()) {
        (Some(id), _) => Some(("volume_id", id.to_owned())),
        (None, tag) => tag.map(|tag| ("tag", tag.to_owned())),
    };
    let mut order: Vec<usize> = (0..disks.len())
        .filter(|at| is_volume(&disks[*at]))
        .collect();
    order.sort_by_key(|at| (mark(&disks[*at]).is_none(), !is_boot(&disks[*at])));

    let mut volumes = vec![None; disks.len()];
    for (turn, &at) in order.iter().enumerate() {
        let position = match mark(&disks[at]) {
            Some((name, value)) => free
                .iter()
                .position(|one| text(one, name) == Some(value.clone())),
            // With a data disk gone, the order no longer says which of them is left.
            None if is_boot(&disks[at]) || free.len() >= order.len() - turn => {
                (!free.is_empty()).then_some(0)
            }
            None => {
                free.clear();
                None
            }
        };
        volumes[at] = position.and_then(|position| text(free.remove(position), "volume_id"));
    }
    volumes
}

fn list<'a>(type_: &ResourceType, values: &'a Attributes, name: &str) -> &'a [Value] {
    let list = json::given(values, name).filter(|_| type_.has_hook(Hook::ServerDisks));
    list.map_or(&[], json::elements)
}

fn given_id(disk: &Value) -> Option<&str> {
    disk["uuid"]
        .as_str()
        .filter(|_| disk["source_type"] == "volume")
}

fn is_volume(disk: &Value) -> bool {
    disk["destination_type"] == "volume" || given_id(disk).is_some()
}

fn size(disk: &Value) -> Option<i64> {
    json::text(&disk[SIZE])?.parse().ok()
}

fn is_boot(disk: &Value) -> bool {
    compare::same_scalar(&disk["boot_index"], &0.into())
}

fn is_deleted_along(disk: &Value) -> bool {
    compare::same_scalar(&disk[DELETE_FLAG], &true.into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn attached(devices: &[(&str, &str)]) -> Vec<Attributes> {
        let one = |(device, id): &(&str, &str)| json!({"device": device, "volume_id": id});
        let all = devices.iter().map(one);
        all.map(|one| one.as_object().unwrap().clone()).collect()
    }

    fn flag_changes(
        before: &Value,
        after: &Value,
        attachments: &[Attributes],
    ) -> Result<Vec<(String, bool)>, usize> {
        let edits = edits(before, after, attachments)?.into_iter();
        Ok(edits
            .map(|it| (it.volume_id, it.is_deleted_along.unwrap()))
            .collect())
    }

    fn disks(flags: [bool; 4]) -> Value {
        json!([
            {"source_type": "blank", "destination_type": "volume", DELETE_FLAG: flags[0]},
            {"source_type": "volume", "uuid": "given", DELETE_FLAG: flags[1]},
            {"source_type": "image", "destination_type": "volume", "boot_index": 0, DELETE_FLAG: flags[2]},
            {"source_type": "blank", "destination_type": "local", DELETE_FLAG: flags[3]},
        ])
    }

    #[test]
    fn each_edited_disk_finds_its_own_volume() {
        let attachments = attached(&[
            ("/dev/vdaa", "later"),
            ("/dev/vdd", "given"),
            ("/dev/vdc", "data"),
            ("/dev/vda", "root"),
        ]);
        let changes = |after| flag_changes(&disks([true; 4]), &disks(after), &attachments).unwrap();
        let off = |id: &str| (id.to_owned(), false);
        assert_eq!(changes([false; 4]), ["data", "given", "root"].map(off));
        assert_eq!(changes([true, true, false, true]), [off("root")]);
    }

    #[test]
    fn a_disk_that_was_detached_fails_only_its_own_edit() {
        let attachments = attached(&[("/dev/vda", "root"), ("/dev/vdd", "given")]);
        let changes = |after| flag_changes(&disks([true; 4]), &disks(after), &attachments);
        assert_eq!(changes([false, true, true, true]), Err(0));
        assert_eq!(
            changes([true, true, false, true]),
            Ok(vec![("root".into(), false)])
        );
    }
}
