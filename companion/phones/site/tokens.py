"""A phone's token: random, and signed with its table's key, so that the box keeps no list."""

import hashlib
import hmac
import os
from collections.abc import Iterable
from typing import NamedTuple

from companion.phones.pages import Invitation, Pages
from companion.screens.page import Page

COOKIE_SECONDS = 7 * 24 * 3600


class Phone(NamedTuple):
    name: str  # the token's hash, which is all that the rest of the box sees
    key: str  # of the invitation that let it in


def new_token(key: str) -> str:
    random = os.urandom(16).hex()
    return f"{random}.{signature(key, random)}"


def phone_with(token: str, pages: Pages) -> Phone | None:
    """None unless it is from this table, a big screen, or a table that has its chronicle."""
    if not token.isascii():
        return None
    name = hashlib.sha256(token.encode()).hexdigest()[:32]
    if name in pages.carried_over:
        return Phone(name, pages.invitation.key)
    random, _dot, signed = token.partition(".")
    for key in (pages.invitation.key, pages.big_screen.key, *pages.farewells):
        if name == key or hmac.compare_digest(signed, signature(key, random)):
            return Phone(name, key)
    return None


def phone_among(tokens: Iterable[str], pages: Pages, wanted: Invitation) -> Phone | None:
    """One browser may have a seat, a big screen, and other boxes' tokens."""
    phones = [phone for token in tokens if (phone := phone_with(token, pages))]
    best = (wanted.key, *reversed(list(pages.farewells)), *(each.key for each in phones))
    return min(phones, key=lambda phone: best.index(phone.key), default=None)


def page_for(phone: Phone, pages: Pages) -> Page | None:
    if phone.key == pages.big_screen.key:
        return pages.big_screens_page
    if phone.key == pages.invitation.key or phone.name in pages.carried_over:
        return pages.seated.get(phone.name) or pages.watching.get(phone.name, pages.visitor)
    return pages.farewells.get(phone.name) or pages.farewells.get(phone.key)


def signature(key: str, text: str) -> str:
    return hashlib.blake2s(text.encode(), key=key.encode(), digest_size=12).hexdigest()
