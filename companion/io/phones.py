"""What the box shows on phones. `screens/` makes the pages, and `web/` sends them."""

from collections.abc import Mapping
from typing import Protocol
from zlib import crc32

from msgspec import Struct

from companion.api.actions import Action, Lamp, Offer, Write
from companion.api.text import ENGLISH, Language, Text
from companion.api.widgets import Member
from companion.engine.view import TableView
from companion.io.devices import Device


class Finished(Struct, frozen=True):
    """A game whose chronicle can be taken home."""

    uid: str
    game: str
    version: str  # differs if the ending is played again, or a word is changed


class Page(Struct, frozen=True):
    """All that one phone is sent. It is made from that phone's own view, and nothing else."""

    view: TableView
    offers: tuple[Offer, ...] = ()
    write: Write | None = None
    picked: Action | None = None
    refusal: Text = ""  # of the last word written
    seat_name: Text = ""
    lamp: Lamp = Lamp.OFF
    character: Member | None = None
    rules: tuple[Text, ...] = ()
    can_pause: bool = False
    is_watching: bool = False  # its offers are only ways to join in
    finished: Finished | None = None
    screen: str = ""  # a tap sends it back, so that a late one is known to be late


class Invitation(Struct, frozen=True):
    """One table's code, and the key that signs its phones' tokens."""

    code: str
    key: str


class Pages(Struct, frozen=True):
    invitation: Invitation
    seated: Mapping[str, Page]  # by phone
    watching: Mapping[str, Page]  # for each phone with no seat that has news of its own
    visitor: Page  # for every other phone
    farewells: Mapping[str, Page]  # by the key of a table that has left
    language: Language = ENGLISH  # for a browser that asks for none that the box has


class PhoneDisplay(Device, Protocol):
    def show_pages(self, pages: Pages) -> None: ...


PAUSE = "pause"  # in a tap, in place of an offer's key


def key_of(offer: Offer) -> str:
    """A tap names an offer by what it says and does, since its place in the list may change."""
    return f"{crc32(repr((offer.label, offer.action)).encode()):x}"
