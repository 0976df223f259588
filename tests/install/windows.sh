#!/usr/bin/env bash
# windows.sh INSTALLER LINUX_CLI [PICTURES]: installs the package under Wine, does the tutorial with it, and
# trades files with the build for Linux. scripts/test-windows starts it.
set -euo pipefail
source "$(dirname "$0")/common.sh"
installer=$1 linux=$2 pictures=${3:-}

account=$WINEPREFIX/drive_c/users/$(id -un)
installed=$account/AppData/Local/Programs/Countersign
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Countersign'
shortcut="$account/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Countersign.lnk"
countersign-cli() { wine "$installed/countersign-cli.exe" "$@"; }
on_windows() { countersign-cli --workspace try.countersign "$@"; }
on_linux() { "$linux" --workspace try.countersign "$@"; }
picture() { [[ -z $pictures ]] || { mkdir -p "$pictures" && sleep 2 && import -window root "$pictures/$1.png"; }; }
export XDG_CONFIG_HOME=$WINEPREFIX/linux XDG_CACHE_HOME=$WINEPREFIX/linux DBUS_SESSION_BUS_ADDRESS=disabled:

echo "The installer"
wine "$installer" /S
[[ -f $shortcut ]]
has Countersign wine reg query "$entry" /v DisplayName
folder="$WINEPREFIX/drive_c/Zahlläufe für 東京"
mkdir "$folder"
cd "$folder"

echo "The tutorial's commands, in a folder with spaces and letters of no one code page"
grep '^countersign-cli ' "$installed/docs/tutorial.md" >tutorial.sh
# shellcheck source=/dev/null
source tutorial.sh >tutorial.txt
grep -q "Paid to another account" tutorial.txt
has '"unreadable":[]' on_windows invoice list --json

echo "Bytes pass through pipes unchanged"
on_windows note 85 'Geprüft: “東京” *'
has 'Geprüft: “東京” *' on_windows note 85
on_windows export 1 --format xlsx >piped.xlsx
unzip -tq piped.xlsx
on_windows export 1 --format pdf -o report.pdf
has "Corvell Freight" pdftotext report.pdf -

echo "What one system signs, the other verifies"
on_windows key create
on_windows export 1 --format full -o from-windows.json
on_windows pack --from 2000-01-01 --to 2099-12-31 -o from-windows
on_linux verify
on_linux verify from-windows.json
on_linux verify from-windows
(cd from-windows && sha256sum --quiet -c SHA256SUMS)
mkdir other
(
    cd other
    export COUNTERSIGN_SIGNING_KEY=key
    on_linux key create -o key
    on_linux review ../company/last-run.csv
    on_linux export 1 --format full -o from-linux.json
    on_windows verify
    on_windows verify from-linux.json
    sed -i 's/Corvell/Cornell/' from-linux.json
    has '"ok":false' on_windows verify from-linux.json --json
)

echo "A PDF and a scan are read"
pdftoppm -r 200 -png -singlefile report.pdf scan
has "no QR codes" on_windows invoice import report.pdf scan.png

echo "The tutorial in the window, by its keys"
press() { for key in "$@"; do xdotool key "$key" && sleep 1.5; done; }
write() { xdotool type --delay 30 "$1" && sleep 1.5; }
# Wine's own desktop gives the windows their frames and their focus.
wine explorer /desktop=Office,1400x900 "$(winepath -w "$installed/countersign.exe")" --workspace try.countersign &
eventually focus "^try .* Countersign"
sleep 3
focus "^Office"
picture bank
press ctrl+4 Tab Tab Tab space
write "Called the bank"
picture alarm
press ctrl+Return
eventually has "Called the bank" on_windows events
press ctrl+1 ctrl+f
write Corvell
press Return r 1
picture review
press Return
eventually has '"held":18' on_windows show 2 --json
press ctrl+2 ctrl+k
write release
press Return
picture release
press ctrl+Return
picture file-dialog
press Return
eventually test -f this-run-approved.csv.sig
sleep 2
press Escape
for screen in 2:runs 3:log 5:vendors 6:invoices 8:overview 0:record; do
    press "ctrl+${screen%:*}"
    picture "${screen#*:}"
done
press ctrl+q
wait $!
on_linux verify this-run-approved.csv

echo "A network drive is refused"
mkdir "$WINEPREFIX/share"
ln -s ../share "$WINEPREFIX/dosdevices/n:"
wine reg add 'HKLM\Software\Wine\Drives' /v n: /d network >/dev/null
wineserver --kill && wineserver --wait
has "network share" countersign-cli --workspace 'N:\shared.countersign' review company/last-run.csv

echo "The uninstaller leaves what is not its own"
cp try.countersign "$installed"
wine "$installed/uninstall.exe" /S
eventually test ! -f "$shortcut"
[[ $(ls "$installed") == try.countersign ]]
echo "The package works under Wine."
