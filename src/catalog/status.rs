//! What an object's status says about waiting for it.

use serde::Deserialize;

use super::{Attributes, json};

/// Which of a type's statuses mean what. Patterns ignore case, and `*` stands for any text.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    /// The attribute that holds the status, if that is not `status`.
    attribute: Option<String>,
    /// The object can be used.
    ready: Vec<String>,
    /// The server has given up on it.
    failed: Vec<String>,
    /// It is deleted, although a read still shows it.
    gone: Vec<String>,
    /// The dotted path of the server's explanation of a failure.
    pub(super) reason: Option<String>,
    /// The status is that of the object which this attribute refers to.
    pub of: Option<String>,
}

/// What a status means for a wait.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Ready,
    Busy,
    Failed,
    Gone,
}

impl Status {
    pub fn value(&self, object: &Attributes) -> Option<String> {
        json::field(object, self.attribute.as_deref().unwrap_or("status")).and_then(json::text)
    }

    /// A status that no list names is taken for a passing one.
    pub fn progress(&self, object: &Attributes) -> Progress {
        let Some(value) = self.value(object) else {
            return Progress::Busy;
        };
        let lists = [
            (&self.gone, Progress::Gone),
            (&self.ready, Progress::Ready),
            (&self.failed, Progress::Failed),
        ];
        (lists.into_iter())
            .find(|(patterns, _)| patterns.iter().any(|pattern| glob(pattern, &value)))
            .map_or(Progress::Busy, |(_, progress)| progress)
    }

    pub fn reason(&self, object: &Attributes) -> Option<String> {
        let reason =
            json::field(object, self.reason.as_ref()?).filter(|value| !json::is_empty(value))?;
        Some(json::text(reason).unwrap_or_else(|| reason.to_string()))
    }
}

/// Matches without regard to case; `*` stands for any text.
pub(super) fn glob(pattern: &str, text: &str) -> bool {
    let (pattern, text) = (pattern.to_lowercase(), text.to_lowercase());
    let mut parts = pattern.split('*');
    let Some(mut rest) = parts.next().and_then(|first| text.strip_prefix(first)) else {
        return false;
    };
    let Some(last) = parts.next_back() else {
        return rest.is_empty();
    };
    for part in parts {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.ends_with(last)
}

#[cfg(test)]
mod tests {
    use super::glob;

    #[test]
    fn a_star_stands_for_any_text() {
        assert!(glob("*_FAILED", "create_failed"));
        assert!(glob("error*", "ERROR"));
        assert!(glob("*ROLLBACK*", "UPDATE_ROLLBACK_COMPLETE"));
        assert!(!glob("ACTIVE", "INACTIVE"));
        assert!(!glob("ACTIVE", "ACTIVE_SOON"));
        assert!(!glob("a*a", "a"));
    }
}
