"""How long a master of 200,000 vendors takes to import, to compare, to scan and to review against."""

import random
import string
import tempfile
from pathlib import Path

from product import CLI, DATA, Row, call, measure, write_rows

VENDORS = 200_000
LINES = 2_000
TRADES = ["Timber", "Freight", "Signs", "Print", "Catering", "Tools", "Advisory", "Metals"]


def iban(dice: random.Random) -> str:
    number = f"{dice.randrange(10**18):018}"
    return f"DE{98 - int(number + '131400') % 97:02}{number}"


def vendor(number: int, dice: random.Random) -> Row:
    name = "".join(dice.choices(string.ascii_lowercase, k=dice.randint(6, 11))).title()
    return {
        "number": f"V-{number}",
        "name": f"{name} {dice.choice(TRADES)} GmbH",
        "account": iban(dice),
        "country": "DE",
        "phone": f"+49 30 {dice.randrange(10**7):07}",
    }


def main() -> None:
    dice = random.Random(1)
    vendors = [vendor(number, dice) for number in range(1, VENDORS + 1)]
    changed = [row | {"account": iban(dice)} if dice.random() < 0.01 else row for row in vendors]
    paid = dice.sample(vendors, LINES) + [vendor(0, dice)]
    lines = [
        {"date": "2026-03-02", "vendor": row["name"], "amount": f"{i + 1}.50", "account": row["account"]}
        for i, row in enumerate(paid)
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first = write_rows(folder / "first.csv", vendors, list(vendors[0]))
        second = write_rows(folder / "second.csv", changed, list(vendors[0]))
        run = write_rows(folder / "run.csv", lines, list(lines[0]))
        if DATA.is_dir():
            call(folder / "workspace", "sanctions", "import", *sorted((DATA / "sanctions").iterdir()))
        steps: dict[str, list[str | Path]] = {
            "First import": ["vendor", "import", first],
            "Second import, with 1% changed": ["vendor", "import", second],
            "Scan": ["vendor", "scan"],
            f"Review of {LINES} lines": ["review", run, "--rules-only"],
        }
        for title, arguments in steps.items():
            seconds, megabytes = measure([CLI, "--workspace", folder / "workspace", "--json", *arguments])
            print(f"{title}: {seconds:.1f} s, {megabytes} MB")
        peer: list[str | Path] = ["sqlite3", folder / "peer", f".import --csv {first} v"]
        query = "SELECT account FROM v GROUP BY 1 HAVING count(*) > 1"
        seconds, megabytes = measure([*peer, query])
        print(f"sqlite3 imports it and finds shared accounts: {seconds:.1f} s, {megabytes} MB")


if __name__ == "__main__":
    main()
