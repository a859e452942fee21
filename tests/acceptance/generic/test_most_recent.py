"""`most_recent`, in the data source that finds one object."""

import contextlib
import time
from uuid import uuid4

import pytest

from tests.harness import block, unique
from tests.harness.hcl import GENERIC


def look_up(label, service, type_name, name, **more):
    place = {"service": service, "type": type_name, "attributes": {"name": name}}
    return block("data", GENERIC, label, **place, **more)


@pytest.mark.cli("tofu")
def test_the_newest_match_is_taken_only_when_asked(tf, lab):
    name, sdk = unique(), lab.member.sdk
    with contextlib.ExitStack() as undo:
        # The ids are in another order than the times, which have whole seconds.
        ids = [first_digit + str(uuid4())[1:] for first_digit in "5a1f"]
        *_, newest, queued = ids
        for image_id in ids:
            formats = {"disk_format": "raw", "container_format": "bare"}
            sdk.image.post("/images", json={"name": name, "id": image_id} | formats)
            undo.callback(sdk.image.delete_image, image_id)
            if image_id != queued:
                headers = {"Content-Type": "application/octet-stream"}
                sdk.image.put(f"/images/{image_id}/file", data=b"disk", headers=headers)
            group = sdk.compute.create_server_group(name=name, policy="affinity")
            undo.callback(sdk.compute.delete_server_group, group)
            time.sleep(1)
        tf.provider(**lab.member.settings)
        tf.write(
            look_up("newest", "image", "image", name, most_recent=True),
            look_up("several", "image", "image", name, most_recent=False),
            look_up("undated", "compute", "server_group", name, most_recent=True),
            block("data", "polystack_image", "empty", id=queued, most_recent=True),
        )
        run = tf.plan(check=False)
        assert len(run.errors) == 3
        run.error("none is ready for use")
        run.error("4 objects of type image/image match")
        run.error("has no created_at, so most_recent cannot choose")
        tf.write(
            look_up("newest", "image", "image", name, most_recent=True),
            block("data", "polystack_image", "newest", name=name, most_recent=True),
            block("data", "polystack_image", "asked", name=name, status="queued", most_recent=True),
        )
        tf.apply()
        assert {address: found["id"] for address, found in tf.state().items()} == {
            f"data.{GENERIC}.newest": newest,
            "data.polystack_image.newest": newest,
            "data.polystack_image.asked": queued,
        }
