"""Octavia's no-op drivers, with their shared SQLite file moved into the lab.

Upstream fixes its path in /tmp, where two labs or two users would collide.
"""

import tempfile
from typing import Any

import sqlalchemy
from octavia.compute.drivers.noop_driver import driver as compute
from octavia.network.drivers.noop_driver import driver as network


def create_engine(_url: str, **options: Any) -> Any:
    url = f"sqlite:///{tempfile.gettempdir()}/octavia-network.db"
    return sqlalchemy.create_engine(url, connect_args={"timeout": 60}, **options)


compute.create_engine = network.create_engine = create_engine
ComputeDriver = compute.NoopComputeDriver
NetworkDriver = network.NoopNetworkDriver
