"""Follows a payment run from Tryton to the bank and back, and checks each step.

Usage: story.py COUNTERSIGN_CLI
"""

import sys
from dataclasses import replace
from datetime import date
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import bank
import tryton_company
import tryton_payables
import tryton_server
from cast import BILLS, COMPANY_ACCOUNT, DIVERTED, OPENING_BALANCE, OTHER_ACCOUNT
from countersign import Countersign
from stdnum import iban

OWED = sorted((bill.supplier, bill.account, bill.amount) for bill in BILLS)
TOTAL = sum(bill.amount for bill in BILLS)
UNTOUCHED = [bill for bill in BILLS if bill != DIVERTED]


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED: {what}\n  wanted {wanted!r}\n  found  {found!r}")


def expect_pays_the_bills(what: str, pain: Path) -> None:
    transfers = bank.transfers_in(pain.read_bytes())
    expect(what, sorted((each.creditor, each.account, each.amount) for each in transfers), OWED)


def tryton_pays(run: Path, today: date) -> None:
    books = tryton_company.set_up(today)
    invoices = [tryton_payables.post_bill(books, bill, today) for bill in BILLS]
    expect("the bills' states", {invoice.state for invoice in invoices}, {"posted"})
    run.write_bytes(tryton_payables.pay(invoices, today))
    expect_pays_the_bills("Tryton's run", run)
    print(
        f"1. Tryton {version('trytond')} posts {len(BILLS)} bills and pays them: a pain.001 of EUR {TOTAL:,}."
    )


def countersign_releases(countersign: Countersign, run: Path, release: Path) -> dict[str, int]:
    """The payments' ids, by the references of their bills."""
    # The user's own settings could name a model.
    payments = countersign("review", run, "--rules-only")["payments"]
    verdicts = sorted((payment["reference"], payment["status"]) for payment in payments)
    expect("the review", verdicts, sorted((bill.reference, "approved") for bill in BILLS))
    expect("the number released", countersign("release", "1", "-o", release)["released"], len(BILLS))
    expect_pays_the_bills("the release", release)
    print(f"2. Countersign approves all {len(BILLS)} and releases them.")
    return {payment["reference"]: payment["id"] for payment in payments}


def bank_diverts_one(release: Path, statement: Path, today: date) -> None:
    transfers = [
        replace(transfer, account=OTHER_ACCOUNT) if transfer.account == DIVERTED.account else transfer
        for transfer in bank.transfers_in(release.read_bytes())
    ]
    statement.write_bytes(bank.statement_of(COMPANY_ACCOUNT, OPENING_BALANCE, transfers, today))
    print(f"3. The bank's camt.053 shows EUR {DIVERTED.amount:,} for {DIVERTED.supplier}")
    print(f"   paid to {iban.format(OTHER_ACCOUNT)}, not to {iban.format(DIVERTED.account)}.")


def tryton_books(camt: Path) -> None:
    statement = tryton_payables.import_statement(camt.read_bytes())
    suppliers = {
        entry.information["camt_creditor_iban"]: entry.party.name if entry.party else None
        for entry in statement.origins
    }
    known = {bill.account: bill.supplier for bill in UNTOUCHED}
    expect("the suppliers that Tryton finds", suppliers, {**known, OTHER_ACCOUNT: None})
    tryton_payables.book(statement)
    expect("the statement's state", statement.state, "posted")
    outcomes = {line.party.name: line.related_to.state for line in statement.lines}
    expect("Tryton's payments", outcomes, {bill.supplier: "succeeded" for bill in BILLS})
    print("4. Tryton imports it with no warning. The one sign is that it leaves that entry's supplier blank.")
    print("   Once this script links the entries to the payments by end-to-end id, Tryton posts")
    print(f"   the statement, again with no warning, and marks all {len(BILLS)} payments as succeeded.")


def countersign_reconciles(countersign: Countersign, statement: Path, ids: dict[str, int]) -> None:
    result = countersign("bank", "import", statement)
    confirmed = sorted(ids[bill.reference] for bill in UNTOUCHED)
    expect("the confirmed payments", sorted(result["confirmed"]), confirmed)
    expect("the entries left to match", result["to_match"], [])
    rung = [(alarm["kind"], alarm["payment"], alarm["amount"]) for alarm in result["alarms"]]
    expect("the alarms", rung, [("other_account", ids[DIVERTED.reference], str(DIVERTED.amount))])
    expect("the alarms that stay open", countersign("bank", "alarms")["alarms"], result["alarms"])
    message = result["alarms"][0]["message"]
    for account in (OTHER_ACCOUNT, DIVERTED.account):
        expect(f"whether the alarm names {account}", iban.format(account) in message, True)
    print(f"5. Countersign confirms the other {len(confirmed)} payments and rings one alarm, other_account:")
    print("   " + message.replace(". ", ".\n   "))


def countersign_verifies(countersign: Countersign) -> None:
    result = countersign("verify")
    expect("verify's verdict and warnings", (result["ok"], result["warnings"]), (True, []))
    print(f"6. Countersign's record of {result['events']} events verifies.")


def main(program: str, folder: Path) -> None:
    today = date.today()
    countersign = Countersign(program, folder / "workspace.db")
    run, release, statement = folder / "run.xml", folder / "out.xml", folder / "statement.xml"
    tryton_server.start(folder)
    tryton_pays(run, today)
    ids = countersign_releases(countersign, run, release)
    bank_diverts_one(release, statement, today)
    tryton_books(statement)
    countersign_reconciles(countersign, statement, ids)
    countersign_verifies(countersign)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(sys.argv[1], Path(temporary))
