"""How many respelt OFAC names the screening finds, and how many real vendors it hits by mistake."""

import csv
import random
import re
import string
import tempfile
from collections.abc import Callable
from pathlib import Path

from product import DATA, call, kinds_of, read_rows, require_data, share, write_rows

LISTS = [DATA / "sanctions" / name for name in ("sdn.csv", "alt.csv", "UN_consolidated.xml")]
LEGAL_FORM = re.compile(
    r",? (S\.A\.|LTDA?\.?|LIMITED|INC\.?|LLC|CO\.|COMPANY|CORPORATION|GMBH)$", re.IGNORECASE
)


def typo(name: str, dice: random.Random) -> str:
    i = dice.choice([i for i, letter in enumerate(name) if letter.isalpha()] or [0])
    wrong = dice.choice(string.ascii_uppercase)
    swapped = name[i + 1 : i + 2] + name[i]
    return name[:i] + dice.choice(
        [name[i + 1 :], wrong + name[i + 1 :], name[i] + name[i:], swapped + name[i + 2 :]]
    )


def reordered(name: str, _: random.Random) -> str:
    surname, comma, given = name.partition(", ")
    return f"{given} {surname}" if comma else " ".join(reversed(name.split()))


def other_legal_form(name: str, dice: random.Random) -> str:
    return LEGAL_FORM.sub("", name) + dice.choice([" Ltd", " LLC", " Corp.", " GmbH"])


RESPELLINGS: dict[str, Callable[[str, random.Random], str]] = {
    "word order": reordered,
    "legal form": other_legal_form,
    "accents": lambda name, _: name.title().translate(str.maketrans("aeiou", "áéîöü")),
    "a typo": typo,
    "all four": lambda name, dice: other_legal_form(typo(reordered(name, dice), dice), dice).replace(
        "e", "é"
    ),
}


SHORT_WORDS = {
    "INTERNATIONAL": "INTL",
    "MANUFACTURING": "MFG",
    "TRADING": "TRDG",
    "GROUP": "GRP",
    "SERVICES": "SVCS",
    "TECHNOLOGY": "TECH",
    "INDUSTRIES": "INDS",
    "ENGINEERING": "ENGG",
    "DEVELOPMENT": "DEV",
    "HOLDINGS": "HLDGS",
    "MANAGEMENT": "MGMT",
    "NATIONAL": "NATL",
    "CONSTRUCTION": "CONSTR",
    "JOINT STOCK COMPANY": "JSC",
}
FIELD_WIDTHS = (16, 22, 35)


def shortened(name: str) -> str:
    return re.sub(rf"\b({'|'.join(SHORT_WORDS)})\b", lambda word: SHORT_WORDS[word[0]], name)


def cut(row: list[str], width: int) -> str | None:
    """As a bank's file has it, with a person's forenames first. None if it fits."""
    surname, comma, given = row[1].partition(", ")
    name = f"{given} {surname}" if comma and row[2] == "individual" else row[1]
    return name[:width] if len(name) > width else None


def hits(folder: Path, names: list[str]) -> list[str]:
    rows = [{"date": "2026-03-02", "vendor": name, "amount": f"{i + 1}.00"} for i, name in enumerate(names)]
    run = write_rows(folder / "run.csv", rows, list(rows[0]))
    payments = call(folder / "workspace", "review", run, "--rules-only")["payments"]
    return [payment["vendor"] for payment in payments if "sanctions" in kinds_of(payment)]


def main() -> None:
    require_data()
    dice = random.Random(1)
    with LISTS[0].open(encoding="latin-1", newline="") as file:
        entries = [row for row in csv.reader(file) if len(row) > 1]
    listed = [row[1] for row in entries]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("Names loaded:", call(folder / "workspace", "sanctions", "import", *LISTS)["names"])
        for title, respell in RESPELLINGS.items():
            names = [respell(name, dice) for name in dice.sample(listed, 2000)]
            print(f"Found through {title}:", share(len(hits(folder, names)), len(names)))
        for width in FIELD_WIDTHS:
            names = [start for row in entries if (start := cut(row, width))]
            print(f"Found when cut at {width}:", share(len(hits(folder, names)), len(names)))
        names = [shortened(name) for name in listed if shortened(name) != name]
        print("Found when shortened:", share(len(hits(folder, names)), len(names)))
        for trial in ("trial", "memo-trial"):
            vendors = sorted({row["vendor"] for row in read_rows(DATA / trial / "history.csv")})
            mistakes = hits(folder, vendors)
            print(f"Vendors of {trial} hit by mistake:", share(len(mistakes), len(vendors)), mistakes)


if __name__ == "__main__":
    main()
