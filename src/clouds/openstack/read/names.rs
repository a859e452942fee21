//! Ids by name and names by id, each asked once in a run however many resources want it.

use anyhow::Result;
use tokio::sync::OnceCell;

use super::Reader;
use super::search;
use crate::catalog::{Address, Attributes};
use crate::clouds::openstack::batching::per_key::PerKey;

#[derive(Default)]
pub struct Names {
    ids: PerKey<OnceCell<String>>,
    names: PerKey<OnceCell<String>>,
}

impl Names {
    pub async fn id_of(&self, reader: &Reader<'_>, name: &str) -> Result<String> {
        let client = &reader.client;
        let attribute = client.type_.name_attribute().unwrap_or("name");
        let filter = Attributes::from_iter([(attribute.to_owned(), name.into())]);
        let look_up = || async {
            let found = search::matching_anywhere(reader, &filter).await?;
            anyhow::Ok(
                search::only(client, found, &format!("the name {name:?}"))?
                    .address
                    .id,
            )
        };
        let id = self.ids.get(client.batch_key(&filter));
        Ok(id.get_or_try_init(look_up).await?.clone())
    }

    /// Empty if the object has no name, is gone or may not be seen.
    pub async fn name_at(&self, reader: &Reader<'_>, id: &str) -> Result<String> {
        let (client, address) = (&reader.client, Address::of(id));
        let look_up = || async {
            match reader.read(&address).await {
                Err(error) if error.status() == Some(403) => Ok(String::new()),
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
