"""A cluster of any size, copied from one real node and served in place of the lab's."""

import base64
import json
import re
import uuid
from collections.abc import Iterable
from typing import Any

from tests.harness import Response
from tests.harness.cluster import Site
from tests.harness.faults import Fault, Stage
from tests.harness.proxy import Exchange

# A collection, and maybe an object in it.
PATH = re.compile(
    r"/(ports|servers|volumes|os-volume_attachments|floatingips|members)(?:/detail|/([\w-]+))?$"
)


class Replica:
    """`recorded` has the node's objects as a refresh read them, each by a request of its own."""

    def __init__(self, at: Site, state: dict[str, Any], recorded: Iterable[Exchange], count: int):
        self._name = at.name
        self._state = state
        self._ids = {item["instances"][0]["attributes"]["id"] for item in state["resources"]}
        self._count = count
        # collection: the envelope of one object, and the copies by id
        self._collections: dict[str, tuple[str, dict[str, Any]]] = {}
        for exchange in recorded:
            path = PATH.search(exchange.request.path)
            if path and path[2] in self._ids and exchange.answer:
                ((key, model),) = json.loads(exchange.answer.body).items()
                copies = (json.loads(self._copy(json.dumps(model), n)) for n in range(count))
                by_id = {copy.get("id") or copy["volumeId"]: copy for copy in copies}
                self._collections[path[1]] = key, by_id

    @property
    def fault(self) -> Fault:
        """For the proxy. Sign-in and version documents still come from the lab."""
        return Fault("replica", self._answer, lambda request: bool(PATH.search(request.path)))

    def state(self) -> dict[str, Any]:
        def copy(model: dict[str, Any], index: int) -> dict[str, Any]:
            record: dict[str, Any] = json.loads(self._copy(json.dumps(model), index))
            if private := record.get("private"):
                text = self._copy(base64.b64decode(private).decode(), index)
                record["private"] = base64.b64encode(text.encode()).decode()
            return record | {"index_key": index}

        resources = [
            item | {"instances": [copy(item["instances"][0], n) for n in range(self._count)]}
            for item in self._state["resources"]
        ]
        return self._state | {"resources": resources}

    def _copy(self, text: str, index: int) -> str:
        for id_ in self._ids:
            text = text.replace(id_, str(uuid.uuid5(uuid.UUID(id_), str(index))))
        return text.replace(f"{self._name}-0-", f"{self._name}-{index}-")

    def _answer(self, stage: Stage) -> Response:
        path, query = PATH.search(stage.request.path), stage.request.query
        assert path
        key, by_id = self._collections[path[1]]
        if path[2]:
            return Response.json({key: by_id[path[2]]})
        ids = query.get("id") or list(by_id)
        if devices := query.get("device_id"):
            ids = [id_ for id_ in ids if by_id[id_]["device_id"] in devices]
        start = ids.index(query["marker"][0]) + 1 if "marker" in query else 0
        limit = int(query.get("limit", [len(ids) + 1])[0])
        page = ids[start : start + limit]
        link = f"{stage.url.partition('?')[0]}?limit={limit}&marker={page[-1]}" if page else ""
        links = [{"rel": "next", "href": link}] if len(page) == limit else []
        return Response.json({path[1]: [by_id[id_] for id_ in page], f"{path[1]}_links": links})
