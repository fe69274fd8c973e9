"""What every request must pass, and what every answer carries."""

import logging
import socket
from collections.abc import Iterable
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.web.files import RELOADS_HASH
from companion.web.limits import LARGEST_REQUEST, UPLOAD_PATH

log = logging.getLogger(__name__)

ANY_PATH = r"/{path:[\s\S]*}"  # a dot would let a path with a line break pass unchecked

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self' 'sha256-{RELOADS_HASH}'; style-src 'self'; "
        "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

# A phone asks these to learn whether its Wi-Fi has the internet. Any other answer opens a
# sign-in browser, which forgets cookies.
APPLE_SUCCESS = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
PROBE_ANSWERS = {
    "/generate_204": "",
    "/gen_204": "",
    "/hotspot-detect.html": APPLE_SUCCESS,
    "/library/test/success.html": APPLE_SUCCESS,
    "/connecttest.txt": "Microsoft Connect Test",
}


def guarded(routes: Iterable[web.RouteDef], host_name: str) -> list[web.RouteDef]:
    """A middleware would do, but aiohttp's cache of those keeps every server that has stopped."""
    own = socket.gethostname().lower()
    names = {"localhost", own, f"{own}.local", host_name.lower()} - {""}
    return [
        web.route(route.method, route.path, partial(_check, names, route.handler), **route.kwargs)
        for route in (*routes, web.route("*", ANY_PATH, _not_found))
    ]


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


async def _check(names: set[str], handler: Handler, request: web.Request) -> web.StreamResponse:
    if request.path in PROBE_ANSWERS:
        answer = PROBE_ANSWERS[request.path]
        return web.Response(status=200 if answer else 204, text=answer, content_type="text/html")
    host = request.headers.get("Host", "").lower()
    if not _is_ours(host, request, names):
        raise web.HTTPMisdirectedRequest
    origin = request.headers.get("Origin")
    if origin != f"http://{host}" and (origin or request.method not in ("GET", "HEAD")):
        raise web.HTTPForbidden
    if (request.content_length or 0) > LARGEST_REQUEST and request.path != UPLOAD_PATH:
        raise web.HTTPRequestEntityTooLarge(LARGEST_REQUEST, request.content_length or 0)
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        log.exception("The phones' server failed, and the game goes on")
        raise web.HTTPInternalServerError from None


async def _not_found(request: web.Request) -> web.StreamResponse:
    raise web.HTTPNotFound


def _is_ours(host: str, request: web.Request, names: set[str]) -> bool:
    """Another name may be a stranger's site, pointed at the box to read from it."""
    address, port, *_scope = request.get_extra_info("sockname") or ("", 0)
    name = host.removesuffix(f":{port}").strip("[]")
    return name in names or name == address
