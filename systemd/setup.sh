# shellcheck shell=bash
# What install.sh and the Debian package both do to a machine. Each of them sources this.
# shellcheck disable=SC2034 # some names are only for those that source it

readonly NAME=table-companion
readonly PREFIX=/opt/$NAME
readonly CURRENT=$PREFIX/current # a link to the release in use, which is a venv
readonly PACKAGED=/usr/lib/$NAME # the release that the package brings
readonly EXTRAS=$PREFIX/extras   # a venv of what the owner has added to that one
readonly CONFIG=/etc/$NAME/config.toml
readonly DATA=/var/lib/$NAME
readonly BOOT=/boot/firmware
readonly PAUSED=/run/$NAME-paused # the service's unit knows this name too
readonly UPGRADING=/run/$NAME-upgrading # and this
readonly SETTLING_SECONDS=60 # for a box that has started to find its devices, or to fail
readonly DEVICE_GROUPS=(audio dialout gpio i2c input render spi video)

# Where install.sh puts what the package has under /usr.
readonly UNITS=/etc/systemd/system
readonly RULES=/etc/udev/rules.d/70-$NAME.rules
readonly MODULES=/etc/modules-load.d/$NAME.conf
readonly JOURNAL=/etc/systemd/journald.conf.d/60-$NAME.conf
readonly COMMAND=/usr/local/bin/companion

may_want_hotspot=yes

say() { echo "==> $*"; }
die() { echo "$NAME: $*" >&2 && exit 1; }
for_any_computer() { sed 's/$/\r/'; }

# It is not, while a card's image is being built.
is_booted() { [[ -d /run/systemd/system ]]; }

prepare_system() {
    local release=$1 group
    say "Setting up the user, the config and I2C"
    [[ -e $CONFIG || -e $DATA || -e $BOOT/$NAME.toml ]] || may_want_hotspot=
    getent passwd "$NAME" >/dev/null ||
        useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin "$NAME"
    for group in "${DEVICE_GROUPS[@]}"; do
        if getent group "$group" >/dev/null; then usermod --append --groups "$group" "$NAME"; fi
    done
    # The empty file has a new box greet its owner.
    [[ -e $DATA || -L $CURRENT ]] || install -D -m 644 -o "$NAME" -g "$NAME" /dev/null "$DATA/first-boot"
    install -d -o "$NAME" -g "$NAME" "$DATA"
    [[ -e $CONFIG ]] ||
        install -D -m 644 "$release"/lib/python3*/site-packages/companion/config.example.toml "$CONFIG"
    if [[ -e $BOOT/config.txt ]]; then bash "$release/systemd/i2c.sh" add "$BOOT/config.txt"; fi
    choose_wifi_firmware
    say "Making the sounds"
    (cd / && runuser -u "$NAME" -- "$release/bin/python" -m companion.io.attached.make_sounds "$DATA") ||
        say "The box will make them when it starts"
}

# The standard build can halt at the eighth phone. An owner's own choice stands.
choose_wifi_firmware() {
    local name=cyfmac43455-sdio.bin minimal
    minimal=$(update-alternatives --list $name 2>/dev/null | grep minimal) || return 0
    [[ $(update-alternatives --query $name) != *'Status: auto'* ]] ||
        update-alternatives --quiet --set $name "$minimal"
}

# The flush moves this boot's log from memory to the card. Failing that, a reboot will do.
restart_the_log() {
    if is_booted; then { systemctl restart systemd-journald && journalctl --flush; } || true; fi
}

remove_copies() {
    rm -f "$UNITS/$NAME"*.{service,socket,path} "$RULES" "$COMMAND"
}

# A pulled plug must not leave an empty file, since an empty unit is a masked one.
put() {
    install -D -m "$1" "$2" "$3.new"
    sync "$3.new"
    mv "$3.new" "$3"
}

