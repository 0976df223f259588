"""How many planted duplicates the checks find, and how many innocent lines they stop."""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from product import DATA, Payment, Row, call, kinds_of, read_rows, require_data, share, write_rows
from slips import plant

DUPLICATES = {"duplicate", "possible_duplicate"}


def review(history: list[Row], run: list[Row], columns: list[str]) -> tuple[list[Payment], list[list[int]]]:
    """The run's payments, and the cases that they make."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workspace = folder / "workspace"
        call(workspace, "history", "import", write_rows(folder / "history.csv", history, columns))
        batch = call(workspace, "review", write_rows(folder / "run.csv", run, columns), "--rules-only")
        return batch["payments"], [case["payments"] for case in call(workspace, "pending")["cases"]]


def report(
    title: str, history: list[Row], run: list[Row], planted: dict[int, str], columns: list[str]
) -> None:
    """`planted` gives the kind of slip at each line of the run that is a plant."""
    payments, cases = review(history, run, columns)
    untouched = [payment for payment in payments if payment["line"] not in planted]
    print(f"\n{title}")
    if planted:
        found = Counter(
            planted[p["line"]] for p in payments if p["line"] in planted and kinds_of(p) & DUPLICATES
        )
        print("  recall:", share(found.total(), len(planted)))
        print(
            "   ",
            ", ".join(f"{kind} {100 * found[kind] // n}%" for kind, n in Counter(planted.values()).items()),
        )
    print("  noise:", share(sum(bool(kinds_of(p) & DUPLICATES) for p in untouched), len(untouched)))
    print("  rejected:", share(sum(p["status"] == "rejected" for p in untouched), len(untouched)))
    print(
        "  stopped, but for the limit:",
        share(sum(bool(kinds_of(p) - {"over_limit"}) for p in untouched), len(untouched)),
    )
    print("   ", dict(Counter(kind for payment in untouched for kind in kinds_of(payment))))
    innocent = {payment["id"] for payment in untouched}
    without_plants = sum(innocent.issuperset(case) or len(case) > 100 for case in cases)
    print(f"  cases per 2,000 lines: {2000 * len(cases) / len(payments):.0f},", end=" ")
    print(f"or {2000 * without_plants / len(untouched):.0f} without the plants")


def other_month(ledger: list[Row], month: str, columns: list[str]) -> None:
    history = [row for row in ledger if row["date"] < month]
    run = [row for row in ledger if row["date"].startswith(month)]
    plants = plant(history, run[-1]["date"], 40, random.Random(month))
    planted = {len(run) + 2 + place: kind for place, (kind, _) in enumerate(plants)}
    report(f"{month}, with other slips", history, run + [row for _, row in plants], planted, columns)


def peer(history: Path, run: Path, planted: dict[int, str]) -> None:
    program = Path(__file__).with_name("peer.py")
    flagged = set(map(int, subprocess.check_output([sys.executable, program, history, run]).split()))
    print("  the auditor's SQL, recall:", share(len(flagged & planted.keys()), len(planted)), end="; ")
    print("noise:", share(len(flagged - planted.keys()), len(read_rows(run)) - len(planted)))


def planted_set(name: str, history_of: str) -> None:
    files = DATA / history_of / "history.csv", DATA / name / "run.csv"
    history, run = map(read_rows, files)
    planted = {int(row["line"]): row["kind"] for row in read_rows(DATA / name / "planted.csv")}
    columns = list(history[0])
    report(name, history, run, planted, columns)
    peer(*files, planted)
    for removed in ("invoice_date", "reference"):
        report(f"{name} without {removed}", history, run, planted, [c for c in columns if c != removed])


def main() -> None:
    require_data()
    planted_set("trial", "trial")
    planted_set("harder", "trial")
    planted_set("real-duplicates", "real-duplicates")
    history = read_rows(DATA / "trial" / "history.csv")
    columns = list(history[0])
    for month in ("2023-11", "2024-03", "2024-05"):
        other_month(history, month, columns)
    memos = read_rows(DATA / "memo-trial" / "history.csv")
    report("The memo trial", memos, read_rows(DATA / "memo-trial" / "run.csv"), {}, list(memos[0]))


if __name__ == "__main__":
    main()
