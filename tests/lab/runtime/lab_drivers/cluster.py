"""Magnum driver. Magnum ships none, and accepts no template without one."""

from typing import Any

from magnum.drivers.common import driver
from magnum.service import periodic
from oslo_utils import timeutils

from lab_drivers import accept

# The conductor asks how clusters are doing every ten seconds, and has no setting for that.
periodic.MagnumPeriodicTasks._periodic_spacing["sync_cluster_status"] = 1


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
        """Finish whatever is in progress, once the conductor has had time to record all of it."""
        unrecorded = cluster.status == "CREATE_IN_PROGRESS" and not cluster.stack_id
        if unrecorded or not timeutils.is_older_than(cluster.updated_at or cluster.created_at, 2):
            return
        for item in [*cluster.nodegroups, cluster]:
            if not item.status.endswith("_IN_PROGRESS"):
                continue
            item.status = item.status.replace("_IN_PROGRESS", "_COMPLETE")
            if item is not cluster and item.status == "DELETE_COMPLETE":
                item.destroy()
            else:
                item.save()

    def upgrade_cluster(
        self, context: Any, cluster: Any, template: Any, *_: Any, **__: Any
    ) -> None:
        cluster.cluster_template_id = template.uuid

    def delete_nodegroup(self, context: Any, cluster: Any, nodegroup: Any) -> None:
        nodegroup.save()  # the conductor leaves it to the driver to record DELETE_IN_PROGRESS

    update_cluster = resize_cluster = delete_cluster = accept
    create_nodegroup = update_nodegroup = rotate_ca_certificate = accept
    create_federation = update_federation = delete_federation = accept
