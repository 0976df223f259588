"""Fits the detector's weights to slips planted among real payments, and rewrites their table.

A line's odds of being a duplicate are the sum of its pairs' odds. The months that accuracy.py measures on are
held out, and so are the real duplicates.
"""

import random
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy
from product import DATA, ROOT, Row, read_rows, require_data, write_rows
from scipy import optimize, sparse, special
from slips import FURTHER_SLIPS, SLIPS, later, plant, renumbered

TABLE = ROOT / "core" / "checks" / "duplicates" / "Weights.h"
LIST_PAIRS = ROOT / "build" / "tests" / "bin" / "ListPairs"
MONTHS = ("2023-10", "2023-12", "2024-01", "2024-02", "2024-04")
MEMO_MONTHS = ("2013-03", "2013-04")
FIELDS = ["date", "vendor", "amount", "reference", "invoice_date", "memo", "account", "currency"]
POINTS_PER_LOG_ODDS = 10
PLANTS_OF_EACH_KIND = 40
OTHER_DOCUMENTS = 400
# These happen most, so more of them are planted.
ORDINARY_SLIPS = ("transposed", "wrong-vendor", "no-reference")
PLANTS_OF_ORDINARY_KINDS = 500
SHARE_WITHOUT_REFERENCE = 0.001
# What a planted line counts for beside an untouched one. It sets how many false alarms a find is worth.
WORTH_OF_A_PLANT = 0.25
# The project's own cases must come out right, and by this margin in log odds.
WORTH_OF_A_CASE = 300
MARGIN_OF_A_CASE = 0.3
PULL_TO_ZERO = 0.1

Pairs = frozenset[tuple[int, ...]]


@dataclass
class Scene:
    history: list[Row]
    run: list[Row]
    columns: list[str]
    # For each line of the run: whether it is a duplicate.
    labels: list[bool]
    is_case: bool = False


def month_of(ledger: list[Row], month: str) -> tuple[list[Row], list[Row]]:
    return [row for row in ledger if row["date"] < month], [
        row for row in ledger if row["date"].startswith(month)
    ]


def scene_of(history: list[Row], run: list[Row], plants: list[Row], columns: list[str]) -> Scene:
    return Scene(history, run + plants, columns, [False] * len(run) + [True] * len(plants))


def month_totals(history: list[Row], date: str, dice: random.Random) -> list[Row]:
    months = defaultdict(list)
    for row in history:
        months[row["vendor"], row["invoice_date"][:7]].append(row)
    few = [rows for rows in months.values() if 2 <= len(rows) <= 4]
    return [
        rows[-1]
        | {"date": date, "amount": str(sum(Decimal(row["amount"]) for row in rows)), "reference": "ST" + date}
        for rows in dice.sample(few, PLANTS_OF_EACH_KIND)
    ]


def other_documents(history: list[Row], date: str, dice: random.Random) -> list[Row]:
    """The commonest real slip: an order or a delivery note is paid too, and has one of the vendor's numbers."""
    references = defaultdict(list)
    for row in history:
        references[row["vendor"]].append(row["reference"])
    recent = [row for row in history if row["date"] >= later(date, -60) and Decimal(row["amount"]) >= 10]
    return [
        row
        | {"date": date, "reference": renumbered(dice.choice(references[row["vendor"]]), dice)}
        | {"invoice_date": later(row["invoice_date"], dice.choice([0, 0, 0, 1, -1, 2]))}
        for row in dice.sample(recent, OTHER_DOCUMENTS)
    ]


def invoice_scenes() -> Iterator[Scene]:
    ledger = read_rows(DATA / "trial" / "history.csv")
    for month in MONTHS:
        dice = random.Random(month)
        history, run = month_of(ledger, month)
        history = [
            row | {"reference": ""} if dice.random() < SHARE_WITHOUT_REFERENCE else row for row in history
        ]
        last_day = run[-1]["date"]
        slips = SLIPS | FURTHER_SLIPS
        plants = [
            row for _, row in plant(history + run, last_day, PLANTS_OF_EACH_KIND, dice, slips, least=10)
        ]
        ordinary = {kind: slips[kind] for kind in ORDINARY_SLIPS}
        plants += [row for _, row in plant(history + run, last_day, PLANTS_OF_ORDINARY_KINDS, dice, ordinary)]
        # Some are keyed twice for one run.
        for row in dice.sample(run, 4 * PLANTS_OF_EACH_KIND):
            change = dice.choice(list(slips.values()))(row, dice)
            if change is not None and Decimal(row["amount"]) >= 10 and row | change != row:
                plants.append(row | change | {"date": row["date"]})
        plants += month_totals(history, last_day, dice)
        yield scene_of(history, run, plants, [column for column in ledger[0] if column != "invoice_date"])
        plants += other_documents(history, last_day, dice)
        yield scene_of(history, run, plants, list(ledger[0]))


