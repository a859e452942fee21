//! Serving concurrent reads with one list that is filtered by their ids.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::catalog::{Address, Attributes, IdFilter};
use crate::clouds::openstack::batcher::Batcher;
use crate::clouds::openstack::client::TypeClient;
use crate::clouds::openstack::listing::Listing;
use crate::http::Result;

/// The concurrent reads in one collection.
#[derive(Default)]
pub(super) struct ByIds {
    batcher: Batcher<String, Answer>,
    /// The server refuses a list of ids, or answers it with other objects.
    lacks_filter: AtomicBool,
}

pub(super) enum Answer {
    Final(Result<Option<Attributes>>),
    /// The object needs a read of its own. That a list lacks it does not prove that it is gone.
    AskAlone,
}

impl ByIds {
    /// A batch of one is answered by `read_alone`.
    pub async fn read<F: Future<Output = Result<Option<Attributes>>>>(
        &self,
        client: &TypeClient<'_>,
        address: &Address,
        read_alone: impl Fn(Address) -> F,
    ) -> Answer {
        let Some(style) = client.type_.id_filter.filter(|_| self.has_filter()) else {
            return Answer::AskAlone;
        };
        let read_alone = &read_alone;
        let run = |ids: Vec<String>| async move {
            let [id] = &ids[..] else {
                return self
                    .read_many(client, &ids, &address.parameters, style)
                    .await;
            };
            let address = Address {
                id: id.clone(),
                parameters: address.parameters.clone(),
            };
            vec![Answer::Final(read_alone(address).await)]
        };
        let answer = self.batcher.join(address.id.clone(), run).await;
        answer.unwrap_or(Answer::AskAlone)
    }

    fn has_filter(&self) -> bool {
        !self.lacks_filter.load(Ordering::Relaxed)
    }

    async fn read_many(
        &self,
        client: &TypeClient<'_>,
        ids: &[String],
        parameters: &Attributes,
        style: IdFilter,
    ) -> Vec<Answer> {
        let mut listed = HashMap::new();
        if self.has_filter() {
            let works = (list_into(&mut listed, client, ids, parameters, style).await)
                .unwrap_or_else(|error| error.is_transient());
            self.lacks_filter.store(!works, Ordering::Relaxed);
        }
        let answer = |id| match listed.get(id) {
            Some(object) => Answer::Final(Ok(Some(Attributes::clone(object)))),
            None => Answer::AskAlone,
        };
        ids.iter().map(answer).collect()
    }
}

/// False as soon as the server shows that it ignores the filter.
async fn list_into(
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
