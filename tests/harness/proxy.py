"""A reverse proxy in front of the lab's services, which records requests and injects faults."""

import contextlib
import http.client
import random
import re
import select
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self
from urllib.parse import urlsplit

from tests.harness.faults import Fault, Stage, every_fault
from tests.harness.server import Hangup, LoopbackServer, Request, Response
from tests.lab.settings import API_PORT_OFFSETS

HOP_BY_HOP = {"connection", "keep-alive", "transfer-encoding", "expect", "accept-encoding"}
ADDRESS = re.compile(rb"//127\.0\.0\.1:(\d+)")
VERSIONS = re.compile(r"/(v[\d.]+/?)?")
LONGEST_RUN = 3
UNAUTHORIZED = {
    "error": {
        "code": 401,
        "title": "Unauthorized",
        "message": "The request you have made requires authentication.",
    }
}


@dataclass
class Exchange:
    service: str  # keystone, neutron, nova, ...
    request: Request
    fault: str | None = None
    answer: Response | None = None  # the real service's, if the request reached it

    @property
    def is_login(self) -> bool:
        return self.request.method == "POST" and self.request.path.endswith("/auth/tokens")

    def matches(self, pattern: str, body: str = "") -> bool:
        return bool(re.search(pattern, str(self)) and re.search(body.encode(), self.request.body))

    def __str__(self) -> str:
        return f"{self.request.method} {self.request.target}"

    def __repr__(self) -> str:
        return f"<{self.service} {self}{f': {self.fault}' if self.fault else ''}>"


@dataclass
class Rule:
    fault: Fault
    pattern: str
    nth: int
    times: int | None
    body: str = ""
    matched: int = 0
    fired: int = 0

    def fires_on(self, exchange: Exchange) -> bool:
        if not exchange.matches(self.pattern, self.body) or not self.fault.fits(exchange.request):
            return False
        self.matched += 1
        fires = self.matched >= self.nth and self.fired != self.times
        self.fired += fires
        return fires


