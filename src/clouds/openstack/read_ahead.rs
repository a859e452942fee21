//! Listing ahead of a refresh that is plainly after many objects.
//!
//! The CLI keeps about ten reads in flight, so merging alone still costs one request for every ten objects.

use std::collections::HashMap;
use std::sync::atomic::Ordering;

use super::Api;
use crate::catalog::{Address, Object};
use crate::http::Pages;

const PAGE_SIZE: usize = 250;

/// At most this many objects are listed for each one asked for, so a few among many never pay for the rest.
const LISTED_PER_ASKED: usize = 10;

#[derive(Default)]
pub(super) struct ReadAhead {
    /// The engine's count of writes when this began.
    writes: u64,
    asked: usize,
    listed: usize,
    objects: HashMap<String, Object>,
    pages: Option<Pages>,
    is_finished: bool,
}

impl Api<'_> {
    /// The object, if a page that was worth reading holds it.
    pub(super) async fn read_ahead(&self, address: &Address) -> Option<Object> {
        let merged = self.engine.reads.get(self.key(&address.parameters));
        let mut ahead = merged.ahead.lock().await;
        ahead.asked += 1;
        loop {
            let writes = self.engine.writes.load(Ordering::SeqCst);
            if ahead.writes != writes {
                *ahead = ReadAhead {
                    writes,
                    ..ReadAhead::default()
                };
            }
            if let Some(object) = ahead.objects.remove(&address.id) {
                return Some(object);
            }
            if ahead.is_finished || ahead.listed + PAGE_SIZE > ahead.asked * LISTED_PER_ASKED {
                return None;
            }
            // A list that fails is not tried again: each object's own read will say what is wrong.
            ahead.is_finished = true;
            let mut pages = match ahead.pages.take() {
                Some(pages) => pages,
                None => self
                    .pages(
                        &address.parameters,
                        vec![("limit".into(), PAGE_SIZE.to_string())],
                    )
                    .await
                    .ok()?,
            };
            let page = self
                .next_page(&mut pages, &address.parameters)
                .await
                .ok()??;
            ahead.listed += page.len().max(1);
            ahead.objects.extend(
                page.into_iter()
                    .map(|found| (found.address.id, found.object)),
            );
            ahead.is_finished = !pages.has_more();
            ahead.pages = Some(pages);
        }
    }
}
