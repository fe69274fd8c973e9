# shellcheck shell=bash
# What upgrade.sh keeps so that it can go back. Each copy comes and goes whole, by way of a draft.

readonly SPARE=$PREFIX/before-upgrade     # the old release, or a link to it if install.sh made it
readonly SPARE_GAMES=$PREFIX/games-before # it is there only while an upgrade is unproved
readonly DRAFT=$PREFIX/draft

publish() {
    sync
    mv -T "$DRAFT" "$1"
    sync
}

discard() {
    sync
    mv -T "$1" "$DRAFT"
    sync
    rm -rf "$DRAFT"
}

runs_the_package() {
    [[ $CURRENT -ef $PACKAGED && $(dpkg-query -Wf '${db:Status-Status}' "$NAME") == installed ]]
}

# Empty for a release that install.sh made, which any package may replace.
running_version() {
    if [[ $CURRENT -ef $PACKAGED ]]; then
        dpkg-query -Wf '${Version}' "$NAME"
    else
        sed -n 's/^Version: //p' "$CURRENT/package/DEBIAN/control" 2>/dev/null || true
    fi
}

# The installed package, laid out for dpkg-deb to build again.
link_the_package_into() {
    local tree=$1 path part
    mkdir -p "$tree/DEBIAN"
    dpkg-query --status "$NAME" | grep -vE '^(Status|Config-Version):' >"$tree/DEBIAN/control"
    for part in $(dpkg-query --control-list "$NAME"); do
        dpkg-query --control-show "$NAME" "$part" >"$tree/DEBIAN/$part"
        chmod 755 "$tree/DEBIAN/$part"
    done
    dpkg-query --listfiles "$NAME" |
        while read -r path; do [[ ! -f $path ]] || echo "$path"; done |
        xargs --delimiter '\n' cp --archive --link --parents -t "$tree"
}

# The box runs from it while dpkg works. Hard links take no room, and dpkg never writes into a file.
stand_on_a_spare() {
    [[ ! -e $SPARE && ! -L $SPARE ]] || discard "$SPARE"
    if [[ ! $CURRENT -ef $PACKAGED ]]; then
        ln -s "$(readlink -f "$CURRENT")" "$SPARE"
        return
    fi
    cp --archive --link "$PACKAGED" "$DRAFT"
    ln -sfn "$(readlink -f "$PACKAGED/bin/python")" "$DRAFT/bin/python"
    sed -i "1s|$PACKAGED|$SPARE|" "$DRAFT/bin/companion"
    cp "/usr/lib/systemd/system/$NAME"* "/usr/lib/udev/rules.d/${RULES##*/}" "$DRAFT/systemd"
    cp /usr/bin/companion "$DRAFT/systemd/companion.sh"
    link_the_package_into "$DRAFT/package"
    publish "$SPARE"
    switch_to "$SPARE"
}

drop_the_spare() {
    if [[ -L $SPARE ]]; then clear_away "$(readlink "$SPARE")"; fi
    discard "$SPARE"
}

# After going back, dpkg has some or all of the package that failed, and apt would trip over that.
set_dpkg_right() {
    if [[ -L $SPARE ]]; then
        rm -f "/var/lib/dpkg/info/$NAME".{prerm,postrm} # they have nothing to undo, and may be broken
        dpkg --purge --force-remove-reinstreq "$NAME"
        rm -rf "$PACKAGED" "$SPARE"
    else
        switch_to "$SPARE"
        dpkg-deb -Znone --root-owner-group --build "$SPARE/package" "$SPARE/package.deb"
        dpkg --install "$SPARE/package.deb"
        discard "$SPARE"
    fi
}

keep_the_games() {
    mkdir "$DRAFT"
    find "$DATA/" -maxdepth 1 -type f -exec cp --archive -t "$DRAFT" {} +
    publish "$SPARE_GAMES"
}

put_back_the_games() {
    local copy=$DATA/going-back # first, so that a disk that fails leaves the games that are there
    rm -rf "$copy"
    cp --archive "$SPARE_GAMES" "$copy"
    find "$DATA/" -maxdepth 1 -type f -delete
    find "$copy" -type f -exec mv -t "$DATA" {} +
    rmdir "$copy"
    discard "$SPARE_GAMES"
}
