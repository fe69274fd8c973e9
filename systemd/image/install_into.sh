#!/bin/bash
# The part of `make image` that needs root. Its mounts are its own, and end with it.
set -euo pipefail
readonly image=$1 package=$2 boot_at=$3 root_at=$4
here=$(dirname "$(readlink -f "$0")")

work=$(mktemp -d)
mkdir "$work"/{root,boot}
loop=$(losetup --find --show --offset "$root_at" "$image")
trap 'losetup --detach "$loop"; umount --quiet "$work/root" || true; rm -rf --one-file-system "$work"' EXIT
e2fsck -fp "$loop" >/dev/null || (($? == 1)) # which means that it mended something
resize2fs "$loop"
mount "$loop" "$work/root"
mcopy -s -m -i "$image@@$boot_at" :: "$work/boot"

systemd-nspawn --quiet --directory "$work/root" --register=no --keep-unit --console=pipe --as-pid2 \
    --timezone=off --link-journal=no --resolv-conf=off --bind "$work/boot:/boot/firmware" \
    --bind-ro "$(readlink -f /etc/resolv.conf):/run/host-resolv.conf" \
    --bind-ro "$package:/run/box.deb" --bind-ro "$(dirname "$here"):/run/scripts" \
    bash /run/scripts/image/inside.sh
umount "$work/root"
mcopy -s -m -D o -i "$image@@$boot_at" "$work"/boot/* ::
