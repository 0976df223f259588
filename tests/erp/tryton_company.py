"""Sets up the company in Tryton: its accounts, its year and its bank."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from cast import BANK, COMPANY, COMPANY_ACCOUNT
from proteus import Model, Wizard, config
from tryton_server import create, only


@dataclass(frozen=True)
class Books:
    bank: Any
    expenses: Any


def set_up(today: date) -> Books:
    euro = create("currency.currency", name="Euro", code="EUR", symbol="€", rounding=Decimal("0.01"))
    company = create("company.company", party=create("party.party", name=COMPANY), currency=euro)
    work_for(company)
    open_year(company, today.year)
    payable = ledger_account("Suppliers", "balance", "payable", reconcile=True, party_required=True)
    settings = Model.get("account.configuration")(1)
    settings.default_account_payable = payable
    settings.save()

    bank = create("bank", party=create("party.party", name=BANK))
    account = bank_account(bank, company.party, COMPANY_ACCOUNT, currency=euro)
    create(
        "account.statement.journal",
        name=BANK,
        journal=create("account.journal", name="Statements", type="statement", sequence=move_sequence()),
        bank_account=account,
        account=ledger_account("Bank", "balance", "assets"),
    )
    create(
        "account.payment.journal",
        name="Transfers",
        process_method="sepa",
        sepa_bank_account_number=account.numbers[0],
        sepa_payable_flavor="pain.001.001.03",
        sepa_receivable_flavor="pain.008.001.02",
    )
    return Books(bank, ledger_account("Purchases", "income", "expense"))


def work_for(company: Any) -> None:
    user = only("res.user", ("login", "=", "admin"))
    user.companies.append(Model.get("company.company")(company.id))
    user.company = company
    user.save()
    # A new connection reads the user's company into its context.
    config.set_trytond()


def move_sequence() -> Any:
    return only("ir.sequence", ("name", "=", "Default Account Journal"))


def open_year(company: Any, number: int) -> None:
    def sequence(model: str, kind: str) -> Any:
        return create(
            model, name=kind, sequence_type=only("ir.sequence.type", ("name", "=", kind)), company=company
        )

    year = Model.get("account.fiscalyear")(name=str(number))
    year.start_date, year.end_date = date(number, 1, 1), date(number, 12, 31)
    year.post_move_sequence = sequence("ir.sequence", "Account Move")
    invoices = sequence("ir.sequence.strict", "Invoice")
    for kind in ("in_invoice", "in_credit_note", "out_invoice", "out_credit_note"):
        setattr(year.invoice_sequences[0], f"{kind}_sequence", invoices)
    year.save()
    Wizard("account.fiscalyear.create_periods", [year]).execute("create_periods")


def ledger_account(name: str, statement: str, role: str, **fields: bool) -> Any:
    kind = create("account.account.type", name=name, statement=statement, **{role: True})
    return create("account.account", name=name, type=kind, **fields)


def bank_account(bank: Any, owner: Any, iban: str, **fields: Any) -> Any:
    number = Model.get("bank.account.number")(type="iban", number=iban)
    # A record can be in only one list, so the owner is loaded afresh.
    owners = [Model.get("party.party")(owner.id)]
    return create("bank.account", bank=bank, owners=owners, numbers=[number], **fields)
