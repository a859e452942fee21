"""A container's versions, and the headers that its schema lacks."""

import pytest

from tests.harness import typed

pytestmark = [pytest.mark.cli("tofu"), pytest.mark.slow]


def container(**arguments):
    return typed("files", "object_store_container", name="files", force_destroy=True, **arguments)


def test_versioning_and_extra_headers_are_set_undone_and_destroyed(tf, store):
    if store.kind == "ceph":
        pytest.skip("Ceph has no X-Versions-Enabled")

    def headers():
        found = store.call("HEAD", "files").headers
        return found.get("X-Versions-Enabled"), found.get("X-Container-Meta-Web-Index")

    for index in ("index.html", "start.html"):
        extra = {"X-Container-Meta-Web-Index": index}
        tf.write(container(versioning=True, extra_attributes=extra))
        assert tf.apply().warnings == []
        assert headers() == ("True", index)
    tf.assert_empty_plan()
    for content in (b"one", b"two", b"three"):
        store.call("PUT", "files/a b/c", data=content)
    assert len(store.call("GET", "files", "format=json&versions").json()) == 3

    tf.write(container())
    assert tf.apply().warnings == []
    assert headers() == ("False", None)
    tf.assert_empty_plan()
    tf.destroy()
    assert store.call("HEAD", "files").status_code == 404
