"""Times a review of the trial as a whole process beside the DuckDB peer, and with ten times the history."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from product import CLI, DATA, Row, call, read_rows, require_data, share, write_rows
from slips import later

HISTORY = DATA / "trial" / "history.csv"
RUN = DATA / "trial" / "run.csv"
PEER: list[str | Path] = [sys.executable, Path(__file__).with_name("peer.py")]
ROUNDS = 9


def measure(title: str, command: list[str | Path], prepare: Callable[[], object] = lambda: None) -> None:
    seconds = []
    for _ in range(ROUNDS):
        prepare()
        os.sync()
        start = time.perf_counter()
        # A child of this process would start with this process's peak memory as its own.
        done = subprocess.run(
            ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
        seconds.append(time.perf_counter() - start)
    megabytes = int(done.stderr.split()[-1]) // 1024
    print(f"{title}: median {statistics.median(seconds):.3f} s, best {min(seconds):.3f} s, {megabytes} MB")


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


def compare(title: str, folder: Path, history: Path, lists: list[Path]) -> None:
    loaded, workspace = folder / f"{title}.loaded", folder / "workspace"
    call(loaded, "history", "import", history)
    if lists:
        call(loaded, "sanctions", "import", *lists)
    review: list[str | Path] = [CLI, "--workspace", workspace, "review", RUN, "--rules-only", "--json"]
    measure(f"Countersign, {title}", review, lambda: shutil.copy(loaded, workspace))
    if not lists:
        measure(f"DuckDB, {title}", [*PEER, history, RUN])


def main() -> None:
    require_data()
    flagged = set(map(int, subprocess.check_output([*map(str, PEER), HISTORY, RUN]).split()))
    planted = {int(row["line"]) for row in read_rows(DATA / "trial" / "planted.csv")}
    print("The peer's recall:", share(len(flagged & planted), len(planted)))
    print("The peer's noise:", share(len(flagged - planted), len(read_rows(RUN)) - len(planted)))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = read_rows(HISTORY)
        compare("the trial", folder, HISTORY, [])
        compare("with three sanctions lists", folder, HISTORY, sorted((DATA / "sanctions").iterdir()))
        compare(
            "ten times the history",
            folder,
            write_rows(folder / "ten.csv", ten_years(rows), list(rows[0])),
            [],
        )


if __name__ == "__main__":
    main()
