"""A container's versions, and the headers that its schema lacks."""

import pytest

from tests.harness import typed

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]


def container(**arguments):
    return typed("files", "object_store_container", name="files", force_destroy=True, **arguments)


def test_extra_headers_are_set_and_undone(tf, store):
    def index():
        return store.call("HEAD", "files").headers.get("X-Container-Meta-Web-Index")

    for page in ("index.html", "start.html"):
        tf.write(container(extra_attributes={"X-Container-Meta-Web-Index": page}))
        assert tf.apply().warnings == []
        assert index() == page
    tf.assert_empty_plan()
    tf.write(container())
    assert tf.apply().warnings == []
    assert index() is None


def test_versioning_is_set_undone_and_destroyed(tf, store):
    if store.kind == "ceph":
        pytest.skip("Ceph has no X-Versions-Enabled")

    def is_enabled():
        return store.call("HEAD", "files").headers.get("X-Versions-Enabled")

    tf.write(container(versioning=True))
    assert tf.apply().warnings == []
    assert is_enabled() == "True"
    tf.assert_empty_plan()
    for content in (b"one", b"two", b"three"):
        store.call("PUT", "files/a b/c", data=content)
    assert len(store.call("GET", "files", "format=json&versions").json()) == 3

    tf.write(container())
    assert tf.apply().warnings == []
    assert is_enabled() == "False"
    tf.assert_empty_plan()
    tf.destroy()
    assert store.call("HEAD", "files").status_code == 404
