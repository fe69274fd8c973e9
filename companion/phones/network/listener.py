"""The socket on which phones reach the box."""

import errno
import socket

from companion.phones.network.client import PORT_SOCKET, ask, can_ask, explained
from companion.phones.network.requests import ANY_PORT, HTTP_PORT, Answer, Denied, Listen

LAPTOP_PORT = 8080
ANSWERS: dict[int | None, Answer] = {
    errno.EACCES: Answer.FORBIDDEN_PORT,
    errno.EADDRINUSE: Answer.PORT_IN_USE,
    errno.EADDRNOTAVAIL: Answer.FOREIGN_ADDRESS,
}


def open_listener(host: str, port: int | None) -> socket.socket:
    """A bound and listening socket. With no port, it takes the usual one for this machine."""
    with explained():
        if can_ask(PORT_SOCKET):  # the service may make no network socket, so it is handed one
            (descriptor,) = ask(PORT_SOCKET, Listen(host, HTTP_PORT if port is None else port))
            return socket.socket(fileno=descriptor)
        if port is not None:
            return bind(host, port)
        try:
            return bind(host, LAPTOP_PORT)
        except Denied:
            return bind(host, ANY_PORT)


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        found = socket.getaddrinfo(host or None, port, family, flags=socket.AI_PASSIVE)
        *_kinds, address = found[0]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError) as error:
        raise Denied(Answer.FOREIGN_ADDRESS) from error
    except OSError as error:
        raise Denied(ANSWERS.get(error.errno, Answer.FAILED)) from error
