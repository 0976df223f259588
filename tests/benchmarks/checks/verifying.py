"""Times `verify` on a workspace of a million events, beside sha256sum of the same file."""

import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from product import CLI, Row, call, write_rows

BATCHES = 10
LINES = 100_000


def lines(batch: int, dice: random.Random) -> Iterator[Row]:
    for line in range(LINES):
        yield {
            "date": f"2026-03-{9 + batch % 5:02}",
            "vendor": f"Vendor {dice.randrange(20_000)}",
            "amount": f"{int(dice.lognormvariate(5, 1.8)) + 1}.{dice.randrange(100):02}",
            "reference": f"R{batch}-{line * 977}",
        }


def seconds_for(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        workspace = Path(name) / "workspace"
        for batch in range(BATCHES):
            run = write_rows(
                Path(name) / "run.csv", lines(batch, dice), ["date", "vendor", "amount", "reference"]
            )
            print(
                f"Batch {batch + 1}: {seconds_for(CLI, '--workspace', workspace, 'review', run, '--rules-only'):.1f} s"
            )
        print(f"Events: {call(workspace, 'verify')['events']}, in {workspace.stat().st_size >> 20} MB")
        print(f"verify: {seconds_for(CLI, '--workspace', workspace, 'verify'):.1f} s")
        print(f"sha256sum: {seconds_for('sha256sum', workspace):.1f} s")


if __name__ == "__main__":
    main()
