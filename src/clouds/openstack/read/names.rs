//! Ids by name, names by id and whether an object exists, each asked once in a run however many resources want it.

use anyhow::Result;
use tokio::sync::OnceCell;

use super::Reader;
use super::search;
use super::this_run::ThisRun;
use crate::catalog::{Address, Attributes, template};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::wire::listing::Found;
use crate::http;

#[derive(Default)]
pub struct Names {
    ids: PerKey<OnceCell<String>>,
    names: PerKey<OnceCell<String>>,
    existing: PerKey<OnceCell<bool>>,
    related: PerKey<OnceCell<Vec<Found>>>,
    pub this_run: ThisRun,
}

impl Names {
    /// Of several with the name, the one that this run has made is meant: its forerunner may not be gone yet.
    pub async fn id_of(&self, reader: &Reader<'_>, name: &str) -> Result<String> {
        let client = &reader.client;
        let attribute = client.type_.name_attribute().unwrap_or("name");
        let filter = Attributes::from_iter([(attribute.to_owned(), name.into())]);
        let look_up = || async {
            let mut found = search::matching_anywhere(reader, &filter).await?;
            let is_new = |one: &Found| self.this_run.has_made(&client.type_, &one.address.id);
            if found.iter().any(is_new) {
                found.retain(is_new);
            }
            anyhow::Ok(
                search::only(client, found, &format!("the name {name:?}"))?
                    .address
                    .id,
            )
        };
        let id = self.ids.get(client.batch_key(&filter));
        Ok(id.get_or_try_init(look_up).await?.clone())
    }

    /// False only if the service says that there is none, and no plan of this run makes one.
    pub async fn may_exist(
        &self,
        reader: &Reader<'_>,
        word: &str,
        takes_name: bool,
    ) -> http::Result<bool> {
        let (client, address) = (&reader.client, Address::of(word));
        let us = client.signed_in().await?;
        let is_us = [&us.project_id, &us.user_id]
            .iter()
            .any(|id| id.as_deref() == Some(word));
        let planned = self.this_run.planned(&client.type_, word, client.region());
        if is_us || !planned.is_empty() {
            return Ok(true);
        }
        let key = format!("{} {takes_name}", client.batch_key(&address.values()));
        let look_up = || async {
            let found = match takes_name {
                true => (search::by_id_or_name(reader, address.clone()).await)
                    .map(|all| !all.is_empty()),
                false => reader.read(&address).await.map(|object| object.is_some()),
            };
            match found {
                Err(error) if error.is_forbidden() => Ok(true),
                found => found,
            }
        };
        self.existing
            .get(key)
            .get_or_try_init(look_up)
            .await
            .copied()
    }

    /// The objects that have these values. None if policy hides them, or if this run may change the answer.
    pub async fn settled(
        &self,
        reader: &Reader<'_>,
        filter: &Attributes,
    ) -> http::Result<Vec<Found>> {
        let client = &reader.client;
        let look_up = || async {
            match search::matching(reader, filter).await {
                Err(error) if error.is_forbidden() => Ok(Vec::new()),
                found => found,
            }
        };
        let found = self.related.get(client.batch_key(filter));
        let found = found.get_or_try_init(look_up).await?;
        let may_change = |id| self.this_run.is_changing(&client.type_, id);
        let is_open = (!filter.contains_key(template::ID) && may_change(None))
            || found.iter().any(|one| may_change(Some(&one.address.id)));
        Ok(if is_open { Vec::new() } else { found.clone() })
    }

    /// Empty if the object has no name, is gone or may not be seen.
    pub async fn name_at(&self, reader: &Reader<'_>, id: &str) -> Result<String> {
        let (client, address) = (&reader.client, Address::of(id));
        let look_up = || async {
            match reader.read(&address).await {
                Err(error) if error.is_forbidden() => Ok(String::new()),
                read => read.map(|object| {
                    object
                        .and_then(|object| client.type_.name_of(&object))
                        .unwrap_or_default()
                }),
            }
        };
        let name = self.names.get(client.batch_key(&address.values()));
        Ok(name.get_or_try_init(look_up).await?.clone())
    }
}
