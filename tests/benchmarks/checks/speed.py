"""Times a review of the trial as a whole process beside the DuckDB peer, and with ten times the history."""

import shutil
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from product import CLI, DATA, Row, call, measure, read_rows, require_data, write_rows
from slips import later

HISTORY = DATA / "trial" / "history.csv"
RUN = DATA / "trial" / "run.csv"
PEER: list[str | Path] = [sys.executable, Path(__file__).with_name("peer.py")]
ROUNDS = 9


def ten_years(rows: list[Row]) -> Iterator[Row]:
    """The same vendors and amounts in each of ten years, which is the hard case: all of it is relevant."""
    for years in range(9, 0, -1):
        for row in rows:
            yield row | {
                "date": later(row["date"], -364 * years),
                "invoice_date": later(row["invoice_date"], -364 * years),
                "reference": row["reference"].translate(
                    str.maketrans("0123456789", ("0123456789" * 2)[years:][:10])
                ),
            }
    yield from rows


def compare(folder: Path, scenes: dict[str, tuple[Path, list[Path]]]) -> None:
    """Each scene is a history and sanctions lists. They take turns, since a machine's speed drifts."""
    workspace = folder / "workspace"
    for title, (history, lists) in scenes.items():
        call(folder / title, "history", "import", history)
        if lists:
            call(folder / title, "sanctions", "import", *lists)
    runs: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for _ in range(ROUNDS):
        for title, (history, lists) in scenes.items():
            shutil.copy(folder / title, workspace)
            runs[f"Countersign, {title}"].append(
                measure([CLI, "--workspace", workspace, "review", RUN, "--rules-only", "--json"])
            )
            if not lists:
                runs[f"DuckDB, {title}"].append(measure([*PEER, history, RUN]))
    for title, figures in runs.items():
        seconds, megabytes = zip(*figures)
        print(
            f"{title}: median {statistics.median(seconds):.2f} s, best {min(seconds):.2f} s, {max(megabytes)} MB"
        )


def main() -> None:
    require_data()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = read_rows(HISTORY)
        ten = write_rows(folder / "ten.csv", ten_years(rows), list(rows[0]))
        lists = sorted((DATA / "sanctions").iterdir())
        compare(
            folder,
            {
                "the trial": (HISTORY, []),
                "with sanctions lists": (HISTORY, lists),
                "ten times the history": (ten, []),
            },
        )


if __name__ == "__main__":
    main()
