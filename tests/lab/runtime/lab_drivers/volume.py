"""Cinder driver whose volumes exist only in the database."""

from typing import Any

from cinder import exception, objects
from cinder.volume import driver

from lab_drivers import accept
from lab_drivers.behaviour import govern


class Driver(driver.VolumeDriver):
    VERSION = "1"

    def _update_volume_stats(self) -> None:
        self._stats = {
            "volume_backend_name": "lab",
            "vendor_name": "lab",
            "driver_version": self.VERSION,
            "storage_protocol": "iSCSI",
            "total_capacity_gb": 100_000,
            "free_capacity_gb": 100_000,
            "reserved_percentage": 0,
            "multiattach": True,
            "consistencygroup_support": True,
            "consistent_group_snapshot_enabled": True,
        }

    def initialize_connection(self, *_: Any, **__: Any) -> dict[str, Any]:
        return {"driver_volume_type": "fake", "data": {}}

    check_for_setup_error = accept
    create_volume = create_cloned_volume = extend_volume = delete_volume = accept
    create_snapshot = create_volume_from_snapshot = revert_to_snapshot = delete_snapshot = accept
    create_export = ensure_export = remove_export = terminate_connection = accept
    copy_image_to_volume = accept

    def clone_image(self, *_: Any, **__: Any) -> tuple[None, bool]:
        return None, True

    def get_backup_device(self, context: Any, backup: Any) -> tuple[Any, bool]:
        return objects.Volume.get_by_id(context, backup.volume_id), False

    # The older consistency groups, unlike groups, have no fallback in Cinder.
    create_consistencygroup = accept

    def delete_consistencygroup(self, *_: Any, **__: Any) -> tuple[None, None]:
        return None, None

    def update_consistencygroup(self, *_: Any, **__: Any) -> tuple[None, None, None]:
        return None, None, None

    create_cgsnapshot = delete_cgsnapshot = delete_consistencygroup
    create_consistencygroup_from_src = delete_consistencygroup


govern(
    Driver,
    "cinder",
    "create_volume create_cloned_volume create_volume_from_snapshot clone_image extend_volume "
    "delete_volume create_snapshot delete_snapshot initialize_connection terminate_connection",
    {
        "delete_volume": lambda: exception.VolumeIsBusy(volume_name="volume"),
        "delete_snapshot": lambda: exception.SnapshotIsBusy(snapshot_name="snapshot"),
    },
)
