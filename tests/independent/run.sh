#!/usr/bin/env bash
# run.sh CLI: has programs that share no code with Countersign read its releases.
set -euo pipefail
source "$(dirname "$0")/../../scripts/lib/common.sh"

tools=$(python_tools readers ach==0.2 odfpy==1.4.1 sepaxml==2.7.0 xmlschema==4.3.2)
"$tools/python" "$root/tests/independent/releases.py" "$1"
