"""What stands behind Trove's API: a task manager, servers and guests that build nothing."""

import bisect
from collections import defaultdict
from types import SimpleNamespace
from typing import Any

from trove.common import clients_admin, timeutils
from trove.instance import models, service_status, tasks

Record = dict[str, Any]


class Guest:
    """The databases and users of one instance, in the form in which Trove's agent sends them."""

    def __init__(self) -> None:
        self._databases: dict[str, Record] = {}
        self._users: dict[str, Record] = {}  # by name@host

    def get_volume_info(self) -> Record:
        return {"used": 0.1, "total": 1.0}

    def create_database(self, databases: list[Record]) -> None:
        self._databases |= {database["_name"]: database for database in databases}

    def list_databases(self, **paging: Any) -> tuple[list[Record], str | None]:
        return _page(self._databases, **paging)

    def delete_database(self, database: Record) -> None:
        del self._databases[database["_name"]]

    def create_user(self, users: list[Record]) -> None:
        self._users |= {f"{user['_name']}@{user['_host']}": user for user in users}

    def get_user(self, username: str, hostname: str) -> Record | None:
        return self._users.get(f"{username}@{hostname}")

    def list_users(self, **paging: Any) -> tuple[list[Record], str | None]:
        return _page(self._users, **paging)

    def update_attributes(self, username: str, hostname: str, changes: Record) -> None:
        user = self._users.pop(f"{username}@{hostname}")
        self.create_user([user | {f"_{field}": value for field, value in changes.items()}])

    def delete_user(self, user: Record) -> None:
        del self._users[f"{user['_name']}@{user['_host']}"]

    def list_access(self, username: str, hostname: str) -> list[Record]:
        return list(self._users[f"{username}@{hostname}"]["_databases"])

    def grant_access(self, username: str, hostname: str, names: list[str]) -> None:
        granted = self._users[f"{username}@{hostname}"]["_databases"]
        for name in set(names) - {database["_name"] for database in granted}:
            granted.append({"_name": name, "_collate": None, "_character_set": None})

    def revoke_access(self, username: str, hostname: str, name: str) -> None:
        user = self._users[f"{username}@{hostname}"]
        user["_databases"] = [item for item in user["_databases"] if item["_name"] != name]

    def update_overrides(self, *_: Any, **__: Any) -> None:
        """Takes a configuration group's values."""

    apply_overrides = update_overrides


GUESTS: dict[str, Guest] = defaultdict(Guest)


class TaskManager:
    """Ends each task at once, and leaves in the database what the real one would."""

    def __init__(self, context: Any) -> None:
        # The API leaves it to the task manager to announce the end of a task.
        context.notification.needs_end_notification = False

    def create_instance(self, instance_id: str, *details: Any, **_: Any) -> None:
        _name, _flavor, _image, databases, users, *_rest = details
        GUESTS[instance_id].create_database(databases)
        GUESTS[instance_id].create_user(users)
        status = models.InstanceServiceStatus.find_by(instance_id=instance_id)
        status.set_status(service_status.ServiceStatuses.HEALTHY)
        status.save()
        _finish(instance_id, compute_instance_id=instance_id)

    def resize_volume(self, size: int, instance_id: str) -> None:
        _finish(instance_id, volume_size=size)

    def resize_flavor(self, instance_id: str, _old: Any, new: Any) -> None:
        _finish(instance_id, flavor_id=new.id)

    def delete_instance(self, instance_id: str) -> None:
        GUESTS.pop(instance_id, None)
        _finish(instance_id, deleted=True, deleted_at=timeutils.utcnow())


class Servers:
    """Stands for Nova's servers: each instance has a running one, under the instance's id."""

    def get(self, server_id: str) -> SimpleNamespace:
        return SimpleNamespace(id=server_id, status="ACTIVE")

    def list(self, **_: Any) -> list[SimpleNamespace]:
        return [self.get(instance.id) for instance in models.DBInstance.find_all(deleted=False)]


def guest_client(_context: Any, instance_id: str, *_: Any) -> Guest:
    return GUESTS[instance_id]


def nova_client(*arguments: Any, **options: Any) -> Any:
    client = clients_admin.nova_client_trove_admin(*arguments, **options)
    client.servers = Servers()
    return client


def _finish(instance_id: str, **values: Any) -> None:
    instance = models.DBInstance.find_by(id=instance_id)
    instance.task_status = tasks.InstanceTasks.NONE
    instance.update(**values)


def _page(
    records: dict[str, Record], limit: int, marker: str | None, include_marker: bool
) -> tuple[list[Record], str | None]:
    names = sorted(records)
    start = (bisect.bisect_left if include_marker else bisect.bisect_right)(names, marker or "")
    page = names[start : start + limit]
    return [records[name] for name in page], page[-1] if start + limit < len(names) else None
