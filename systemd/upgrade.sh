#!/bin/bash
# Installs a package that the owner has copied on to the boot partition.
#
# It first keeps a spare of the old release and of the games. Until the new release has proved
# itself, any boot goes back to those, and then tries the package again.
set -euo pipefail
umask 022
# shellcheck source=systemd/setup.sh
source "$(dirname "$0")/setup.sh"

readonly SPARE=$PREFIX/before-upgrade
readonly SPARE_GAMES=$PREFIX/games-before # it is there only while an upgrade is unproved
readonly DRAFT=$PREFIX/games-draft
readonly ANSWER_SECONDS=400

field() { dpkg-deb --field "$1" "$2" 2>/dev/null; }
restarts() { systemctl show --value --property NRestarts "$NAME"; }

running_version() {
    if [[ $CURRENT -ef $PACKAGED ]]; then dpkg-query -Wf '${Version}' "$NAME"; else cat "$SPARE/version"; fi
}

# Renames a package so that it is not tried again, and says why beside it.
set_aside() {
    local package=$1 verdict=$2 why=$3
    say "${package##*/}: $why"
    mv "$package" "$package.$verdict"
    for_any_computer <<<"$why" >"$package.$verdict.txt"
    sync
}

has_room_for() {
    local games free
    games=$(du --separate-dirs --summarize -k "$DATA/" | cut -f1)
    free=$(df --output=avail -k "$PREFIX" | tail -n 1)
    ((free > 2 * (games + $(field "$1" Installed-Size))))
}

objection_to() {
    local package=$1 version release
    version=$(field "$package" Version) || true
    release=$(cut -d. -f1 /etc/debian_version)
    if ! dpkg-deb --fsys-tarfile "$package" &>/dev/null; then
        echo "This file is damaged or cut short. Copy it again, and eject the card before you pull it out."
    elif [[ $(field "$package" Package) != "$NAME" ]]; then
        echo "This is not a package of Table Companion."
    elif [[ $(field "$package" Architecture) != "$(dpkg --print-architecture)" || $version != *+deb$release ]]; then
        echo "This box needs the package for Debian $release on $(dpkg --print-architecture)."
    elif [[ ! $CURRENT -ef $PACKAGED && ! $CURRENT -ef $SPARE ]]; then
        echo "This box was installed from the source, so its first package needs a shell."
    elif dpkg --compare-versions "$version" lt "$(running_version)"; then
        echo "The box has a newer release, whose games this one might not read."
    elif ! has_room_for "$package"; then
        echo "The card is too full. Delete some games, or use a larger one."
    fi
}

# Hard links take no room, and dpkg replaces a file without writing into it.
stand_on_a_spare() {
    rm -rf "$SPARE"
    cp --archive --link "$PACKAGED" "$SPARE"
    running_version >"$SPARE/version"
    ln -sfn "$(readlink -f "$PACKAGED/bin/python")" "$SPARE/bin/python"
    sed -i "1s|$PACKAGED|$SPARE|" "$SPARE/bin/companion"
    cp "/usr/lib/systemd/system/$NAME"* "/usr/lib/udev/rules.d/${RULES##*/}" "$SPARE/systemd"
    cp /usr/bin/companion "$SPARE/systemd/companion.sh"
    switch_to "$SPARE"
}

keep_games() {
    mkdir "$DRAFT"
    find "$DATA/" -maxdepth 1 -type f -exec cp --archive -t "$DRAFT" {} +
    sync
    mv -T "$DRAFT" "$SPARE_GAMES"
    sync
}

drop_spare_games() {
    sync
    mv -T "$SPARE_GAMES" "$DRAFT"
    sync
    rm -rf "$DRAFT"
}

# The games go back too, since the new release may have changed their format.
go_back() {
    pause_box
    touch "$PAUSED"
    switch_to "$SPARE"
    rm -f "$DATA"/games.db*
    find "$SPARE_GAMES" -type f -exec cp --archive --remove-destination -t "$DATA" {} +
    drop_spare_games
}

# It answers the doctor once it has read its config and drawn its first screen.
proves_itself() {
    local before give_up_at=$((SECONDS + ANSWER_SECONDS))
    before=$(restarts)
    while [[ ! -S $DATA/doctor.socket ]] && ((SECONDS < give_up_at)); do sleep 2; done
    sleep "$SETTLING_SECONDS"
    [[ -S $DATA/doctor.socket && $(restarts) == "$before" ]] && return
    echo "It was installed, but did not run. The end of its log:"
    journalctl --boot --unit "$NAME" --lines 12 --output cat
    return 1
}

upgrade() {
    local package=$1 said
    pause_box
    touch "$PAUSED"
    printf '\033c\n  Table Companion is upgrading. It takes a few minutes.\n' >/dev/tty1 || true
    if [[ $CURRENT -ef $PACKAGED ]]; then stand_on_a_spare; fi
    keep_games
    rm -f "$DATA/doctor.socket"
    if said=$({ dpkg --install "$package" && proves_itself; } 2>&1); then
        drop_spare_games
        rm -rf "$package" "$SPARE"
        sync
        say "Upgraded to $(running_version)"
    else
        go_back
        set_aside "$package" failed "This did not install, so the box goes on with the release that it had.

$(tail -n 30 <<<"$said")"
    fi
}

trap 'rm -rf "$DRAFT"; [[ ! -e $PAUSED ]] || start_box' EXIT # however this ends
rm -rf "$DRAFT"
if [[ -d $SPARE_GAMES ]]; then go_back; fi
shopt -s nullglob nocaseglob
for package in "$BOOT"/*.deb; do
    if why=$(objection_to "$package") && [[ -n $why ]]; then
        set_aside "$package" unused "$why"
    else
        upgrade "$package"
    fi
done
