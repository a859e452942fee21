//! Storage selectors, which pick data disks by their size, type and encryption. CCE writes one for
//! the disk that a pool begins with, and does not change it with the disk.

use crate::plugin::{Path, Value};

const LABELS: [&str; 4] = [
    "size",
    "volume_type",
    "metadata_encrypted",
    "metadata_cmkid",
];

/// Gives each selector the labels of the disks that stand where those that it picked stood.
pub fn follow_disks(planned: &mut Value, prior: &Value) {
    let disks = planned.get("data_volumes").clone();
    let mut picked = picked_disks(prior);
    // CCE's own selector is for the first disk, even if an earlier change has left it behind.
    if let ([only], [places]) = (selectors(prior), &mut picked[..])
        && is_evs(only)
        && places.is_empty()
    {
        places.push(0);
    }
    if disks == *prior.get("data_volumes") || picked.iter().all(Vec::is_empty) {
        return;
    }
    if !disks.is_wholly_known() {
        return planned.set("storage", Value::Unknown);
    }
    let storage = planned.get_mut("storage");
    let Some(Value::List(selectors)) = storage.and_then(|storage| storage.get_mut("selectors"))
    else {
        return;
    };
    for (selector, places) in selectors.iter_mut().zip(picked) {
        let Some(labels) = selector.get_mut("match_labels") else {
            continue;
        };
        for label in LABELS {
            let successors = places.iter().filter_map(|place| disks.items().get(*place));
            let mut values: Vec<_> = successors.map(|disk| label_of(disk, label)).collect();
            values.dedup();
            if let ([value], Some(_)) = (&values[..], asked(labels, label)) {
                labels.set(label, value);
            }
        }
    }
}

/// Each selector that finds too few disks, with what to do about it.
pub fn unmatched(pool: &Value) -> Vec<(Path, String)> {
    if !pool.get("storage").is_wholly_known() || !pool.get("data_volumes").is_wholly_known() {
        return Vec::new();
    }
    let short = (selectors(pool).iter().zip(picked_disks(pool))).filter(|(selector, picked)| {
        is_evs(selector) && picked.len() < count(selector).unwrap_or(1)
    });
    let describe = |(selector, _): (&Value, _)| {
        let labels = LABELS.into_iter().chain(["count"]).filter_map(|label| {
            Some(format!(
                "{label} {}",
                asked(selector.get("match_labels"), label)?
            ))
        });
        let rule = format!(
            "The storage selector {} ({}) does not find its disks in data_volumes. Set its match_labels in `storage` to fit them.",
            selector.get("name").as_str().unwrap_or_default(),
            labels.collect::<Vec<_>>().join(", ")
        );
        ("data_volumes".into(), rule)
    };
    short.map(describe).collect()
}

/// For each selector, the places of its disks in `data_volumes`. A disk goes to the first that fits.
fn picked_disks(pool: &Value) -> Vec<Vec<usize>> {
    let mut free: Vec<_> = pool
        .get("data_volumes")
        .items()
        .iter()
        .enumerate()
        .collect();
    let pick = |selector: &Value| {
        let fits = |disk: &Value| {
            LABELS.iter().all(|label| {
                asked(selector.get("match_labels"), label)
                    .is_none_or(|asked| asked == label_of(disk, label))
            })
        };
        let fitting = free
            .iter()
            .filter(|(_, disk)| is_evs(selector) && fits(disk));
        let most = count(selector).unwrap_or(usize::MAX);
        let places: Vec<_> = fitting.map(|(place, _)| *place).take(most).collect();
        free.retain(|(place, _)| !places.contains(place));
        places
    };
    selectors(pool).iter().map(pick).collect()
}

fn selectors(pool: &Value) -> &[Value] {
    pool.get("storage").get("selectors").items()
}

fn is_evs(selector: &Value) -> bool {
    selector.get("storage_type").as_str() == Some("evs")
}

fn count(selector: &Value) -> Option<usize> {
    asked(selector.get("match_labels"), "count")?.parse().ok()
}

fn asked<'a>(labels: &'a Value, label: &str) -> Option<&'a str> {
    labels.get(label).as_str().filter(|text| !text.is_empty())
}

fn label_of(disk: &Value, label: &str) -> String {
    let text = |name| disk.get(name).as_str().unwrap_or_default().to_owned();
    match label {
        "size" => disk.get("size").as_i64().unwrap_or(0).to_string(),
        "volume_type" => text("volumetype"),
        "metadata_encrypted" => u8::from(disk.get("encrypted").as_bool() == Some(true)).to_string(),
        _ => text("cmk_id"),
    }
}
