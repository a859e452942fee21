//! Errors and warnings for the user, and the attributes that they point at.

use std::fmt;

/// The place of a value, such as `Path::from("taints").index(0).attribute("key")`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(pub Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Attribute(String),
    Key(String),
    Index(usize),
}

impl Path {
    /// An attribute of the object here. Inside a dynamic value it serves for a map's key too.
    pub fn attribute(&self, name: impl Into<String>) -> Self {
        self.then(Step::Attribute(name.into()))
    }

    /// An entry of the map here.
    pub fn key(&self, key: impl Into<String>) -> Self {
        self.then(Step::Key(key.into()))
    }

    /// An element of the list or tuple here.
    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl From<&str> for Path {
    fn from(name: &str) -> Self {
        Self::default().attribute(name)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(position, step)| match step {
                Step::Attribute(name) if position == 0 => write!(f, "{name}"),
                Step::Attribute(name) => write!(f, ".{name}"),
                Step::Key(key) => write!(f, "[{key:?}]"),
                Step::Index(index) => write!(f, "[{index}]"),
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// One message for the user. It is an error type too, so a handler can fail with it and keep its path.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{summary}: {detail}")]
pub struct Diagnostic {
    pub severity: Severity,
    pub summary: String,
    pub detail: String,
    pub path: Option<Path>,
}

impl Diagnostic {
    pub fn error(summary: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            summary: summary.into(),
            detail: detail.into(),
            path: None,
        }
    }

    pub fn warning(summary: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(summary, detail)
        }
    }

    /// Points the message at an attribute.
    #[must_use]
    pub fn at(self, path: impl Into<Path>) -> Self {
        Self {
            path: Some(path.into()),
            ..self
        }
    }

    /// The diagnostic that `error` is, or else its chain of causes under `summary`.
    pub fn from_error(summary: impl Into<String>, error: &anyhow::Error) -> Self {
        let outermost: &(dyn std::error::Error + 'static) = error.as_ref();
        let shown = match (outermost.downcast_ref::<Self>(), error.downcast_ref()) {
            (Some(own), _) => Self::error(&own.summary, &own.detail),
            (None, Some(Title(title))) => {
                let causes = error.chain().map(ToString::to_string);
                let causes: Vec<String> = causes.filter(|cause| cause != title).collect();
                Self::error(title, causes.join(": "))
            }
            (None, None) => Self::error(summary, format!("{error:#}")),
        };
        Self {
            path: error
                .downcast_ref::<Self>()
                .and_then(|own| own.path.clone()),
            ..shown
        }
    }
}

/// As an error's context, the summary to show in place of the handler's general one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Title(pub String);

/// Everything that one call has to tell the user.
pub type Diagnostics = Vec<Diagnostic>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_always_an_error_and_keeps_its_path() {
        let own = anyhow::Error::from(Diagnostic::warning("Too big", "use 5").at("size"));
        assert_eq!(
            Diagnostic::from_error("Cannot create", &own),
            Diagnostic::error("Too big", "use 5").at("size")
        );
        assert_eq!(
            Diagnostic::from_error("Cannot create", &own.context("disk 2")),
            Diagnostic::error("Cannot create", "disk 2: Too big: use 5").at("size")
        );
    }
}
