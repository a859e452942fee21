"""A large object's segments stay exactly as long as something needs them."""

import json
import random

import pytest

from tests.harness import Raw, typed

pytestmark = pytest.mark.cli("tofu")

FIRST, SECOND = (random.Random(seed).randbytes(2 << 20) for seed in (1, 2))
NAME = "dir/a b?é+%41"


def container(name, **more):
    return typed(name, "object_store_container", name=name, **more)


def upload(tf, label, data, into, name=NAME):
    (file := tf.dir / label).write_bytes(data)
    place = {"container": Raw(f"polystack_object_store_container.{into}.name"), "name": name}
    return typed(label, "object_store_object", **place, filename=file)


def segments(store, container):
    return {name for name in store.names(container) if name.startswith(".polystack-segments/")}


def test_segments_go_with_their_object_and_not_with_its_twin(tf, store):
    twin = [container("box"), upload(tf, "twin", FIRST, "box", "twin")]
    tf.write(*twin, upload(tf, "big", FIRST, "box"))
    assert tf.apply().warnings == []
    first = segments(store, "box")
    assert len(first) == 4

    tf.write(*twin, upload(tf, "big", SECOND, "box"))
    assert store.call("POST", "box", x_container_meta_quota_bytes="5000000").ok
    tf.expect_error("apply", "cannot upload a segment")
    assert segments(store, "box") == first
    assert store.call("GET", f"box/{NAME}").content == FIRST

    assert store.call("POST", "box", x_container_meta_quota_bytes="100000000").ok
    assert tf.apply().warnings == []
    second = segments(store, "box")
    assert (len(second), len(first & second)) == (4, 2)
    assert store.call("GET", f"box/{NAME}").content == SECOND
    tf.assert_empty_plan()

    tf.write(*twin, upload(tf, "big", b"small", "box"))
    tf.apply()
    assert segments(store, "box") == first & second
    assert not any("large" in name.lower() for name in store.call("HEAD", f"box/{NAME}").headers)
    assert store.call("GET", "box/twin").content == FIRST
    assert store.call("POST", "box", x_container_meta_quota_bytes="1").ok
    tf.destroy()
    assert store.call("HEAD", "box").status_code == 404


def test_a_kept_version_keeps_its_segments(tf, store):
    archive = Raw("polystack_object_store_container.archive.name")
    boxes = {"stack": {"versions_location": archive}}
    if store.kind == "swift":  # Ceph has only the first kind
        boxes |= {"history": {"history_location": archive}, "enabled": {}}
    containers = [container(box, **kind, force_destroy=True) for box, kind in boxes.items()]
    containers.append(container("archive", force_destroy=True))

    def kept(box):
        if box != "enabled":
            names = (name for name in store.names("archive") if f"{box}-" in name)
            return [store.call("GET", f"archive/{name}").content for name in names]
        versions = store.call("GET", box, "versions&format=json&prefix=enabled-").json()
        queries = (f"version-id={it['version_id']}" for it in reversed(versions))
        return [store.call("GET", f"{box}/{box}-big", query).content for query in queries]

    for data in (FIRST, SECOND):
        tf.write(*containers, *(upload(tf, box, data, box, f"{box}-big") for box in boxes))
        tf.apply()
        if "enabled" in boxes:
            assert store.call("POST", "enabled", x_versions_enabled="true").ok
    assert all(kept(box)[0] == FIRST for box in boxes)

    tf.write(*containers)
    tf.apply()
    # This kind of container drops what is deleted, and brings back the version before it.
    assert store.call("GET", "stack/stack-big").content == FIRST
    assert len(segments(store, "stack")) == 2
    for box in boxes.keys() - {"stack"}:
        assert kept(box)[:2] == [FIRST, SECOND]

    if "enabled" in boxes:
        for it in store.call("GET", "enabled", "versions&format=json").json():
            store.call("DELETE", f"enabled/{it['name']}", f"version-id={it['version_id']}")


def test_another_tools_segments_are_left_alone(tf, store):
    store.call("PUT", "theirs")
    etag = store.call("PUT", "theirs/part", data=b"shared").headers["etag"]
    manifest = json.dumps([{"path": "/theirs/part", "etag": etag, "size_bytes": 6}]).encode()
    ours = [container("box"), upload(tf, "big", FIRST, "box")]
    tf.write(*ours)
    tf.apply()
    assert store.call("PUT", "box/foreign", "multipart-manifest=put", manifest).ok

    tf.write(*ours, upload(tf, "foreign", b"new", "box", "foreign"))
    tf.import_("polystack_object_store_object.foreign", "box/foreign")
    tf.destroy()
    assert store.call("HEAD", "box").status_code == 404
    assert store.call("GET", "theirs/part").content == b"shared"
