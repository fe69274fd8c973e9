"""Everything under /owner. But for the page's own files, it all needs the owner's cookie."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import astuple

from companion.api.errors import Refused, require
from companion.api.text import Language, Text, _, join, language
from companion.owner.jobs import Slow, reason_for
from companion.owner.page.bodies import NewPin, Pick, Reword, Write, as_json
from companion.owner.page.words import WORDS
from companion.owner.page_keys import TOKEN_SECONDS
from companion.owner.service import OwnerService
from companion.phones.site.chronicles import CONTENT_TYPES, Chronicles, NoChronicle
from companion.reading.mistakes import BadInput
from companion.settings.live import WRONG_VALUE
from companion.settings.sections import GROUPS
from companion.web import limits
from companion.web.files import saved_as, static_routes
from companion.web.requests import Body, Join, asked_for, cookies_in, read_body, set_cookie
from companion.web.server import Site

GAME = r"/owner/games/{key:[0-9a-z.-]{1,64}}"
CHUNK = 256_000  # bytes
TOO_LARGE = _("This page takes a backup of up to {most} MB.", most=limits.LARGEST_BACKUP_MB)


class OwnersSite(Site):
    def __init__(self, owner: OwnerService, chronicles: Chronicles) -> None:
        self._owner, self._chronicles = owner, chronicles
        self._helpers = ThreadPoolExecutor(3, "owner's page")
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES_A_MINUTE, 60)

    def routes(self) -> list[web.RouteDef]:
        owner, games, job = self._owner, self._owner.games, self._job
        guarded = [
            web.get("/owner/overview", job(self._overview)),
            web.post("/owner/pick", job(self._pick, Pick)),
            web.post("/owner/write", job(self._write, Write)),
            web.post("/owner/forget", job(owner.forget_settings)),
            web.post("/owner/pin", self._set_pin),
            web.post("/owner/test-buttons", job(lambda: owner.test_buttons(owner.clock.now()))),
            web.post("/owner/switch-off", job(lambda: owner.switch_off(owner.clock.now()))),
            web.post("/owner/leave", self._leave),
            web.get("/owner/health", job(owner.check_health)),
            web.get("/owner/summary", job(games.summary)),
            web.get("/owner/games", job(games.lines)),
            web.get(f"{GAME}/words", job(games.words)),
            web.post(f"{GAME}/words", job(games.change_word, Reword)),
            web.post(f"{GAME}/park", job(self._park)),
            web.post(f"{GAME}/delete", job(games.delete)),
            web.get(GAME + "/chronicle.{kind:png|pdf|html}", self._chronicle),
            web.get("/owner/texts", job(owner.texts.read)),
            web.post("/owner/texts", job(owner.texts.write, Write)),
            web.get("/owner/backup", self._backup),
            web.post(limits.UPLOAD_PATH, self._restore),
        ]
        return [
            *static_routes("/owner", Path(__file__).with_name("static")),
            web.get("/owner/words", self._words),
            web.post("/owner/enter", self._enter),
            *(
                web.route(each.method, each.path, partial(self._guard, each.handler))
                for each in guarded
            ),
        ]

    def close(self) -> None:
        self._helpers.shutdown(wait=False, cancel_futures=True)

    # Getting in

    async def _words(self, request: web.Request) -> web.Response:
        return self._json(request, WORDS | {"language": self._language(request).code})

    async def _enter(self, request: web.Request) -> web.Response:
        """A good code is spent even by a phone that is in already, so nobody else can use it."""
        code = (await read_body(request, Join)).code.strip().lower()
        keys, address, now = self._owner.keys, request.remote or "", self._owner.clock.now()
        self._wrong_codes.forget_the_old(now)
        is_locked_out = self._wrong_codes.is_used_up(address, now)
        response = web.Response(status=204)
        if not is_locked_out and (token := keys.exchange(code)):
            set_cookie(request, response, "owner", token, TOKEN_SECONDS, path="/owner")
        elif not self._token(request):
            if code and not is_locked_out:
                self._wrong_codes.use(address, now)
            raise web.HTTPTooManyRequests if is_locked_out else web.HTTPForbidden
        return response

    async def _leave(self, request: web.Request) -> web.Response:
        self._owner.keys.withdraw_token(self._token(request))
        return self._json(request, "")

    async def _guard(self, handler: Any, request: web.Request) -> Any:
        if not self._token(request):
            raise web.HTTPForbidden
        try:
            return await handler(request)
        except (Refused, BadInput) as refusal:
            return self._json(request, reason_for(refusal), status=409)

    # Jobs that only the page has, on the main thread

    def _overview(self) -> dict[str, object]:
        services, phones = self._owner.services, self._owner.phones
        groups = [each._asdict() | {"fields": services.fields.in_group(each)} for each in GROUPS]
        return {
            "title": services.title,
            "groups": groups,
            "links": {"join": phones.link, "bigScreen": phones.big_screens_link},
            "has_pin": services.has_pin(),
            "is_playing": self._owner.stack.match is not None,
        }

    def _pick(self, name: str, choice: str) -> Text:
        fields = self._owner.services.fields
        field = fields.find(name)
        values = {str(label): value for value, label in field.choices.items()}
        require(choice in values, WRONG_VALUE)
        fields.pick(field, values[choice])
        return _("Saved.")

    def _write(self, name: str, text: str) -> Text:
        fields = self._owner.services.fields
        field = fields.find(name)
        require(field.kind != "pick", WRONG_VALUE)
        if field.kind == "words":
            fields.write_words(field, re.split(r"[\r\n,]", text))
        else:
            fields.write_line(field, text)
        return _("Saved.")

    def _park(self, uid: str) -> Text:
        news = self._owner.games.park(uid)
        self._owner.services.notices.remark(news, self._owner.clock.now())
        return news

    # Requests that need more than a job

    async def _set_pin(self, request: web.Request) -> web.Response:
        presses = (await read_body(request, NewPin)).presses
        return await self._answer(request, self._owner.set_pin, presses, self._token(request))

    async def _chronicle(self, request: web.Request) -> web.Response:
        uid, kind = request.match_info["key"], request.match_info["kind"]
        await self._do(self._owner.games.require_parked, uid)
        code, address = self._language(request).code, request.remote or ""
        try:
            name, data = await self._chronicles.file(uid, kind, code, address)
        except NoChronicle:
            raise Refused(_("That game's chronicle cannot be drawn.")) from None
        return web.Response(body=data, content_type=CONTENT_TYPES[kind], headers=saved_as(name))

    async def _backup(self, request: web.Request) -> web.StreamResponse:
        with TemporaryDirectory() as folder:
            path = Path(folder, "table-companion.backup")
            await self._do(self._owner.games.back_up, path)
            await self._do(self._owner.games.require_none_in_play)  # one may have begun meanwhile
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
        await self._do(self._owner.games.require_none_in_play)
        with TemporaryDirectory() as folder:
            path = Path(folder, "backup")
            with path.open("wb") as file:
                async for chunk in request.content.iter_chunked(CHUNK):
                    require(file.tell() + len(chunk) <= largest, TOO_LARGE)
                    await self._run(file.write, chunk)
            restore = self._owner.games.restore
            return await self._answer(request, restore, path, limits.LARGEST_BACKUP_MB)

    # Running a job

    def _job(self, job: Callable[..., object], shape: type[Body] | None = None) -> Handler:
        """It is given what the path holds, and then the body's fields."""

        async def answer(request: web.Request) -> web.Response:
            fields = astuple(await read_body(request, shape)) if shape else ()
            return await self._answer(request, job, *request.match_info.values(), *fields)

        return answer

    async def _answer(
        self, request: web.Request, job: Callable[..., object], *arguments: object
    ) -> web.Response:
        """A change is saved, and is on the box's screen, before the owner hears of it."""
        owner, result = self._owner, await self._do(job, *arguments)
        if request.method == "POST":
            await self._run(owner.archive.catch_up)
            await self._do(lambda: owner.stack.top.on_change(owner.clock.now()))
            written = " ".join(each for each in arguments if isinstance(each, str))
            if warning := await self._run(owner.services.machine.warning_about, written):
                result = join(" ", [cast(Text, result), warning])
        return self._json(request, result)

    async def _do(self, job: Callable[..., object], *arguments: object) -> object:
        result = await self._run(self._owner.jobs.on_main_thread, partial(job, *arguments))
        return await self._run(result.job) if isinstance(result, Slow) else result

    async def _run(self, job: Callable[..., Any], *arguments: object) -> Any:
        return await asyncio.wrap_future(self._helpers.submit(job, *arguments))

    def _json(self, request: web.Request, data: object, status: int = 200) -> web.Response:
        return web.json_response(as_json(data, self._language(request)), status=status)

    def _language(self, request: web.Request) -> Language:
        return asked_for(request) or language(self._owner.services.settings.now.language)

    def _token(self, request: web.Request) -> str:
        """Empty unless it has one that admits it."""
        return next(filter(self._owner.keys.admits, cookies_in(request)), "")
