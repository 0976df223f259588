"""Times the audit pack of a year of 200,000 payments, beside sqlite3's plain dump of the same lines."""

import os
import random
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from product import CLI, Row, call, measure, write_rows

ROUNDS = 3
WEEKS = 50
LINES = 4_000
COLUMNS = ["date", "vendor", "amount", "reference", "memo"]


def lines(week: int, dice: random.Random) -> Iterator[Row]:
    for line in range(LINES):
        yield {
            "date": str(date(2025, 1, 6) + timedelta(weeks=week)),
            "vendor": f"Vendor {dice.randrange(5_000)}",
            "amount": f"{int(dice.lognormvariate(5, 1.8)) + 1}.{dice.randrange(100):02}",
            "reference": f"R{week}-{line * 977}",
            "memo": f"Order {dice.randrange(10**6)}",
        }


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workspace = folder / "workspace"
        os.environ["COUNTERSIGN_SIGNING_KEY"] = str(folder / "key")
        call(workspace, "key", "create")
        decisions = 0
        for week in range(WEEKS):
            run = write_rows(folder / "run.csv", lines(week, dice), COLUMNS)
            batch = call(workspace, "review", run, "--rules-only")
            held = [str(payment["id"]) for payment in batch["payments"] if payment["status"] == "held"]
            decisions += len(held)
            call(workspace, "decide", *held, "approve", "--reason", "Checked against the order")
            call(workspace, "release", str(week + 1), "-o", folder / f"release-{week}.csv")
        print(f"{WEEKS * LINES} payments, {decisions} decisions, {WEEKS} releases, all signed")
        turns = []
        for _ in range(ROUNDS):
            year = ["--from", "2025-01-01", "--to", "2025-12-31"]
            turns.append(measure([CLI, "--workspace", workspace, "pack", *year, "-o", folder / "pack"]))
            shutil.rmtree(folder / "pack")
        seconds, megabytes = zip(*turns)
        print(f"pack: {statistics.median(seconds):.1f} s, {max(megabytes)} MB")
        peer = measure(["sqlite3", "-csv", workspace, "SELECT * FROM payments; SELECT * FROM events"])
        print(f"sqlite3 -csv: {peer[0]:.1f} s, {peer[1]} MB")


if __name__ == "__main__":
    main()
