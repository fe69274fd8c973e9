#!/bin/bash
# Runs inside the image. It installs the box, and leaves nothing that two cards must not share.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8

# The builder's name servers are only lent. The first boot must make its own machine id.
mkdir /run/kept
for file in resolv.conf machine-id; do
    if [[ -e /etc/$file || -L /etc/$file ]]; then cp --archive "/etc/$file" /run/kept; fi
done
cp --remove-destination /run/host-resolv.conf /etc/resolv.conf

apt-get update --error-on=any
# shellcheck disable=SC2046 # one word for each that the archive has
apt-get install --yes --no-install-recommends -o Dpkg::Options::=--force-unsafe-io /run/box.deb \
    $(grep '^[a-z]' /run/scripts/pi-packages.txt | xargs -n1 apt-cache pkgnames | grep -xFf /run/scripts/pi-packages.txt)
(cd /run && /opt/table-companion/current/bin/python -B -c 'import lgpio') ||
    { echo "The image has no lgpio, so its buttons would not work." >&2 && exit 1; }

# The wizard that asks for an account waits for a keyboard. It is needed only if the owner gives one.
mkdir -p /etc/systemd/system/userconfig.service.d
printf '%s\n' '[Unit]' 'ConditionPathExistsGlob=/boot/firmware/userconf*' \
    >/etc/systemd/system/userconfig.service.d/table-companion.conf
install -m 644 /run/scripts/image/getty@tty1.service /etc/systemd/system

apt-get clean
rm -rf /var/lib/apt/lists/* /etc/ssh/ssh_host_* /var/lib/systemd/{random-seed,credential.secret} \
    /var/lib/NetworkManager/secret_key /etc/resolv.conf /etc/machine-id
[[ -L /var/lib/dbus/machine-id ]] || rm -f /var/lib/dbus/machine-id
find /run/kept -mindepth 1 -exec cp --archive -t /etc {} +
