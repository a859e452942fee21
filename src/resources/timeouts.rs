//! The `timeouts` argument that every resource takes.

use std::time::Duration;

use crate::plugin::{Nested, SchemaAttribute, Type, Value};

pub const TIMEOUTS: &str = "timeouts";

/// How long an operation may take unless the configuration or the type says otherwise.
pub const DEFAULT: Duration = Duration::from_secs(20 * 60);

/// Longer timeouts are cut to this, so that adding one to the clock cannot overflow.
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeoutKind {
    Create,
    Update,
    Delete,
}

impl TimeoutKind {
    fn name(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Update => "update",
            Self::Delete => "delete",
        }
    }
}

pub fn attribute() -> SchemaAttribute {
    let limits = [
        TimeoutKind::Create,
        TimeoutKind::Update,
        TimeoutKind::Delete,
    ]
    .map(|operation| {
        let name = operation.name();
        duration(name, format!("How long to allow for the {name}."))
    });
    SchemaAttribute::optional(
        TIMEOUTS,
        Nested::single(limits),
        "Time limits such as `90s`, `20m` or `1h30m`. The default is 20 minutes, or longer for a type that is known to be slow.",
    )
}

/// An optional argument for [`parse`].
pub fn duration(name: &str, description: impl Into<String>) -> SchemaAttribute {
    SchemaAttribute::optional(name, Type::String, description).check(|value| {
        let text = value.as_str().unwrap_or_default();
        parse(text).map(drop).ok_or_else(|| {
            format!("{text:?} is not a duration above zero. Write numbers with units, such as \"90s\", \"20m\" or \"1h30m\".")
        })
    })
}

/// The limit that a resource's plan or state sets for `operation`, if it sets one.
pub fn configured(resource: &Value, operation: TimeoutKind) -> Option<Duration> {
    parse(resource.get(TIMEOUTS).get(operation.name()).as_str()?)
}

/// Reads a positive duration in Go's notation, as other providers do.
pub fn parse(text: &str) -> Option<Duration> {
    let numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = text.trim();
    let mut seconds = 0.0;
    while !rest.is_empty() {
        let (amount, tail) = rest.split_at(rest.find(|c| !numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(numeric).unwrap_or(tail.len()));
        let scale = match unit {
            "h" => 3600.0,
            "m" => 60.0,
            "s" => 1.0,
            "ms" => 1e-3,
            "us" | "µs" | "μs" => 1e-6,
            "ns" => 1e-9,
            _ => return None,
        };
        seconds += amount.parse::<f64>().ok()? * scale;
        rest = tail;
    }
    (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(LONGEST.as_secs_f64())))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::plugin::Schema;

    #[test]
    fn reads_go_durations() {
        for (text, millis) in [
            ("90s", 90_000),
            ("1h30m", 5_400_000),
            ("1.5m", 90_000),
            ("250ms", 250),
        ] {
            assert_eq!(parse(text), Some(Duration::from_millis(millis)), "{text}");
        }
        assert_eq!(parse(&format!("{}h", "9".repeat(400))), Some(LONGEST));
        for text in ["", "20", "m", "0s", "-5m", "5 minutes", "1d", "1..5s"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_bad_limit_is_named_and_a_good_one_is_used() {
        let config = Value::from(json!({"timeouts": {"create": "2m", "delete": "soon"}}));
        let diagnostics = Schema::new("", [attribute()]).check(&config);
        assert_eq!(diagnostics.len(), 1);
        assert_eq!(diagnostics[0].summary, "Invalid value for timeouts.delete");
        assert_eq!(
            configured(&config, TimeoutKind::Create),
            Some(Duration::from_secs(120))
        );
        assert_eq!(configured(&config, TimeoutKind::Update), None);
    }
}
