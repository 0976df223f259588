"""Times a statement of 100,000 entries against a million payments, beside importing it as mere history."""

import random
import shutil
import statistics
import tempfile
from pathlib import Path

from product import CLI, Row, call, measure, write_rows
from verifying import lines

ROUNDS = 3
FILES_OF_HISTORY = 9
COLUMNS = ["date", "vendor", "amount", "reference", "transfer_id"]


def entry(row: Row) -> str:
    return (
        f'<Ntry><Amt Ccy="USD">{row["amount"]}</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts>'
        f"<BookgDt><Dt>{row['date']}</Dt></BookgDt><AcctSvcrRef>B{row['transfer_id']}</AcctSvcrRef>"
        f"<NtryDtls><TxDtls><Refs><EndToEndId>{row['transfer_id']}</EndToEndId></Refs>"
        f"<RltdPties><Cdtr><Nm>{row['vendor']}</Nm></Cdtr></RltdPties>"
        f"<RmtInf><Ustrd>Invoice {row['reference']}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>\n"
    )


def timed(workspace: Path, *command: str | Path) -> tuple[float, int]:
    """On a copy, so that each round starts alike."""
    copy = workspace.parent.with_name("round")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(workspace.parent, copy)
    return measure([CLI, "--workspace", copy / workspace.name, *command])


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        released, bare = folder / "released" / "workspace", folder / "bare" / "workspace"
        released.parent.mkdir()
        for number in range(FILES_OF_HISTORY):
            call(released, "history", "import", write_rows(folder / "rows.csv", lines(number, dice), COLUMNS))
        shutil.copytree(released.parent, bare.parent)
        call(bare, "history", "import", write_rows(folder / "rows.csv", lines(20, dice), COLUMNS))
        run = [row | {"transfer_id": f"T{place + 1}"} for place, row in enumerate(lines(10, dice))]
        measure([CLI, "--workspace", released, "review", write_rows(folder / "run.csv", run, COLUMNS)])
        print(
            f"Released: {call(released, 'release', '1', '-o', folder / 'out.csv')['released']} of {len(run)}"
        )
        statement = folder / "statement.xml"
        entries = "".join(map(entry, run))
        statement.write_text(f"<Document><BkToCstmrStmt><Stmt>{entries}</Stmt></BkToCstmrStmt></Document>")

        turns = [
            (timed(released, "bank", "import", statement), timed(bare, "history", "import", statement))
            for _ in range(ROUNDS)
        ]
        for title, results in zip(("Reconciled", "As history, with nothing released"), zip(*turns)):
            seconds, megabytes = zip(*results)
            print(f"{title}: {statistics.median(seconds):.1f} s, {max(megabytes)} MB")
        report = call(released, "bank", "import", statement)
        print(f"Confirmed: {len(report['confirmed'])}; alarms: {len(report['alarms'])}")


if __name__ == "__main__":
    main()
