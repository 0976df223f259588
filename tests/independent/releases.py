"""Releases part of a run, and checks the file with ISO 20022's schema, python-ach and odfpy."""

import json
import subprocess
import sys
import tempfile
from datetime import date
from importlib.resources import files
from pathlib import Path
from typing import Any

import xmlschema
from ach.parser import Parser
from odf.opendocument import load
from odf.table import TableCell
from sepaxml import SepaTransfer

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "intake"


def release_of(source: Path, folder: Path) -> Path:
    """Of the lines that the checks approve. They must hold one."""

    def call(*arguments: str | Path) -> Any:
        workspace = folder / f"{source.name}.workspace"
        command: list[str | Path] = [sys.argv[1], "--workspace", workspace, "--json", *arguments]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    counts = call("review", source)["counts"]
    assert 0 < counts["approved"] < counts["read"], counts
    call("release", "1", "-o", folder / f"released-{source.name}")
    return folder / f"released-{source.name}"


def check_pain001(folder: Path, version: str) -> None:
    payer = {"name": "Example Works", "IBAN": "DE89370400440532013000", "BIC": "EXAMDEFF", "currency": "EUR"}
    run = SepaTransfer({**payer, "batch": True}, schema=version)
    for name, iban, cents in [
        ("Alder", "NL91ABNA0417164300", 41250),
        ("Birch", "GB82WEST12345698765432", 1380000),
    ]:
        run.add_payment(
            {
                "name": name,
                "IBAN": iban,
                "amount": cents,
                "execution_date": date.today(),
                "description": "Oak",
            }
        )
    source = folder / f"{version}.xml"
    source.write_bytes(run.export())
    schema = xmlschema.XMLSchema(str(files("sepaxml") / "schemas" / f"{version}.xsd"))
    header = schema.to_dict(str(release_of(source, folder)))["CstmrCdtTrfInitn"]["GrpHdr"]
    assert (header["NbOfTxs"], str(header["CtrlSum"])) == ("1", "412.50"), header


def check_nacha(folder: Path) -> None:
    read = Parser(release_of(FIXTURES / "run.balanced.ach", folder).read_text()).as_dict()
    entries = [entry["entry_detail"] for entry in read["batches"][0]["entries"]]
    assert [(one["transaction_code"], int(one["amount"])) for one in entries] == [
        ("22", 41250),
        ("22", 8620),
        ("27", 49870),
    ]
    entry_hash = sum(int(one["recv_dfi_id"][:8]) for one in entries)
    for control in read["batches"][0]["batch_control"], read["file_control"]:
        names = "entadd_count", "entry_hash", "debit_amount", "credit_amount"
        assert [int(control[name]) for name in names] == [3, entry_hash, 49870, 49870], control


def check_ods(folder: Path) -> None:
    cells = load(release_of(FIXTURES / "run.ods", folder)).getElementsByType(TableCell)
    amounts = [cell.getAttribute("value") for cell in cells if cell.getAttribute("currency") == "EUR"]
    assert amounts == ["412.5", "86.2"], amounts


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for version in "pain.001.001.03", "pain.001.001.09":
            check_pain001(Path(name), version)
        check_nacha(Path(name))
        check_ods(Path(name))


if __name__ == "__main__":
    main()
