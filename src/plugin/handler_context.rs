//! What a handler is given besides its own arguments.

use std::sync::{Arc, Mutex, PoisonError};

use tokio_util::sync::CancellationToken;

use super::{Diagnostic, Diagnostics};

/// What a handler that does I/O is given.
pub struct HandlerContext<C> {
    pub context: Arc<C>,
    /// Fires on Ctrl-C. A handler that only reads is dropped then. Create, update and delete run on,
    /// so that a request under way gets its answer, and must stop their own waits.
    pub cancel: CancellationToken,
    pub(super) reports: Reports,
}

impl<C> HandlerContext<C> {
    pub fn new(context: Arc<C>, cancel: CancellationToken) -> Self {
        Self {
            context,
            cancel,
            reports: Reports::default(),
        }
    }

    /// Adds a warning, or one more error, to the answer.
    pub fn report(&self, diagnostic: Diagnostic) {
        self.reports.add([diagnostic]);
    }

    /// Takes what has been reported.
    pub fn take_diagnostics(&self) -> Diagnostics {
        self.reports.take()
    }
}

/// One call's diagnostics, shared so that they outlive a handler that fails.
#[derive(Clone, Default)]
pub(super) struct Reports(Arc<Mutex<Diagnostics>>);

impl Reports {
    pub fn add(&self, more: impl IntoIterator<Item = Diagnostic>) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(more);
    }

    pub fn take(&self) -> Diagnostics {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
