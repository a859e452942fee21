"""A project with one module in it, which either provider can be pointed at."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tests.differential.cases import Module
from tests.harness import Plan, Raw, Workspace, block, unique
from tests.harness.lab import Account
from tests.harness.proxy import Exchange, FaultProxy

GO = "terraform-provider-openstack/openstack"
OURS = "polystack/openstack"
# The Go provider mostly sleeps.
WIDE = "-parallelism=32"


def require(tf: Workspace, source: str) -> None:
    required = block("required_providers", openstack={"source": source})
    tf.write(f"terraform {{\n{required}}}\n", name="versions.tf")


@dataclass
class Look:
    """A plan, and the requests that its refresh made."""

    plan: Plan
    exchanges: list[Exchange]

    @property
    def actions(self) -> dict[str, str]:
        return {address: act for address, act in self.plan.actions.items() if act != "read"}

    @property
    def values(self) -> dict[str, dict[str, Any]]:
        """The refreshed state by label."""
        state = self.plan.json.get("prior_state", {}).get("values", {}).get("root_module", {})
        return {item["name"]: item["values"] for item in state.get("resources", [])}


class Side:
    """`source` makes this side's objects. The other provider works on copies of its state."""

    def __init__(
        self,
        source: str,
        module: Module,
        account: Account,
        proxy: FaultProxy,
        workspaces: Callable[[], Workspace],
    ) -> None:
        self.source, self.module, self.account, self.proxy = source, module, account, proxy
        self.other = OURS if source == GO else GO
        network, image = account.sdk.network, account.sdk.image
        self.known: dict[str, str] = {
            "name": unique("side"),
            "project_name": account.auth["project_name"],
            "project": account.project_id,
            "user": account.sdk.current_user_id,
            "image": image.find_image("lab-ubuntu").id,
            **{name: network.find_network(name).id for name in ("public", "private")},
            "private_subnet": network.find_subnet("private-subnet").id,
        }
        self.own, self._guest = workspaces(), workspaces()
        self.known["file"] = "file.txt"
        for tf, provider in ((self.own, source), (self._guest, self.other)):
            require(tf, provider)
            tf.write("Some bytes.", name=self.known["file"])
            tf.env |= account.via(proxy.auth_url).env | {"OS_USE_OCTAVIA": "true"}

    def apply(self, step: str) -> dict[str, str]:
        for tf in (self.own, self._guest):
            tf.write(*self.module.hcl(step, self.known))
        actions = self.own.apply(WIDE).actions
        return {address: action for address, action in actions.items() if action != "read"}

    def look(self) -> Look:
        return self._look(self.own)

    def look_swapped(self) -> Look:
        self._hand_over()
        try:
            return self._look(self._guest)
        finally:
            self._guest.state_file.unlink()

    def look_imported(self) -> Look:
        """Plan the import of each object that can be imported."""
        state, values = self.own.raw_state(), self.own.state()
        cases = [case for case in self.module.cases.values() if not case.is_data]
        ids = {
            case.address: case.import_id.format_map(self.known | values[case.address])
            for case in cases
            if case.import_id
        }
        state["resources"] = [
            item for item in state["resources"] if f"{item['type']}.{item['name']}" not in ids
        ]
        saved = {file: file.read_text() for file in (self.own.state_file, self.own.dir / "main.tf")}
        imports = (block("import", to=Raw(address), id=id_) for address, id_ in ids.items())
        self.own.write(*self.module.hcl("edit", self.known, with_data=False), *imports)
        self.own.state_file.write_text(json.dumps(state))
        try:
            return self._look(self.own)
        finally:
            for file, text in saved.items():
                file.write_text(text)

    def destroy(self, is_swapped: bool) -> None:
        tf = self._guest if is_swapped else self.own
        if is_swapped:
            self._hand_over()
        tf.write(*self.module.hcl("edit", self.known, with_data=False))
        tf.destroy(WIDE, "-refresh=false")
        self.own.state_file.unlink()

    def _hand_over(self) -> None:
        state = json.loads(self.own.state_file.read_text().replace(self.source, self.other))
        if self.other == GO:  # release 1.31 has every schema at version 0
            for instance in (each for item in state["resources"] for each in item["instances"]):
                if instance["schema_version"]:
                    instance["schema_version"] = 0
                    instance["attributes"]["versioning"] = []  # a container's, which changed type
        self._guest.state_file.write_text(json.dumps(state))

    def _look(self, tf: Workspace) -> Look:
        self.proxy.clear()
        return Look(tf.plan(WIDE), self.proxy.exchanges)
