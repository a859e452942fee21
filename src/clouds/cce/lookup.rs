//! Finding clusters, subnets and pools by name or id.

use anyhow::{Context, bail};
use serde_json::Value as Json;
use uuid::Uuid;

use super::api::{CceApi, Reads};
use super::cluster::{Cluster, Subnet};
use super::json::{items, text};
use super::pool::Pool;
use crate::http::{Pages, Request, Result, segment};

const MOST_CANDIDATES_SHOWN: usize = 30;

impl CceApi<'_> {
    pub async fn cluster(&self, id: &str) -> Result<Cluster> {
        Cluster::from_wire(&*self.get(&[id]).await?)
    }

    pub async fn clusters(&self) -> Result<Vec<Cluster>> {
        let list = self.get(&[]).await?;
        items(&list["items"])
            .iter()
            .map(Cluster::from_wire)
            .collect()
    }

    pub async fn find_cluster(&self, name_or_id: &str) -> anyhow::Result<Cluster> {
        if Uuid::try_parse(name_or_id).is_ok() {
            match self.cluster(name_or_id).await {
                // A name may look like an id.
                Err(error) if error.is_gone() => {}
                found => return Ok(found?),
            }
        }
        let what = "cluster of this project and region";
        let choose = |all| pick(what, name_or_id, all, |c: &Cluster| (&c.id, &c.name));
        match choose(self.clusters().await?) {
            Err(_) if self.reads == Reads::SinceLastWrite => choose(self.fresh().clusters().await?),
            found => found,
        }
    }

    /// The cluster's pools, without the default pool.
    pub async fn pools(&self, cluster_id: &str) -> Result<Vec<Pool>> {
        let list = self.get(&[cluster_id, "nodepools"]).await?;
        items(&list["items"]).iter().map(Pool::from_wire).collect()
    }

    /// The pool, or `None` once CCE itself says that it or its cluster is gone.
    pub async fn pool(&self, cluster_id: &str, id: &str) -> Result<Option<Pool>> {
        if self.reads != Reads::Own {
            let list = match self.get(&[cluster_id, "nodepools"]).await {
                Err(error) if error.is_transient() => return Err(error),
                list => list.unwrap_or_default(),
            };
            let mut listed = items(&list["items"]).iter();
            if let Some(wire) = listed.find(|pool| pool["metadata"]["uid"] == id) {
                return Pool::from_wire(wire).map(Some);
            }
        }
        match self.fresh().get(&[cluster_id, "nodepools", id]).await {
            Err(error) if error.is_gone() => Ok(None),
            reply => Pool::from_wire(&*reply?).map(Some),
        }
    }

    pub async fn find_pool(&self, cluster: &Cluster, name_or_id: &str) -> anyhow::Result<Pool> {
        let what = format!("node pool in cluster {}", cluster.name);
        let choose = |all| pick(&what, name_or_id, all, |p: &Pool| (p.id(), p.name()));
        match choose(self.pools(&cluster.id).await?) {
            Err(_) if self.reads == Reads::SinceLastWrite => {
                choose(self.fresh().pools(&cluster.id).await?)
            }
            found => found,
        }
    }

    /// The subnets of the cluster's VPC.
    pub async fn subnets(&self, cluster: &Cluster) -> Result<Vec<Subnet>> {
        let root = self.access.vpc_url()?;
        let url = format!("{root}/v1/{}/subnets", segment(&self.access.project_id)?);
        let pages = Pages::new(Request::get(&url).query("vpc_id", &cluster.vpc), "subnets");
        let fetch = async {
            let all = pages.by_marker("id").all(|page| self.read(page));
            all.await.map(Json::Array)
        };
        let key = format!("{url}?{}", cluster.vpc);
        let list = self.look_up(&key, fetch).await?;
        let subnet = |wire: &Json| Subnet {
            id: text(&wire["id"]).into(),
            name: Some(text(&wire["name"]).into()),
            neutron_id: text(&wire["neutron_subnet_id"]).into(),
        };
        Ok(items(&list).iter().map(subnet).collect())
    }

    pub async fn find_subnet(&self, cluster: &Cluster, name_or_id: &str) -> anyhow::Result<Subnet> {
        let subnets = match self.subnets(cluster).await {
            // An id needs no permission on the VPC service: CCE checks it.
            Err(_) if Uuid::try_parse(name_or_id).is_ok() => {
                let id = name_or_id.to_ascii_lowercase();
                return Ok(Subnet {
                    id,
                    name: None,
                    neutron_id: String::new(),
                });
            }
            listed => listed.context("cannot list subnets; giving the subnet's id avoids that")?,
        };
        let is_meant = |subnet: &&Subnet| subnet.neutron_id.eq_ignore_ascii_case(name_or_id);
        if let Some(Subnet { id, .. }) = subnets.iter().find(is_meant) {
            bail!(
                "{name_or_id} is a Neutron subnet id, and CCE takes the subnet's network ID. Write {id}."
            );
        }
        let what = format!("subnet in the VPC of cluster {}", cluster.name);
        pick(&what, name_or_id, subnets, |subnet| {
            (&subnet.id, subnet.name.as_deref().unwrap_or_default())
        })
    }
}

/// The one object with this id or, failing that, this name.
fn pick<T>(
    what: &str,
    wanted: &str,
    mut all: Vec<T>,
    id_and_name: fn(&T) -> (&str, &str),
) -> anyhow::Result<T> {
    let has_id = |object: &T| id_and_name(object).0.eq_ignore_ascii_case(wanted);
    if let Some(index) = all.iter().position(has_id) {
        return Ok(all.swap_remove(index));
    }
    let describe = |objects: &[T]| {
        let shown = objects.iter().take(MOST_CANDIDATES_SHOWN).map(id_and_name);
        let mut names: Vec<_> = shown.map(|(id, name)| format!("{name} ({id})")).collect();
        if objects.len() > names.len() {
            names.push(format!("and {} more", objects.len() - names.len()));
        }
        names.join(", ")
    };
    let (mut named, others): (Vec<_>, Vec<_>) =
        (all.into_iter()).partition(|object| id_and_name(object).1 == wanted);
    match named.len() {
        1 => Ok(named.remove(0)),
        0 if others.is_empty() => {
            bail!("no {what} is called {wanted:?}: there is none at all.")
        }
        0 => bail!(
            "no {what} has the name or id {wanted:?}. Choose from: {}.",
            describe(&others)
        ),
        _ => bail!(
            "more than one {what} is called {wanted:?}. Give the id of one: {}.",
            describe(&named)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_beats_a_name_and_a_miss_lists_the_candidates() {
        let all = [
            ("a1", "web"),
            ("b2", "web-2"),
            ("c3", "a1"),
            ("d4", "web-2"),
        ];
        let find = |wanted| {
            let found = pick("subnet", wanted, all.to_vec(), |pair| *pair);
            found.map(|pair| pair.0).map_err(|error| error.to_string())
        };
        assert_eq!(find("web"), Ok("a1"));
        assert_eq!(find("a1"), Ok("a1"));
        assert_eq!(find("B2"), Ok("b2"));
        let several = find("web-2").unwrap_err();
        assert!(several.ends_with(": web-2 (b2), web-2 (d4)."), "{several}");
        assert!(find("we").unwrap_err().contains("web (a1), web-2 (b2)"));
    }
}
