"""Unique names, free ports, and waiting for a condition."""

import secrets
import socket
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def unique(prefix: str = "t") -> str:
    """Return a name that no other test uses, valid as a host name too."""
    return f"{prefix}-{secrets.token_hex(4)}"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def eventually(probe: Callable[[], T | None], what: str = "", timeout: float = 180) -> T:
    """Poll until `probe` returns something true, and return that."""
    deadline = time.monotonic() + timeout
    pause = 0.05
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or probe} after {timeout}s"
        time.sleep(pause)
        pause = min(pause * 1.5, 2)
    return result
