//! Networks, ports and router interfaces.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Address, Attributes, TypeRef, json};
use crate::clouds::openstack::Found;
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

pub struct NetworkHook;

#[async_trait]
impl GoHook for NetworkHook {
    /// Neutron shows a network's only segment in fields of their own.
    fn amend(&self, _: &TypeRef, asked: &mut Attributes, shown: &mut Attributes) {
        if json::given(shown, "provider_network_type").is_some() {
            let segment: Json = ["network_type", "physical_network", "segmentation_id"]
                .iter()
                .map(|field| {
                    (
                        format!("provider:{field}"),
                        shown.get(&format!("provider_{field}")).cloned(),
                    )
                })
                .collect();
            shown.insert("segments".into(), json!([segment]));
            asked.remove("segments");
        }
    }

    async fn narrow(
        &self,
        cloud: GoCloud<'_>,
        values: &Value,
        mut found: Vec<Found>,
    ) -> Result<Vec<Found>> {
        if let Some(cidr) = values
            .get("matching_subnet_cidr")
            .as_str()
            .filter(|cidr| !cidr.is_empty())
        {
            let subnets = cloud
                .search("network/subnet", json!({"cidr": cidr}))
                .await?;
            let has_it = |network: &Found| {
                (subnets.iter()).any(|one| {
                    one.object
                        .get("network_id")
                        .is_some_and(|id| *id == network.address.id)
                })
            };
            found.retain(has_it);
        }
        Ok(found)
    }
}

pub struct PortHook;

impl GoHook for PortHook {
    /// An empty `fixed_ip` block asks for nothing.
    fn ask(&self, _: &Value, asked: &mut Value) {
        let Value::Map(all) = asked else {
            return;
        };
        if let Some(Value::List(fixed)) = all
            .get_mut("fixed_ips")
            .filter(|fixed| !fixed.items().is_empty())
        {
            fixed.retain(|one| one.is_unknown() || one.entries().next().is_some());
            if fixed.is_empty() {
                all.remove("fixed_ips");
            }
        }
    }

    /// An address pair that names no MAC address gets the port's.
    fn amend(&self, _: &TypeRef, _: &mut Attributes, shown: &mut Attributes) {
        let own = shown.get("mac_address").cloned();
        if let Some(Json::Array(pairs)) = shown.get_mut("allowed_address_pairs") {
            for pair in pairs.iter_mut().filter_map(Json::as_object_mut) {
                pair.retain(|field, value| field != "mac_address" || Some(&*value) != own.as_ref());
            }
        }
    }
}

/// The security groups of a port that another resource owns.
pub struct PortGroupsHook;

impl GoHook for PortGroupsHook {
    fn shares(&self, values: &Value) -> bool {
        values.get("enforce").as_bool() != Some(true)
    }
}

pub struct RouterInterfaceHook;

#[async_trait]
impl GoHook for RouterInterfaceHook {
    /// Its import id is the port's alone.
    async fn locate(
        &self,
        cloud: GoCloud<'_>,
        state: &Value,
        known: &mut Attributes,
    ) -> Result<()> {
        if state.get("router_id").is_null() {
            let id = state.get("id").as_str().unwrap_or_default();
            let port = cloud
                .api("network/port")
                .await?
                .read(&Address::of(id))
                .await?;
            let mut port = port.with_context(|| format!("there is no port with the id {id}"))?;
            known.insert(
                "router_id".into(),
                port.remove("device_id").unwrap_or_default(),
            );
        }
        Ok(())
    }
}
