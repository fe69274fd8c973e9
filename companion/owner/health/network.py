"""Checks of the phones' port, the Wi-Fi country and the hotspot. None of them changes a network."""

import os
from collections.abc import Iterator

from companion.api.text import Text, _, join
from companion.io.devices import Unavailable
from companion.owner.health.findings import Finding
from companion.phones.network import radio
from companion.phones.network.addresses import phones_address
from companion.phones.network.client import SENTENCES, explained
from companion.phones.network.hotspot import can_raise
from companion.phones.network.listener import open_listener
from companion.phones.network.requests import Answer
from companion.settings.sections import PhoneSettings, parse_address

HOTSPOT_PROGRAMS = {"/usr/sbin/dnsmasq": "dnsmasq-base", "/usr/sbin/nft": "nftables"}


def check_port(phones: PhoneSettings, box_is_running: bool) -> Iterator[Finding]:
    try:
        with open_listener(*parse_address(phones.address)) as listener:
            yield "ok", f"Port {listener.getsockname()[1]} is free for phones."
    except Unavailable as fault:
        if box_is_running and fault.args == (SENTENCES[Answer.PORT_IN_USE],):
            yield "--", "The port is in use, as it will be if the running box has phones on."
        else:
            yield "FAULT" if phones.enabled else "--", str(fault)
    if phones.network != "joined":
        return
    if address := phones_address():
        yield "ok", f"Phones on this machine's network can find it at {address}."
    else:
        yield "FAULT" if phones.enabled else "--", "For phones, join a network or use the hotspot."


def check_hotspot(phones: PhoneSettings) -> Iterator[Finding]:
    is_wanted = phones.network != "joined"
    if not can_raise():
        yield "FAULT" if is_wanted else "--", _("Only the installed service can raise a hotspot.")
        return
    for check in (_check_radio, _check_country, _check_programs):
        try:
            with explained():
                yield "ok", check(phones)
        except Unavailable as fault:
            yield "FAULT" if is_wanted else "--", fault.args[0]
    yield _capacity()


def _check_radio(phones: PhoneSettings) -> Text:
    name = radio.find_radio()
    joined = radio.device_value(name, "GENERAL.CONNECTION")
    if joined == "table-companion":
        return _("The hotspot is up on {radio}.", radio=name)
    if joined:
        return _(
            "{radio} can be a hotspot, and would leave {network} to be one.",
            radio=name,
            network=joined,
        )
    return _("{radio} can be a hotspot.", radio=name)


def _check_country(phones: PhoneSettings) -> Text:
    wanted = phones.country.upper()
    radio.require_country(wanted)
    return _("The Wi-Fi country is {country}.", country=wanted or radio.wifi_country())


def _check_programs(phones: PhoneSettings) -> Text:
    missing = [name for path, name in HOTSPOT_PROGRAMS.items() if not os.access(path, os.X_OK)]
    if missing:
        command = f"sudo apt install {' '.join(missing)}"
        raise Unavailable(_("For the hotspot, run `{command}`.", command=command))
    return _("Its DHCP, DNS and firewall are installed.")


def _capacity() -> Finding:
    most = radio.most_phones()
    if most is None:
        return "--", _("Nobody has reported how many phones this hotspot holds. Try it first.")
    text = _("By others' reports, this Pi's hotspot holds {most} phones.", most=most)
    if most == radio.STANDARD_PHONES:
        cure = f"sudo update-alternatives --config {radio.FIRMWARE.name}"
        more = _(
            "For {most}, choose minimal in `{command}`.", most=radio.MINIMAL_PHONES, command=cure
        )
        return "--", join(" ", [text, more])
    return "ok", text
