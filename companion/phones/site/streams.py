"""The open event streams. Each gets its phone's newest page, and none is ever waited for."""

import asyncio
from collections import Counter
from collections.abc import Callable
from math import inf

import msgspec

from companion.api.text import Language
from companion.phones.pages import Pages, PhonePresence
from companion.phones.site.encoding import Parts
from companion.phones.site.tokens import Phone, page_for
from companion.screens.page import Page
from companion.web.limits import MOST_STREAMS, MOST_STREAMS_A_PHONE

SILENCE_SECONDS = 20  # a page says that it is there every five
GRACE_SECONDS = 5  # so that a reload is no departure


def chunk(event: bytes) -> bytes:
    """Framed once for all who get it, which aiohttp's own writer would do for each."""
    return b"%x\r\n%s\r\n" % (len(event), event)


NOTHING: Parts = {}
HEARTBEAT = chunk(b"event: beat\ndata: 0\n\n")


def changes(old: Parts, new: Parts) -> bytes:
    """An event with the parts that differ, or nothing. A new stream is sent them all."""
    changed = {name: part for name, part in new.items() if old.get(name) != part}
    return chunk(b"data: %s\n\n" % msgspec.json.encode(changed)) if changed else b""


class Stream:
    def __init__(
        self, phone: Phone, address: str, transport: asyncio.Transport, language: Language | None
    ) -> None:
        self.phone, self.address, self.transport = phone, address, transport
        self.language = language  # None follows the box
        self.ended = asyncio.Event()
        self.has: Parts = NOTHING  # the page as it was last sent

    def write(self, data: bytes) -> bool:
        """False if it has not yet taken what it was last given."""
        if self.transport.is_closing() or self.transport.get_write_buffer_size():
            return False
        self.transport.write(data)
        return True


class Streams:
    def __init__(
        self, encode: Callable[[Page, Language], Parts], tell: Callable[[PhonePresence], None]
    ) -> None:
        self._encode, self._tell = encode, tell
        self._open: list[Stream] = []  # the oldest first
        self._heard_at: dict[str, float] = {}
        self._closed_at: dict[str, float] = {}

    @property
    def transports(self) -> set[asyncio.Transport]:
        return {stream.transport for stream in self._open}

    def has_room_for(self, phone: Phone, address: str, pages: Pages) -> bool:
        return len(self._open) < MOST_STREAMS or bool(self._giving_way(phone, address, pages))

    def _giving_way(self, phone: Phone, address: str, pages: Pages) -> Stream | None:
        """The last spectator from the address that has the most, for a seat or a poorer address."""
        watching = [each for each in self._open if each.phone.name not in pages.seated]
        held = Counter(each.address for each in watching)
        last = max(reversed(watching), key=lambda each: held[each.address])
        is_poorer = held[address] + 1 < held[last.address]
        return last if is_poorer or phone.name in pages.seated else None

    def add(self, stream: Stream, pages: Pages, now: float) -> None:
        name = stream.phone.name
        own = [each for each in self._open if each.phone.name == name]
        if len(own) >= MOST_STREAMS_A_PHONE:
            self.remove(own[0], now)
        if len(self._open) >= MOST_STREAMS:
            other = self._giving_way(stream.phone, stream.address, pages)
            if other is None:  # the room went while its answer was being sent
                stream.ended.set()
                return
            self.remove(other, now)
        self._open.append(stream)
        self._closed_at.pop(name, None)
        self._tell(PhonePresence(name, is_here=True, language=stream.language))
        self._heard_at[name] = now
        self.send(pages)

    def remove(self, stream: Stream, now: float) -> None:
        if stream in self._open:
            self._open.remove(stream)
            stream.transport.abort()
            stream.ended.set()
            if not self._has_a_stream(stream.phone.name):
                self._closed_at[stream.phone.name] = now

    def heard_from(self, phone: Phone, now: float) -> bool:
        """False if it has no stream, and should open one."""
        if is_open := self._has_a_stream(phone.name):
            self._heard_at[phone.name] = now
        return is_open

    def send(self, pages: Pages) -> None:
        """Only what has changed is sent, so that silence hides another seat's secret steps."""
        # The spectators share one page, and so those of one language share the work.
        encoded: dict[tuple[int, Language], Parts] = {}
        old, new, data = NOTHING, NOTHING, b""
        for stream in self._open:
            page = page_for(stream.phone, pages)
            if page is None:
                stream.ended.set()
                continue
            language = pages.language_for(stream.language)
            key = (id(page), language)
            if key not in encoded:
                encoded[key] = self._encode(page, language)
            if stream.has is not old or encoded[key] is not new:
                old, new = stream.has, encoded[key]
                data = changes(old, new)
            if not data or stream.write(data):
                stream.has = new

    def beat(self) -> None:
        for stream in self._open:
            stream.write(HEARTBEAT)

    def drop_the_silent(self, now: float) -> None:
        for stream in list(self._open):
            if now >= self._heard_at[stream.phone.name] + SILENCE_SECONDS:
                self.remove(stream, -inf)  # it has had its grace
        for name, closed_at in list(self._closed_at.items()):
            if now >= closed_at + GRACE_SECONDS:
                del self._closed_at[name], self._heard_at[name]
                self._tell(PhonePresence(name, is_here=False))

    def _has_a_stream(self, name: str) -> bool:
        return any(stream.phone.name == name for stream in self._open)
