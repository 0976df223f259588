#!/usr/bin/env bash
# Runs the worked example with the installed programs. scripts/test-install starts it in a clean root.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$(mktemp -d)"
sample=/usr/share/doc/countersign/resources/sample

echo "The command line, with nothing but the package and its dependencies"
countersign-cli history import $sample/history.csv
has '"approved":1,"rejected":2,"held":1' countersign-cli review $sample/payments.txt --date 2025-04-18 --json
countersign-cli decide 7 approve --reason "Confirmed with the buyer"
has '"approved_count": 2' countersign-cli export 1 --format summary
for format in full csv xlsx pdf; do
    countersign-cli export 1 --format $format -o report.$format
done
countersign-cli release 1 -o bank.txt
countersign-cli verify --against report.full

echo "The tutorial, as the package has it"
zcat -f /usr/share/doc/countersign/docs/tutorial.md* | grep '^countersign-cli ' >tutorial.sh
has "Paid to another account" bash -e tutorial.sh
has "Corvell Freight" countersign-cli --workspace try.countersign pending

echo "What Qt loads at run time"
for plugin in tls/libqopensslbackend imageformats/libq{jpeg,tiff} platforms/libq{xcb,offscreen}; do
    libraries=$(ldd /usr/lib/*/qt6/plugins/"$plugin".so)
    [[ $libraries != *"not found"* ]]
done
ls /usr/share/qt6/translations/qtbase_{de,es,fr}.qm /etc/ssl/certs/ca-certificates.crt >/dev/null
ls /usr/share/doc/countersign/third-party/{bootstrap-icons,libvalijson-dev,nlohmann-json3-dev,qcoro-qt6-dev} >/dev/null

apt-get install -y -qq --no-install-recommends appstream desktop-file-utils man-db poppler-utils xdotool xvfb >/dev/null
has "Confirmed with the buyer" pdftotext report.pdf -
has "history import" man countersign-cli
has "--workspace" man countersign
desktop-file-validate /usr/share/applications/countersign.desktop
appstreamcli validate --no-net /usr/share/metainfo/*ountersign*.xml

echo "The window, by its keys"
cli=(countersign-cli --workspace window.countersign)
"${cli[@]}" history import $sample/history.csv
sed 's/^Transaction: /&2025-04-18 /' $sample/payments.txt >run.txt
Xvfb -displayfd 3 -nolisten tcp -screen 0 1400x900x24 3>display &
server=$!
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY
countersign --workspace window.countersign run.txt &
window=$!
trap 'kill $window $server' EXIT

confirm_reading() { focus run.txt && xdotool key ctrl+Return && sleep 1; has '"held":1' "${cli[@]}" show 1 --json; }
eventually confirm_reading
eventually focus "^window .* Countersign"
sleep 3
xdotool key a
xdotool type "Confirmed in the window"
xdotool key ctrl+Return
eventually has '"approved":2,"rejected":2,"held":0' "${cli[@]}" show 1 --json
has '"reason": "Confirmed in the window"' "${cli[@]}" export 1 --format summary
"${cli[@]}" verify
