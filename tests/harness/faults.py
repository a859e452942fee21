"""The ways in which a real cloud's front door fails, for the proxy to act out."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from tests.harness.server import Hangup, Request, Response


@dataclass(frozen=True)
class Stage:
    """What a fault can do with the request that it hit."""

    request: Request
    url: str  # of the request, as the client sent it
    forward: Callable[[], Response]  # let the real service act, and take its reply
    pause: Callable[[float], object]  # ends early when the proxy closes
    revoke_token: Callable[[], None]
    go_down: Callable[[float], None]


@dataclass(frozen=True)
class Fault:
    name: str
    act: Callable[[Stage], Response]
    fits: Callable[[Request], bool] = lambda _request: True


def page(status: int, text: str) -> Response:
    """A gateway's own error page."""
    html = f"<html><head><title>{status} {text}</title></head><body><h1>{text}</h1></body></html>"
    return Response(status, html.encode(), {"Content-Type": "text/html"})


def reply(response: Response, after: bool = False, name: str = "") -> Fault:
    """Answer with `response`, in place of the service or `after` it has acted."""

    def act(stage: Stage) -> Response:
        if after:
            stage.forward()
        return response

    return Fault(name or f"{response.status} {'after' if after else 'before'}", act)


def throttle(retry_after: int | None = None) -> Fault:
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    response = Response.json({"message": "Too many requests"}, 429, headers)
    return reply(response, name="429 with Retry-After" if headers else "429")


def server_error(status: int = 503, after: bool = False) -> Fault:
    return reply(page(status, "Gateway Error"), after)


def gateway_404() -> Fault:
    return reply(page(404, "Not Found"), name="gateway 404")


def not_json() -> Fault:
    """The service acts, and its status arrives with a page of HTML."""

    def act(stage: Stage) -> Response:
        real = stage.forward()
        return page(real.status, "Down for maintenance") if real.body else real

    return Fault("not JSON", act)


def drop(after: bool = False) -> Fault:
    def act(stage: Stage) -> Response:
        if after:
            stage.forward()
        raise Hangup

    return Fault(f"drop {'after' if after else 'before'}", act)


def cut_off() -> Fault:
    def act(stage: Stage) -> Response:
        real = stage.forward()
        return replace(real, cut_after=len(real.body) // 2)

    return Fault("cut off", act)


def stall(seconds: float = 600, before: bool = False) -> Fault:
    """Hold the reply back. With `before`, hold the request: the service acts late."""

    def act(stage: Stage) -> Response:
        stage.pause(seconds if before else 0)
        real = stage.forward()
        stage.pause(0 if before else seconds)
        return real

    return Fault(f"stall {'before' if before else 'after'}", act)


def meanwhile(action: Callable[[], object], hang_up: bool = False) -> Fault:
    """Run `action` after the service has acted, and before the client hears of it."""

    def act(stage: Stage) -> Response:
        real = stage.forward()
        action()
        if hang_up:
            raise Hangup
        return real

    return Fault("meanwhile", act)


def slow_server(backlog: list[Callable[[], Response]]) -> Fault:
    """A gateway gives up at once. The service acts when the test calls what `backlog` gains."""

    def act(stage: Stage) -> Response:
        backlog.append(stage.forward)
        return page(504, "Gateway Timeout")

    return Fault("slow server", act)


def with_status(status: str) -> Fault:
    """The object in the reply has this status."""

    def act(stage: Stage) -> Response:
        real = stage.forward()
        wanted = f'"status": "{status}"'.encode()
        return replace(real, body=re.sub(rb'"status": ?"[^"]*"', wanted, real.body))

    return Fault(f"status {status}", act)


def rewrite(change: Callable[[Any], object]) -> Fault:
    """The service acts, and `change` edits the JSON of its reply in place."""

    def act(stage: Stage) -> Response:
        real = stage.forward()
        body = json.loads(real.body)
        change(body)
        return replace(real, body=json.dumps(body).encode())

    return Fault("rewritten", act)


def revoke_token() -> Fault:
    """From this request on, its token gets 401 from every service."""

    def act(stage: Stage) -> Response:
        stage.revoke_token()
        return stage.forward()

    return Fault("revoked token", act, lambda request: "X-Auth-Token" in request.headers)


def outage(seconds: float = 2) -> Fault:
    """The service hangs up on everybody for a moment, as during a restart."""

    def act(stage: Stage) -> Response:
        stage.go_down(seconds)
        raise Hangup

    return Fault("outage", act)


def paging_loop() -> Fault:
    """A list names itself as its next page, in each service's style. Other replies pass."""

    def act(stage: Stage) -> Response:
        real = stage.forward()
        if real.status != 200 or not real.body.startswith(b"{"):
            return real
        body: dict[str, Any] = json.loads(real.body)
        lists = [key for key, value in body.items() if isinstance(value, list)]
        lists = [key for key in lists if not key.endswith("links")]
        if len(lists) != 1 or {"id", "uuid"} & body.keys():
            return real
        query = urlencode(stage.request.query, doseq=True)
        again = stage.url.partition("?")[0] + (f"?{query}" if query else "")
        if isinstance(body.get("links"), dict):
            body["links"]["next"] = again
        elif {"next", "first"} & body.keys():
            body["next"] = again
        else:
            body[f"{lists[0]}_links"] = [{"rel": "next", "href": again}]
        return replace(real, body=json.dumps(body).encode())

    return Fault("paging loop", act, lambda request: request.method == "GET")


def every_fault(stall_seconds: float = 3, outage_seconds: float = 1) -> list[Fault]:
    return [
        throttle(),
        throttle(retry_after=1),
        server_error(503),
        server_error(502),
        server_error(500, after=True),
        server_error(504, after=True),
        drop(),
        drop(after=True),
        cut_off(),
        not_json(),
        gateway_404(),
        stall(stall_seconds),
        revoke_token(),
        paging_loop(),
        outage(outage_seconds),
    ]
