"""Everything that needs the table's code: joining, the stream, taps, pictures and chronicles."""

import asyncio
import hmac
import socket
import unicodedata
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from aiohttp import HttpVersion11, web

from companion.api.actions import Written
from companion.api.text import Language
from companion.io.events import Now
from companion.phones.pages import Invitation, Pages, PhonePresence, PhoneTap
from companion.phones.site import tokens
from companion.phones.site.art import SHAPES, Art, gzipped_svg
from companion.phones.site.chronicles import CONTENT_TYPES, Chronicles, NoChronicle, NoSuchGame
from companion.phones.site.encoding import Encoder, Parts
from companion.phones.site.streams import Stream, Streams
from companion.phones.site.tokens import Phone
from companion.phones.site.words import WORDS
from companion.screens.page import Page
from companion.web import limits
from companion.web.files import saved_as, static_routes
from companion.web.requests import Body, Join, Name, asked_for, cookies_in, read_body, set_cookie
from companion.web.server import Site

BEAT_SECONDS = 5
TAPS_REMEMBERED = 1024
SEND_BUFFER = 32_000  # bytes; a larger one would only fill with pages that are out of date
KEEP_FOR_A_DAY = {"Cache-Control": "private, max-age=86400"}


class Tap(Body, frozen=True):
    """An offer's key, or else a kind of word and its text."""

    id: Name  # the same id again is the same tap again
    screen: Name
    key: Name = ""
    kind: Name = ""
    text: str = ""

    def written(self) -> Written | None:
        if not self.kind:
            return None
        return Written(self.kind, unicodedata.normalize("NFC", self.text).strip())


