//! Serving concurrent reads, and the polls of all who wait, with one list.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::catalog::{Address, Attributes, IdFilter};
use crate::clouds::openstack::batching::batcher::Batcher;
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::Listing;
use crate::http::Result;

/// Without a filter by id, one page is read that has so many objects for each that is wanted. Nova and
/// Cinder list the newest first.
const LISTED_PER_WANTED: usize = 6;
const SHORTEST_PAGE: usize = 24;
/// A list under a parent holds nothing but its children, so it may be longer.
const LONGEST_PAGE: usize = 250;

/// After so many such pages that saved no request, the run reads no more of them.
const WASTED_PAGES: usize = 3;

/// The concurrent reads in one collection.
#[derive(Default)]
pub(super) struct Together {
    batcher: Batcher<String, Answer>,
    wasted_pages: AtomicUsize,
}

#[derive(Clone)]
pub(super) enum Answer {
    /// From the object's own read.
    Read(Result<Option<Attributes>>),
    Listed(Attributes),
    /// The object needs a read of its own. That a list lacks it does not prove that it is gone.
    AskAlone,
}

impl Together {
    /// A poll gives the `pause` that it can wait for company. A batch that concerns one object is answered
    /// by `read_alone`.
    pub async fn read<F: Future<Output = Result<Option<Attributes>>>>(
        &self,
        client: &TypeClient<'_>,
        address: &Address,
        pause: Option<Duration>,
        read_alone: impl Fn(Address) -> F,
    ) -> Answer {
        let read_alone = &read_alone;
        let run = |ids: Vec<String>| async move {
            let mut distinct = ids.clone();
            distinct.sort();
            distinct.dedup();
            if let [id] = &distinct[..] {
                let address = Address {
                    id: id.clone(),
                    parameters: address.parameters.clone(),
                };
                return vec![Answer::Read(read_alone(address).await); ids.len()];
            }
            let listed = self.list(client, &distinct, &address.parameters).await;
            let answer = |id| (listed.get(id).cloned()).map_or(Answer::AskAlone, Answer::Listed);
            ids.iter().map(answer).collect()
        };
        let answer = self.batcher.join_within(pause, address.id.clone(), run);
        answer.await.unwrap_or(Answer::AskAlone)
    }

    /// False once the server has shown that its lists do not give the objects that are asked for.
    pub fn works(&self) -> bool {
        self.wasted_pages.load(Ordering::Relaxed) < WASTED_PAGES
    }

    async fn list(
        &self,
        client: &TypeClient<'_>,
        ids: &[String],
        parameters: &Attributes,
    ) -> HashMap<String, Attributes> {
        let mut listed = HashMap::new();
        if self.works() {
            // A filter that is ignored or refused will be so again.
            let (outcome, waste) = match client.type_.id_filter {
                Some(style) => (
                    by_ids(&mut listed, client, ids, parameters, style).await,
                    WASTED_PAGES,
                ),
                None => (first_page(&mut listed, client, ids, parameters).await, 1),
            };
            if !outcome.unwrap_or_else(|error| error.is_transient()) {
                self.wasted_pages.fetch_add(waste, Ordering::Relaxed);
            }
        }
        listed
    }
}

/// False as soon as the server shows that it ignores the filter.
async fn by_ids(
    listed: &mut HashMap<String, Attributes>,
    client: &TypeClient<'_>,
    ids: &[String],
    parameters: &Attributes,
    style: IdFilter,
) -> Result<bool> {
    let field = client.type_.id_field().to_owned();
    let mut query = match style {
        IdFilter::Repeated => ids.iter().map(|id| (field.clone(), id.clone())).collect(),
        IdFilter::In => vec![(field, format!("in:{}", ids.join(",")))],
    };
    // One more than can match, since a full page comes with a link to the next.
    query.push(("limit".into(), (ids.len() + 1).to_string()));
    let mut listing = Listing::start(client, parameters, query).await?;
    while let Some(page) = listing.next_page(client).await? {
        let is_filtered = page.iter().all(|found| ids.contains(&found.address.id));
        listed.extend((page.into_iter()).map(|found| (found.address.id, found.object)));
        if !is_filtered || ids.iter().all(|id| listed.contains_key(id)) {
            return Ok(is_filtered);
        }
    }
    Ok(true)
}

/// False if the page is not the whole list, and holds too few of the objects to have saved a request.
async fn first_page(
    listed: &mut HashMap<String, Attributes>,
    client: &TypeClient<'_>,
    ids: &[String],
    parameters: &Attributes,
) -> Result<bool> {
    let size = match parameters.is_empty() {
        true => (ids.len() * LISTED_PER_WANTED).clamp(SHORTEST_PAGE, LONGEST_PAGE),
        false => LONGEST_PAGE,
    };
    let query = vec![("limit".into(), size.to_string())];
    let mut listing = Listing::start(client, parameters, query).await?;
    let page = listing.next_page(client).await?.unwrap_or_default();
    let wanted = (page.into_iter()).filter(|found| ids.contains(&found.address.id));
    listed.extend(wanted.map(|found| (found.address.id, found.object)));
    Ok(listed.len() > 1 || !listing.has_more())
}
