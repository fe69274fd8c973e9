"""The least that a tap can cost: aiohttp sending one ready-made page, with no game behind it."""

import asyncio
import json
import socket

from aiohttp import web

from companion.phones.site.streams import chunk

# As long as the box's own changes are, with an offer that has every label that the driver seeks.
OFFER = {"key": "", "label": "Dwarves and Trolls, Sit here, Oppose, Think again"}
EVENT = chunk(f"data: {json.dumps({'offers': [OFFER], 'words': 'word ' * 80})}\n\n".encode())
transports = []


async def join(request):
    return web.Response(status=204, headers={"Set-Cookie": "table="})


async def stream(request):
    await web.StreamResponse().prepare(request)
    transports.append(request.transport)
    request.transport.write(EVENT)
    await asyncio.Event().wait()


async def tap(request):
    await request.read()
    for transport in transports:
        transport.write(EVENT)
    return web.Response(status=204)


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.post("/join", join), web.get("/stream", stream), web.post("/tap", tap)])
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=0.1)