# A release carries its own units, so that going back to it brings them back too.
switch_to() {
    local release=$1 unit
    sync # the release must be on the card before anything points to it
    if [[ $release == "$PACKAGED" ]]; then
        remove_copies
    else
        for unit in "$release/systemd/$NAME"*; do put 644 "$unit" "$UNITS/${unit##*/}"; done
        put 644 "$release/systemd/${RULES##*/}" "$RULES"
        put 755 "$release/systemd/companion.sh" "$COMMAND"
        for unit in "$UNITS/$NAME"*.{service,socket,path}; do # only now, so that some unit starts
            [[ -e $release/systemd/${unit##*/} ]] || rm -f "$unit"
        done
    fi
    mkdir -p "$PREFIX"
    ln -sfn "$release" "$CURRENT.new"
    mv -T "$CURRENT.new" "$CURRENT"
    reload
    systemctl enable --force --quiet "$NAME"
    sync
}

reload() {
    is_booted || return 0
    udevadm control --reload || true # a container has no udev
    systemctl daemon-reload
}

# Stops a box that is running, or trying to, and leaves its hotspot up.
pause_box() {
    is_booted || return 0
    case $(systemctl show --value --property ActiveState "$NAME") in
        active | activating)
            touch "$PAUSED"
            systemctl stop "$NAME" "$NAME-*.socket"
            ;;
    esac
}

# Starting the service ends a login on the first console, and any installer that is running there.
console_in_use() {
    grep -qsx login "/proc/$(systemctl show --value --property MainPID getty@tty1)/comm"
}

# A box that raised its hotspot now would take the radio from under the owner's SSH.
wifi_at_risk() {
    [[ $may_want_hotspot && $(nmcli -g TYPE connection show --active 2>/dev/null) == *wireless* ]]
}

# Fails only if the service was started and did not become ready.
start_box() {
    if [[ -e $PAUSED ]]; then
        rm "$PAUSED"
    elif ! systemctl is-enabled --quiet "$NAME"; then
        say "Installed. The service is disabled, and stays so."
        return
    elif ! is_booted || console_in_use || wifi_at_risk; then
        say "Installed. Reboot to start it."
        return
    fi
    if ! systemctl restart "$NAME"; then
        journalctl --unit "$NAME" --lines 20 --no-pager >&2
        stop_box # or its retries would hold the console
        return 1
    fi
    say "Installed and running. After a first install, reboot to switch I2C on."
}

stop_box() {
    is_booted || return 0
    rm -f "$PAUSED"
    systemctl stop "$NAME" "$NAME-"{hotspot,port,power-off}'*' # not the card's unit, which may be calling
    systemctl start --no-block getty@tty1 || true # the owner may have masked it
}

go_back_to() {
    say "The upgrade failed, so going back to the last release"
    switch_to "$1"
    touch "$PAUSED"
    start_box
}

remove_old_releases() {
    local release
    for release in "$PREFIX"/release-*; do
        [[ $release -ef $CURRENT ]] || rm -rf "$release"
    done
}

# Once the package has taken over from install.sh. The natural voice, and any other game that the
# owner had put in the old release, go on working.
clear_away() {
    local old=$1 site
    for site in "$old"/lib/python3*/site-packages; do
        if [[ -d $site/piper ]] || grep -qs '^\[table_companion.games\]' "$site"/*/entry_points.txt; then
            rm -rf "$site"/companion "$site"/table_companion-*.dist-info "$EXTRAS"
            mkdir -p "$EXTRAS"
            mv "$old/lib" "$EXTRAS"
        fi
    done
    rm -f "$MODULES" "$JOURNAL"
    remove_old_releases
}

# Undoes all but the user, the config and the games.
retire_box() {
    local scripts=$1
    systemctl disable --quiet "$NAME" 2>/dev/null || true # perhaps it is gone already
    stop_box
    if is_booted; then systemctl stop "$NAME-card*"; fi
    if [[ -e $BOOT/config.txt ]]; then bash "$scripts/i2c.sh" remove "$BOOT/config.txt"; fi
    rm -f "$CURRENT"
}
