"""The objects of the invariant run: every way that a create is settled or a read is merged."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from tests.acceptance.faults.helpers import tcp_rule, template
from tests.harness.forms import Form
from tests.harness.hcl import Raw, sensitive, unknown

Attributes = dict[str, object]
POLL = 0.3


@dataclass
class Kind:
    type: str
    count: int
    listed: Callable[[], Iterable[Any]]
    delete: Callable[[str], object]
    named_by: str = "name"  # the attribute that holds the object's label
    edited: str | None = "description"  # the attribute that each edition changes
    others: Callable[[int], Attributes] = lambda _number: {}
    id: str = "id"

    def hcl(self, form: Form, label: str, number: int, edition: int) -> str:
        """The edited value is in turn plain, sensitive, unknown, or an `optional()` variable."""
        text = f"edition{edition}"
        values = [text, sensitive(text), unknown(text), Raw("var.edition.text")]
        attributes: Attributes = {self.edited: values[number // 2 % 4]} if self.edited else {}
        if self.type == "template":
            return template(label, label, **attributes)
        attributes |= {self.named_by: label} | self.others(number)
        return form.resource(label, self.type, attributes)


def kinds(sdk: Any, security_group: str, pool: Any) -> list[Kind]:
    placement, identity, network, compute = sdk.placement, sdk.identity, sdk.network, sdk.compute
    swift, barbican = sdk.object_store, sdk.key_manager
    magnum, own = sdk.container_infrastructure_management, sdk.current_project_id
    cinder, octavia, image = sdk.block_storage, sdk.load_balancer, sdk.image.find_image("lab-plain")

    def delete_server(id_: str) -> None:
        server = compute.get_server(id_)
        compute.delete_server(server)
        compute.wait_for_delete(server, interval=POLL)

    def delete_volume(id_: str) -> None:
        volume = cinder.wait_for_status(cinder.get_volume(id_), "available", interval=POLL)
        cinder.delete_volume(volume)
        cinder.wait_for_delete(volume, interval=POLL)

    def delete_member(id_: str) -> None:
        balancer = pool.loadbalancers[0]["id"]
        octavia.wait_for_load_balancer(balancer, interval=POLL)
        octavia.delete_member(id_, pool)
        octavia.wait_for_load_balancer(balancer, interval=POLL)

    return [
        # By an id that the provider chose.
        Kind(
            "placement/resource_provider",
            33,
            placement.resource_providers,
            placement.delete_resource_provider,
            edited=None,
        ),
        Kind(
            "image/image",
            9,
            lambda: sdk.image.images(owner=own),
            sdk.image.delete_image,
            edited="os_version",
        ),
        # By an id that the user chose, with a POST and with a PUT.
        Kind(
            "placement/resource_class",
            12,
            placement.resource_classes,
            placement.delete_resource_class,
            edited=None,
            id="name",
        ),
        Kind(
            "object_store/container",
            48,
            swift.containers,
            swift.delete_container,
            edited="read_ACL",
            id="name",
        ),
        # By a name.
        Kind("identity/group", 24, identity.groups, identity.delete_group),
        Kind(
            "key_manager/secret",
            9,
            barbican.secrets,
            barbican.delete_secret,
            edited=None,
            id="secret_id",
        ),
        Kind(
            "compute/server_group",
            9,
            compute.server_groups,
            compute.delete_server_group,
            edited=None,
            others=lambda _number: {"policy": "affinity"},
        ),
        Kind(
            "template",
            3,
            magnum.cluster_templates,
            magnum.delete_cluster_template,
            edited="no_proxy",
        ),
        # In bulk, by a name and by a unique key.
        Kind(
            "network/network", 6, lambda: network.networks(project_id=own), network.delete_network
        ),
        Kind(
            "network/security_group_rule",
            12,
            lambda: network.security_group_rules(security_group_id=security_group),
            network.delete_security_group_rule,
            named_by="description",
            edited=None,
            others=lambda number: tcp_rule(security_group, 1000 + number),
        ),
        # By a name, and refreshed and polled through lists.
        Kind(
            "network/security_group",
            3,
            lambda: network.security_groups(project_id=own),
            network.delete_security_group,
        ),
        Kind(
            "compute/server",
            6,
            compute.servers,
            delete_server,
            others=lambda _number: {"flavor_id": "1", "image_id": image.id, "networks": "none"},
        ),
        Kind(
            "block_storage/volume",
            6,
            cinder.volumes,
            delete_volume,
            others=lambda _number: {"size": 1},
        ),
        # In a batch whose answer holds no ids, while the pool is new.
        Kind(
            "load_balancer/member",
            6,
            lambda: octavia.members(pool),
            delete_member,
            edited=None,
            others=lambda number: {
                "pool_id": pool.id,
                "address": "192.0.2.1",
                "protocol_port": 1000 + number,
            },
        ),
        # Not at all.
        Kind(
            "identity/policy",
            12,
            identity.policies,
            identity.delete_policy,
            named_by="type",
            edited=None,
            others=lambda _number: {"blob": "{}"},
        ),
    ]
