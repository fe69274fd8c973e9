"""aiohttp, on a thread of its own. The box hands it pages, and never waits for it."""

import asyncio
import logging
import socket
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from companion.io.phones import Pages
from companion.web import files
from companion.web.guard import add_headers, guarded
from companion.web.limits import LARGEST_REQUEST, MOST_CONNECTIONS
from companion.web.owner.site import OwnersSite
from companion.web.table_site import TableSite

log = logging.getLogger(__name__)

CLOSING_SECONDS = 0.1


class Server:
    def __init__(
        self, listener: socket.socket, site: TableSite, owners_site: OwnersSite, host_name: str
    ) -> None:
        self._listener, self._site, self._host_name = listener, site, host_name
        self._owners_site = owners_site
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def show(self, pages: Pages) -> None:
        self._call(lambda: self._site.show(pages))

    def tidy(self) -> None:
        self._call(self._site.tidy)

    def settle(self) -> None:
        done = threading.Event()
        self._call(done.set)
        while self.is_running and not done.wait(CLOSING_SECONDS):
            pass

    def close(self) -> None:
        self._call(self._stopping.set)
        self._thread.join()

    def _call(self, job: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # it has stopped
            self._loop.call_soon_threadsafe(job)

    def _run(self) -> None:
        try:
            with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        except Exception:
            log.exception("The phones' server stopped, and the game goes on")
        finally:
            self._site.close()
            self._owners_site.close()

    async def _serve(self) -> None:
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.on_response_prepare.append(add_headers)
        routes = [*files.routes(), *self._site.routes(), *self._owners_site.routes()]
        app.add_routes(guarded(routes, self._host_name))
        unheard = logging.getLogger(f"{__name__}.requests")
        unheard.disabled = True  # aiohttp would log a malformed request, with its cookie
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=unheard,
            auto_decompress=False,
            handler_cancellation=True,
            shutdown_timeout=CLOSING_SECONDS,
        )
        await runner.setup()
        assert runner.server
        handlers = runner.server
        server = await self._loop.create_server(lambda: self._accept(handlers), sock=self._listener)
        try:
            await self._stopping.wait()
        finally:
            server.close()
            await runner.cleanup()

    def _accept(self, handlers: web.Server) -> asyncio.Protocol:
        """The greediest address's oldest make room, or they could use the files that saves need."""
        if (too_many := len(handlers.connections) + 1 - MOST_CONNECTIONS) > 0:
            streams = self._site.streams.transports
            transports = (each.transport for each in handlers.connections)
            others = [each for each in transports if each and each not in streams]
            held = Counter(map(_address_of, others))
            for transport in sorted(others, key=lambda each: -held[_address_of(each)])[:too_many]:
                transport.abort()
        return handlers()


def _address_of(transport: asyncio.Transport) -> str:
    address, *_port = transport.get_extra_info("peername") or ("",)
    return str(address)
