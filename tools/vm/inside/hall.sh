#!/bin/bash
# Runs in the guest. Puts a router, two phones and a wired uplink round the box, each in its own
# network namespace, with the kernel's simulated radios.
set -euo pipefail

move_radio() {
    ip netns add "$2"
    iw phy "$(cat "/sys/class/net/$1/phy80211/name")" set netns name "$2"
    ip -n "$2" link set "$1" name air up
    ip -n "$2" link set lo up
}

build() {
    systemctl stop NetworkManager wpa_supplicant
    modprobe mac80211_hwsim radios=4
    udevadm settle
    move_radio wlan1 router
    move_radio wlan2 phone
    move_radio wlan3 other
    systemctl start NetworkManager

    printf 'network={\nssid="hall"\nmode=2\nfrequency=2412\nkey_mgmt=NONE\n}\n' >/run/router.conf
    ip -n router address add 192.168.7.1/24 dev air
    in_background router wpa_supplicant -i air -c /run/router.conf
    in_background router dnsmasq -k --port=0 --pid-file --leasefile-ro --no-ping \
        --dhcp-range=192.168.7.2,192.168.7.2

    ip netns add uplink
    ip link add wire type veth peer name wire netns uplink
    ip address add 192.168.8.2/24 dev wire
    ip link set wire up
    ip -n uplink address add 192.168.8.1/24 dev wire
    ip -n uplink link set wire up
    ip -n uplink route add default via 192.168.8.2
    in_background uplink busybox httpd -f -p 80 -h /srv
    sysctl -q net.ipv4.ip_forward=1 # as a container engine would leave it

    # Only the hotspot's own memory of it can bring this network back.
    nmcli connection add save no type wifi con-name hall ssid hall autoconnect no
    until nmcli connection up hall; do sleep 2; done
}

in_background() {
    systemd-run --quiet --collect --unit "$1-$2" ip netns exec "$@"
}

# join PHONE NAME [PASSWORD]
join() {
    local security=key_mgmt=NONE
    if [[ -n ${3-} ]]; then security="psk=\"$3\""; fi
    systemctl stop "$1-wpa_supplicant" 2>/dev/null || true
    ip -n "$1" address flush dev air
    printf 'network={\nssid="%s"\n%s\n}\n' "$2" "$security" >"/run/$1.conf"
    in_background "$1" wpa_supplicant -i air -c "/run/$1.conf"
    ip netns exec "$1" busybox udhcpc -q -f -n -t 40 -T 1 -i air -s "$0" 2>/dev/null
}

# udhcpc calls this, with the lease in the environment.
# shellcheck disable=SC2154
bound() {
    ip address add "$ip/$mask" dev air
    ip route add default via "$router"
    echo "$ip $dns"
}

case $1 in
    build | join | bound) "$@" ;;
esac
