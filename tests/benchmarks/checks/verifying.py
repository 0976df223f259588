"""Times `verify` on a workspace of a million events, beside sha256sum of the same file."""

import random
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from product import CLI, Row, call, measure, write_rows

ROUNDS = 5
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


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        workspace = Path(name) / "workspace"
        for batch in range(BATCHES):
            run = write_rows(
                Path(name) / "run.csv", lines(batch, dice), ["date", "vendor", "amount", "reference"]
            )
            measure([CLI, "--workspace", workspace, "review", run, "--rules-only"])
        print(f"Events: {call(workspace, 'verify')['events']}, in {workspace.stat().st_size >> 20} MB")
        turns = [
            (measure([CLI, "--workspace", workspace, "verify"])[0], measure(["sha256sum", workspace])[0])
            for _ in range(ROUNDS)
        ]
        ours, peer = map(statistics.median, zip(*turns))
        print(f"verify: {ours:.1f} s; sha256sum: {peer:.1f} s")


if __name__ == "__main__":
    main()
