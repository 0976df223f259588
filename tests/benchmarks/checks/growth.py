"""Times awkward inputs at one size and at ten times that, and measures the memory of a full export."""

import json
import random
import shutil
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from product import CLI, Row, call, measure, write_rows

SMALL = 2_000
ROUNDS = 5
EXPORTED_LINES = 200_000
COLUMNS = ["date", "vendor", "amount", "reference", "account"]

# Prepares a workspace for a size, and returns the lines of the run.
Shape = Callable[[Path, int], list[Row]]


def word(number: int) -> str:
    dice = random.Random(number)
    return "".join(dice.choice("bcdfghklmnprstvw") + dice.choice("aeiou") for _ in range(4)).title()


def line(number: int, vendor: str, **fields: str) -> Row:
    amount = f"{100 + number * 37 % 9000}.{number % 97:02}"
    return {
        "date": "2026-03-10",
        "vendor": vendor,
        "amount": amount,
        "reference": f"R{number * 977}",
    } | fields


def import_history(workspace: Path, rows: list[Row]) -> None:
    earlier = (row | {"date": "2026-01-13"} for row in rows)
    call(workspace, "history", "import", write_rows(workspace.with_name("history.csv"), earlier, COLUMNS))


def many_accounts(workspace: Path, size: int) -> list[Row]:
    rows = [line(number, "Payroll Bureau", account=f"{10**9 + number}") for number in range(2 * size)]
    import_history(workspace, rows[:size])
    return rows[size:]


def equal_payments_and_credits(workspace: Path, size: int) -> list[Row]:
    rows = [line(n, "Fen Tools", amount="-250.00" if n % 2 else "250.00") for n in range(2 * size)]
    import_history(workspace, rows[:size])
    return rows[size:]


def like_vendors(workspace: Path, size: int) -> list[Row]:
    rows = [line(n, f"{word(n)} Parish Council", account=f"{10**9 + n}") for n in range(2 * size)]
    import_history(workspace, rows[:size])
    return rows[size:]


def like_listed_names(workspace: Path, size: int) -> list[Row]:
    names = workspace.with_name("blocked.txt")
    names.write_text("".join(f"{word(number)} Shipping Company\n" for number in range(size)))
    call(workspace, "sanctions", "import", names)
    return [line(number, f"{word(size + number)} Shipping Company") for number in range(size)]


def vendor_limits(workspace: Path, size: int) -> list[Row]:
    call(workspace, "policy", "set", *(f"vendor_limit.{word(number)}=5000" for number in range(size)))
    return [line(number, word(number)) for number in range(size)]


def compare(folder: Path, shape: Shape) -> None:
    seconds: dict[int, list[float]] = {SMALL: [], 10 * SMALL: []}
    for size in seconds:
        write_rows(folder / f"{size}.csv", shape(folder / f"{size}.db", size), COLUMNS)
    for _ in range(ROUNDS):
        for size, times in seconds.items():
            workspace = shutil.copy(folder / f"{size}.db", folder / "workspace")
            review = ["review", str(folder / f"{size}.csv"), "--rules-only", "--json"]
            times.append(measure([CLI, "--workspace", workspace, *review])[0])
    small, large = map(statistics.median, seconds.values())
    print(f"{shape.__name__}: {small:.2f} s, then {large:.2f} s: {large / small:.1f} times", flush=True)


def export_and_verify(folder: Path) -> None:
    rows = (line(number, word(number % 20_000)) for number in range(EXPORTED_LINES))
    workspace, export = folder / "workspace", folder / "full.json"
    batch = call(workspace, "review", write_rows(folder / "run.csv", rows, COLUMNS), "--rules-only")
    print(json.dumps(batch["counts"]))
    for title, arguments in {
        "export": ["--workspace", str(workspace), "export", "1", "--format", "full", "-o", str(export)],
        "verify": ["verify", str(export)],
    }.items():
        seconds, megabytes = measure([CLI, *arguments])
        print(f"{title} of {export.stat().st_size >> 20} MB: {seconds:.1f} s, {megabytes} MB")


def main() -> None:
    for shape in (many_accounts, equal_payments_and_credits, like_vendors, like_listed_names, vendor_limits):
        with tempfile.TemporaryDirectory() as name:
            compare(Path(name), shape)
    with tempfile.TemporaryDirectory() as name:
        export_and_verify(Path(name))


if __name__ == "__main__":
    main()
