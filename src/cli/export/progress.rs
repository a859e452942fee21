//! Tells the user how far an export has come, on standard error.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_secs(5);

/// What each step that is under way is doing, by the step's name.
#[derive(Default)]
pub struct StepProgress(RefCell<BTreeMap<String, String>>);

impl StepProgress {
    pub fn set(&self, step: &str, doing: impl Into<String>) {
        self.0.borrow_mut().insert(step.to_owned(), doing.into());
    }

    pub fn end(&self, step: &str) {
        self.0.borrow_mut().remove(step);
    }

    /// Runs `work`, and says every few seconds what is under way.
    pub async fn during<T>(&self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        loop {
            if let Ok(outcome) = tokio::time::timeout(INTERVAL, &mut work).await {
                return outcome;
            }
            let steps = self.0.borrow();
            let steps = steps
                .iter()
                .map(|(step, doing)| format!(" {step} ({doing})"));
            say(&format!(
                "Still working:{}",
                Vec::from_iter(steps).join(",")
            ));
        }
    }
}

/// Progress that cannot be shown is no reason to stop.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
