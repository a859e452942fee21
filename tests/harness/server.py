"""A loopback HTTP server, the base of the simulators and the fault proxy."""

import contextlib
import json
import socket
import ssl
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qs


class Hangup(Exception):
    """Raised by a handler to close the connection without a reply."""


@dataclass
class Request:
    method: str
    target: str  # path and query, as sent
    headers: Message  # names match in any letter case
    body: bytes

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def query(self) -> dict[str, list[str]]:
        return parse_qs(self.target.partition("?")[2], keep_blank_values=True)

    @property
    def is_write(self) -> bool:
        return self.method not in ("GET", "HEAD")

    def json(self) -> Any:
        return json.loads(self.body)

    def __repr__(self) -> str:
        return f"<{self.method} {self.target}>"


@dataclass
class Response:
    status: int = 200
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    cut_after: int | None = None  # send only this many bytes of the body, then hang up

    @classmethod
    def json(cls, value: object, status: int = 200, headers: dict[str, str] | None = None) -> Self:
        headers = {"Content-Type": "application/json", **(headers or {})}
        return cls(status, json.dumps(value).encode(), headers)


class LoopbackServer:
    """Serves on a free port inside `with`. Pass a handler, or override `handle`.

    Handlers run on a thread for each connection. One that raises answers 500, and the exception
    is raised again when the server closes, so that it fails the test.
    """

    def __init__(
        self,
        handler: Callable[[Request], Response] | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self.requests: list[Request] = []
        self._handler = handler
        self._failures: list[Exception] = []
        self._listener = _Listener(self._answer, tls)
        self.port = self._listener.server_port
        self.host = f"127.0.0.1:{self.port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"

    def handle(self, request: Request) -> Response:
        return self._handler(request) if self._handler else Response(404)

    def __enter__(self) -> Self:
        threading.Thread(target=self._listener.accept_all, daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._listener.close_all()
        if self._failures:
            raise self._failures[0]

    def _answer(self, request: Request) -> Response:
        self.requests.append(request)
        try:
            return self.handle(request)
        except Hangup:
            raise
        except Exception as error:
            self._failures.append(error)
            return Response(500, repr(error).encode())


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, answer: Callable[[Request], Response], tls: ssl.SSLContext | None) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.answer = answer
        self.tls = tls
        self.connections: set[socket.socket] = set()

    def accept_all(self) -> None:
        with contextlib.suppress(OSError):  # close_all ends the loop
            while True:
                self.process_request(*self.get_request())

    def close_all(self) -> None:
        for connection in [self.socket, *self.connections]:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()

    def finish_request(self, request: Any, client_address: Any) -> None:
        # A client may leave at any moment, or refuse the certificate.
        with (
            contextlib.suppress(OSError, Hangup),
            self.tls.wrap_socket(request, server_side=True) if self.tls else request as peer,
        ):
            self.connections.add(peer)
            try:
                super().finish_request(peer, client_address)
            finally:
                self.connections.discard(peer)


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Listener

    def serve(self) -> None:
        response = self.server.answer(Request(self.command, self.path, self.headers, self.body()))
        self.send_response_only(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        if "content-length" not in map(str.lower, response.headers):
            self.send_header("Content-Length", str(len(response.body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(response.body[: response.cut_after])
        if response.cut_after is not None:
            raise Hangup

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_CONNECT = serve

    def body(self) -> bytes:
        if self.headers.get("Transfer-Encoding", "").lower() != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline().strip() or b"0", 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)
