//! A server's `networks`, which no read shows, held against its `interfaces`, which one does.

use serde_json::Value as Json;

use super::declared::{Declared, DeclaredKey, Secrecy};
use super::record::Record;
use crate::catalog::hooks::server_interfaces::{self, INTERFACES, Interface};
use crate::catalog::hooks::server_networks::{
    self, FIXED_IP, ListedInterface, NETWORKS, Rewiring, elements, is_networks,
};
use crate::catalog::{Attributes, Progress};

/// For each element of `networks`, the id of its port.
type Ports = Vec<Option<String>>;

impl Record {
    /// The elements that were last applied. `None` if the server has no list.
    pub fn listed_interfaces(&self, interfaces: &[Interface]) -> Option<Vec<ListedInterface>> {
        let networks = self.declared.value(NETWORKS, Secrecy::STORED)?;
        let elements = elements(&networks)?;
        let ports = match self.known_ports(elements) {
            Some(ports) => ports.clone(),
            None => server_networks::rewiring(None, elements, interfaces).kept,
        };
        Some(paired(elements, ports))
    }

    fn known_ports(&self, elements: &[Json]) -> Option<&Ports> {
        let ports = self.private.memory(NETWORKS).ports.as_ref();
        ports.filter(|ports| ports.len() == elements.len())
    }

    pub fn rewiring(&self, wanted: &[Json], interfaces: &[Interface]) -> Rewiring {
        let listed = self.listed_interfaces(interfaces);
        server_networks::rewiring(listed.as_deref(), wanted, interfaces)
    }

    /// Whether the server is as this value asks. `None` for another attribute, or with no interfaces read.
    pub(super) fn has_networks(&self, name: &str, value: &Json) -> Option<bool> {
        if !is_networks(self.type_(), name) {
            return None;
        }
        let Some(wanted) = elements(value) else {
            return Some(true);
        };
        let interfaces = server_interfaces::of(&self.view.resource)?;
        let listed = self.listed_interfaces(&interfaces);
        let Rewiring { kept, dropped } = self.rewiring(wanted, &interfaces);
        // One that is new to the list may be another resource's, which this run destroys first.
        let is_sure = |port_id: &Option<String>| {
            let is_listed =
                |all: &Vec<ListedInterface>| all.iter().any(|it| it.port_id == *port_id);
            port_id.is_some() && listed.as_ref().is_none_or(is_listed)
        };
        Some(dropped.is_empty() && kept.iter().all(is_sure))
    }

    /// Keeps the remembered ports in step with a list that is about to be declared.
    pub(super) fn carry_ports_over(&mut self, declared: &Declared) {
        if !is_networks(self.type_(), NETWORKS) {
            return;
        }
        let after = declared.value(NETWORKS, Secrecy::STORED);
        if after == self.declared.value(NETWORKS, Secrecy::STORED) {
            return;
        }
        let interfaces = server_interfaces::of(&self.view.resource);
        let ports = (after.as_ref().and_then(elements).zip(interfaces))
            .map(|(wanted, interfaces)| self.rewiring(wanted, &interfaces).kept)
            .filter(|ports| ports.iter().all(Option::is_some));
        (self.private).remember(NETWORKS, |memory| memory.ports = ports);
    }

    /// Takes what has been detached out of the list, so that a plan puts it back. False if an element has never
    /// been seen attached. That is no drift, since an upgrade of the provider alone must plan nothing.
    pub(super) fn follow_interfaces(&mut self, reply: &Attributes) -> bool {
        if !is_networks(self.type_(), NETWORKS) || self.declared.is_ignored_after_create(NETWORKS) {
            return true;
        }
        let networks = self.declared.value(NETWORKS, Secrecy::STORED);
        let (Some(elements), Some(interfaces)) = (
            networks.as_ref().and_then(elements),
            server_interfaces::of(reply),
        ) else {
            return true;
        };
        let mut listed = paired(elements, self.rewiring(elements, &interfaces).kept);
        if self.known_ports(elements).is_none() && listed.iter().any(|it| it.port_id.is_none()) {
            return self.type_().progress(reply) != Progress::Ready;
        }
        listed.retain_mut(|one| {
            let Some(interface) = interface_of(one, &interfaces) else {
                return false;
            };
            let has_other_address = server_networks::address(&one.element).is_some()
                && !server_networks::has_address(&one.element, interface);
            if has_other_address {
                one.element[FIXED_IP] = interface.fixed_ips.first().cloned().into();
            }
            true
        });
        self.list_interfaces(listed);
        true
    }

