"""All that the service may ask for. Whoever grants a request first decodes it as one of these."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

HTTP_PORT = 80
ANY_PORT = 0
FIRST_UNPRIVILEGED_PORT = 1024


class Request(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Login(Struct, frozen=True, forbid_unknown_fields=True):
    """A Wi-Fi network's name and password. The password is empty for an open network."""

    name: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9][A-Za-z0-9-]{0,31}\Z")]
    password: Annotated[str, Meta(pattern=r"\A([A-Za-z0-9-]{8,63})?\Z")]


class Listen(Request, frozen=True):
    host: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9.:-]{0,253}\Z")]
    port: Annotated[int, Meta(ge=0, le=65535)]


class Raise(Request, frozen=True):
    login: Login
    country: Annotated[str, Meta(pattern=r"\A([A-Z]{2})?\Z")]
    port: Annotated[int, Meta(ge=1, le=65535)]  # the one that guests may reach


class Lower(Request, frozen=True):
    pass


class Answer(StrEnum):
    DONE = "done"
    BAD_REQUEST = "bad-request"
    FORBIDDEN_PORT = "forbidden-port"
    PORT_IN_USE = "port-in-use"
    FOREIGN_ADDRESS = "foreign-address"
    NO_MANAGER = "no-manager"
    NO_RADIO = "no-radio"
    NO_COUNTRY = "no-country"
    UNKNOWN_COUNTRY = "unknown-country"
    NOT_RAISED = "not-raised"
    FAILED = "failed"


class Denied(Exception):
    def __init__(self, answer: Answer) -> None:
        super().__init__(answer)
        self.answer = answer


def require_web_port(port: int) -> None:
    """The box may neither pose as one of the system's services nor let guests reach one."""
    if port < FIRST_UNPRIVILEGED_PORT and port not in (HTTP_PORT, ANY_PORT):
        raise Denied(Answer.FORBIDDEN_PORT)
