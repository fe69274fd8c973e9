"""What passes between the box and the server's thread: pages out, and taps in."""

from collections.abc import Mapping
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from companion.api.actions import Offer, Written
from companion.api.text import ENGLISH, Language
from companion.screens.page import Page

PAUSE, SKIP_PART = "pause", "skip"  # in a tap, in place of an offer's key


class Invitation(Struct, frozen=True):
    """One table's code, and the key that signs its phones' tokens."""

    code: str
    key: str


class Pages(Struct, frozen=True):
    invitation: Invitation
    seated: Mapping[str, Page]  # by phone
    watching: Mapping[str, Page]  # for each phone with no seat that has news of its own
    visitor: Page  # for every other phone
    farewells: Mapping[str, Page]  # by the key of a table that has left, or by phone
    big_screen: Invitation  # which lasts from table to table
    big_screens_page: Page
    language: Language = ENGLISH  # for a browser that asks for none that the box has
    carried_over: frozenset[str] = frozenset()  # phones of parked games, let in by an older code
    locale_folder: Path | None = None  # of the game on show

    def language_for(self, asked: Language | None) -> Language:
        language = asked or self.language
        return language.with_folder(self.locale_folder) if self.locale_folder else language


class PhoneTap(Struct, frozen=True):
    """A phone took the offer with this key, or else wrote a word, on the screen that it names."""

    phone: str
    address: str  # one device can be many phones, so each share goes by this
    screen: str
    key: str
    written: Written | None
    id: str = ""


class PhonePresence(Struct, frozen=True):
    phone: str
    is_here: bool
    language: Language | None = None  # None follows the box


def key_of(offer: Offer) -> str:
    """A tap names an offer by what it says and does, since its place in the list may change."""
    return f"{crc32(repr((offer.label, offer.action)).encode()):x}"
