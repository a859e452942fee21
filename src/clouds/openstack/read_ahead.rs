//! Listing ahead of a refresh that is plainly after many objects.
//!
//! The CLI keeps about ten reads in flight, so merging alone still costs one request for every ten objects.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::list::{Query, query_pair};
use super::{Api, Found};
use crate::catalog::{Address, Attributes, IdFilter};
use crate::http::Pages;

const PAGE_SIZE: usize = 250;

/// A run that asks for no more objects than this reads no page.
const FEW: usize = 20;

/// A further page is read once the run has asked for one in so many of the objects listed so far.
/// Below that share, the rest of the list costs more than asking by id.
const LISTED_PER_USED: usize = 5;

const PROJECT: &str = "project_id";

#[derive(Default)]
pub(super) struct ReadAhead {
    /// Held while a page is on its way, since that page may answer those who wait.
    listing: tokio::sync::Mutex<Listing>,
    /// Filters for the projects of the first objects read. An administrator's list holds every project's.
    projects: Mutex<BTreeSet<(String, String)>>,
}

impl ReadAhead {
    fn projects(&self) -> MutexGuard<'_, BTreeSet<(String, String)>> {
        self.projects.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Listing {
    /// The session's count of writes when this began.
    writes: u64,
    asked: HashSet<String>,
    listed: usize,
    /// How many of the listed objects have been asked for, before their page or after.
    used: usize,
    unasked: HashMap<String, Attributes>,
    pages: Option<Pages>,
    is_finished: bool,
}

impl Listing {
    fn is_page_due(&self) -> bool {
        let earned = (self.used * LISTED_PER_USED).max(self.asked.len());
        !self.is_finished && self.asked.len() >= FEW && self.listed <= earned
    }

    fn add(&mut self, page: Vec<Found>) {
        // An empty page is a request too.
        self.listed += page.len().max(FEW);
        for Found { address, object } in page {
            if self.asked.contains(&address.id) {
                self.used += 1;
            } else {
                self.unasked.insert(address.id, object);
            }
        }
    }
}

impl Api<'_> {
    /// The object, if a page that was worth reading holds it. Each listed object is given out once.
    pub(super) async fn read_ahead(
        &self,
        ahead: &ReadAhead,
        address: &Address,
    ) -> Option<Attributes> {
        let mut listing = ahead.listing.lock().await;
        loop {
            let writes = self.service.writes();
            if listing.writes != writes {
                *listing = Listing {
                    writes,
                    ..Listing::default()
                };
            }
            let object = listing.unasked.remove(&address.id);
            if object.is_some() || !listing.is_page_due() {
                listing.used += usize::from(object.is_some());
                listing.asked.insert(address.id.clone());
                return object;
            }
            // A list that fails is not tried again: each object's own read will say what is wrong.
            listing.is_finished = true;
            let mut pages = match listing.pages.take() {
                Some(pages) => pages,
                None => {
                    let mut query: Query = ahead.projects().iter().cloned().collect();
                    query.push(("limit".into(), PAGE_SIZE.to_string()));
                    self.pages(&address.parameters, query).await.ok()?
                }
            };
            let page = self.next_page(&mut pages, &address.parameters).await;
            listing.add(page.ok()??);
            listing.is_finished = !pages.has_more();
            listing.pages = Some(pages);
        }
    }

    /// Notes the project of an object that was read by its id, where a list can name several projects.
    pub(super) fn note_project(&self, ahead: &ReadAhead, object: &Attributes) {
        let mut projects = ahead.projects();
        if self.type_.id_filter == Some(IdFilter::Repeated) && projects.len() < FEW {
            let project = object.get(PROJECT);
            projects.extend(project.and_then(|id| query_pair(self.type_.attribute(PROJECT), id)));
        }
    }
}
