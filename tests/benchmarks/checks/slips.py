"""Ways in which a paid invoice is keyed a second time. Each returns the fields that change."""

import datetime
import random
from collections.abc import Callable
from decimal import Decimal

from product import Row

Slip = Callable[[Row, random.Random], Row | None]


def swap_digits(text: str, dice: random.Random) -> str:
    places = [i for i in range(len(text) - 1) if text[i : i + 2].isdigit() and text[i] != text[i + 1]]
    if not places:
        return text
    i = dice.choice(places)
    return text[:i] + text[i + 1] + text[i] + text[i + 2 :]


def change_digit(text: str, dice: random.Random, change: Callable[[str], str]) -> str:
    places = [i for i, character in enumerate(text) if character.isdigit()]
    if len(places) < 4:
        return text
    i = dice.choice(places)
    return text[:i] + change(text[i]) + text[i + 1 :]


def later(date: str, days: int) -> str:
    return (datetime.date.fromisoformat(date) + datetime.timedelta(days)).isoformat()


def day_for_month(row: Row, _: random.Random) -> Row | None:
    year, month, day = row["invoice_date"].split("-")
    return {"invoice_date": f"{year}-{day}-{month}"} if int(day) <= 12 else None


def next_digit(digit: str) -> str:
    return str((int(digit) + 1) % 10)


def reordered_vendor(row: Row, _: random.Random) -> Row:
    first, *rest = row["vendor"].split()
    return {"vendor": " ".join([*rest, first])}


SLIPS: dict[str, Slip] = {
    "redated": lambda row, dice: {"invoice_date": later(row["invoice_date"], dice.randint(1, 45))},
    "day-for-month": day_for_month,
    "no-invoice-date": lambda row, _: {"invoice_date": ""},
    "redated-and-suffixed": lambda row, dice: {
        "invoice_date": later(row["invoice_date"], dice.randint(1, 30)),
        "reference": row["reference"] + dice.choice(["A", "-R", "/2", " DUP"]),
    },
    "redated-and-transposed": lambda row, dice: (
        None
        if (swapped := swap_digits(row["reference"], dice)) == row["reference"]
        else {"invoice_date": later(row["invoice_date"], dice.randint(1, 30)), "reference": swapped}
    ),
    "digit-dropped": lambda row, dice: {"reference": change_digit(row["reference"], dice, lambda _: "")},
    "digit-doubled": lambda row, dice: {"reference": change_digit(row["reference"], dice, lambda d: d * 2)},
    "digit-wrong": lambda row, dice: {"reference": change_digit(row["reference"], dice, next_digit)},
    "reference-cut": lambda row, _: {"reference": row["reference"][-6:]},
    "order-number": lambda row, dice: {"reference": f"PO{dice.randint(10000, 99999)}"},
    "amount-digit": lambda row, dice: {"amount": change_digit(row["amount"], dice, next_digit)},
    "decimal-moved": lambda row, _: {"amount": str(Decimal(row["amount"]) * 10)},
    "tax-added": lambda row, _: {"amount": str(round(Decimal(row["amount"]) * Decimal("1.062"), 2))},
    "vendor-reordered": reordered_vendor,
    "vendor-cut-and-padded": lambda row, _: {
        "vendor": row["vendor"][:14],
        "reference": "00" + row["reference"],
    },
}


def plant(history: list[Row], date: str, each: int, dice: random.Random) -> list[tuple[str, Row]]:
    """Second keyings, dated `date`, of payments from the five months before."""
    originals = [row for row in history if row["date"] >= later(date, -150) and Decimal(row["amount"]) >= 100]
    dice.shuffle(originals)
    plants = []
    for kind, slip in SLIPS.items():
        planted = 0
        while planted < each:
            original = originals.pop()
            change = slip(original, dice)
            if change is not None and original | change != original:
                plants.append((kind, original | change | {"date": date}))
                planted += 1
    return plants
