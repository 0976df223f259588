"""Times the export of a log of 200,000 lines among a million payments, beside sqlite3's plain dump."""

import random
import statistics
import tempfile
from pathlib import Path

from product import CLI, measure, write_rows
from verifying import lines

ROUNDS = 3
RUNS = 2
FILES_OF_HISTORY = 8
COLUMNS = ["date", "vendor", "amount", "reference"]


def report(name: str, command: list[str | Path]) -> None:
    seconds, megabytes = zip(*(measure(command) for _ in range(ROUNDS)))
    print(f"{name}: {statistics.median(seconds):.1f} s, {max(megabytes)} MB")


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cli: list[str | Path] = [CLI, "--workspace", folder / "workspace"]
        for number in range(FILES_OF_HISTORY + RUNS):
            file = write_rows(folder / "rows.csv", lines(number, dice), COLUMNS)
            step = ["history", "import"] if number < FILES_OF_HISTORY else ["review", "--rules-only"]
            measure([*cli, *step, file])
        for ending in ("json", "csv", "xlsx"):
            report(ending, [*cli, "log", "-o", folder / f"log.{ending}"])
        dump = "SELECT * FROM payments WHERE batch_id <> 0"
        report("sqlite3 -json", ["sqlite3", "-json", folder / "workspace", dump])


if __name__ == "__main__":
    main()
