"""What a Pi's Wi-Fi chip is allowed, and able, to do."""

import os
import re
import subprocess
from pathlib import Path

from companion.io.inputs.gpio.board import model
from companion.phones.network.requests import Answer, Denied
from companion.settings.countries import is_a_country

IW = "/usr/sbin/iw"
COUNTRY_AT_BOOT = Path("/sys/module/cfg80211/parameters/ieee80211_regdom")
# A link that `update-alternatives` points at the standard or the minimal build.
FIRMWARE = Path("/lib/firmware/cypress/cyfmac43455-sdio.bin")
WITH_THAT_FIRMWARE = re.compile(r"Raspberry Pi (3 Model [AB] Plus|4|5|Compute Module [45])\b")
WITH_A_SMALLER_CHIP = re.compile(r"Raspberry Pi (3 Model B|Zero W)")

# These are other people's reports. docs/hotspot.md has the sources.
STANDARD_PHONES = 4
MINIMAL_PHONES = 19
SMALLER_CHIP_PHONES = 10


def find_radio() -> str:
    """The name of the first Wi-Fi interface that NetworkManager has and that can be a hotspot."""
    devices = output_of("nmcli", "--get-values", "DEVICE,TYPE,STATE", "device")
    if not devices:
        raise Denied(Answer.NO_MANAGER)
    for name in sorted(re.findall(r"^([\w.-]+):wifi:(?!unmanaged)", devices, re.MULTILINE)):
        if device_value(name, "WIFI-PROPERTIES.AP") == "yes":
            return str(name)
    raise Denied(Answer.NO_RADIO)


def device_value(name: str, field: str) -> str:
    return output_of("nmcli", "--get-values", field, "device", "show", name)


def wifi_country() -> str:
    """The two letters of the country whose radio rules are in force. Empty if none is set."""
    if country := re.search(r"^global\ncountry ([A-Z]{2}):", output_of(IW, "reg", "get"), re.M):
        return country[1]
    # Beside a router from abroad, the rules are a blend that has a number for its name.
    at_boot = COUNTRY_AT_BOOT.read_text().strip() if COUNTRY_AT_BOOT.exists() else ""
    return at_boot if at_boot.isalpha() else ""


def require_country(wanted: str) -> None:
    """Refuses a country that does not exist, or none at all where none is set."""
    if not wanted:
        if not wifi_country():
            raise Denied(Answer.NO_COUNTRY)
    elif not is_a_country(wanted):
        raise Denied(Answer.UNKNOWN_COUNTRY)


def most_phones() -> int | None:
    """How many phones this Pi's hotspot can be trusted to hold. None if nobody knows."""
    if WITH_THAT_FIRMWARE.match(model()):
        return MINIMAL_PHONES if "minimal" in FIRMWARE.resolve().name else STANDARD_PHONES
    if WITH_A_SMALLER_CHIP.match(model()):
        return SMALLER_CHIP_PHONES
    return None


def output_of(*command: str) -> str:
    """What a program prints, in English. Empty if it is missing or fails."""
    english = os.environ | {"LC_ALL": "C"}
    try:
        done = subprocess.run(
            command, env=english, capture_output=True, text=True, timeout=10, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()
