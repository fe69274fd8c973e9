#!/bin/bash
# Installs a package that the owner has copied on to the boot partition.
#
# It keeps a spare of the old release and of the games, and goes back to them unless the new release
# proves itself. Nobody can play meanwhile, so that loses nothing. The plug may be pulled at any
# line: the next boot goes back, and tries the package again.
set -euo pipefail
umask 022
# shellcheck source=systemd/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=systemd/spare.sh
source "$(dirname "$0")/spare.sh"

readonly ANSWER_SECONDS=400

field() { dpkg-deb --field "$1" "$2" 2>/dev/null; }
restarts() { systemctl show --value --property NRestarts "$NAME"; }
answers() { grep -qF "$DATA/doctor.socket" /proc/net/unix; } # its file may be a dead box's
count_games() { env companion games | grep -cE '^ *[0-9]+ ' || true; } # env, as the command moves

# Renames a package so that it is not tried again, and says why beside it.
set_aside() {
    local package=$1 verdict=$2 why=$3
    say "${package##*/}: $why"
    mv "$package" "$package.$verdict" || return 0
    if ! for_any_computer <<<"$why" >"$package.$verdict.txt"; then # it has filled the partition
        rm "$package.$verdict"
        for_any_computer <<<"$why" >"$package.$verdict.txt" || true
    fi
    sync
}

# Going back holds the new files, the old package and its files at once.
has_room_for() {
    local games free
    games=$(du --separate-dirs --summarize -k "$DATA/" | cut -f1)
    free=$(df --output=avail -k "$PREFIX" | tail -n 1)
    ((free > 2 * games + 4 * $(field "$1" Installed-Size)))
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
    elif dpkg --compare-versions "$version" lt "$(running_version)"; then
        echo "The box has a newer release, whose games this one might not read."
    elif ! has_room_for "$package"; then
        echo "The card is too full. Delete some games, or use a larger one."
    fi
}

# Until this script ends, a box that is started only says that it is upgrading.
stop_play() {
    touch "$UPGRADING" "$PAUSED"
    systemctl stop getty@tty1 || true # on a card from `make image`, it would start the box
    systemctl stop "$NAME" "$NAME-*.socket"
}

# apt's daily round may have dpkg's lock. After a minute, dpkg can say so itself.
wait_for_dpkg() {
    for _ in {1..20}; do
        if dpkg --triggers-only --pending &>/dev/null; then return; fi
        sleep 3
    done
}

say_so() { systemctl start --no-block "$NAME" || true; }

# It answers the doctor once it has read its config and drawn its first screen.
proves_itself() {
    local games=$1 before give_up_at=$((SECONDS + ANSWER_SECONDS))
    before=$(restarts)
    until answers || [[ $(restarts) != "$before" ]] || ((SECONDS > give_up_at)); do sleep 2; done
    sleep "$SETTLING_SECONDS"
    if ! answers || [[ $(restarts) != "$before" ]]; then
        echo "It was installed, but did not run. The end of its log:"
    elif ! bash "$PACKAGED/systemd/upgrade.sh" --check; then
        echo "It was installed, but could never be upgraded. The end of its log:"
    elif (($(count_games) < games)); then
        echo "It was installed, but did not find all the games. The end of its log:"
    else
        return 0
    fi
    journalctl --boot --unit "$NAME" --lines 12 --output cat
    return 1
}

# The games go back too, since the new release may have changed their format.
go_back() {
    stop_play
    switch_to "$(readlink -f "$SPARE")"
    put_back_the_games
}

upgrade() {
    local package=$1 games said
    wait_for_dpkg
    stop_play
    [[ $CURRENT -ef $SPARE ]] || stand_on_a_spare
    keep_the_games
    games=$(count_games)
    say_so
    if said=$({ dpkg --install "$package" && proves_itself "$games"; } 2>&1); then
        discard "$SPARE_GAMES"
        rm "$package"
        drop_the_spare
        say "Upgraded to $(running_version)"
    else
        go_back
        set_aside "$package" failed "This did not install, so the box goes on with the release that it had.

$(tail -n 30 <<<"$said")"
    fi
}

let_play_begin() {
    [[ -e $UPGRADING ]] || return 0
    if [[ -d $SPARE_GAMES ]]; then # going back has failed, and must not be tried after more play
        mv -T "$SPARE_GAMES" "$(mktemp -d "$PREFIX/games-kept-XXXX")"
    fi
    sync
    stop_play
    rm "$UPGRADING"
    start_box
}

[[ ${1-} != --check ]] || exit 0 # each release asks this of the next
trap 'set +e; let_play_begin' EXIT
trap 'trap - EXIT; exit 1' TERM # a shutdown is as a pulled plug
rm -rf "$DRAFT"
if [[ -d $SPARE_GAMES ]]; then
    go_back
elif [[ -e $SPARE || -L $SPARE ]] && runs_the_package; then
    stop_play
    drop_the_spare
fi
for package in "$BOOT"/*.[dD][eE][bB]; do
    [[ -f $package && -w $BOOT ]] || continue # or it would be installed at every start
    if why=$(objection_to "$package") && [[ -n $why ]]; then
        set_aside "$package" unused "$why"
    else
        upgrade "$package"
    fi
done
if [[ -e $SPARE ]]; then
    wait_for_dpkg
    stop_play
    say_so
    set_dpkg_right
fi