    /// Records how far an update of `networks` has come, so that the next one neither repeats nor forgets a step.
    /// `sent` is the new list with its names looked up, and `reads` are those before and after the update.
    pub(super) fn note_rewiring(
        &mut self,
        prior: &Record,
        key: &DeclaredKey,
        sent: &Json,
        reads: (&Attributes, Option<&Attributes>),
        has_succeeded: bool,
    ) {
        let (Some(wanted), Some(sent), Some(earlier)) = (
            elements(&key.value),
            elements(sent),
            server_interfaces::of(reads.0),
        ) else {
            return;
        };
        let Rewiring { kept, dropped } = prior.rewiring(sent, &earlier);
        let now = reads.1.and_then(server_interfaces::of);
        let is_among = |all: &[Interface], one: &Interface| {
            all.iter().any(|other| other.port_id == one.port_id)
        };
        let mut new = now.clone().unwrap_or_default();
        new.retain(|one| !is_among(&earlier, one) || (has_succeeded && is_among(&dropped, one)));
        let missing = sent.iter().zip(&kept).filter(|(_, port)| port.is_none());
        let missing: Vec<Json> = missing.map(|(element, _)| element.clone()).collect();
        let mut attached = server_networks::rewiring(None, &missing, &new)
            .kept
            .into_iter();
        let ports = (kept.into_iter()).map(|port| port.or_else(|| attached.next().flatten()));

        let mut listed = paired(wanted, ports.collect());
        if !has_succeeded {
            // With no read, the next refresh tells which of these the server has.
            listed.retain(|one| one.port_id.is_some() || now.is_none());
            let old = prior.listed_interfaces(&earlier).unwrap_or_default();
            listed.extend((old.into_iter()).filter(|one| interface_of(one, &dropped).is_some()));
            self.declared.keys.retain(|other| other.name != NETWORKS);
            self.declared.keys.extend([key.clone()]);
        }
        self.list_interfaces(listed);
    }

    fn list_interfaces(&mut self, listed: Vec<ListedInterface>) {
        let (list, ports): (Vec<Json>, Ports) =
            (listed.into_iter().map(|one| (one.element, one.port_id))).unzip();
        let keys = self.declared.keys.iter_mut();
        for key in keys.filter(|key| key.name == NETWORKS && !key.is_unset()) {
            if elements(&key.value) != Some(&list[..]) {
                key.value = list.clone().into();
            }
        }
        (self.private).remember(NETWORKS, |memory| memory.ports = Some(ports));
    }

    /// Nova groups addresses by network, which loses the order of two interfaces on one. New ones were attached
    /// in the order of the list.
    pub(super) fn keep_interfaces_in_order(&self, object: &mut Attributes) {
        let interfaces = server_interfaces::of(object);
        let Some(mut interfaces) = interfaces.filter(|_| is_networks(self.type_(), NETWORKS))
        else {
            return;
        };
        let earlier = server_interfaces::of(&self.view.resource).unwrap_or_default();
        let listed = self
            .private
            .memory(NETWORKS)
            .ports
            .iter()
            .flatten()
            .flatten();
        let order: Vec<&String> = earlier
            .iter()
            .map(|one| &one.port_id)
            .chain(listed)
            .collect();
        interfaces.sort_by_key(|one| {
            (order.iter().position(|id| **id == one.port_id)).unwrap_or(usize::MAX)
        });
        object.insert(INTERFACES.into(), server_interfaces::to_json(&interfaces));
    }
}

fn paired(elements: &[Json], ports: Ports) -> Vec<ListedInterface> {
    let pairs = elements.iter().cloned().zip(ports);
    pairs
        .map(|(element, port_id)| ListedInterface { element, port_id })
        .collect()
}

fn interface_of<'a>(one: &ListedInterface, all: &'a [Interface]) -> Option<&'a Interface> {
    (all.iter()).find(|interface| one.port_id.as_ref() == Some(&interface.port_id))
}
