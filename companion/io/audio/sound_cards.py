"""Choosing an ALSA sound card, for the mixer and for any speech command.

Given a card's name, SDL opens its bare `hw:` device, and the Pi's HDMI cards take no ordinary
samples there. A card's default device converts them, and ALSA_CARD says whose default is meant.
"""

import ctypes
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.io.displays.pygame import probe

ASOUND, SOUND_DEVICES = Path("/proc/asound"), Path("/dev/snd")
# " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0"
CARD = re.compile(
    r"^ *(?P<number>\d+) \[(?P<id>\S+) *\]: (?P<driver>.*?) - (?P<name>.*)$", re.MULTILINE
)
# "01-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1"
FIRST_OUTPUT = re.compile(r"^(?P<card>\d+)-00: .*? : (?P<name>.*?) : playback", re.MULTILINE)
USB_DRIVER = "USB-Audio"
HDMI_CARD = re.compile(r"vc4hdmi(?P<port>\d?)")
EDID_BLOCK, CTA_BLOCK, BASIC_AUDIO = 128, 0x02, 0x40


class Card(NamedTuple):
    id: str
    name: str
    driver: str


def quieten_alsa() -> None:
    """It would print a line for each underrun, and eight for a missing card."""
    with suppress(OSError):
        # A C function that does nothing. One in Python would deadlock with SDL's own thread.
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def choose_card(device: str) -> bool:
    """Make `sound.device` the default card. False if ALSA has no card of that name or id."""
    for card_id, name in alsa_cards().items():
        if device in (card_id, name):
            os.environ["ALSA_CARD"] = card_id
            return True
    return False


def alsa_cards() -> dict[str, str]:
    """The id of each card that can play, and SDL's name for its first output."""
    return {card.id: card.name for card in _playing_cards()}


def speakers(device: str) -> list[str]:
    """The ids of the cards that someone can be expected to hear, with the best first.

    The jack cannot tell whether anything is plugged in, so it counts only if `device` names it.
    """
    cards = _playing_cards()
    if device:
        return [card.id for card in cards if device in (card.id, card.name)]
    usb = [card.id for card in cards if card.driver == USB_DRIVER]
    return usb + [card.id for card in cards if _monitor_has_sound(card)]


def plugging_of(card_id: str) -> int:
    """A number that differs each time that the card is plugged in."""
    try:
        number = (ASOUND / card_id).readlink().name.removeprefix("card")
        return (SOUND_DEVICES / f"controlC{number}").stat().st_ino
    except OSError:
        return 0


def _monitor_has_sound(card: Card) -> bool:
    """A monitor says so with the "basic audio" flag of its EDID's CTA block."""
    if not (hdmi := HDMI_CARD.fullmatch(card.id)):
        return False
    for path in probe.DRM.glob(f"card*-HDMI-A-{int(hdmi['port'] or 0) + 1}/edid"):
        with suppress(OSError):
            edid = path.read_bytes()
            starts = range(EDID_BLOCK, len(edid) - 3, EDID_BLOCK)
            return any(edid[at] == CTA_BLOCK and edid[at + 3] & BASIC_AUDIO for at in starts)
    return False


def _playing_cards() -> list[Card]:
    try:
        cards = (ASOUND / "cards").read_text(errors="replace")
        devices = (ASOUND / "pcm").read_text(errors="replace")
    except OSError:
        return []
    outputs = {int(output["card"]): output["name"] for output in FIRST_OUTPUT.finditer(devices)}
    return [
        Card(card["id"], f"{card['name']}, {outputs[int(card['number'])]}", card["driver"])
        for card in CARD.finditer(cards)
        if int(card["number"]) in outputs
    ]
