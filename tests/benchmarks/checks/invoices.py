"""Scores the reading of the public invoices, and times importing 1,000 hybrid PDFs beside pdfdetach."""

import csv
import re
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from product import CLI, DATA, Row, call, measure, require_data, share

FIELDS = ["type", "seller", "number", "issue_date", "currency", "total", "due", "accounts", "seller_vat"]
HYBRIDS = 1000
ROUNDS = 3


def outcome(field: str, found: Any, wanted: str) -> str:
    text = " ".join(found) if field == "accounts" else found or ""
    if field == "seller_vat":
        text, wanted = re.sub(r"\W", "", text), re.sub(r"\W", "", wanted)
    return "right" if text in wanted.split("|") else "wrong" if text else "empty"


def score(rows: list[Row], nowhere: Path) -> None:
    counts: dict[str, Counter[str]] = {}
    places: Counter[str] = Counter()
    for row in rows:
        document = DATA / "invoices" / row["file"]
        invoices = call(nowhere, "invoice", "read", document, "--rules-only")["invoices"]
        invoice = invoices[places[row["file"]]]
        places[row["file"]] += 1
        is_page = row["kind"] in ("text", "scan")
        for field in row["visible"].split() if is_page else FIELDS:
            result = outcome(field, invoice[field], row[field])
            sort = "Plain PDFs and scans" if is_page else "XML, hybrid and QR"
            counts.setdefault(sort, Counter())[result] += 1
            if result != "right":
                print(f"  {row['file']}: {field} is {invoice[field]}, not {row[field]}")
    for title, count in counts.items():
        right, wrong = (share(count[result], count.total()) for result in ("right", "wrong"))
        print(f"{title}: right {right}, wrong {wrong}")


def time_import(rows: list[Row], folder: Path) -> None:
    hybrids = [(DATA / "invoices" / row["file"]).read_bytes() for row in rows if row["kind"] == "hybrid"]
    inbox, out = folder / "inbox", folder / "out"
    inbox.mkdir()
    for number in range(HYBRIDS):
        # A comment at the end makes each another file.
        (inbox / f"{number}.pdf").write_bytes(hybrids[number % len(hybrids)] + b"\n%%%d\n" % number)
    peer = f'for file in "{inbox}"/*; do pdfdetach -saveall -o "{out}" "$file"; done'
    turns = []
    for _ in range(ROUNDS):
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        own = measure([CLI, "--workspace", out / "workspace", "invoice", "import", inbox, "--rules-only"])
        turns.append((own[0], measure(["sh", "-c", peer])[0]))
    print(f"Imported: {len(call(out / 'workspace', 'invoice', 'list')['invoices'])} invoices")
    for title, seconds in zip(("Countersign", "pdfdetach, once for each"), zip(*turns)):
        print(f"{title}: {statistics.median(seconds):.1f} s")


def main() -> None:
    require_data()
    with (DATA / "invoices.tsv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    with tempfile.TemporaryDirectory() as name:
        score(rows, Path(name) / "nowhere")
        if "--untimed" not in sys.argv:
            time_import(rows, Path(name))


if __name__ == "__main__":
    main()
