# shellcheck shell=bash
# Shared by the scripts that try an installed package.
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

# has TEXT COMMAND...
has() { [[ $("${@:2}" 2>&1) == *"$1"* ]]; }

eventually() {
    for _ in {1..60}; do
        "$@" && return
        sleep 1
    done
    return 1
}

# With no window manager, the focus has to be handed over.
focus() { xdotool search --onlyvisible --name "$1" windowfocus --sync >/dev/null; }
