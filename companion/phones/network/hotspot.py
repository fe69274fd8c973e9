"""The box's own Wi-Fi network, which root raises and lowers at its request."""

from random import SystemRandom

from companion.api.text import _
from companion.io.devices import Unavailable
from companion.phones.network.client import HOTSPOT_SOCKET, ask, can_ask, explained
from companion.phones.network.requests import HTTP_PORT, Login, Lower, Raise

__all__ = ["Login", "can_raise", "lower_hotspot", "new_login", "raise_hotspot"]

# Syllables are easy to read out and to type, and no letter here looks like a digit.
CONSONANTS = "bdhjkmnprstvz"
VOWELS = "aeu"
SYLLABLES = 7  # 37 bits


def new_login(open: bool) -> Login:
    chance = SystemRandom()
    name = f"Table-{chance.randint(1000, 9999)}"
    syllables = (chance.choice(CONSONANTS) + chance.choice(VOWELS) for _each in range(SYLLABLES))
    return Login(name, "" if open else "".join(syllables))


def can_raise() -> bool:
    """Whether there is anyone to ask. Only asking shows whether there is a radio."""
    return can_ask(HOTSPOT_SOCKET)


def raise_hotspot(login: Login, country: str, port: int = HTTP_PORT) -> None:
    """Takes the radio from any network that it had joined. Guests can reach only the one port.

    An empty country changes nothing. Asking again for the hotspot that is up drops no phone.
    """
    if not can_raise():
        raise Unavailable(_("Only the installed service can raise a hotspot."))
    with explained():
        ask(HOTSPOT_SOCKET, Raise(login, country.strip().upper(), port))


def lower_hotspot() -> None:
    """Gives the radio back. It does no harm when there is no hotspot."""
    if can_raise():
        with explained():
            ask(HOTSPOT_SOCKET, Lower())
