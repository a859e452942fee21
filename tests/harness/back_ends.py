"""Tells the lab's drivers to be slow, stuck or failing for one project or object."""

import json
from pathlib import Path

from tests.harness.support import unique
from tests.lab import DATA

FOLDER = DATA / "behaviour"


class Behaviour:
    """One instruction to the drivers. It lasts until `end`, or until it has been used up."""

    def __init__(self, files: list[Path]) -> None:
        self._files = files

    @property
    def is_used_up(self) -> bool:
        return not any(file.exists() for file in self._files)

    def end(self) -> None:
        for file in self._files:
            file.unlink(missing_ok=True)


class BackEnds:
    """`subject` is the id of a project or an object. tests/lab/README.md lists the operations."""

    def __init__(self) -> None:
        self._given: list[Behaviour] = []

    def slow(self, subject: str, operation: str = "*", seconds: int = 3) -> Behaviour:
        return self._give("delay", subject, operation, seconds)

    def hold(self, subject: str, operation: str) -> Behaviour:
        """The operation does not finish until the instruction ends."""
        return self._give("hold", subject, operation)

    def fail(self, subject: str, operation: str, times: int = 1) -> Behaviour:
        return self._give("fail", subject, operation, times=times)

    def refuse(self, subject: str, operation: str, times: int = 1) -> Behaviour:
        """The service takes the request, and then goes back to the old status."""
        return self._give("refuse", subject, operation, times=times)

    def soft_delete(self, subject: str) -> Behaviour:
        """Nova keeps deleted servers, as it does with `reclaim_instance_interval`."""
        return self._give("soft_delete", subject, "*")

    def node_quota(self, subject: str, nodes: int) -> Behaviour:
        """A Magnum node group that is larger than this stays in progress."""
        return self._give("node_quota", subject, "*", nodes)

    def calm(self) -> None:
        for behaviour in self._given:
            behaviour.end()

    def _give(
        self, effect: str, subject: str, operation: str, value: int = 0, times: int = 1
    ) -> Behaviour:
        FOLDER.mkdir(exist_ok=True)
        rule = {"effect": effect, "subject": subject, "operation": operation, "value": value}
        files = [FOLDER / f"{effect}-{unique('rule')}.json" for _ in range(times)]
        for file in files:
            staged = file.with_suffix(".new")
            staged.write_text(json.dumps(rule))
            staged.replace(file)
        self._given.append(Behaviour(files))
        return self._given[-1]
