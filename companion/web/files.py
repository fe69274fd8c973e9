"""Sending files. The page's own are the same for everyone, and hold nothing of any game."""

from pathlib import Path

from aiohttp import web

CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def static_routes(page: str, folder: Path) -> list[web.RouteDef]:
    """The folder's `index.html` is at `page`, and its files are under that."""
    own = [file_route(f"{page}/static/{file.name}", file) for file in folder.iterdir()]
    return [file_route(page or "/", folder / "index.html"), *own]


def file_route(path: str, file: Path) -> web.RouteDef:
    body, content_type = file.read_bytes(), CONTENT_TYPES.get(file.suffix)

    async def send(request: web.Request) -> web.Response:
        return web.Response(body=body, content_type=content_type, charset="utf-8")

    return web.get(path, send)


def saved_as(name: str) -> dict[str, str]:
    """The header that makes a browser download an answer."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
