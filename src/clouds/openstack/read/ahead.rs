//! Listing a collection ahead of a refresh that asks for many of its objects.
//!
//! The CLI keeps about ten reads in flight, so batching alone still costs one request for every ten objects.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::catalog::{Address, Attributes, IdFilter, TypeRef};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::{Found, Listing, query_pair};
use crate::http::Query;

const PAGE_SIZE: usize = 250;

/// How many listed objects cost a server about as much as one more request.
const OBJECTS_PER_REQUEST: usize = 20;

/// When a page pays, which depends on what the run would do without it.
struct Thresholds {
    /// A run that asks for no more objects than this reads no page.
    few: usize,
    first_page: usize,
    /// A further page is read once the run has asked for one in so many of the objects listed so far,
    listed_per_used: usize,
    /// or for as many objects in all, listed or not, as one in so many of them.
    listed_per_asked: usize,
}

/// About ten objects take one request.
const WITH_ID_FILTER: Thresholds = Thresholds {
    few: 20,
    first_page: PAGE_SIZE,
    listed_per_used: 5,
    listed_per_asked: 1,
};

/// Each object takes a request, so pages start early. The first is short, in case these are few among many.
const WITHOUT_ID_FILTER: Thresholds = Thresholds {
    few: 3,
    first_page: OBJECTS_PER_REQUEST * 3,
    listed_per_used: 10,
    listed_per_asked: 3,
};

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
        let thresholds = match client.type_.id_filter {
            Some(_) => &WITH_ID_FILTER,
            None => &WITHOUT_ID_FILTER,
        };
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
            if object.is_some() || !cache.is_page_due(thresholds) {
                cache.used += usize::from(object.is_some());
                cache.asked.insert(address.id.clone());
                return object;
            }
            // A list that fails is not tried again: each object's own read will say what is wrong.
            cache.is_finished = true;
            let mut listing = match cache.listing.take() {
                Some(mut listing) => {
                    listing.resize(PAGE_SIZE);
                    listing
                }
                None => {
                    let mut query: Query = self.projects().iter().cloned().collect();
                    query.push(("limit".into(), thresholds.first_page.to_string()));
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
        if type_.id_filter == Some(IdFilter::Repeated) && projects.len() < WITH_ID_FILTER.few {
            projects
                .extend((object.get(name)).and_then(|id| query_pair(type_.attribute(name), id)));
        }
    }

    fn projects(&self) -> MutexGuard<'_, BTreeSet<(String, String)>> {
        self.projects.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache {
    fn is_page_due(&self, thresholds: &Thresholds) -> bool {
        let worth_listing = (self.used * thresholds.listed_per_used)
            .max(self.asked.len() * thresholds.listed_per_asked);
        !self.is_finished && self.asked.len() >= thresholds.few && self.listed <= worth_listing
    }

    fn add(&mut self, page: Vec<Found>) {
        // An empty page costs a request too.
        self.listed += page.len().max(OBJECTS_PER_REQUEST);
        for Found { address, object } in page {
            if self.asked.contains(&address.id) {
                self.used += 1;
            } else {
                self.unasked.insert(address.id, object);
            }
        }
    }
}
