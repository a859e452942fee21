"""Magnum driver that reports progress as the Cluster API drivers do. Magnum itself ships none.

Each node group settles by itself, and the cluster once all of them have. A group that cannot get
its nodes does not fail: it stays in progress.
"""

import ipaddress
from typing import Any

from magnum.conductor.handlers import cluster_conductor, nodegroup_conductor
from magnum.drivers.common import driver
from magnum.service import periodic
from oslo_utils import timeutils, uuidutils

from lab_drivers import accept
from lab_drivers.behaviour import MESSAGE, govern, perform, rules, seconds, use_up

NODES = "magnum.nodes"  # the operation of making or removing a group's nodes
FIRST_ADDRESS = ipaddress.ip_address("10.128.0.1")

# The conductor asks how clusters are doing every ten seconds, and has no setting for that.
periodic.MagnumPeriodicTasks._periodic_spacing["sync_cluster_status"] = 1
# The API only casts these, so a delay here is one in which the old status still shows.
govern(cluster_conductor.Handler, "magnum", "cluster_resize")
govern(nodegroup_conductor.Handler, "magnum", "nodegroup_update nodegroup_delete")


def has_rested(item: Any, duration: int) -> bool:
    return bool(timeutils.is_older_than(item.updated_at or item.created_at, duration))


def can_get_nodes(cluster: Any, group: Any) -> bool:
    if any(group.node_count > rule.value for rule in rules("node_quota", NODES, [cluster, group])):
        return False
    # Cluster API finds a flavor by its name alone. Quick tests may use an id.
    is_id = uuidutils.is_uuid_like(group.flavor_id) or str(group.flavor_id).isdigit()
    return not (is_id and seconds(NODES, cluster, group))


def settle(cluster: Any, group: Any) -> bool:
    """Finish the group's change if it is due, and say whether the group is at rest."""
    action, _, stage = group.status.partition("_")
    if stage != "IN_PROGRESS":
        return True
    is_due = has_rested(group, seconds(NODES, cluster, group))
    if not is_due or rules("hold", NODES, [cluster, group]):
        return False
    if use_up("fail", NODES, cluster, group):
        group.status, group.status_reason = f"{action}_FAILED", MESSAGE
    elif action == "DELETE":
        group.destroy()
        return True
    elif can_get_nodes(cluster, group):
        group.status, group.status_reason = f"{action}_COMPLETE", None
        first = FIRST_ADDRESS + group.id * 256
        group.node_addresses = [str(first + index) for index in range(group.node_count)]
    else:
        return False
    group.save()
    return True


class Driver(driver.Driver):
    @property
    def provides(self) -> list[dict[str, str]]:
        return [
            {"server_type": server_type, "os": distro, "coe": "kubernetes"}
            for server_type in ("vm", "bm")
            for distro in ("ubuntu", "fedora-coreos", "flatcar")
        ]

    def create_cluster(self, context: Any, cluster: Any, timeout: Any) -> None:
        cluster.stack_id = cluster.uuid
        cluster.api_address = "https://cluster.invalid:6443"  # node groups need one

    def update_cluster_status(
        self, context: Any, cluster: Any, use_admin_ctx: bool = False
    ) -> None:
        # The conductor needs a moment to record all of a change.
        unrecorded = cluster.status == "CREATE_IN_PROGRESS" and not cluster.stack_id
        if unrecorded or not has_rested(cluster, 2):
            return
        if cluster.status == "DELETE_IN_PROGRESS":
            is_done = has_rested(cluster, seconds(NODES, cluster))
        else:
            settled = [settle(cluster, group) for group in cluster.nodegroups]
            is_done = all(settled)
        if is_done:
            cluster.status = cluster.status.replace("_IN_PROGRESS", "_COMPLETE")
            cluster.save()
        if cluster.status == "DELETE_COMPLETE":
            perform("magnum.remove_record", cluster)  # the conductor does that next

    def upgrade_cluster(
        self, context: Any, cluster: Any, template: Any, *_: Any, **__: Any
    ) -> None:
        cluster.cluster_template_id = template.uuid

    def delete_nodegroup(self, context: Any, cluster: Any, nodegroup: Any) -> None:
        nodegroup.save()  # the conductor leaves it to the driver to record DELETE_IN_PROGRESS

    update_cluster = resize_cluster = delete_cluster = accept
    create_nodegroup = update_nodegroup = rotate_ca_certificate = accept
    create_federation = update_federation = delete_federation = accept


govern(Driver, "magnum", "resize_cluster delete_cluster")
