"""Measure this provider and the Go provider side by side. The lab must be running."""

import argparse
import contextlib
import sys
import time

from benches.figures import Results
from benches.page import publish
from benches.rig import Rig, Scale
from benches.rows import Row, rows
from benches.tables import comparison, profile
from tools.mirror import provider_binary

FULL = Scale(objects=200, nodes=50, runs=5)
NAMES = [row.name for row in rows(FULL)]


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benches", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"any of {', '.join(NAMES)}; by default all"
    )
    for name, meaning in (
        ("objects", "networks, and rules"),
        ("nodes", "nodes of the cluster"),
        ("runs", "timed runs of a plan, at most"),
    ):
        parser.add_argument(
            f"--{name}",
            type=positive,
            default=getattr(FULL, name),
            metavar="N",
            help=f"the number of {meaning} (default: %(default)s)",
        )
    parser.add_argument(
        "--publish",
        action="store_true",
        help="write the tables and the chart into docs/performance.md",
    )
    chosen = parser.parse_args()
    if unknown := set(chosen.rows) - set(NAMES):
        parser.error(f"there is no row {min(unknown)!r}; the rows are {', '.join(NAMES)}")
    return chosen


def run(rig: Rig, chosen: list[Row]) -> Results:
    began, results = time.monotonic(), {}

    def say(words: str) -> None:
        print(f"[{time.monotonic() - began:4.0f}s] {words}", file=sys.stderr)

    stocks = {row.stock for row in chosen}
    rig.prepare(filter(None, stocks), with_clusters=None in stocks)
    say("The objects are made")
    for row in chosen:
        results[row.title] = row.run(rig)
        say(comparison({row.title: results[row.title]}).splitlines()[-1])
    return results


def main() -> None:
    chosen = arguments()
    scale = Scale(chosen.objects, chosen.nodes, chosen.runs)
    with contextlib.ExitStack() as undo:
        rig = Rig(undo, provider_binary("release"), scale)
        results = run(rig, [row for row in rows(scale) if row.name in (chosen.rows or NAMES)])
        print(comparison(results), profile(results), sep="\n", flush=True)
        if chosen.publish:
            publish(results)


main()
