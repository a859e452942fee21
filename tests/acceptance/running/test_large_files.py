"""Images from a URL, and Swift objects in segments."""

import base64
import hashlib
import json
import random

import pytest

from tests.harness import LoopbackServer, faults, generic, unique
from tests.harness.hcl import Raw, at
from tests.harness.server import Response

pytestmark = pytest.mark.cli("tofu")

DATA = random.Random(1).randbytes(3 << 20)
CHECKSUM = f"sha256:{hashlib.sha256(DATA).hexdigest()}"
IMAGE, OBJECT = at("image"), at("object")


def image(url, **more):
    usual = {"name": "downloaded", "disk_format": "raw", "container_format": "bare"}
    return generic("image", "image/image", usual | {"source_url": url} | more)


def test_a_source_is_passed_on_only_if_its_checksum_holds(tf, lab, recorded):
    glance, password = lab.member.sdk.image, unique("password")
    # Straight to Glance, which then sees the broken upload itself.
    tf.provider(**lab.member.settings)
    with LoopbackServer(lambda _: Response(200, DATA)) as mirror:
        moved = Response(302, headers={"Location": f"{mirror.url}/disk.img"})
        with LoopbackServer(lambda it: moved if it.path == "/latest" else Response(404)) as origin:
            login = {"source_username": "reader", "source_password": password}
            tf.write(image(f"{origin.url}/absent?signature=hidden"))
            error = tf.expect_error("apply", "cannot download", "/absent", "404")
            assert "hidden" not in error.detail

            tf.write(image(f"{origin.url}/latest", source_checksum="sha256:" + "0" * 64))
            tf.expect_error("apply", "has the checksum", CHECKSUM.removeprefix("sha256:"))
            assert glance.get_image(tf.state()[IMAGE]["id"]).status != "active"

            tf.write(image(f"{origin.url}/latest", source_checksum=CHECKSUM, **login))
            assert tf.apply().warnings == []
    made = glance.get_image(tf.state()[IMAGE]["id"])
    assert (made.status, made.hash_value) == ("active", hashlib.sha512(DATA).hexdigest())
    assert not any(key.startswith("source_") for key in made.properties)

    basic = base64.b64encode(f"reader:{password}".encode()).decode()
    assert origin.requests[-1].headers["Authorization"] == f"Basic {basic}"
    assert not any("Authorization" in it.headers for it in mirror.requests)
    assert not any("X-Auth-Token" in it.headers for it in origin.requests + mirror.requests)

    login["source_password"] = "rotated"
    tf.write(image(f"{origin.url}/latest", source_checksum=CHECKSUM, **login))
    assert tf.apply().actions == {IMAGE: "update"}
    tf.write(image(f"{origin.url}/latest", source_checksum="sha256:" + "1" * 64, **login))
    assert tf.plan().actions == {IMAGE: "replace"}


@pytest.mark.slow
def test_glance_is_asked_to_import_where_it_offers_that(tf, lab, recorded):
    """The lab's Glance does not download, so the proxy answers in its place."""
    glance = lab.member.sdk.image
    offer = faults.rewrite(lambda info: info["import-methods"]["value"].append("web-download"))
    recorded.inject(offer, "GET .*/info/import", times=None)
    with LoopbackServer() as origin:
        tf.write(image(f"{origin.url}/disk.img"))
        recorded.inject(faults.reply(Response(202)), "POST .*/import")
        tf.expect_error("apply", "gave up", 'status = "queued"')

        def imported(stage):
            image_id = recorded.seen("POST .*/import")[-1].request.path.split("/")[-2]
            media_type = {"Content-Type": "application/octet-stream"}
            glance.put(f"/images/{image_id}/file", data=DATA, headers=media_type)
            return Response(202)

        recorded.inject(faults.Fault("imported", imported), "POST .*/import")
        assert tf.apply().actions == {IMAGE: "replace"}
    method = {"name": "web-download", "uri": f"{origin.url}/disk.img"}
    assert recorded.seen("POST .*/import")[-1].request.json() == {"method": method}
    assert (origin.requests, recorded.seen("PUT .*/file")) == ([], [])


@pytest.mark.slow
def test_a_file_past_the_limit_goes_up_in_segments_that_leave_with_it(tf, lab, recorded, tmp_path):
    swift, name, file = lab.member.sdk.object_store, unique(), tmp_path / "backup"
    lowered = faults.rewrite(lambda info: info["swift"].update(max_file_size=1_200_000))
    recorded.inject(lowered, "GET /info", times=None)
    container = generic("container", "object_store/container", {"name": name})

    def apply(data, check=True, **more):
        file.write_bytes(data)
        attributes = {"container": name, "name": "dir/a b", "filename": file} | more
        after = [Raw(at("container"))]
        tf.write(container, generic("object", "object_store/object", attributes, depends_on=after))
        run = tf.apply(check=check)
        listed = {item["name"] for item in json.loads(swift.get(f"/{name}?format=json").text)}
        return run, listed - {"dir/a b"}

    _, first = apply(DATA, content_type="application/x-tar", metadata={"kept": "yes"})
    served = swift.get(f"/{name}/dir/a b")
    assert (served.content, len(first)) == (DATA, 3)
    assert served.headers["Content-Type"] == "application/x-tar"
    assert served.headers["X-Object-Meta-Kept"] == "yes"
    tf.assert_empty_plan()

    recorded.inject(faults.reply(faults.page(413, "Over quota")), "PUT .*/00000001")
    run, after_failure = apply(DATA[1 << 20 :], check=False)
    run.error("cannot upload a segment", "413")
    assert after_failure == first

    _, second = apply(DATA[1 << 20 :], metadata={"kept": "no"})
    assert swift.get(f"/{name}/dir/a b").content == DATA[1 << 20 :]
    assert (len(second), first & second) == (2, set())
    tf.destroy()
    assert swift.head(f"/{name}").status_code == 404
