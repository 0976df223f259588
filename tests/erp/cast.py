"""The invented company, its suppliers and their bills."""

from dataclasses import dataclass
from decimal import Decimal

from stdnum import iban


def german_iban(bank_code: str, number: str) -> str:
    rest = bank_code + number.zfill(10)
    return f"DE{iban.calc_check_digits('DE00' + rest)}{rest}"


@dataclass(frozen=True)
class Bill:
    supplier: str
    account: str
    reference: str
    amount: Decimal


COMPANY = "Quellmoor Instrumente GmbH"
BANK = "Tannwiek Bank AG"
COMPANY_ACCOUNT = german_iban("99910000", "4410027")
OPENING_BALANCE = Decimal("50000.00")

BILLS = [
    Bill("Orlenbach Papier GmbH", german_iban("99910000", "7203318"), "INV-20417", Decimal("1284.50")),
    Bill("Velmarsch Logistik KG", german_iban("99910000", "5519046"), "INV-88213", Decimal("3917.26")),
    Bill("Drossfeld Metallbau GmbH", german_iban("99910000", "3086651"), "INV-5093", Decimal("7452.80")),
    Bill("Ilmenried Laborbedarf AG", german_iban("99910000", "9140782"), "INV-61178", Decimal("642.19")),
]
DIVERTED = BILLS[2]
OTHER_ACCOUNT = german_iban("99920000", "6672905")
