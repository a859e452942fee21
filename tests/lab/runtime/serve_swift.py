"""Serve Swift's proxy and its three storage servers in one process: serve_swift.py ETC"""

import eventlet

eventlet.monkey_patch()

import logging  # noqa: E402
import sys  # noqa: E402

from swift.common import utils  # noqa: E402
from swift.common.utils import logs  # noqa: E402

ETC = sys.argv[1]
# Swift reads its settings while it is imported, and logs only to syslog.
utils.set_swift_dir(ETC)
logs.ThreadSafeSysLogHandler = lambda **_options: logging.StreamHandler()

from swift.common import ring, wsgi  # noqa: E402


def write_ring(kind: str, port: int) -> None:
    """One replica of one partition, in the folder `swift`."""
    address = {"ip": "127.0.0.1", "port": port}
    device = {"id": 0, "region": 1, "zone": 1, "weight": 1, "device": "swift", **address}
    builder = ring.RingBuilder(1, 1, 0)
    builder.add_dev(device)
    builder.rebalance()
    builder.get_ring().save(f"{ETC}/{kind}.ring.gz")


def serve(kind: str) -> None:
    path = f"{ETC}/swift-{kind}.conf"
    port = int(utils.readconf(path)["pipeline:main"]["bind_port"])
    if kind != "proxy":
        write_ring(kind, port)
    application = wsgi.loadapp(path)
    eventlet.spawn(
        wsgi.wsgi.server,
        eventlet.listen(("127.0.0.1", port)),
        application,
        utils.NullLogger(),
        protocol=wsgi.SwiftHttpProtocol,
        capitalize_response_headers=False,
    )


if __name__ == "__main__":
    for kind in ("account", "container", "object", "proxy"):  # the proxy needs the rings
        serve(kind)
    eventlet.Event().wait()
