"""A real Ceph gateway (RGW) in memory, which takes the lab's tokens. It needs Debian's packages."""

import contextlib
import os
import socket
import subprocess
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from tests.harness.lab import Lab
from tests.harness.support import free_port
from tools.bootstrap import CACHE
from tools.bootstrap.debian import debian_packages

ROOT = CACHE / "debian/ceph"
LIBRARIES = ROOT / "usr/lib/x86_64-linux-gnu"
# Larger files need segments. Ceph's default is 5 GiB.
LARGEST_OBJECT = 1_200_000
START_TIMEOUT = 600


def configuration(lab: Lab, folder: Path, fsid: str, monitor: str, port: int) -> str:
    admin = lab.admin.auth
    return f"""
[global]
fsid = {fsid}
mon_host = {monitor}
public_addr = 127.0.0.1
cluster_addr = 127.0.0.1
auth_cluster_required = none
auth_service_required = none
auth_client_required = none
ms_mon_client_mode = crc
run_dir = {folder}
crash_dir = {folder}
log_file = {folder}/$name.log
mon_cluster_log_file = {folder}/cluster.log
admin_socket =
erasure_code_dir = {LIBRARIES}/ceph/erasure-code
plugin_dir = {LIBRARIES}/ceph
osd_class_dir = {LIBRARIES}/rados-classes
mon_data = {folder}/mon
mon_data_avail_crit = 1
osd_data = {folder}/osd
osd_objectstore = memstore
osd_crush_chooseleaf_type = 0
osd_pool_default_size = 1
osd_pool_default_pg_num = 1
osd_pool_default_pgp_num = 1
osd_pool_default_pg_autoscale_mode = off

[client.rgw]
rgw_data = {folder}/rgw
rgw_frontends = beast endpoint=127.0.0.1:{port}
rgw_thread_pool_size = 16
rgw_max_put_size = {LARGEST_OBJECT}
rgw_swift_versioning_enabled = true
rgw_keystone_url = {lab.auth_url.removesuffix("/v3")}
rgw_keystone_api_version = 3
rgw_keystone_admin_user = {admin["username"]}
rgw_keystone_admin_password = {admin["password"]}
rgw_keystone_admin_project = {admin["project_name"]}
rgw_keystone_admin_domain = Default
rgw_keystone_accepted_roles = member
rgw_keystone_implicit_tenants = true
"""


@contextlib.contextmanager
def gateway(lab: Lab, folder: Path) -> Iterator[str]:
    """Run a monitor, a storage daemon and the gateway, and give the URL of its Swift API."""
    debian_packages(ROOT, ["radosgw", "ceph-mon", "ceph-osd"])
    fsid, monitor, port = str(uuid.uuid4()), f"[v2:127.0.0.1:{free_port()}]", free_port()
    for name in ("mon", "osd", "rgw"):
        (folder / name).mkdir()
    (folder / "ceph.conf").write_text(configuration(lab, folder, fsid, monitor, port))
    env = {
        "CEPH_CONF": str(folder / "ceph.conf"),
        "PATH": f"{ROOT}/usr/bin:{os.defpath}",
        "LD_LIBRARY_PATH": f"{LIBRARIES}:{LIBRARIES}/ceph:{ROOT}/lib/x86_64-linux-gnu",
        "PYTHONPATH": f"{ROOT}/usr/lib/python3/dist-packages",
    }

    def run(*command: str) -> None:
        subprocess.run(command, env=env, cwd=folder, check=True, timeout=START_TIMEOUT)

    with contextlib.ExitStack() as running:

        def start(*command: str) -> subprocess.Popen[bytes]:
            daemon = running.enter_context(subprocess.Popen([*command, "-f"], env=env, cwd=folder))
            running.callback(daemon.kill)
            return daemon

        run("monmaptool", "--create", "--addv", "a", monitor, "--fsid", fsid, "monmap")
        run("ceph-mon", "--id=a", "--mkfs", "--monmap=monmap")
        start("ceph-mon", "--id=a")
        run("ceph", "osd", "create")
        run("ceph-osd", "--id=0", "--mkfs")
        start("ceph-osd", "--id=0")
        daemon = start("radosgw", "--name=client.rgw")
        deadline = time.monotonic() + START_TIMEOUT
        while not is_listening(port):
            if daemon.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"Ceph's gateway did not start; its logs are in {folder}")
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/swift/v1"


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
