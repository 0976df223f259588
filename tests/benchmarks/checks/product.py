"""Runs the built command line on the public data beside the checkout."""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
CLI = ROOT / "build" / "bin" / "countersign-cli"
DATA = ROOT.parent / "shared" / "data"

Row = dict[str, str]
Payment = dict[str, Any]


def require_data() -> None:
    if not DATA.is_dir():
        print("Skipped: the public data in ../shared/data is absent.")
        sys.exit(0)


def read_rows(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def write_rows(path: Path, rows: Iterable[Row], columns: list[str]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


def call(workspace: Path, *arguments: str | Path) -> dict[str, Any]:
    done = subprocess.run(
        [CLI, "--workspace", workspace, "--json", *arguments], capture_output=True, check=False
    )
    answer: dict[str, Any] = json.loads(done.stdout)
    if done.returncode != 0:
        raise RuntimeError(answer["error"]["message"])
    return answer


def measure(command: list[str | Path]) -> tuple[float, int]:
    """Seconds, and megabytes at the peak."""
    os.sync()
    start = time.perf_counter()
    # A child of this process would start with this process's peak memory as its own.
    done = subprocess.run(
        ["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return time.perf_counter() - start, int(done.stderr.split()[-1]) // 1024


def kinds_of(payment: Payment) -> set[str]:
    """The kinds of the findings that stop it."""
    return {finding["kind"] for finding in payment["findings"] if finding["outcome"] != "note"}


def share(part: int, whole: int) -> str:
    return f"{100 * part / whole:.2f}% ({part} of {whole})"
