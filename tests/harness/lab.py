"""The running lab, as the provider and as an independent client reach it."""

import contextlib
import copy
import socket
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import yaml
from openstack.config.loader import OpenStackConfig
from openstack.connection import Connection

from tests.harness.front import Front
from tests.harness.hcl import block
from tests.harness.support import unique
from tests.lab import CLOUDS_FILE


@dataclass
class Account:
    """A user in a project. `entry` is what clouds.yaml says of it."""

    entry: dict[str, Any]
    front: Front | None = None

    @property
    def auth(self) -> dict[str, str]:
        return dict(self.entry["auth"])

    @property
    def settings(self) -> dict[str, Any]:
        """Arguments for the provider block: `tf.provider(**lab.admin.settings)`."""
        settings = {"auth": self.auth, "region_name": self.entry["region_name"]}
        if self.front:
            auth = self.auth | {"auth_url": self.front.auth_url}
            settings |= {"auth": auth, "ca_cert": self.front.ca_file}
        return settings

    @property
    def env(self) -> dict[str, str]:
        """The same as OS_* variables: `tf.env |= lab.admin.env`."""
        values = {**self.auth, "region_name": self.entry["region_name"]}
        return {f"OS_{name.upper()}": value for name, value in values.items()}

    def provider(self, **more: object) -> str:
        """The same as a provider block."""
        return block("provider", "polystack", **(self.settings | more))

    def via(self, auth_url: str) -> "Account":
        """Return the same account, signing in at another address."""
        return Account(self.entry | {"auth": self.auth | {"auth_url": auth_url}})

    def behind(self, front: Front) -> "Account":
        """Return the same account, with `settings` that lead through the front. `sdk` does not."""
        return Account(self.entry, front)

    @cached_property
    def sdk(self) -> Any:
        """An openstacksdk connection, untouched by this machine's own settings and proxies."""
        loader = OpenStackConfig(load_yaml_config=False, load_envvars=False)
        connection = Connection(config=loader.get_one(**copy.deepcopy(self.entry)))
        connection.session.session.trust_env = False
        return connection

    @property
    def project_id(self) -> str:
        return str(self.sdk.current_project_id)


class Lab:
    """`admin`, `member` and `system` are the clouds `lab-admin` and so on of `clouds_file`."""

    def __init__(self) -> None:
        self.clouds_file = CLOUDS_FILE
        try:
            clouds = yaml.safe_load(CLOUDS_FILE.read_text())["clouds"]
            self.admin = Account(clouds["lab-admin"])
            self.member = Account(clouds["lab-member"])
            self.system = Account(clouds["lab-system"])
            self.auth_url = self.admin.auth["auth_url"]
            socket.create_connection(("127.0.0.1", urlsplit(self.auth_url).port or 80)).close()
        except OSError as error:
            raise RuntimeError("the lab is not running; start it with `make lab-up`") from error

    def env(self, cloud: str = "lab-admin") -> dict[str, str]:
        """Variables that select a cloud of the lab's clouds.yaml."""
        return {"OS_CLIENT_CONFIG_FILE": str(self.clouds_file), "OS_CLOUD": cloud}

    @contextlib.contextmanager
    def project(self, role: str = "member") -> Iterator[Account]:
        """Make an empty project with a user of its own, and remove both afterwards."""
        identity, network = self.admin.sdk.identity, self.admin.sdk.network
        name = unique("project")
        with contextlib.ExitStack() as undo:
            project = identity.create_project(name=name, domain_id="default")
            undo.callback(identity.delete_project, project)
            yield undo.enter_context(self._user(name, project.id, name, role))
            # Neutron makes this group unasked, and keeps it when the project goes.
            for group in network.security_groups(project_id=project.id, name="default"):
                network.delete_security_group(group)

    def colleague(
        self, account: Account, role: str = "member"
    ) -> contextlib.AbstractContextManager[Account]:
        """Make another user in the account's project, and remove it afterwards."""
        return self._user(unique("user"), account.project_id, account.auth["project_name"], role)

    @contextlib.contextmanager
    def _user(self, name: str, project_id: str, project_name: str, role: str) -> Iterator[Account]:
        identity, password = self.admin.sdk.identity, unique("password")
        user = identity.create_user(name=name, domain_id="default", password=password)
        try:
            identity.assign_project_role_to_user(project_id, user, identity.find_role(role))
            login = {"username": name, "password": password, "project_name": project_name}
            yield Account(self.member.entry | {"auth": self.member.auth | login})
        finally:
            identity.delete_user(user)