class TableSite(Site):
    """It lives on the server's thread, and reaches the box only by `tell`."""

    def __init__(
        self,
        pages: Pages,
        tell: Callable[[PhoneTap | PhonePresence], None],
        now: Now,
        chronicles: Chronicles,
    ) -> None:
        self._pages, self._tell, self._now = pages, tell, now
        self._beat_at = now() + BEAT_SECONDS
        self._new_table(pages)
        self._streams = Streams(self._encode, tell)
        self._chronicles = chronicles
        self._artist = ThreadPoolExecutor(1, "phone art")
        self._taps = limits.Allowance(limits.TAPS_A_SECOND, 1)
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES_A_MINUTE, 60)
        self._recent_taps: deque[tuple[str, str]] = deque(maxlen=TAPS_REMEMBERED)

    def routes(self) -> list[web.RouteDef]:
        return [
            *static_routes("", Path(__file__).with_name("static")),
            web.get("/words", self._words),
            web.post("/join", self._join),
            web.get("/stream", self._stream, allow_head=False),
            web.post("/here", self._here),
            web.post("/tap", self._tap),
            web.get("/art/{name}/{shape}.svg", self._picture),
            web.get("/font/{name}", self._font),
            web.get("/chronicle.{kind}", self._chronicle),
        ]

    def show(self, pages: Pages) -> None:
        if pages.invitation != self._pages.invitation:
            self._new_table(pages)
        self._pages = pages
        self._streams.send(pages)

    def tidy(self) -> None:
        """The box's loop asks for this, so the phones hear no beat from a box that has hung."""
        now = self._now()
        self._streams.drop_the_silent(now)
        self._streams.send(self._pages)  # to any that were too slow for it before
        if now >= self._beat_at:
            self._beat_at = now + BEAT_SECONDS
            self._streams.beat()
        self._taps.forget_the_old(now)
        self._wrong_codes.forget_the_old(now)

    def streams(self) -> set[asyncio.Transport]:
        return self._streams.transports

    def close(self) -> None:
        self._artist.shutdown(wait=False, cancel_futures=True)

    async def _words(self, request: web.Request) -> web.Response:
        say = self._language_for(request).say
        return web.json_response({name: say(text) for name, text in WORDS.items()})

    async def _join(self, request: web.Request) -> web.Response:
        code = (await read_body(request, Join)).code.strip().lower()
        invitation, response = self._invitation_for(request), web.Response(status=204)
        phone = self._known_phone(request)
        if phone is None or phone.key != invitation.key:
            address, now = request.remote or "", self._now()
            is_locked_out = self._wrong_codes.is_used_up(address, now)
            if not is_locked_out and hmac.compare_digest(code.encode(), invitation.code.encode()):
                token = tokens.new_token(invitation.key)
                name = "screen" if invitation is self._pages.big_screen else "table"
                set_cookie(request, response, name, token, tokens.COOKIE_SECONDS)
                phone = tokens.phone_with(token, self._pages)
            elif code and not is_locked_out:
                self._wrong_codes.use(address, now)
            # One from a table that has left goes on to its chronicle.
            if phone is None or not (phone.key == invitation.key or self._has_left(phone)):
                raise web.HTTPTooManyRequests if is_locked_out else web.HTTPForbidden
        if not self._streams.has_room_for(phone, request.remote or "", self._pages):
            response.set_status(503)
        return response

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        phone, transport = self._phone(request), request.transport
        if request.version != HttpVersion11 or transport is None:
            raise web.HTTPBadRequest
        if not self._streams.has_room_for(phone, request.remote or "", self._pages):
            raise web.HTTPServiceUnavailable
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER
        )
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        stream = Stream(phone, request.remote or "", transport, asked_for(request))
        try:
            self._streams.add(stream, self._pages, self._now())
            await stream.ended.wait()
        finally:
            self._streams.remove(stream, self._now())
        return response

    async def _here(self, request: web.Request) -> web.Response:
        has_a_stream = self._streams.heard_from(self._phone(request), self._now())
        return web.Response(status=204 if has_a_stream else 409)

    async def _tap(self, request: web.Request) -> web.Response:
        """Whatever comes of it comes down the stream."""
        phone, now = self._phone(request), self._now()
        if phone.key != self._pages.invitation.key:
            raise web.HTTPForbidden
        address = request.remote or ""
        # Tokens cost nothing, so those with no seat count together.
        tapper = phone.name if phone.name in self._pages.seated else address
        if self._taps.is_used_up(tapper, now):
            raise web.HTTPTooManyRequests
        self._taps.use(tapper, now)
        tap = await read_body(request, Tap)
        if (phone.name, tap.id) not in self._recent_taps:
            self._recent_taps.append((phone.name, tap.id))
            self._tell(PhoneTap(phone.name, address, tap.screen, tap.key, tap.written(), tap.id))
        return web.Response(status=204)

    async def _picture(self, request: web.Request) -> web.Response:
        self._phone(request)
        picture = self._art.pictures.get(request.match_info["name"])
        shape = request.match_info["shape"]
        if picture is None or shape not in SHAPES:
            raise web.HTTPNotFound
        svg = await asyncio.wrap_future(self._artist.submit(gzipped_svg, picture, shape))
        headers = KEEP_FOR_A_DAY | {"Content-Encoding": "gzip"}
        return web.Response(body=svg, content_type="image/svg+xml", headers=headers)

    async def _font(self, request: web.Request) -> web.FileResponse:
        self._phone(request)
        if file := self._art.font_files.get(request.match_info["name"]):
            return web.FileResponse(file, headers=KEEP_FOR_A_DAY)
        raise web.HTTPNotFound

    async def _chronicle(self, request: web.Request) -> web.Response:
        page, kind = tokens.page_for(self._phone(request), self._pages), request.match_info["kind"]
        if page is None or page.finished is None or kind not in CONTENT_TYPES:
            raise web.HTTPNotFound
        language, address = self._language_for(request).code, request.remote or ""
        try:
            name, data = await self._chronicles.file(page.finished.uid, kind, language, address)
        except NoSuchGame:
            raise web.HTTPNotFound from None
        except NoChronicle:
            raise web.HTTPServiceUnavailable from None
        if kind == "png":  # which the ending's page shows at once
            self._chronicles.draw_ahead(page.finished.uid, language, address)
        return web.Response(body=data, content_type=CONTENT_TYPES[kind], headers=saved_as(name))

    def _invitation_for(self, request: web.Request) -> Invitation:
        return self._pages.big_screen if "screen" in request.query else self._pages.invitation

    def _known_phone(self, request: web.Request) -> Phone | None:
        return tokens.phone_among(cookies_in(request), self._pages, self._invitation_for(request))

    def _has_left(self, phone: Phone) -> bool:
        return phone.key in self._pages.farewells

    def _phone(self, request: web.Request) -> Phone:
        if phone := self._known_phone(request):
            return phone
        raise web.HTTPForbidden

    def _new_table(self, pages: Pages) -> None:
        self._art = Art(pages.invitation.key)
        self._encoder_for = cache(partial(Encoder, self._art))

    def _encode(self, page: Page, language: Language) -> Parts:
        return self._encoder_for(language).encode(page)

    def _language_for(self, request: web.Request) -> Language:
        return asked_for(request) or self._pages.language
