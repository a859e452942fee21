"""Nova's API, with soft delete for the projects that ask. Its own setting is for a whole cloud."""

from typing import Any

from nova.wsgi.osapi_compute import application

# isort: split
from nova.compute.api import API

from lab_drivers.behaviour import rules

__all__ = ["application"]
delete_at_once = API.delete


def delete(self: Any, context: Any, instance: Any) -> None:
    if instance.launched_at and rules("soft_delete", "nova.delete", [instance]):
        self.soft_delete(context, instance)
    else:
        delete_at_once(self, context, instance)


API.delete = delete
