"""The objects that the plans are about, made and removed with another client."""

from abc import ABC, abstractmethod
from typing import Any, Self

from tests.harness import Raw, unique
from tests.harness.lab import Account

Values = dict[str, object]
BULK = 50
RULES_PER_GROUP = 200


class Stock(ABC):
    """Numbered objects of one type. Neutron and both providers take the same names for them."""

    kind: str
    typed_name: str
    go_type: str
    collection: str

    def __init__(self, account: Account) -> None:
        self.account = account
        self.ids: list[str] = []
        self._name = unique("bench")

    @abstractmethod
    def values(self, index: int) -> Values: ...

    @abstractmethod
    def expressions(self) -> Values:
        """The same as `values`, for `count.index`."""

    @abstractmethod
    def prepare(self, count: int) -> None:
        """Make what that many objects need before they can exist."""

    @abstractmethod
    def existing(self) -> list[str]:
        """Return the ids that the cloud has, whoever made the objects."""

    @abstractmethod
    def remove(self) -> None: ...

    def grow(self, count: int) -> None:
        self.prepare(count)
        while (first := len(self.ids)) < count:
            last = min(count, first - first % BULK + BULK)
            body = {self.collection: [self.values(index) for index in range(first, last)]}
            made = self._call("POST", self.collection, json=body)[self.collection]
            self.ids += [item["id"] for item in made]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.remove()

    def _call(self, method: str, path: str, **options: object) -> Any:
        url = "/" + path.replace("_", "-")
        reply = self.account.sdk.network.request(url, method, **options)
        if not reply.ok:
            raise RuntimeError(f"{method} {url}: {reply.status_code} {reply.text}")
        return reply.json() if reply.content else None

    def _list(self, **query: object) -> list[dict[str, str]]:
        return list(self._call("GET", self.collection, params=query)[self.collection])


class Networks(Stock):
    kind = "network/network"
    typed_name = "polystack_network"
    go_type = "openstack_networking_network_v2"
    collection = "networks"

    def values(self, index: int) -> Values:
        return {"name": f"{self._name}-{index}"}

    def expressions(self) -> Values:
        return {"name": Raw(f'"{self._name}-${{count.index}}"')}

    def prepare(self, count: int) -> None:
        """A network needs nothing."""

    def existing(self) -> list[str]:
        listed = self._list(project_id=self.account.project_id)
        return [item["id"] for item in listed if item["name"].startswith(self._name)]

    def remove(self) -> None:
        for network in self.existing():
            self._call("DELETE", f"networks/{network}")


class Rules(Stock):
    kind = "network/security_group_rule"
    typed_name = "polystack_network_security_group_rule"
    go_type = "openstack_networking_secgroup_rule_v2"
    collection = "security_group_rules"

    def __init__(self, account: Account) -> None:
        super().__init__(account)
        self._groups: list[str] = []

    def values(self, index: int) -> Values:
        return self._rule(self._groups[index // RULES_PER_GROUP], index + 1)

    def expressions(self) -> Values:
        groups = ",".join(self._groups)
        group = f'split(",", "{groups}")[floor(count.index / {RULES_PER_GROUP})]'
        return self._rule(Raw(group), Raw("count.index + 1"))

    def prepare(self, count: int) -> None:
        while len(self._groups) * RULES_PER_GROUP < count:
            body = {"security_group": {"name": f"{self._name}-{len(self._groups)}"}}
            made = self._call("POST", "security_groups", json=body)
            self._groups.append(made["security_group"]["id"])

    def existing(self) -> list[str]:
        listed = self._list(security_group_id=self._groups, direction="ingress")
        return [item["id"] for item in listed]

    def remove(self) -> None:
        while self._groups:
            self._call("DELETE", f"security_groups/{self._groups.pop()}")

    @staticmethod
    def _rule(group: str, port: object) -> Values:
        return {
            "security_group_id": group,
            "direction": "ingress",
            "ethertype": "IPv4",
            "protocol": "tcp",
            "port_range_min": port,
            "port_range_max": port,
        }
