//! "Did you mean".

/// The candidate that `given` is most likely a slip for.
pub fn closest<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given = simplified(given);
    let allowed = match given.chars().count() {
        0..=2 => 0,
        3..=7 => 1,
        _ => 2,
    };
    (candidates.into_iter())
        .filter_map(|candidate| {
            let simple = simplified(candidate);
            let is_near = simple.len().abs_diff(given.len()) <= allowed;
            let distance = is_near.then(|| strsim::osa_distance(&given, &simple))?;
            (distance <= allowed).then_some((distance, candidate))
        })
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

fn simplified(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ':', ' '], "")
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn slips_are_recognised_and_other_words_are_not() {
        let names = ["name", "network_id", "mtu", "description"];
        assert_eq!(closest("nmae", names), Some("name"));
        assert_eq!(closest("networkId", names), Some("network_id"));
        assert_eq!(closest("descripton", names), Some("description"));
        assert_eq!(closest("vendor:colour", names), None);
        assert_eq!(closest("mode", names), None);
    }
}
