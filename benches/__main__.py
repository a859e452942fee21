"""Measure this provider and the Go provider side by side. The lab must be running."""

import argparse
import contextlib
import sys
import time

from benches import figures
from benches.page import publish
from benches.rig import Rig
from benches.rows import ROWS
from benches.tables import comparison, duration, profile
from tools.mirror import provider_binary

NAMES = [row.name for row in ROWS]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benches", description=__doc__)
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="ROW",
        help=f"any of {', '.join(NAMES)}; with none, all run and the docs are rewritten",
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--shrink",
        type=int,
        default=1,
        metavar="N",
        help="use an Nth of the objects and keep nothing, to try the benchmark itself",
    )
    mode.add_argument(
        "--publish",
        action="store_true",
        help="run nothing; rewrite the docs from each row's last figures",
    )
    chosen = parser.parse_args()
    if unknown := set(chosen.rows) - set(NAMES):
        parser.error(f"there is no row {min(unknown)!r}; the rows are {', '.join(NAMES)}")
    if chosen.shrink < 1:
        parser.error("--shrink must be at least 1")
    if chosen.publish and (missing := set(NAMES) - set(figures.load())):
        parser.error(f"these rows have not been run: {', '.join(sorted(missing))}")
    return chosen


def run(names: list[str], shrink: int) -> figures.Results:
    wanted = {name for row in ROWS if row.name in names for name in (row.name, *row.needs)}
    results: figures.Results = {}
    began = time.monotonic()
    with contextlib.ExitStack() as undo:
        rig = Rig(undo, provider_binary("release"), shrink)
        for row in (row for row in ROWS if row.name in wanted):
            pair = results[row.name] = row.run(rig)
            times = f"{duration(pair.go.seconds)} against {duration(pair.ours.seconds)}"
            print(f"[{time.monotonic() - began:4.0f}s] {row.title}: {times}", file=sys.stderr)
            if shrink == 1:
                figures.save(figures.load() | results)
    return results


def main() -> None:
    chosen = arguments()
    results = figures.load() if chosen.publish else run(chosen.rows or NAMES, chosen.shrink)
    print(comparison(results), profile(results), sep="\n")
    if chosen.shrink == 1 and not chosen.rows:
        publish(results)


main()
