"""What a page may send, its cookies, and which language its browser asks for."""

from typing import Annotated, NamedTuple, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from companion.api.locale_folder import language_codes
from companion.api.text import Language, language

Name = Annotated[str, Meta(max_length=64)]


class Body(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Join(Body, frozen=True):
    code: Name = ""


Shape = TypeVar("Shape", bound=Body)


def decode_body(body: bytes, shape: type[Shape]) -> Shape:
    """Raises ValueError."""
    return msgspec.json.decode(body, type=shape)


async def read_body(request: web.Request, shape: type[Shape]) -> Shape:
    try:
        return decode_body(await request.read(), shape)
    except (ValueError, web.RequestPayloadError):
        raise web.HTTPBadRequest from None


MOST_COOKIES = 32


def set_cookie(
    request: web.Request, answer: web.Response, name: str, token: str, seconds: int, path: str = "/"
) -> None:
    """A host's ports share their cookies, so each box puts its own port in the name."""
    _address, port, *_scope = request.get_extra_info("sockname") or ("", 0)
    answer.set_cookie(
        f"{name}-{port}", token, max_age=seconds, path=path, httponly=True, samesite="Lax"
    )


def cookies_in(request: web.Request) -> list[str]:
    """Whatever their names, since a box may come back on another port. The newest are last."""
    return list(request.cookies.values())[-MOST_COOKIES:]


LONGEST_HEADER = 200


class Choice(NamedTuple):
    code: str
    weight: float


def asked_for(request: web.Request) -> Language | None:
    """None if the box has none of the browser's languages. The box's own is then used."""
    header, known = request.headers.get("Accept-Language", ""), language_codes()
    choices = [_choice(text) for text in header[:LONGEST_HEADER].lower().split(",")]
    for code, weight in sorted(choices, key=lambda choice: choice.weight, reverse=True):
        if code in known and weight > 0:
            return language(code)
    return None


def _choice(text: str) -> Choice:
    """Reads "de-at;q=0.8" as German, with that weight."""
    tag, _, weight = text.replace(" ", "").partition(";q=")
    code = tag.partition("-")[0]
    try:
        return Choice(code, float(weight or 1))
    except ValueError:
        return Choice(code, 0)
