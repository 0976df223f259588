"""What a bookkeeper does in Tryton: post bills, pay them, and book the statement."""

from datetime import date
from typing import Any

from cast import Bill
from proteus import Model, Wizard
from tryton_company import Books, bank_account
from tryton_server import create, only


def post_bill(books: Books, bill: Bill, today: date) -> Any:
    supplier = create("party.party", name=bill.supplier)
    bank_account(books.bank, supplier, bill.account)
    invoice = create(
        "account.invoice", type="in", party=supplier, reference=bill.reference, invoice_date=today
    )
    invoice.lines.new(account=books.expenses, quantity=1, unit_price=bill.amount)
    invoice.click("post")
    return invoice


def pay(invoices: list[Any], today: date) -> bytes:
    """The pain.001 that Tryton writes for these."""
    paying = Wizard("account.move.line.pay", [line for bill in invoices for line in bill.lines_to_pay])
    paying.form.date = today
    paying.execute("next_")
    # It asks for the journal, and offers the only one.
    paying.execute("next_")
    payments = Model.get("account.payment").find()
    for payment in payments:
        payment.click("submit")
        payment.click("approve")
    Wizard("account.payment.process", payments)
    return bytes(only("account.payment.sepa.message").message)


def import_statement(camt: bytes) -> Any:
    importing = Wizard("account.statement.import")
    importing.form.file_format = "camt_053_001"
    importing.form.file_ = camt
    importing.execute("import_")
    return only("account.statement")


def book(statement: Any) -> None:
    """Links each entry to the payment with its end-to-end id, and posts. A warning would raise."""
    for entry in statement.origins:
        transfer_id = entry.information["camt_end_to_end_identification"]
        entry.lines.new().related_to = only("account.payment", ("sepa_end_to_end_id", "=", transfer_id))
    statement.click("validate_statement")
    statement.click("post")
