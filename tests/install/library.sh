#!/usr/bin/env bash
# library.sh SOURCE BUILD [CMAKE_OPTION...]: installs the library, moves it, and builds and runs the example.
set -euo pipefail
source=$1 build=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$build" --component Library --prefix first >/dev/null
mv first "other prefix"
if grep -rF "$source/" "other prefix" --include='*.cmake'; then
    echo "The installed package refers to the checkout." >&2
    exit 1
fi
cp -r "$source/examples/review-batch" example
cmake -S example -B example/build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/other prefix" "$@"
cmake --build example/build

example/build/review-batch "$source"/resources/sample/{history.csv,payments.txt} 2025-04-18 >verdicts
diff - <(cut -d: -f1 verdicts) <<'END'
rejected Staples $500.00
approved Unicorn LLC $4,000.00
rejected Globex $12,000.00
held Initech $9,999.00
END
