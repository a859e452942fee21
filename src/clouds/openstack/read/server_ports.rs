//! The ports of servers. Nova would take a request for each server, where Neutron lists those of many at once.

use crate::catalog::Attributes;
use crate::clouds::openstack::batching::batcher::Batcher;
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::{self, Found};
use crate::http::Result;

const DEVICE: &str = "device_id";

#[derive(Default)]
pub(super) struct ServerPorts(PerKey<Batcher<String, Result<Vec<Attributes>>>>);

impl ServerPorts {
    /// `ports` is the client of that type. With `can_share`, concurrent calls take one request.
    pub async fn of(
        &self,
        ports: &TypeClient<'_>,
        server_id: &str,
        can_share: bool,
    ) -> Result<Vec<Attributes>> {
        let run = |ids: Vec<String>| async move {
            let listed = list(ports, &ids).await;
            let answer = |id: &String| Ok(owned_by(id, listed.as_ref().map_err(Clone::clone)?));
            ids.iter().map(answer).collect::<Vec<_>>()
        };
        let batcher = self.0.get(ports.batch_key(&Attributes::new()));
        if can_share && let Some(answer) = batcher.join(server_id.to_owned(), run).await {
            return answer;
        }
        let listed = list(ports, &[server_id.to_owned()]).await?;
        Ok(owned_by(server_id, &listed))
    }
}

async fn list(ports: &TypeClient<'_>, server_ids: &[String]) -> Result<Vec<Found>> {
    let query = server_ids.iter().map(|id| (DEVICE.to_owned(), id.clone()));
    listing::all(ports, &Attributes::new(), query.collect()).await
}

fn owned_by(server_id: &str, listed: &[Found]) -> Vec<Attributes> {
    let ports = listed.iter().map(|found| &found.object);
    (ports.filter(|port| port.get(DEVICE).is_some_and(|id| id == server_id)))
        .cloned()
        .collect()
}
