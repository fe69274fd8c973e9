#!/bin/bash
# Adds I2C at 400 kHz to a Pi's config.txt, or takes it out again: i2c.sh add|remove FILE
# At the usual 100 kHz, one OLED frame takes nearly a tenth of a second.
set -euo pipefail

readonly MARK="# Table Companion: I2C for the OLED"
readonly SETTING="dtparam=i2c_arm=on,i2c_arm_baudrate=400000"
readonly file=${2:?usage: i2c.sh add|remove FILE}

add() {
    # A heading such as [pi4] limits all that follows it to one model.
    awk '{ print } /^\[/ { limited = !/^\[all\]/ } END { if (limited) print "[all]" }' "$file"
    printf '%s\n' "$MARK" "$SETTING"
}

# Any [all] stays, since lines added after ours may rely on it.
remove() {
    awk -v mark="$MARK" '
        index($0, mark) == 1 { ours = NR + 1; next }
        NR != ours || !/^dtparam=i2c_arm/
    ' "$file"
}

# The owner may have changed the speed since, and a package may have filled the partition.
if [[ $1 == add ]] && grep -q "^$MARK" "$file"; then exit; fi

# Swap in a whole file, because a Pi may not boot from half of one.
trap 'rm -f "$file.new"' EXIT
case $1 in
    add) add >"$file.new" ;;
    remove) remove >"$file.new" ;;
    *) echo "usage: i2c.sh add|remove FILE" >&2 && exit 2 ;;
esac
if ! cmp -s "$file" "$file.new"; then
    sync "$file.new"
    mv "$file.new" "$file"
fi
