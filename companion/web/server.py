"""aiohttp, on a thread of its own. The box never waits for it."""

import asyncio
import logging
import socket
import threading
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Protocol

from aiohttp import web

from companion.web.guard import add_headers, guarded
from companion.web.limits import LARGEST_REQUEST, MOST_CONNECTIONS

log = logging.getLogger(__name__)

CLOSING_SECONDS = 0.1


class Site(Protocol):
    def routes(self) -> list[web.RouteDef]: ...

    def streams(self) -> Collection[asyncio.Transport]:
        """The connections that are meant to stay open."""
        return ()

    def close(self) -> None: ...


class Server:
    def __init__(self, listener: socket.socket, sites: Sequence[Site], host_name: str) -> None:
        self._listener, self._sites, self._host_name = listener, sites, host_name
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def settle(self) -> None:
        done = threading.Event()
        self.call(done.set)
        while self.is_running and not done.wait(CLOSING_SECONDS):
            pass

    def close(self) -> None:
        self.call(self._stopping.set)
        self._thread.join()

    def call(self, job: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # it has stopped
            self._loop.call_soon_threadsafe(job)

    def _run(self) -> None:
        try:
            with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        except Exception:
            log.exception("The phones' server stopped, and the game goes on")
        finally:
            for site in self._sites:
                site.close()

    async def _serve(self) -> None:
        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.on_response_prepare.append(add_headers)
        routes = [route for site in self._sites for route in site.routes()]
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
            streams = {transport for site in self._sites for transport in site.streams()}
            transports = (each.transport for each in handlers.connections)
            others = [each for each in transports if each and each not in streams]
            held = Counter(map(_address_of, others))
            for transport in sorted(others, key=lambda each: -held[_address_of(each)])[:too_many]:
                transport.abort()
        return handlers()


def _address_of(transport: asyncio.Transport) -> str:
    address, *_port = transport.get_extra_info("peername") or ("",)
    return str(address)
