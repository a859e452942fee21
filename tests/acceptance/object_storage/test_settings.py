"""What accounts, containers and objects keep in headers."""

import pytest

from tests.harness import Raw, generic, typed

pytestmark = pytest.mark.cli("tofu")

BOX = Raw("polystack_object_store_container.box.name")
PATHS = {"": "account", "box": "container", "plain": "container", "box/file": "object"}


def metadata_of(store, path):
    prefix = f"x-{PATHS[path]}-meta-"
    headers = store.call("HEAD", path).headers.lower_items()
    return {name.removeprefix(prefix): text for name, text in headers if name.startswith(prefix)}


def test_metadata_may_be_spelt_as_servers_do_not_keep_it(tf, store):
    steps = [
        ({"cost_centre": "a", "Note": "", "pad": " x "}, {"cost-centre": "a", "pad": "x"}),
        ({"cost_centre": "b", "Note": "set"}, {"cost-centre": "b", "note": "set"}),
        ({"Cost-Centre": "b", "Note": ""}, {"cost-centre": "b"}),
        ({"cost_centre": "c"}, {"cost-centre": "c"}),
        ({"other": "d"}, {"other": "d"}),
    ]
    for metadata, expected in steps:
        tf.write(
            typed("account", "object_store_account", metadata=metadata),
            typed("box", "object_store_container", name="box", metadata=metadata),
            generic("plain", "object_store/container", {"name": "plain", "metadata": metadata}),
            typed(
                "file",
                "object_store_object",
                container=BOX,
                name="file",
                data="x",
                metadata=metadata,
            ),
        )
        assert tf.apply().warnings == []
        for path in PATHS:
            # Only an object can hold an empty value.
            is_held = path == "box/file" and metadata.get("Note") == ""
            assert metadata_of(store, path) == expected | ({"note": ""} if is_held else {}), path
        tf.assert_empty_plan()

    tf.write(typed("box", "object_store_container", name="box", metadata={"a_b": "c", "note": ""}))
    tf.apply()
    store.call("POST", "box", x_container_meta_a_b="drift", x_container_meta_note="drift")
    tf.apply()
    assert metadata_of(store, "box") == {"a-b": "c"}


def test_headers_are_set_changed_and_imported_and_a_full_container_goes(tf, store):
    def write(box, file):
        tf.write(
            typed("box", "object_store_container", name="a é", force_destroy=True, **box),
            typed("file", "object_store_object", container=BOX, name="site/a b?.txt", **file),
        )

    write({"read_acl": ".r:*"}, {"data": "one", "content_type": "text/plain"})
    assert tf.apply().warnings == []
    tf.assert_empty_plan()

    box = {"read_acl": ".r:*,.rlistings", "write_acl": f"{store.account.project_id}:*"}
    file = {"content_type": "text/html", "content_disposition": "inline", "delete_at": 4102444800}
    for data in ("one", "two"):
        write(box, file | {"data": data})
        assert tf.apply().warnings == []
        served = store.call("GET", "a é/site/a b?.txt")
        names = ("content-type", "content-disposition", "x-delete-at")
        assert [served.headers[name] for name in names] == list(map(str, file.values()))
        assert served.text == data
    assert store.call("HEAD", "a é").headers["x-container-read"] == box["read_acl"]
    tf.assert_empty_plan()

    write(box | {"read_acl": ""}, file | {"data": "two"})
    tf.forget("polystack_object_store_container.box")
    tf.import_("polystack_object_store_container.box", "a é")
    tf.apply()
    assert not store.call("HEAD", "a é").headers.get("x-container-read")
    tf.assert_empty_plan()

    assert store.call("PUT", "a é/by hand", data=b"x").ok
    tf.destroy()
    assert store.call("HEAD", "a é").status_code == 404
