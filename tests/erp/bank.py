"""Plays the bank: carries out a pain.001, and answers with a camt.053."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from lxml import etree
from lxml.builder import ElementMaker

CAMT = "urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"
E = ElementMaker(namespace=CAMT, nsmap={None: CAMT})


@dataclass(frozen=True)
class Transfer:
    message_id: str
    group_id: str
    end_to_end_id: str
    creditor: str
    account: str
    amount: Decimal
    memo: str


def text_at(element: Any, path: str) -> str:
    (found,) = element.findall("/".join("{*}" + step for step in path.split("/")))
    return str(found.text)


def transfers_in(pain: bytes) -> list[Transfer]:
    run = etree.fromstring(pain).find("{*}CstmrCdtTrfInitn")
    return [
        Transfer(
            message_id=text_at(run, "GrpHdr/MsgId"),
            group_id=text_at(group, "PmtInfId"),
            end_to_end_id=text_at(line, "PmtId/EndToEndId"),
            creditor=text_at(line, "Cdtr/Nm"),
            account=text_at(line, "CdtrAcct/Id/IBAN"),
            amount=Decimal(text_at(line, "Amt/InstdAmt")),
            memo=text_at(line, "RmtInf/Ustrd"),
        )
        for group in run.iterfind("{*}PmtInf")
        for line in group.iterfind("{*}CdtTrfTxInf")
    ]


def statement_of(account: str, opening: Decimal, transfers: list[Transfer], day: date) -> bytes:
    closing = opening - sum(transfer.amount for transfer in transfers)
    made = f"{day}T18:00:00"
    statement = E.Stmt(
        E.Id(f"STMT-{day}"),
        E.CreDtTm(made),
        E.Acct(E.Id(E.IBAN(account)), E.Ccy("EUR")),
        balance("OPBD", opening, day),
        balance("CLBD", closing, day),
        *(entry(number, transfer, day) for number, transfer in enumerate(transfers, 1)),
    )
    document = E.Document(E.BkToCstmrStmt(E.GrpHdr(E.MsgId(f"CAMT-{day}"), E.CreDtTm(made)), statement))
    return bytes(etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def euros(amount: Decimal) -> Any:
    return E.Amt(f"{amount:.2f}", Ccy="EUR")


def balance(code: str, amount: Decimal, day: date) -> Any:
    side = "DBIT" if amount < 0 else "CRDT"
    return E.Bal(E.Tp(E.CdOrPrtry(E.Cd(code))), euros(abs(amount)), E.CdtDbtInd(side), E.Dt(E.Dt(str(day))))


def entry(number: int, transfer: Transfer, day: date) -> Any:
    details = E.TxDtls(
        E.Refs(
            E.MsgId(transfer.message_id), E.PmtInfId(transfer.group_id), E.EndToEndId(transfer.end_to_end_id)
        ),
        E.AmtDtls(E.TxAmt(euros(transfer.amount))),
        E.RltdPties(E.Cdtr(E.Nm(transfer.creditor)), E.CdtrAcct(E.Id(E.IBAN(transfer.account)))),
        E.RmtInf(E.Ustrd(transfer.memo)),
    )
    return E.Ntry(
        E.NtryRef(str(number)),
        euros(transfer.amount),
        E.CdtDbtInd("DBIT"),
        E.Sts("BOOK"),
        E.BookgDt(E.Dt(str(day))),
        E.ValDt(E.Dt(str(day))),
        E.AcctSvcrRef(f"{day:%Y%m%d}{number:06}"),
        # An issued SEPA credit transfer.
        E.BkTxCd(E.Domn(E.Cd("PMNT"), E.Fmly(E.Cd("ICDT"), E.SubFmlyCd("ESCT")))),
        E.NtryDtls(details),
    )
