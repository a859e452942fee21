"""A compressed image is unpacked on its way to Glance."""

import bz2
import gzip
import hashlib
import lzma
import random

import pytest

from tests.harness import LoopbackServer, Raw, Response, block, typed

pytestmark = pytest.mark.cli("tofu")

HALF = random.Random(1).randbytes(50_000) + bytes(50_000)
DATA = HALF * 2


def zstd(data):
    """A skippable frame, and a frame of one raw block (RFC 8878). Python has no packer for it."""
    header = bytes.fromhex("502a4d18 01000000 00 28b52ffd a0") + len(data).to_bytes(4, "little")
    return header + (len(data) << 3 | 1).to_bytes(3, "little") + data


# Two streams in each, as parallel packers write them.
PACKED = {
    ending: pack(HALF) * 2
    for ending, pack in {
        "gz": gzip.compress,
        "xz": lzma.compress,
        "bz2": bz2.compress,
        "zst": zstd,
    }.items()
}


def image(label, container_format="bare", **source):
    formats = {"disk_format": "raw", "container_format": container_format}
    return typed(label, "image", name=f"disk-{label}", **formats, **source)


def serve(request):
    return Response(200, PACKED[request.path.rpartition(".")[2]])


def test_files_and_downloads_are_unpacked_and_found_by_a_pattern(tf, project):
    (tf.dir / "disk.img").write_bytes(PACKED["gz"])
    tf.provider(**project.settings)
    with LoopbackServer(serve) as mirror:
        checksum = f"sha256:{hashlib.sha256(PACKED['xz']).hexdigest()}"
        tf.write(
            *(image(ending, source_url=f"{mirror.url}/disk.{ending}") for ending in PACKED),
            image("checked", source_url=f"{mirror.url}/disk.xz", source_checksum=checksum),
            image("file", filename="disk.img"),
            image("kept", "compressed", filename="disk.img"),
            block(
                "data",
                "polystack_image",
                "found",
                name_regex=r"^disk-b.\d$",
                most_recent=True,
                depends_on=[Raw("polystack_image.bz2"), Raw("polystack_image.xz")],
            ),
        )
        assert tf.apply().warnings == []
    ids = {address.rpartition(".")[2]: state["id"] for address, state in tf.state().items()}
    assert ids.pop("found") == ids["bz2"]
    for label, image_id in ids.items():
        stored = PACKED["gz"] if label == "kept" else DATA
        made = project.sdk.image.get_image(image_id)
        assert made.hash_value == hashlib.sha512(stored).hexdigest(), label


@pytest.mark.slow
def test_a_damaged_file_makes_no_image(tf, project):
    for ending, packed in PACKED.items():
        (tf.dir / ending).write_bytes(packed[:-20])
    tf.provider(**project.settings)
    with LoopbackServer(serve) as mirror:
        wrong = {"source_url": f"{mirror.url}/disk.gz", "source_checksum": "sha256:" + "0" * 64}
        tf.write(*(image(ending, filename=ending) for ending in PACKED), image("wrong", **wrong))
        run = tf.apply(check=False)
    run.error("has the checksum", hashlib.sha256(PACKED["gz"]).hexdigest())
    assert sum("cannot unpack" in error.detail for error in run.errors) == len(PACKED), str(run)
    for state in tf.state().values():
        assert project.sdk.image.get_image(state["id"]).status != "active"
