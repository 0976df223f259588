#!/usr/bin/env bash
# Runs a command with a fresh home, a private session bus and an unlocked gnome-keyring.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    env -i PATH="$PATH" LC_ALL=C.UTF-8 HOME="$home" XDG_RUNTIME_DIR="$home" PRIVATE_KEYRING=1 \
        dbus-run-session -- "$0" --inside "$@"
    exit
fi
shift

gnome-keyring-daemon --foreground --unlock --components=secrets < <(printf test) >/dev/null &
keyring=$!
trap 'kill "$keyring"; wait "$keyring" || true' EXIT
until dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner \
    string:org.freedesktop.secrets | grep -q true; do
    sleep 0.1
done
"$@"