class FaultProxy:
    """Sign in at `auth_url`: the catalog that comes back leads through the proxy too.

    Each service has a port of its own here, so paths and links stay as the service writes them.
    """

    def __init__(self, auth_url: str) -> None:
        self.exchanges: list[Exchange] = []
        self.latency = 0.0  # seconds added to every request
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._rules: list[Rule] = []
        self._chance: _Chance | None = None
        self._revoked: set[str] = set()
        self._down_until: dict[str, float] = defaultdict(float)
        keystone = urlsplit(auth_url)
        self._upstreams = {
            name: Upstream((keystone.port or 80) + offset)
            for name, offset in API_PORT_OFFSETS.items()
        }
        self._fronts = {
            name: LoopbackServer(partial(self._handle, name)) for name in self._upstreams
        }
        self._addresses = {
            b"%d" % upstream.port: b"//" + self._fronts[name].host.encode()
            for name, upstream in self._upstreams.items()
        }
        self.auth_url = self.url("keystone") + keystone.path

    def __enter__(self) -> Self:
        self._open = contextlib.ExitStack()
        for name, front in self._fronts.items():
            self._open.callback(self._upstreams[name].close)
            self._open.enter_context(front)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._closed.set()
        self._open.close()

    def url(self, service: str) -> str:
        return self._fronts[service].url

    def inject(
        self, fault: Fault, pattern: str = "", nth: int = 1, times: int | None = 1, body: str = ""
    ) -> Rule:
        """Hit requests whose "METHOD /path?query" and body match, from the nth on.

        `times=None` is for ever.
        """
        self._rules.append(Rule(fault, pattern, nth, times, body))
        return self._rules[-1]

    def inject_randomly(
        self, seed: int, rate: float, faults: Sequence[Fault] = (), pattern: str = ""
    ) -> None:
        """Hit this share of the matching requests, each with one of `faults` (default: any).

        One request is hit at most three times running, which keeps its backoff short.
        """
        self._chance = _Chance(seed, rate, faults or every_fault(), pattern)

    def calm(self) -> None:
        """Stop all faults. Revoked tokens stay revoked."""
        self._rules, self._chance = [], None
        self._down_until.clear()

    def seen(self, pattern: str = "", body: str = "") -> list[Exchange]:
        """Return the exchanges whose "METHOD /path?query" and body match."""
        return [item for item in self.exchanges if item.matches(pattern, body)]

    @property
    def writes(self) -> list[Exchange]:
        return [item for item in self.exchanges if item.request.is_write and not item.is_login]

    @property
    def faulted(self) -> list[Exchange]:
        return [item for item in self.exchanges if item.fault]

    def clear(self) -> None:
        """Forget what was recorded."""
        self.exchanges = []

    def _handle(self, service: str, request: Request) -> Response:
        exchange = Exchange(service, request)
        with self._lock:
            self.exchanges.append(exchange)
            if time.monotonic() < self._down_until[service]:
                exchange.fault = "outage"
                raise Hangup
            fault = next((rule.fault for rule in self._rules if rule.fires_on(exchange)), None)
            fault = fault or (self._chance.draw(exchange) if self._chance else None)
        if self.latency:
            time.sleep(self.latency)
        if not fault:
            return self._forward(exchange)
        exchange.fault = fault.name
        stage = Stage(
            request,
            url=self.url(service) + request.target,
            forward=lambda: self._forward(exchange),
            pause=self._pause,
            revoke_token=lambda: self._revoked.add(request.headers["X-Auth-Token"]),
            go_down=lambda seconds: self._down_until.update({service: time.monotonic() + seconds}),
        )
        return fault.act(stage)

    def _pause(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise Hangup

    def _forward(self, exchange: Exchange) -> Response:
        if exchange.request.headers["X-Auth-Token"] in self._revoked:
            return Response.json(UNAUTHORIZED, 401)
        answer = exchange.answer = self._upstreams[exchange.service].send(exchange.request)
        # Most links follow the Host header. Catalogs and some version documents do not.
        path = exchange.request.path
        if path.endswith(("/auth/tokens", "/auth/catalog")) or VERSIONS.fullmatch(path):
            answer.body = ADDRESS.sub(lambda url: self._addresses.get(url[1], url[0]), answer.body)
        return answer


class _Chance:
    """Draws from the seed, the kind of request and its count, so threads' order matters little."""

    def __init__(self, seed: int, rate: float, faults: Sequence[Fault], pattern: str) -> None:
        self._seed, self._rate, self._faults, self._pattern = seed, rate, faults, pattern
        self._counts: Counter[str] = Counter()
        self._runs: Counter[tuple[str, bytes]] = Counter()

    def draw(self, exchange: Exchange) -> Fault | None:
        if not exchange.matches(self._pattern):
            return None
        request = exchange.request
        kind = request.method + re.sub(r"[0-9a-f-]{32,}", "ID", request.path)
        self._counts[kind] += 1
        dice = random.Random(f"{self._seed} {kind} {self._counts[kind]}")
        fitting = [fault for fault in self._faults if fault.fits(request)]
        same = (str(exchange), request.body)
        hits = bool(fitting) and dice.random() < self._rate and self._runs[same] < LONGEST_RUN
        self._runs[same] = self._runs[same] + 1 if hits else 0
        return dice.choice(fitting) if hits else None


class Upstream:
    """A real service, and the idle connections to it."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[http.client.HTTPConnection] = []

    def send(self, request: Request) -> Response:
        headers = _end_to_end(request.headers.items())
        try:
            with self._connection() as connection:
                connection.request(request.method, request.target, request.body or None, headers)
                reply = connection.getresponse()
                response = Response(reply.status, reply.read(), _end_to_end(reply.getheaders()))
        except (OSError, http.client.HTTPException) as error:
            raise Hangup from error
        if request.method != "HEAD":  # a fault may change the body
            length = [name for name in response.headers if name.lower() == "content-length"]
            for name in length:
                del response.headers[name]
        return response

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextlib.contextmanager
    def _connection(self) -> Iterator[http.client.HTTPConnection]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = http.client.HTTPConnection("127.0.0.1", self.port)
        if connection.sock and select.select([connection.sock], [], [], 0)[0]:
            connection.close()  # the service hung up meanwhile; `request` connects again
        yield connection
        self._idle.append(connection)


def _end_to_end(headers: Sequence[tuple[str, str]]) -> dict[str, str]:
    return {name: value for name, value in headers if name.lower() not in HOP_BY_HOP}
