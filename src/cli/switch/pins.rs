//! Version constraints, and the choice of a version that all of them allow.

use std::fmt;

/// The Go provider's release whose schemas are served.
const SERVED: GoVersion = GoVersion([3, 4, 0]);
/// Its last releases of earlier major versions, which are preferred to made-up numbers.
const EARLIER: [GoVersion; 2] = [GoVersion([2, 1, 0]), GoVersion([1, 54, 1])];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GoVersion([u32; 3]);

impl GoVersion {
    pub fn parse(text: &str) -> Option<Self> {
        Self::with_length(text).map(|(version, _)| version)
    }

    /// Also returns how many numbers were written, which `~>` depends on.
    fn with_length(text: &str) -> Option<(Self, usize)> {
        let mut numbers = [0; 3];
        let parts: Vec<_> = text.trim().split('.').collect();
        for (index, part) in parts.iter().enumerate() {
            *numbers.get_mut(index)? = part.parse().ok()?;
        }
        Some((Self(numbers), parts.len()))
    }

    /// Itself and the versions beside it, one of which meets any comparison with it.
    fn with_neighbours(self) -> [Self; 3] {
        let [major, minor, patch] = self.0;
        let below = match (minor, patch) {
            (0, 0) => [major.saturating_sub(1), 0, 0],
            (_, 0) => [major, minor - 1, 0],
            _ => [major, minor, patch - 1],
        };
        let above = [major, minor, patch.saturating_add(1)];
        [self, Self(above), Self(below)]
    }
}

impl fmt::Display for GoVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// One comparison of a constraint, such as `>= 1.50`.
pub struct VersionPin {
    operator: &'static str,
    version: GoVersion,
    length: usize,
}

impl VersionPin {
    /// Reads a `version` argument, whose comparisons are separated by commas.
    pub fn parse_all(constraint: &str) -> Option<Vec<Self>> {
        let parts = constraint.split(',').map(str::trim);
        parts
            .filter(|part| !part.is_empty())
            .map(|part| {
                let (operator, rest) = ["~>", ">=", "<=", "!=", ">", "<", "=", ""]
                    .into_iter()
                    .find_map(|operator| Some((operator, part.strip_prefix(operator)?)))?;
                let (version, length) = GoVersion::with_length(rest)?;
                Some(Self {
                    operator,
                    version,
                    length,
                })
            })
            .collect()
    }

    fn allows(&self, other: GoVersion) -> bool {
        match self.operator {
            "~>" => {
                let fixed = self.length.max(2) - 1;
                other >= self.version && other.0[..fixed] == self.version.0[..fixed]
            }
            ">=" => other >= self.version,
            "<=" => other <= self.version,
            ">" => other > self.version,
            "<" => other < self.version,
            "!=" => other != self.version,
            _ => other == self.version,
        }
    }
}

/// The locked version if every pin allows it, and otherwise a recent one that they do allow.
pub fn choose(pins: &[VersionPin], locked: Option<GoVersion>) -> Option<GoVersion> {
    let near_a_pin = pins.iter().flat_map(|pin| pin.version.with_neighbours());
    locked
        .into_iter()
        .chain([SERVED])
        .chain(EARLIER)
        .chain(near_a_pin)
        .find(|version| pins.iter().all(|pin| pin.allows(*version)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chosen_version_meets_every_pin() {
        for (constraint, locked, expected) in [
            ("", "", "3.4.0"),
            ("~> 1.17", "", "1.54.1"),
            ("~> 1", "", "1.54.1"),
            ("~> 1.17", "1.31.0", "1.31.0"),
            ("~> 1.48.0, >= 1.0.0, < 2.0.0", "1.31.0", "1.48.0"),
            ("1.49.0, ~>1.32", "", "1.49.0"),
            ("~> 1.52.1, != 1.52.1", "", "1.52.2"),
            ("< 1.40", "", "1.39.0"),
            ("> 3.4.0", "", "3.4.1"),
            (">= 3.0, = 1.48.0", "", ""),
        ] {
            let pins = VersionPin::parse_all(constraint).unwrap();
            let chosen = choose(&pins, GoVersion::parse(locked));
            assert_eq!(chosen, GoVersion::parse(expected), "{constraint}");
        }
        for malformed in ["latest", "1.2.3.4", "=> 1.0", "1.0.0-beta"] {
            assert!(VersionPin::parse_all(malformed).is_none(), "{malformed}");
        }
    }
}
