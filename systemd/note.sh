#!/bin/bash
# A box that has a fault, and no display to say so on, leaves a note on its boot partition.
set -euo pipefail
# shellcheck source=systemd/setup.sh
source "$(dirname "$0")/setup.sh"

readonly NOTE=$BOOT/$NAME-note.txt

faults() {
    local report
    if [[ $(systemctl show --value --property NRestarts "$NAME") != 0 ]] ||
        systemctl is-failed --quiet "$NAME"; then
        echo "The program keeps stopping. The end of its log:"
        journalctl --boot --unit "$NAME" --priority info --lines 12 --output cat
    elif systemctl is-active --quiet "$NAME"; then
        report=$(companion doctor 2>&1) || true
        grep -qE '^ok +(screen|oled) ' <<<"$report" || grep -E '^(FAULT|companion:|-- +oled)' <<<"$report"
    fi
}

sleep "$SETTLING_SECONDS"
if ! found=$(faults) || [[ -z $found ]]; then
    rm -f "$NOTE"
    exit
fi
note=$(printf '%s\n' "Table Companion started with a fault, and could not show it." "" "$found" "" \
    "This note goes by itself once the box starts well." | for_any_computer)
# A FAT partition is written as seldom as can be, since a pulled plug can damage it.
[[ $note == "$(cat "$NOTE" 2>/dev/null)" ]] || { echo "$note" >"$NOTE" && sync; }
