#!/usr/bin/env bash
# Times `history import` beside the sqlite3 shell's .import, and the refusal of files that are past a limit.
set -euo pipefail
source "$(dirname "$0")/../../../scripts/lib/common.sh"
install_packages build benchmark
build_targets countersign-cli

cli=$root/build/bin/countersign-cli
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# measure LABEL STATUS COMMAND...: fails unless the command exits with this status.
measure() {
    local status=0
    /usr/bin/time -q -o figures -f '%e %U %S %M' "${@:3}" >output 2>&1 || status=$?
    ((status == $2)) || { cat output >&2 && return 1; }
    awk -v label="$1" '{ printf "%-50s %6.2f s %6.2f s of CPU %5d MB\n", label, $1, $2 + $3, $4 / 1024 }' figures
}

# ledger ROWS: three years of payments to 20,000 vendors, each with its own reference.
ledger() {
    awk -v rows="$1" 'BEGIN {
        srand(1)
        print "date,vendor,amount,currency,reference,invoice_date,memo"
        for (i = 0; i < rows; i++) {
            month = sprintf("%d-%02d", 2022 + int(i * 3 / rows), 1 + int(i * 36 / rows) % 12)
            printf "%s-%02d,Vendor %d Trading Ltd,%.2f,USD,INV-%07d,%s-01,Order for site %d\n",
                month, 1 + rand() * 28, rand() * rand() * 20000, 5 + rand() * rand() * 9000, i, month, rand() * 500
        }
    }'
}

# repeated TEXT BYTES
repeated() {
    head -c "$2" < <(yes "$1" | tr -d '\n')
}

for rows in 100000 1000000; do
    ledger $rows >history.csv
    measure "history import, $rows rows" 0 "$cli" --workspace "ours-$rows.db" history import history.csv --json
    grep -q "\"added\":$rows," output
    measure "sqlite3 .import and one index, $rows rows" 0 sqlite3 "peer-$rows.db" \
        '.import --csv history.csv payments' 'CREATE INDEX by_vendor ON payments (vendor, amount)'
done

refuse() {
    cat >input
    measure "refusing $1" 1 "$cli" --workspace empty.db read input --json
    grep -q limit_exceeded output
}
ledger 2100000 | refuse "2,100,000 rows"
repeated x 300000000 | refuse "a file of 300 MB"
{ printf 'vendor,amount\nA,"' && repeated x 250000000; } | refuse "a cell of 250 MB"
repeated '[' 250000000 | refuse "JSON nested 250,000,000 deep"
{ printf '[' && repeated '{"vendor":"A","amount":5},' 250000000; } | refuse "JSON with 9,600,000 payments"
{ printf '<CstmrCdtTrfInitn><GrpHdr>' && repeated '<a/>' 250000000; } | refuse "XML with 62,000,000 elements"
