//! Listing a collection ahead of a refresh that asks for many of its objects.
//!
//! The CLI keeps about ten reads in flight, so batching alone still costs one request for every ten objects.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::catalog::{Address, Attributes, IdFilter, TypeRef};
use crate::clouds::openstack::client::TypeClient;
use crate::clouds::openstack::listing::{Found, Listing, query_pair};
use crate::http::Query;

const PAGE_SIZE: usize = 250;

/// A run that asks for no more objects than this reads no page.
const FEW: usize = 20;

/// A further page is read once the run has asked for one in so many of the objects listed so far.
/// Below that share, the rest of the list costs more than asking by id.
const LISTED_PER_USED: usize = 5;

#[derive(Default)]
pub(super) struct ReadAhead {
    /// Held while a page is on its way, since that page may answer those who wait.
    cache: tokio::sync::Mutex<Cache>,
    /// Filters for the projects of the first objects read. An administrator's list holds every project's.
    projects: Mutex<BTreeSet<(String, String)>>,
}

/// What has been listed and asked for since the last write.
#[derive(Default)]
struct Cache {
    /// The session's count of writes when this began.
    writes: u64,
    asked: HashSet<String>,
    listed: usize,
    /// How many of the listed objects have been asked for, before their page or after.
    used: usize,
    unasked: HashMap<String, Attributes>,
    listing: Option<Listing>,
    is_finished: bool,
}

impl ReadAhead {
    /// The object, if a page that was worth reading holds it. Each listed object is given out once.
    pub async fn take(&self, client: &TypeClient<'_>, address: &Address) -> Option<Attributes> {
        let mut cache = self.cache.lock().await;
        loop {
            let writes = client.service.writes();
            if cache.writes != writes {
                *cache = Cache {
                    writes,
                    ..Cache::default()
                };
            }
            let object = cache.unasked.remove(&address.id);
            if object.is_some() || !cache.is_page_due() {
                cache.used += usize::from(object.is_some());
                cache.asked.insert(address.id.clone());
                return object;
            }
            // A list that fails is not tried again: each object's own read will say what is wrong.
            cache.is_finished = true;
            let mut listing = match cache.listing.take() {
                Some(listing) => listing,
                None => {
                    let mut query: Query = self.projects().iter().cloned().collect();
                    query.push(("limit".into(), PAGE_SIZE.to_string()));
                    (Listing::start(client, &address.parameters, query).await).ok()?
                }
            };
            cache.add(listing.next_page(client).await.ok()??);
            cache.is_finished = !listing.has_more();
            cache.listing = Some(listing);
        }
    }

    /// Notes the project of an object that was read by its id, where a list can name several projects.
    pub fn note_project(&self, type_: &TypeRef, object: &Attributes) {
        let (mut projects, name) = (self.projects(), type_.project_attribute());
        if type_.id_filter == Some(IdFilter::Repeated) && projects.len() < FEW {
            projects
                .extend((object.get(name)).and_then(|id| query_pair(type_.attribute(name), id)));
        }
    }

    fn projects(&self) -> MutexGuard<'_, BTreeSet<(String, String)>> {
        self.projects.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache {
    fn is_page_due(&self) -> bool {
        let worth_listing = (self.used * LISTED_PER_USED).max(self.asked.len());
        !self.is_finished && self.asked.len() >= FEW && self.listed <= worth_listing
    }

    fn add(&mut self, page: Vec<Found>) {
        // An empty page costs a request too.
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