def memo_scenes() -> Iterator[Scene]:
    ledger = read_rows(DATA / "memo-trial" / "history.csv")
    # As a council's file with a row for each line of an invoice would have it.
    dice = random.Random("numbers")
    numbers: dict[tuple[str, str], str] = defaultdict(lambda: str(dice.randrange(10**6, 10**7)))
    itemised = [row | {"reference": numbers[row["vendor"], row["date"]]} for row in ledger]
    for month in MEMO_MONTHS:
        for rows in (ledger, itemised):
            history, run = month_of(rows, month)
            plants = [
                row | {"date": later(row["date"], dice.choice([0, 1, 2, 4, 7, 10, 14]))}
                for row in dice.sample(
                    [row for row in run if Decimal(row["amount"]) > 0], 3 * PLANTS_OF_EACH_KIND
                )
            ]
            yield scene_of(history, run, plants, list(rows[0]))


def case_scenes() -> Iterator[Scene]:
    def rows(text: str) -> list[Row]:
        return [dict(zip(FIELDS, row.split(","))) for row in text.split(";") if row]

    for line in (ROOT / "tests" / "fixtures" / "duplicates.tsv").read_text().splitlines():
        if not line.startswith("#"):
            _, history, run, statuses = line.split("\t")
            yield Scene(
                rows(history), rows(run), FIELDS, [status != "approved" for status in statuses.split()], True
            )


def lines_of(scene: Scene) -> list[tuple[Pairs, bool, bool]]:
    """Each line that only the score decides: its pairs, its label, and whether it is one of the cases."""
    with tempfile.TemporaryDirectory() as name:
        history = write_rows(Path(name) / "history.csv", scene.history, scene.columns)
        run = write_rows(Path(name) / "run.csv", scene.run, scene.columns)
        listed = subprocess.check_output([LIST_PAIRS, history, run], text=True)
    pairs = defaultdict(set)
    ruled = set()
    for text in listed.splitlines():
        line, is_ruled, *features = map(int, text.split())
        pairs[line].add(tuple(features))
        if is_ruled:
            ruled.add(line)
    return [
        (frozenset(found), scene.labels[line - 2], scene.is_case)
        for line, found in pairs.items()
        if line not in ruled
    ]


def fit(lines: Counter[tuple[Pairs, bool, bool]], table: list[tuple[str, str, str]]) -> list[int]:
    """The points of each feature, and then the starting points."""
    pairs = [pair + (len(table),) for found, _, _ in lines for pair in sorted(found)]
    ends = numpy.cumsum([0] + [len(pair) for pair in pairs])
    features = sparse.csr_matrix((numpy.ones(ends[-1]), numpy.concatenate(pairs), ends))
    sizes = numpy.array([len(found) for found, _, _ in lines])
    starts = numpy.cumsum(sizes) - sizes
    sign = numpy.array([1 if label else -1 for _, label, _ in lines])
    is_case = numpy.array([case for _, _, case in lines])
    worth = numpy.array(list(lines.values())) * numpy.where(sign > 0, WORTH_OF_A_PLANT, 1)

    def loss(weights: Any) -> tuple[float, Any]:
        odds = numpy.exp(features @ weights)
        of_line = numpy.add.reduceat(odds, starts)
        rightness = sign * numpy.log(of_line)
        shortfall = numpy.maximum(0, MARGIN_OF_A_CASE - rightness)
        cost = numpy.where(is_case, WORTH_OF_A_CASE * shortfall**2, worth * numpy.logaddexp(0, -rightness))
        slope = numpy.where(is_case, 2 * WORTH_OF_A_CASE * shortfall, worth * special.expit(-rightness))
        gradient = features.T @ (odds * numpy.repeat(-sign * slope / of_line, sizes))
        return cost.sum() + PULL_TO_ZERO * weights @ weights, gradient + 2 * PULL_TO_ZERO * weights

    most = 15
    judged = [int(points) / POINTS_PER_LOG_ODDS if origin == "Judged" else 0 for _, points, origin in table]
    bounds = [
        (points, points) if origin == "Judged" else (-most, 0 if origin == "Habit" else most)
        for points, (_, _, origin) in zip(judged, table)
    ]
    best = optimize.minimize(loss, judged + [0], jac=True, method="L-BFGS-B", bounds=bounds + [(-most, most)])
    return [round(weight * POINTS_PER_LOG_ODDS) for weight in best.x]


def main() -> None:
    require_data()
    with ThreadPoolExecutor(2) as pool:
        scenes = pool.map(lines_of, [*invoice_scenes(), *memo_scenes(), *case_scenes()])
        lines = Counter(line for scene in scenes for line in scene)
    text = TABLE.read_text()
    table = re.findall(r"\{(\w+), (-?\d+), (\w+)\}", text)
    *points, start = fit(lines, table)
    for (name, _, origin), fitted in zip(table, points):
        text = re.sub(rf"\{{{name}, -?\d+,", f"{{{name}, {fitted},", text)
    TABLE.write_text(re.sub(r"startingPoints = -?\d+", f"startingPoints = {start}", text))
    print(f"Fitted to {lines.total()} lines. Build again, and run scripts/benchmark-checks accuracy.")


if __name__ == "__main__":
    main()
