"""Where phones can find this machine."""

from ipaddress import IPv4Address

HOTSPOT_ADDRESS, LOOPBACK = "10.42.0.1", "127.0.0.1"
# How the names of containers', virtual machines' and VPNs' interfaces begin. No phone is on those.
VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth"),
    *("hyper-v", "vbox", "virbr", "virtualbox", "vmnet", "vmware"),
    *("tailscale", "tap", "tun", "utun", "wg", "wireguard", "zt"),
)
WIRELESS = ("wl", "wi-fi")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for a phone first and loopback last."""
    import ifaddr

    found = [
        (_rank(ip.ip, adapter.nice_name.lower()), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # an IPv6 address is a tuple
    ]
    return list(dict.fromkeys(address for _place, address in sorted(found)))


def phones_address() -> str:
    """Empty on a machine with no network. An address that it has given itself does not count."""
    best = IPv4Address(next(iter(own_addresses()), LOOPBACK))
    return "" if best.is_loopback or best.is_link_local else str(best)


def _rank(address: str, interface: str) -> tuple[bool, ...]:
    """Each of these faults, from the worst down, puts an address further back."""
    return (
        IPv4Address(address).is_loopback,
        IPv4Address(address).is_link_local,
        interface.startswith(VIRTUAL),
        address != HOTSPOT_ADDRESS,
        not interface.startswith(WIRELESS),
    )
