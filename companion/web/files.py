"""Sending files. The page's own are the same for everyone, and hold nothing of any game."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from aiohttp import web

CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# On bad Wi-Fi a page's files may not all come. It then loads again, and keeps those that did.
# This is the one script that is in the page itself, since a file of its own could fail too.
RELOAD = (
    'addEventListener("error", (event) => event.target.matches?.("script, [rel=stylesheet]")'
    " && setTimeout(() => location.reload(), 1000), true)"
)
RELOADS_HASH = b64encode(sha256(RELOAD.encode()).digest()).decode()
KEEP_FOR_A_MINUTE = {"Cache-Control": "max-age=60"}  # less than an upgrade takes


def static_routes(page: str, folder: Path) -> list[web.RouteDef]:
    """The folder's `index.html` is at `page`, and its files are under that."""
    own = [file_route(f"{page}/static/{file.name}", file) for file in folder.iterdir()]
    return [file_route(page or "/", folder / "index.html"), *own]


def file_route(path: str, file: Path) -> web.RouteDef:
    body = file.read_text("utf-8").replace("<script></script>", f"<script>{RELOAD}</script>")
    content_type = CONTENT_TYPES.get(file.suffix)

    async def send(request: web.Request) -> web.Response:
        return web.Response(text=body, content_type=content_type, headers=KEEP_FOR_A_MINUTE)

    return web.get(path, send)


def saved_as(name: str) -> dict[str, str]:
    """The header that makes a browser download an answer."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
