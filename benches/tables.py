"""The results as Markdown."""

from collections.abc import Iterable

from benches.figures import Figures, Pair, Results
from benches.providers import Go, Polystack
from benches.rows import Row, measured


def duration(seconds: float) -> str:
    if seconds < 0.1:
        return f"{seconds * 1000:.1f} ms"
    return f"{seconds:.2f} s" if seconds < 10 else f"{seconds:.1f} s"


def comparison(results: Results) -> str:
    header = ["Work", Go.label, Polystack.label, "Faster", "Target"]
    return _table(header, (_compared(row, pair, results) for row, pair in measured(results)))


def profile(results: Results) -> str:
    """Where this provider's runs spend their time."""
    header = ["Work", "Runs", "Fastest to slowest", "CLI CPU", "Provider CPU", "Objects read"]
    lines = (
        [
            row.title,
            str(len(pair.ours.times)),
            " to ".join(map(duration, sorted({min(pair.ours.times), max(pair.ours.times)}))),
            f"{cost.cli_cpu:.2f} s",
            f"{cost.provider_cpu:.2f} s",
            f"{cost.objects:,}",
        ]
        for row, pair in measured(results)
        if (cost := pair.ours.cost)
    )
    return _table(header, lines)


def _compared(row: Row, pair: Pair, results: Results) -> list[str]:
    verdicts = [
        f"{target.text}: {'met' if target.is_met(pair, results) else '**missed**'}"
        for target in row.targets
    ]
    cells = [_cell(pair.go), _cell(pair.ours), f"{pair.speed_up:.1f}x"]
    return [row.title, *cells, "; ".join(verdicts) or "None"]


def _cell(figures: Figures) -> str:
    parts = [duration(figures.seconds)]
    if cost := figures.cost:
        parts += [f"{cost.requests:,} requests", f"{cost.peak_mib:.1f} MiB"]
    return ", ".join(parts)


def _table(header: list[str], lines: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(line)} |\n" for line in (header, ["---"] * len(header), *lines))
