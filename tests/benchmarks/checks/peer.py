"""The auditor's SQL in DuckDB: prints the lines of the run that agree with an earlier payment in three of
vendor, amount, reference and invoice date."""

import sys

import duckdb

LOAD = """
CREATE TABLE {table} AS
SELECT {first} + row_number() OVER () AS position, vendor, amount, invoice_date,
       ltrim(regexp_replace(upper(coalesce(reference, '')), '[^A-Z0-9]', '', 'g'), '0') AS reference
FROM read_csv(?, header = true, auto_detect = false, columns = {{'date': 'DATE', 'vendor': 'VARCHAR',
    'amount': 'DECIMAL(18, 2)', 'currency': 'VARCHAR', 'reference': 'VARCHAR', 'invoice_date': 'DATE'}})
"""

PAIRS = (
    "SELECT r.position FROM run r JOIN paid p USING ({keys}) WHERE p.position < r.position AND {condition}"
)

CLOSE_REFERENCE = """(r.reference = '' OR p.reference = '' OR contains(r.reference, p.reference)
    OR contains(p.reference, r.reference) OR damerau_levenshtein(r.reference, p.reference) <= 1)"""


def main(history: str, run: str) -> None:
    database = duckdb.connect()
    database.execute(LOAD.format(table="history", first=-(10**9)), [history])
    database.execute(LOAD.format(table="run", first=1), [run])
    database.execute("CREATE VIEW paid AS FROM (FROM history UNION ALL FROM run) WHERE amount > 0")
    joins = [PAIRS.format(keys="vendor, amount, invoice_date", condition=CLOSE_REFERENCE)] + [
        PAIRS.format(keys=f"{keys}, reference", condition="r.reference <> ''")
        for keys in ("vendor, amount", "vendor, invoice_date", "amount, invoice_date")
    ]
    print(*(line for (line,) in database.execute(" UNION ".join(joins)).fetchall()))


if __name__ == "__main__":
    main(*sys.argv[1:])
