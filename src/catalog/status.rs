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
    /// An attribute that has a value while the object is busy, whatever its status.
    task: Option<String>,
    /// Ready statuses that mostly pass by themselves. A write under the object waits a little for that.
    pub settling: Vec<String>,
    /// The service cannot reach the object, so the rest of its reply says nothing.
    pub unreachable: Vec<String>,
    /// What the object is once its delete has been answered.
    pub on_delete: OnDelete,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnDelete {
    /// Unless the answer is a 202.
    Gone,
    /// Any other status then means that the service has given up.
    Busy,
    /// It may keep its old status for a while.
    #[default]
    Unchanged,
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
        let task = (self.task.as_ref()).and_then(|name| json::given(object, name));
        if self.is_among(&self.gone, object) {
            Progress::Gone
        } else if task.is_some_and(|task| !json::is_empty(task)) {
            Progress::Busy
        } else if self.is_among(&self.ready, object) {
            Progress::Ready
        } else if self.is_among(&self.failed, object) {
            Progress::Failed
        } else {
            Progress::Busy
        }
    }

    pub fn is_among(&self, patterns: &[String], object: &Attributes) -> bool {
        !patterns.is_empty()
            && (self.value(object)).is_some_and(|value| patterns.iter().any(|it| glob(it, &value)))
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
