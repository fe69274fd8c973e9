"""Everything under /owner. But for the page's own files, it all needs the owner's cookie."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.api.errors import BadInput, Refused, require
from companion.api.text import Language, _
from companion.io.errands import reason_for
from companion.io.events import Now
from companion.web import limits
from companion.web.chronicles import CONTENT_TYPES, Chronicles, NoChronicle
from companion.web.files import file_route, saved_as
from companion.web.languages import asked_for
from companion.web.owner.box import OwnersBox
from companion.web.owner.encoding import as_json
from companion.web.owner.keys import TOKEN_SECONDS
from companion.web.owner.requests import Enter, NewPin, Pick, Reword, Write
from companion.web.owner.words import WORDS
from companion.web.requests import read_body

Result = TypeVar("Result")
STATIC = Path(__file__).with_name("static")
COOKIE = "owner"
GAME = r"/owner/games/{key:[0-9a-z.-]{1,64}}"
CHUNK = 256_000  # bytes
TOO_LARGE = _("This page takes a backup of up to {most} MB.", most=limits.LARGEST_BACKUP_MB)


class OwnersSite:
    def __init__(self, box: OwnersBox, now: Now, chronicles: Chronicles) -> None:
        self._box, self._now = box, now
        self._chronicles = chronicles
        self._helpers = ThreadPoolExecutor(3, "owner's page")
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES_A_MINUTE, 60)

    def routes(self) -> list[web.RouteDef]:
        box = self._box
        guarded: list[tuple[str, str, Handler]] = [
            ("GET", "/owner/overview", self._answers(box.overview)),
            ("POST", "/owner/pick", self._pick),
            ("POST", "/owner/write", self._write),
            ("POST", "/owner/forget", self._answers(box.forget_settings)),
            ("POST", "/owner/pin", self._set_pin),
            ("POST", "/owner/test-buttons", self._answers(box.test_buttons)),
            ("POST", "/owner/switch-off", self._answers(box.switch_off)),
            ("POST", "/owner/leave", self._leave),
            ("GET", "/owner/health", self._answers(box.health)),
            ("GET", "/owner/summary", self._answers(box.summary)),
            ("GET", "/owner/games", self._answers(box.games)),
            ("GET", f"{GAME}/words", self._answers(box.words_in_game)),
            ("POST", f"{GAME}/words", self._change_word),
            ("POST", f"{GAME}/park", self._answers(box.park)),
            ("POST", f"{GAME}/delete", self._answers(box.delete)),
            ("GET", GAME + "/chronicle.{kind:png|pdf|html}", self._chronicle),
            ("GET", "/owner/texts", self._answers(box.own_texts)),
            ("POST", "/owner/texts", self._write_own_text),
            ("GET", "/owner/backup", self._backup),
            ("POST", limits.UPLOAD_PATH, self._restore),
        ]
        return [
            file_route("/owner", STATIC / "index.html"),
            *(file_route(f"/owner/static/{file.name}", file) for file in STATIC.iterdir()),
            web.get("/owner/words", self._words),
            web.post("/owner/enter", self._enter),
            *(web.route(method, path, self._guarded(job)) for method, path, job in guarded),
        ]

    def close(self) -> None:
        self._helpers.shutdown(wait=False, cancel_futures=True)

    # Getting in

    async def _words(self, request: web.Request) -> web.Response:
        return self._json(request, WORDS | {"language": self._language(request).code})

    async def _enter(self, request: web.Request) -> web.Response:
        """A good code is spent even by a phone that is in already, so nobody else can use it."""
        code = (await read_body(request, Enter)).code.strip().lower()
        keys, address, now = self._box.keys, request.remote or "", self._now()
        self._wrong_codes.forget_the_old(now)
        is_locked_out = self._wrong_codes.is_used_up(address, now)
        response = web.Response(status=204)
        if not is_locked_out and (token := keys.exchange(code)):
            response.set_cookie(
                COOKIE,
                token,
                max_age=TOKEN_SECONDS,
                path="/owner",
                httponly=True,
                samesite="Strict",
            )
        elif not keys.admits(_token(request)):
            if code and not is_locked_out:
                self._wrong_codes.use(address, now)
            raise web.HTTPTooManyRequests if is_locked_out else web.HTTPForbidden
        return response

    async def _leave(self, request: web.Request) -> web.Response:
        self._box.keys.withdraw_token(_token(request))
        return self._json(request, "")

    def _guarded(self, handler: Handler) -> Handler:
        async def check(request: web.Request) -> web.StreamResponse:
            if not self._box.keys.admits(_token(request)):
                raise web.HTTPForbidden
            try:
                return await handler(request)
            except (Refused, BadInput) as refusal:
                return self._json(request, reason_for(refusal), status=409)

        return check

    # The jobs

    def _answers(self, job: Callable[..., object]) -> Handler:
        """For a job that needs nothing, or only the game's key in the path."""

        async def answer(request: web.Request) -> web.Response:
            return await self._answer(request, job, *request.match_info.values())

        return answer

    async def _pick(self, request: web.Request) -> web.Response:
        body = await read_body(request, Pick)
        return await self._answer(request, self._box.pick, body.name, body.choice)

    async def _write(self, request: web.Request) -> web.Response:
        body = await read_body(request, Write)
        return await self._answer(request, self._box.write, body.name, body.text)

    async def _write_own_text(self, request: web.Request) -> web.Response:
        body = await read_body(request, Write)
        return await self._answer(request, self._box.write_own_text, body.name, body.text)

    async def _set_pin(self, request: web.Request) -> web.Response:
        body = await read_body(request, NewPin)
        return await self._answer(request, self._box.set_pin, body.presses, _token(request))

    async def _change_word(self, request: web.Request) -> web.Response:
        body, uid = await read_body(request, Reword), request.match_info["key"]
        return await self._answer(request, self._box.change_word, uid, body.old, body.new)

    async def _chronicle(self, request: web.Request) -> web.Response:
        uid, kind = request.match_info["key"], request.match_info["kind"]
        await self._run(self._box.require_parked, uid)
        language, address = self._language(request).code, request.remote or ""
        try:
            name, data = await self._chronicles.file(uid, kind, language, address)
        except NoChronicle:
            raise Refused(_("That game's chronicle cannot be drawn.")) from None
        return web.Response(body=data, content_type=CONTENT_TYPES[kind], headers=saved_as(name))

    async def _backup(self, request: web.Request) -> web.StreamResponse:
        with TemporaryDirectory() as folder:
            path = Path(folder, "table-companion.backup")
            await self._run(self._box.write_backup, path)
            response = web.StreamResponse(headers=saved_as(path.name))
            response.content_length = path.stat().st_size
            await response.prepare(request)
            with path.open("rb") as file:
                while chunk := await self._run(file.read, CHUNK):
                    await response.write(chunk)
            return response

    async def _restore(self, request: web.Request) -> web.Response:
        largest = limits.LARGEST_BACKUP_MB * 1_000_000
        if (request.content_length or 0) > largest:
            return self._json(request, TOO_LARGE, status=413)
        await self._run(self._box.require_no_game_in_play)
        with TemporaryDirectory() as folder:
            path = Path(folder, "backup")
            with path.open("wb") as file:
                async for chunk in request.content.iter_chunked(CHUNK):
                    require(file.tell() + len(chunk) <= largest, TOO_LARGE)
                    await self._run(file.write, chunk)
            return await self._answer(request, self._box.restore, path, limits.LARGEST_BACKUP_MB)

    async def _run(self, job: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.wrap_future(self._helpers.submit(job, *arguments))

    async def _answer(
        self, request: web.Request, job: Callable[..., object], *arguments: object
    ) -> web.Response:
        return self._json(request, await self._run(job, *arguments))

    def _json(self, request: web.Request, data: object, status: int = 200) -> web.Response:
        return web.json_response(as_json(data, self._language(request)), status=status)

    def _language(self, request: web.Request) -> Language:
        return asked_for(request) or self._box.language


def _token(request: web.Request) -> str:
    return request.cookies.get(COOKIE, "")
