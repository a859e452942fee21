"""The results as Markdown."""

from collections.abc import Iterable

from benches.figures import Figures, Results
from benches.providers import Go, Polystack


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds < 10 else f"{seconds:.1f} s"


def comparison(results: Results) -> str:
    header = ["Work", Go.label, Polystack.label, "Faster"]
    lines = (
        [title, _cell(pair.go), _cell(pair.ours), f"{pair.speed_up:.1f}x" if pair.speed_up else ""]
        for title, pair in results.items()
    )
    return _table(header, lines)


def profile(results: Results) -> str:
    """Where this provider's plans spend their time, and how large the state is."""
    header = [
        "Work",
        "Runs",
        "Fastest to slowest",
        "CLI CPU",
        "Provider CPU",
        "State",
        "Go's state",
    ]
    lines = (
        [
            title,
            str(len(times)),
            " to ".join(map(duration, sorted({min(times), max(times)}))),
            duration(pair.ours.cost.cli_cpu),
            duration(pair.ours.cost.provider_cpu),
            f"{pair.ours.cost.state_kib:,.1f} KiB",
            f"{pair.go.cost.state_kib:,.1f} KiB" if pair.go else "",
        ]
        for title, pair in results.items()
        if (times := pair.ours.times)
    )
    return _table(header, lines)


def _cell(figures: Figures | None) -> str:
    if not figures:
        return ""
    time = [duration(figures.seconds)] if figures.times else []
    cost = figures.cost
    return ", ".join([*time, f"{cost.requests:,} requests", f"{cost.peak_mib:.1f} MiB"])


def _table(header: list[str], lines: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(line)} |\n" for line in (header, ["---"] * len(header), *lines))
