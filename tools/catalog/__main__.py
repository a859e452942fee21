"""Tools for the built-in catalogue. `catalog/README.md` explains them."""

import argparse
import sys

from tools.catalog import files, lock
from tools.catalog.model import ROOT, CatalogError
from tools.catalog.scaffold import scaffold
from tools.catalog.sdk import release
from tools.catalog.sdk.differences import differences
from tools.catalog.served import served
from tools.mirror import provider_binary

RELEASE = "a version of openstacksdk, `latest`, or the folder of a checkout"


def new(args: argparse.Namespace) -> None:
    for file in scaffold(args.type, args.path, release.services(args.sdk)):
        print("wrote", file.relative_to(ROOT))


def sdk_diff(args: argparse.Namespace) -> None:
    catalogue = {service["service"]: service for service in files.services()}
    lines = differences(release.services(None), release.services(args.release), catalogue)
    print("\n".join(lines) or "That release adds nothing to the catalogue.")


def update_lock(args: argparse.Namespace) -> None:
    old, current = lock.parse(lock.PATH.read_text("utf-8")), served(provider_binary())
    if problems := list(lock.problems(old, current, (ROOT / "CHANGELOG.md").read_text("utf-8"))):
        raise CatalogError("\n".join(problems))
    if not args.check:
        lock.PATH.write_text(lock.render(current), "utf-8")
    elif current != old:
        raise CatalogError("catalog/schema.lock is stale, though nothing breaks; run `make lock`")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalog", description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("new", help="draft the file of a new type")
    command.add_argument("type", metavar="SERVICE/TYPE")
    command.add_argument("--sdk", help=f"{RELEASE}; by default the pinned one")
    command.add_argument("--path", help="the collection's path, for a type that the SDK lacks")
    command.set_defaults(run=new)
    command = commands.add_parser("sdk-diff", help="report what is new in another SDK")
    command.add_argument("release", help=RELEASE)
    command.set_defaults(run=sdk_diff)
    command = commands.add_parser("lock", help="write schema.lock, unless a change breaks users")
    command.add_argument("--check", action="store_true", help="write nothing; fail if it is stale")
    command.set_defaults(run=update_lock)
    args = parser.parse_args()
    try:
        args.run(args)
    except CatalogError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
