"""Image and object data from a local file."""

import hashlib
import os
import re
import time
from pathlib import Path

import pytest

from tests.harness import generic, ref, unique

IMAGE, OBJECT = "polystack_generic_resource.image", "polystack_generic_resource.object"
MIB = 1 << 20


def uploads(name, file, **object_attributes):
    image = {"name": name, "disk_format": "raw", "container_format": "bare", "filename": file}
    stored = {"container": ref("container"), "name": "dir/disk.img", "filename": file}
    return (
        generic("image", "image/image", image),
        generic("container", "object_store/container", {"name": name}),
        generic("object", "object_store/object", stored | object_attributes),
    )


@pytest.mark.cli("terraform")
def test_a_changed_file_replaces_an_image_and_rewrites_an_object(tf, lab):
    sdk, name, file = lab.member.sdk, unique("files"), tf.dir / "disk.img"
    tf.provider(**lab.member.settings)
    file.write_bytes(b"first\x00\xff")
    tf.write(*uploads(name, file, metadata={"stage": "test"}))
    tf.apply()
    first = tf.state()[IMAGE]["id"]

    file.write_bytes(b"other\x00\xff")
    plan = tf.plan()
    assert plan.actions == {IMAGE: "replace", OBJECT: "update"}
    tf.apply(plan.file)
    state = tf.state()
    assert state[OBJECT]["content_sha256"] == hashlib.sha256(file.read_bytes()).hexdigest()
    assert sdk.image.find_image(first) is None
    assert sdk.image.download_image(state[IMAGE]["id"]).content == file.read_bytes()
    stored = sdk.object_store.get(f"/{name}/dir/disk.img")
    assert (stored.content, stored.headers["X-Object-Meta-Stage"]) == (file.read_bytes(), "test")

    # With the metadata as it was, only the ETag gives the overwriting away.
    same_metadata = {"X-Object-Meta-Stage": "test"}
    sdk.object_store.put(f"/{name}/dir/disk.img", data=b"another's", headers=same_metadata)
    assert tf.apply().actions == {OBJECT: "update"}
    assert sdk.object_store.get(f"/{name}/dir/disk.img").content == file.read_bytes()

    # The same bytes at another path, as in another checkout, are no reason to upload again.
    tf.write(*uploads(name, file.rename(tf.dir / "moved.img"), metadata={"stage": "test"}))
    assert "replace" not in tf.apply().actions.values()
    assert tf.state()[IMAGE]["id"] == state[IMAGE]["id"]
    tf.assert_empty_plan()

    tf.write(*uploads(name, tf.dir / "absent.img"))
    tf.expect_error("apply", "absent.img")
    assert sdk.image.find_image(state[IMAGE]["id"]) is not None


def peak_memory_of_provider(tf):
    """Apply, and return the most bytes that any of the CLI's child processes held."""
    running, peak = tf.start("apply"), 0
    while running.process.poll() is None:
        try:
            for children in Path(f"/proc/{running.process.pid}/task").glob("*/children"):
                for pid in children.read_text().split():
                    status = Path(f"/proc/{pid}/status").read_text()
                    if match := re.search(
                        r"^Name:\tterraform-prov.*^VmHWM:\s*(\d+)", status, re.S | re.M
                    ):
                        peak = max(peak, int(match[1]) * 1024)
        except OSError:
            continue  # a thread or process ended while it was being read
        time.sleep(0.02)
    run = running.wait()
    assert run.code == 0, str(run)
    return peak


@pytest.mark.slow
@pytest.mark.cli("tofu")
def test_a_big_file_is_never_held_in_memory(tf, lab):
    name, file, size = unique("big"), tf.dir / "disk.img", 160 * MIB
    with file.open("wb") as sparse:
        sparse.truncate(size)
    tf.provider(**lab.member.settings)
    tf.write(*uploads(name, file))
    assert 0 < peak_memory_of_provider(tf) < size / 2
    file.unlink()
    tf.assert_empty_plan()
    assert lab.member.sdk.image.get_image(tf.state()[IMAGE]["id"]).size == size
    assert lab.member.sdk.object_store.get_container_metadata(name).bytes_used == size


@pytest.mark.cli("tofu")
def test_a_named_pipe_is_refused_and_not_waited_for(tf, lab):
    pipe = tf.home / "pipe"
    os.mkfifo(pipe)
    tf.provider(**lab.admin.settings)
    tf.write(*uploads(unique(), pipe))
    tf.expect_error("plan", str(pipe), "not a regular file")
