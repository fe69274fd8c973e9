#!/bin/bash
# Installs a package that the owner has copied on to the boot partition.
#
# The package is renamed last of all, so after a pulled plug the next boot does it all again.
# Meanwhile the box's link points to a whole copy of the old release, which dpkg never touches.
set -euo pipefail
umask 022
# shellcheck source=systemd/setup.sh
source "$(dirname "$0")/setup.sh"

readonly SPARE=$PREFIX/before-upgrade
readonly GAMES_BEFORE=$PREFIX/games-before GAMES_TO_RESTORE=$PREFIX/games-to-restore

field() { dpkg-deb --field "$1" "$2" 2>/dev/null; }

# Renames a package so that it is not tried again, and says why beside it.
set_aside() {
    local package=$1 verdict=$2 why=$3
    say "${package##*/}: $why"
    for_any_computer <<<"$why" >"$package.$verdict.txt"
    mv "$package" "$package.$verdict"
    sync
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
    elif [[ $CURRENT -ef $PACKAGED ]] &&
        dpkg --compare-versions "$version" lt "$(dpkg-query -Wf '${Version}' "$NAME")"; then
        echo "The box has a newer release, whose games this one might not read."
    fi
}

# Hard links take no room, and dpkg replaces a file without writing into it.
stand_on_a_spare() {
    rm -rf "$SPARE"
    cp --archive --link "$PACKAGED" "$SPARE"
    ln -sfn "$(readlink -f "$PACKAGED/bin/python")" "$SPARE/bin/python"
    sed -i "1s|$PACKAGED|$SPARE|" "$SPARE/bin/companion"
    cp "/usr/lib/systemd/system/$NAME"* "/usr/lib/udev/rules.d/${RULES##*/}" "$SPARE/systemd"
    cp /usr/bin/companion "$SPARE/systemd/companion.sh"
    switch_to "$SPARE"
}

# A release that failed may have changed the games' format first.
restore_games() {
    [[ -d $GAMES_TO_RESTORE ]] || return 0
    pause_box
    rm -f "$DATA"/games.db*
    cp --archive --remove-destination -t "$DATA" "$GAMES_TO_RESTORE"/*
    sync
    mv -T "$GAMES_TO_RESTORE" "$GAMES_BEFORE"
    rm -rf "$GAMES_BEFORE"
    sync
}

keep_games() {
    rm -rf "$GAMES_BEFORE"
    mkdir "$GAMES_BEFORE"
    touch "$DATA/games.lock" && chown "$NAME:" "$DATA/games.lock" # so that there is a file to copy
    find "$DATA/" -maxdepth 1 -type f -exec cp --archive -t "$GAMES_BEFORE" {} +
}

stays_up() {
    sleep "$SETTLING_SECONDS"
    [[ $(systemctl show --value --property NRestarts "$NAME") == 0 ]] || {
        echo "It started, and then stopped again."
        return 1
    }
}

upgrade() {
    local package=$1 old said
    pause_box
    touch "$PAUSED"
    trap '[[ ! -e $PAUSED ]] || start_box' EXIT # whatever goes wrong, as on a full card
    printf '\033c\n  Table Companion is upgrading. It takes a few minutes.\n' >/dev/tty1 || true
    keep_games
    if [[ $CURRENT -ef $PACKAGED ]]; then stand_on_a_spare; fi
    old=$(readlink "$CURRENT")
    if said=$({ dpkg --install "$package" && stays_up; } 2>&1); then
        rm -rf "$GAMES_BEFORE" "$SPARE" "$package"
        sync
        say "Upgraded to $(dpkg-query -Wf '${Version}' "$NAME")"
        return
    fi
    [[ -d $old ]] || old=$PACKAGED # install.sh's release goes as soon as the package has started
    pause_box
    mv -T "$GAMES_BEFORE" "$GAMES_TO_RESTORE"
    restore_games
    set_aside "$package" failed "This did not install, so the box goes on with the release that it had.

$(tail -n 30 <<<"$said")"
    go_back_to "$old"
}

if [[ -d $GAMES_TO_RESTORE ]]; then restore_games && start_box; fi
shopt -s nullglob nocaseglob
for package in "$BOOT"/*.deb; do
    if why=$(objection_to "$package") && [[ -n $why ]]; then
        set_aside "$package" unused "$why"
    else
        upgrade "$package"
    fi
done
