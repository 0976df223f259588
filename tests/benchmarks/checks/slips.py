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


def misread(row: Row, dice: random.Random) -> Row:
    return {"reference": change_digit(row["reference"], dice, lambda _: str(dice.randrange(10)))}


def redated(row: Row, dice: random.Random, most_days: int = 30) -> Row:
    days = dice.randint(1, dice.choice([min(3, most_days), most_days]))
    return {"invoice_date": later(row["invoice_date"], days)}


def affixed(row: Row, dice: random.Random) -> Row:
    reference = row["reference"]
    number = str(dice.randrange(1, dice.choice([10, 10_000])))
    ways = [f"{number}-{reference}", f"{reference}-{number}", reference + dice.choice("ABXZ"), reference[2:]]
    return {"reference": dice.choice(ways)}


def renumbered(reference: str, dice: random.Random) -> str:
    return reference[:-4] + "".join(dice.choice("0123456789") if c.isdigit() else c for c in reference[-4:])


def date_as_reference(row: Row, dice: random.Random) -> Row:
    day = datetime.date.fromisoformat(row["invoice_date"])
    return {"reference": day.strftime(dice.choice(["%m%d%y", "%d%m%Y", "%Y-%m-%d"]))}


def scaled(row: Row, factor: str) -> Row:
    return {"amount": str(round(Decimal(row["amount"]) * Decimal(factor), 2))}


def stranger(dice: random.Random) -> str:
    return "".join(dice.choices("BCDFGHKLMNPRSTVAEIOU", k=9))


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

# Kinds that only the fit plants, so that it sees each feature at work.
FURTHER_SLIPS: dict[str, Slip] = {
    "exact": lambda row, _: {"date": ""},
    "labelled": lambda row, dice: {"reference": dice.choice(["INV", "INV-", "#", "00"]) + row["reference"]},
    "repunctuated": lambda row, _: {"reference": row["reference"][:3] + " " + row["reference"][3:]},
    "look-alike": lambda row, _: {"reference": row["reference"].replace("0", "O", 1).replace("1", "I", 1)},
    "transposed": lambda row, dice: {"reference": swap_digits(row["reference"], dice)},
    "digit-misread": misread,
    "redated-and-misread": lambda row, dice: misread(row, dice) | redated(row, dice),
    "affixed": affixed,
    "redated-and-affixed": lambda row, dice: affixed(row, dice) | redated(row, dice),
    "date-as-reference": date_as_reference,
    "no-reference": lambda row, _: {"reference": ""},
    "another-number": lambda row, dice: {"reference": str(dice.randrange(10_000, 9_999_999))}
    | (redated(row, dice, 2) if dice.random() < 0.4 else {}),
    "reissued": lambda row, dice: {"reference": row["reference"][:-3] + f"{dice.randrange(1000):03}"}
    | (redated(row, dice) if dice.random() < 0.4 else {}),
    "amount-transposed": lambda row, dice: {"amount": swap_digits(row["amount"], dice)},
    "discount": lambda row, dice: scaled(row, dice.choice(["0.97", "0.98", "0.99", "1.01", "1.02"])),
    "rounded": lambda row, _: {"amount": f"{round(Decimal(row['amount']))}.00"},
    "tax-and-affix": lambda row, dice: scaled(row, dice.choice(["0.84", "0.95", "1.07", "1.2"]))
    | affixed(row, dice),
    "amount-and-affix": lambda row, dice: {"amount": change_digit(row["amount"], dice, next_digit)}
    | affixed(row, dice),
    "wrong-vendor": lambda row, dice: {"vendor": stranger(dice)},
    "wrong-vendor-and-affix": lambda row, dice: {"vendor": stranger(dice)} | affixed(row, dice),
    "wrong-vendor-and-misread": lambda row, dice: {"vendor": stranger(dice)} | misread(row, dice),
    "vendor-reordered-and-affix": lambda row, dice: reordered_vendor(row, dice) | affixed(row, dice),
}


def plant(
    history: list[Row],
    date: str,
    each: int,
    dice: random.Random,
    slips: dict[str, Slip] = SLIPS,
    least: int = 100,
) -> list[tuple[str, Row]]:
    """Second keyings, dated `date`, of payments of at least `least` from the five months before."""
    originals = [
        row for row in history if row["date"] >= later(date, -150) and Decimal(row["amount"]) >= least
    ]
    dice.shuffle(originals)
    plants = []
    for kind, slip in slips.items():
        planted = 0
        while planted < each:
            original = originals.pop()
            change = slip(original, dice)
            if change is not None and original | change != original:
                plants.append((kind, original | change | {"date": date}))
                planted += 1
    return plants
