"""Cinder backups that copy nothing."""

from typing import Any

from cinder import objects
from cinder.backup import driver, manager

from lab_drivers import accept


class Driver(driver.BackupDriver):
    backup = restore = delete_backup = accept


class Manager(manager.BackupManager):
    """Skips attaching the volume to this host, which would need root and a real device."""

    def continue_backup(self, context: Any, backup: Any, backup_device: Any) -> None:
        self._cleanup_temp_volumes_snapshots_when_backup_created(context, backup)
        self._finish_backup(
            context, backup, objects.Volume.get_by_id(context, backup.volume_id), {}
        )

    _run_restore = accept
